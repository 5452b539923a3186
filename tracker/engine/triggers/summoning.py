"""The `summon` instruction: more of a creature that is in the fight, or else one from the library."""

from typing import NamedTuple

from tracker.engine.decision import Decision
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.landing_parts import Doing, Executor
from tracker.engine.ruleset import Question
from tracker.model import limits
from tracker.model.combatant import Combatant
from tracker.model.commands import Add, Reinforce
from tracker.model.encounter import Recruit
from tracker.model.errors import TrackerError
from tracker.model.events import Noted
from tracker.model.sheet import Sheet
from tracker.model.words import fold

SUMMONING = Mechanic("summoning")


class SquadLimit(Question[int]):
    """How many minions may a squad have, if these rules have squads?"""


class Summoning(NamedTuple):
    """Creatures are about to be summoned. A mechanic refuses them, or adds how many there is room for."""

    doing: Doing
    sheet: Sheet
    counts: list[int]


def _summon(decision: Decision, doing: Doing) -> None:
    name, summoner = doing.instruction.name, decision.state.get(doing.impact.source) or doing.bearer
    kin = _kin(decision, name, summoner)
    found = (sheet for it in _singulars(name) if (sheet := decision.library_creature(it, summoner)))
    sheet = kin[0].sheet.as_printed().but(name=kin[0].kind, wounds=0) if kin else next(found, None)
    if not sheet:
        text = f'{doing.instruction.text}: the library has no "{name}", so add it yourself.'
        decision.emit(Noted(kind="reminder", text=text))
        return
    decision.tell(summoning := Summoning(doing, sheet, [doing.number]))
    left, largest = min(summoning.counts), next(decision.ask(SquadLimit()), limits.COMBATANTS)
    for squad in (one for one in kin if one.side == summoner.side and not one.concealed):
        if squad.minions and (room := min(left, largest - squad.minions)) > 0:
            decision.tell(Reinforce(squad=squad.id, count=room))
            left -= room
    if left > limits.COMBATANTS:
        raise TrackerError(f"A save holds at most {limits.COMBATANTS} combatants.")
    step = largest if sheet.minion else max(1, left)
    master = decision.state.keeper(summoner).name if sheet.master and summoner.side == "heroes" else ""
    place = Recruit(
        sheet=sheet.but(follower=summoner.side == "heroes", master=master),
        side=summoner.side,
        summoned=True,
        hidden=summoner.hidden,
        group=summoner.group,
    )
    recruits = [place.but(count=min(step, left - at)) for at in range(0, left, step)]
    if recruits:
        decision.tell(Add(recruits=tuple(recruits)))


def _singulars(name: str) -> list[str]:
    return list(dict.fromkeys([name, name.removesuffix("s"), name.removesuffix("es")]))


def _kin(decision: Decision, name: str, summoner: Combatant) -> list[Combatant]:
    """Those of that kind in the fight, the summoner's side first. A hero copies a foe only if they must."""
    kinds = set(map(fold, _singulars(name)))
    kin = [one for one in decision.state.combatants.values() if fold(one.kind) in kinds]
    kin = [one for one in kin if decision.state.master_of(one) in (None, decision.state.keeper(summoner))]
    only_foes = summoner.side == "heroes" and not any(one.side == "heroes" for one in kin)
    if only_foes and decision.library_creature(name, summoner):
        return []
    return sorted(kin, key=lambda one: one.side != summoner.side)


SUMMONING.declare(Executor("summon", _summon, on_the_dead=True))

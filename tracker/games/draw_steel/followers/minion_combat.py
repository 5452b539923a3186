"""Where a summoner's minions fight otherwise than the Director's."""

from collections.abc import Iterator

from tracker.engine.decision import Decision
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.abilities import Answering
from tracker.engine.mechanics.conditions import immunity_to
from tracker.engine.mechanics.damage import Blow, Hurting, Spreading, deal
from tracker.engine.mechanics.options import deals_damage
from tracker.engine.ruleset import Situation
from tracker.engine.signals import Attempt
from tracker.model.combatant import Combatant
from tracker.model.events import Damaged
from tracker.model.state import State
from tracker.model.words import counted

MINION_COMBAT = Mechanic("summoners' minions in combat")

_MANEUVER_DICE = 8
_BACKLASH = 2


class _Overkilled(set[int]):
    """Squads that the damage in hand is more than enough for."""


def _summoner(state: State, squad: Combatant) -> Combatant | None:
    master = state.master_of(squad) if squad.minion_health else None
    return master if master and master.sheet.max_minions is not None else None


@MINION_COMBAT.answers(Spreading)
def _a_strike_counts_once(now: Situation, question: Spreading) -> Iterator[tuple[int, str]]:
    blow = question.blow
    is_a_strike = blow.moment and "strike" in blow.moment.words and not blow.area
    if blow.minions > 1 and is_a_strike and _summoner(now.state, question.who):
        yield blow.amount, "a strike counts once"


@MINION_COMBAT.on(Hurting)
def _more_than_enough(decision: Decision, signal: Hurting) -> None:
    event = signal.event
    has_excess = 0 < event.before < event.taken and not (signal.area or event.kind == "loss")
    if has_excess and _summoner(decision.state, decision[event.who]):
        decision.notes(_Overkilled).add(event.who)


@MINION_COMBAT.on(Damaged)
def _backlash(decision: Decision, event: Damaged) -> None:
    if event.who not in decision.notes(_Overkilled):
        return
    decision.notes(_Overkilled).remove(event.who)
    summoner = decision.state.keeper(decision[event.who])
    if not (summoner.dead or immunity_to(decision, summoner.id, "excess damage")):
        deal(decision, summoner.id, Blow(_BACKLASH + summoner.sheet.level, why="excess from the minions"))


@MINION_COMBAT.on(Answering)
def _maneuvers_are_not_rolled(decision: Decision, signal: Answering) -> None:
    command, ability, taken = signal
    has_dice = command.rolls or command.tier or command.total is not None
    if taken or has_dice or not (ability.action == "maneuver" and ability.tiers):
        return
    if _summoner(decision.state, decision[command.who]):
        joining = sum(target.minions or 1 for target in command.targets) or 1
        decision.note(f"A summoned squad's maneuver is not rolled: {counted(joining, 'minion')} in reach.")
        decision.tell(command.but(rolls=(_MANEUVER_DICE,), bonus=command.bonus + joining))
        taken.append(True)


@MINION_COMBAT.on(Attempt)
def _leaderless(decision: Decision, attempt: Attempt) -> None:
    summoner = _summoner(decision.state, attempt.user)
    if summoner and summoner.knocked_out and deals_damage(attempt.lines):
        decision.refuse("leaderless", f"{summoner.name} is unconscious, so their minions deal no damage.")

"""Squads of minions: one pool of health, attacks made together, and a captain's benefit."""

import re
from collections.abc import Iterator

from tracker.engine.decision import Decision
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.corrections import WHY, Fields, Setter, number, of_combatant
from tracker.engine.mechanics.roster import Leaving, Mustered, Mustering, Shape
from tracker.engine.ruleset import Situation
from tracker.engine.signals import Aiming, Attempt, Mending
from tracker.model.combatant import Combatant
from tracker.model.commands import Reinforce
from tracker.model.errors import TrackerError
from tracker.model.events import Bonus, Grouped, StandingChanged
from tracker.model.words import counted, fold

SQUADS = Mechanic("squads")

LARGEST_SQUAD = 8
_MOST_ON_ONE_TARGET = 3


def _benefit(squad: Combatant, pattern: str) -> int:
    match = re.search(pattern, squad.sheet.with_captain, re.IGNORECASE)
    return int(match[1]) if match else 0


def _squad(one: Combatant) -> int:
    """How many minions are alive."""
    if one.minions is None:
        raise TrackerError(f"{one.name} is not a squad.")
    return one.minions


@SQUADS.answers(Mustering)
def _one_pool(_: Situation, question: Mustering) -> Iterator[Shape]:
    if question.recruit.sheet.minion:
        yield Shape(question.health * question.recruit.count, 1, minion_health=question.health)


@SQUADS.on(Mustered)
def _captains_take_command(decision: Decision, signal: Mustered) -> None:
    newcomers = [decision[who] for _, who in signal.joined]
    for recruit, who in signal.joined:
        if (decision[who].minions or 0) > LARGEST_SQUAD:
            decision.warn(f"{decision[who].name} has more than the {LARGEST_SQUAD} minions of a squad.")
        if recruit.captain:
            _attach(decision, decision[who], _named(decision, recruit.captain, signal, newcomers))


def _named(decision: Decision, name: str, signal: Mustered, newcomers: list[Combatant]) -> Combatant:
    """A file names its captains as it would number them alone, but the save may hold namesakes already."""
    copies: dict[str, list[Combatant]] = {}
    for (recruit, _), one in zip(signal.joined, newcomers, strict=True):
        copies.setdefault(fold(recruit.sheet.name), []).append(one)
    as_written = {f"{kind} {nth}": one for kind, ones in copies.items() for nth, one in enumerate(ones, 1)}
    as_written |= {kind: ones[0] for kind, ones in copies.items()}
    return as_written.get(fold(name)) or decision.state.find(name)


def _attach(decision: Decision, squad: Combatant, captain: Combatant | None) -> None:
    alive = _squad(squad)
    if captain:
        if captain.minion_health or captain.dead or captain.side != squad.side:
            raise TrackerError(
                f"{captain.name} cannot be a captain: it takes a living ally that is no minion."
            )
        if any(
            one.captain == captain.id and one.id != squad.id for one in decision.state.combatants.values()
        ):
            decision.refuse("leads already", f"{captain.name} already leads a squad.")
    decision.emit(Grouped(who=squad.id, group=squad.group, captain=captain.id if captain else None))
    change = _benefit(squad, r"\+(\d{1,4}) (?:bonus to )?stamina") * (
        bool(captain) - (squad.captain is not None)
    )
    if change and alive:
        each = max(1, squad.minion_health + change)
        full = (squad.max_health or 0) // squad.minion_health
        decision.count(squad.id, "minion_health", each)
        decision.count(squad.id, "max_health", max(full, alive) * each)
        decision.count(
            squad.id, "health", max(0, squad.health + change * alive), "captain" if captain else "no captain"
        )


@SQUADS.on(StandingChanged, Leaving)
def _a_captain_falls(decision: Decision, message: StandingChanged | Leaving) -> None:
    if isinstance(message, Leaving) or message.standing == "dead":
        for one in decision.state.combatants.values():
            if one.captain == message.who:
                _attach(decision, one, None)


@SQUADS.on(Mending)
def _minions_never_heal(decision: Decision, signal: Mending) -> None:
    if decision[signal.who].minion_health:
        decision.refuse(
            f"squad {signal.who}",
            f"{decision[signal.who].name} is a squad: minions cannot heal or have temporary health.",
        )


@SQUADS.on(Attempt)
def _enough_attackers(decision: Decision, attempt: Attempt) -> None:
    user = attempt.user
    counts = [target.minions for target in attempt.targets if target.minions is not None]
    if user.minions is None or not counts:
        return
    if min(counts) < 1:
        raise TrackerError("It takes at least one minion to attack.")
    if attempt.ability.tiers and max(counts) > _MOST_ON_ONE_TARGET:
        decision.refuse("most attackers", f"At most {_MOST_ON_ONE_TARGET} minions attack one target.")
    if sum(target.minions or 1 for target in attempt.targets) > user.minions:
        decision.refuse("too few minions", f"{user.name} has only {counted(user.minions, 'minion')}.")


@SQUADS.answers(Aiming)
def _strength_in_numbers(_: Situation, question: Aiming) -> Iterator[Bonus]:
    squad, ability = question.attempt.user, question.attempt.ability
    if not squad.minion_health:
        return
    others = (question.target.minions or 1) - 1
    yield Bonus("damage", others * (squad.sheet.free_strike or 0), counted(others, "more minion"))
    if squad.captain is not None and "strike" in ability.keywords:
        yield Bonus("damage", _benefit(squad, r"\+(\d{1,4}) damage (?:bonus )?(?:to|on) strikes"), "captain")
        edge = re.search(r"(double )?edge on strikes", squad.sheet.with_captain, re.IGNORECASE)
        if edge and ability.tiers:
            yield Bonus("edge", 2 if edge[1] else 1, "captain")


def _resize(decision: Decision, squad: Combatant, pool: int, why: str) -> None:
    whole = -(-pool // squad.minion_health) * squad.minion_health
    decision.count(squad.id, "max_health", max(squad.max_health or 0, whole))
    decision.count(squad.id, "health", pool, why)


@SQUADS.on(Reinforce)
def _reinforce(decision: Decision, command: Reinforce) -> None:
    squad = decision[command.squad]
    if _squad(squad) + command.count > LARGEST_SQUAD:
        decision.refuse(
            "largest squad", f"A squad has at most {LARGEST_SQUAD} minions; {squad.name} has {squad.minions}."
        )
    _resize(decision, squad, squad.health + command.count * squad.minion_health, f"{command.count} more join")


def _set_minions(decision: Decision, squad: Combatant, text: str) -> None:
    _resize(decision, squad, number(text, _squad(squad), most=999) * squad.minion_health, WHY)


def _set_captain(decision: Decision, squad: Combatant, text: str) -> None:
    _attach(decision, squad, None if fold(text) == "none" else decision.state.find(text))


@SQUADS.answers(Fields)
def _fields(_: Situation, question: Fields) -> Iterator[tuple[str, Setter]]:
    if not question.table:
        yield "minions", of_combatant(_set_minions)
        yield "captain", of_combatant(_set_captain)

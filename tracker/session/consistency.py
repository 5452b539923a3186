"""What a recorded command must leave true, so that a well-formed but wrong line is caught where it stands.

Only what the program relies on belongs here. A game rule does not: saves outlive changes to the rules.
"""

from collections.abc import Iterable

from tracker.model import events as e
from tracker.model import limits
from tracker.model.combatant import Combatant
from tracker.model.dice import formula
from tracker.model.evolve import Step, steps
from tracker.model.owed import Owed
from tracker.model.state import State
from tracker.model.terms import DIE_SIZES, OWN_COUNTERS, TABLE_COUNTERS

_ABSENT = "it names a combatant who is not there"
_OF_THE_TABLE = (*TABLE_COUNTERS, "malice_shown")
_WITH_A_FIELD = OWN_COUNTERS | TABLE_COUNTERS
_OWED_NEEDS = {
    "endure": ("capacity", "against"),
    "strain": ("capacity", "against"),
    "save": ("against", "subject"),
    "contest": ("capacity", "against", "strike"),
    "test": ("characteristic", "strike"),
}


def checked_steps(state: State, events: Iterable[e.Event]) -> list[Step]:
    """Raises ValueError, with the reason, if these events cannot follow this state."""
    try:
        taken = list(steps(state, events))
    except KeyError:
        raise ValueError(_ABSENT) from None
    _require(taken, "a command in it does nothing")
    for step in taken:
        _check(*step)
    after = taken[-1].after
    _require(all(owed.who in after.combatants for owed in after.owed), "a roll is owed by nobody")
    if after.in_combat and any(
        isinstance(step.event, e.Ordered | e.Joined | e.FightStarted) for step in taken
    ):
        able = {one.id for one in after.combatants.values() if one.takes_turns}
        _require(able <= set(after.order), "the turn order leaves someone out")
    return taken


def _require(holds: object, fault: str) -> None:
    if not holds:
        raise ValueError(fault)


def _check(before: State, event: e.Event, after: State) -> None:
    match event:
        case e.Damaged() | e.Healed() | e.DieChanged():
            _check_combatant(after.combatants[event.who])
        case e.Counted(counter=field) | e.Flagged(flag=field):
            if isinstance(event, e.Flagged) or field in _WITH_A_FIELD:  # any other may be anybody's
                owned = (field in _OF_THE_TABLE) == (event.who is None)
                _require(owned, f"{field} is given to the wrong owner")
            if event.who is not None:
                _check_combatant(after.combatants[event.who])
        case e.PotencyJudged() | e.PowerRolled() | e.CheckRolled() | e.Aimed() | e.Shoved():
            _require(event.who in before.combatants, _ABSENT)
        case e.TurnStarted():
            _require(before.in_combat, "a turn starts outside a fight")
        case e.TurnsPassed():
            _require(all(who in before.combatants for who in event.over), _ABSENT)
        case e.RoundStarted():
            _require(before.in_combat and after.in_combat, "a round starts outside a fight")
        case e.Joined(combatant=newcomer):
            _require(newcomer.id not in before.combatants, f"{newcomer.name} joins twice")
            _check_combatant(newcomer)
        case e.Ordered():
            _require(len(after.combatants) == len(before.combatants), "the roster leaves someone out")
        case e.RollOwed():
            _require(event.owed.who in before.combatants, _ABSENT)
            _check_owed(event.owed)


def _check_combatant(one: Combatant) -> None:
    _require(
        1 <= one.turns <= limits.TURNS
        and (one.max_health is None or one.max_health >= (0 if one.minion_health else 1))
        and min(one.temp, one.armor, one.minion_health) >= 0
        and all(faces in DIE_SIZES for faces in one.dice.values()),
        f"it leaves {one.name} with a number that cannot be",
    )


def _check_owed(owed: Owed) -> None:
    _require(
        (owed.capacity or formula(owed.dice).throw)
        and all(getattr(owed, field) is not None for field in _OWED_NEEDS.get(owed.kind, ()))
        and (owed.kind != "test" or len(owed.tiers) == 3),
        f"its {owed.kind} roll is incomplete",
    )


def check_arithmetic(event: e.Event) -> None:
    """Format 1 has no checksum, but some of its events give a number twice over.

    One event is never held against another: the lines of a rescued save disagree.
    """
    match event:
        case e.Damaged():
            left = event.before - (event.taken - event.temp_lost - event.armor_lost)
            holds = event.after in (left, max(left, 0)) and (bool(event.notes) or event.taken == event.amount)
        case e.Healed():
            holds = event.after >= event.before
        case e.PowerRolled():
            holds = event.tier in (1, 2, 3) and (
                event.natural is None or event.total == event.natural + event.bonus
            )
        case e.CheckRolled(purpose="check" | "save" | "endure", against=int(against)):
            holds = event.success == (event.result >= against)
        case e.PotencyJudged(score=int(score)):
            holds = event.landed == (score < event.value)
        case _:
            holds = True
    _require(holds, f"the numbers of its {event.type} event contradict one another")

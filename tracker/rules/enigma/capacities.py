"""Capacity dice: checks, advantage, and the natural 1 that shrinks a die."""

from tracker.model.combatant import Combatant
from tracker.model.commands import Check
from tracker.model.dice import Throw
from tracker.model.events import CheckRolled, DieChanged
from tracker.model.terms import DIE_SIZES, Capacity
from tracker.rules.core.health import present
from tracker.rules.engine import Fight, Mechanic

CAPACITIES = Mechanic("capacity dice")


def throw_for(
    one: Combatant, capacity: Capacity, advantage: bool = False, disadvantage: bool = False
) -> Throw:
    if advantage == disadvantage:
        return Throw(1, one.die(capacity))
    return Throw(2, one.die(capacity), "highest" if advantage else "lowest")


def speed(one: Combatant) -> int:
    base = one.sheet.base_die("navigate")
    return 0 if one.has("speed 0") else base // 2 if one.has("speed halved") else base


def resize(fight: Fight, who: int, capacity: Capacity, steps: int, why: str) -> None:
    """Never below a d4, nor above the die's base size."""
    before = fight[who].die(capacity)
    size = DIE_SIZES[min(max(DIE_SIZES.index(before) + steps, 0), len(DIE_SIZES) - 1)]
    after = min(size, max(before, fight[who].sheet.base_die(capacity)))
    if after != before:
        fight.emit(DieChanged(who=who, capacity=capacity, before=before, after=after, why=why))


def check(fight: Fight, who: int, capacity: Capacity, result: int, difficulty: int, about: str = "") -> bool:
    fight.emit(
        CheckRolled(
            who=who,
            purpose="check",
            capacity=capacity,
            faces=fight[who].die(capacity),
            result=result,
            against=difficulty,
            success=result >= difficulty,
            about=about,
        )
    )
    return result >= difficulty


@CAPACITIES.on(Check)
def _check(fight: Fight, command: Check) -> None:
    present(fight, command.who)
    throw = throw_for(fight[command.who], command.capacity, command.advantage, command.disadvantage)
    check(fight, command.who, command.capacity, fight.roll(throw, "check", command.roll), command.difficulty)


@CAPACITIES.on(CheckRolled)
def _a_natural_one_shrinks(fight: Fight, event: CheckRolled) -> None:
    # One die rolled against several targets is one check: it has shrunk already if it is no longer that size.
    if event.capacity and event.result == 1 and fight[event.who].die(event.capacity) == event.faces:
        resize(fight, event.who, event.capacity, -1, "natural 1")

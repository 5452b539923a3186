"""Capacity dice: checks, advantage, and the natural 1 that shrinks a die."""

from collections.abc import Iterator
from functools import partial

from tracker.engine.decision import Decision
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.corrections import WHY, Fields, Setter, of_combatant, rewrite
from tracker.engine.mechanics.health import present
from tracker.engine.ruleset import Situation
from tracker.model import terms
from tracker.model.base import faces
from tracker.model.combatant import Combatant
from tracker.model.commands import Check
from tracker.model.dice import Throw
from tracker.model.errors import TrackerError
from tracker.model.events import CheckRolled, DieChanged
from tracker.model.terms import DIE_SIZES, Capacity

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


def resize(decision: Decision, who: int, capacity: Capacity, steps: int, why: str) -> None:
    """Never below a d4, nor above the die's base size."""
    before = decision[who].die(capacity)
    size = DIE_SIZES[min(max(DIE_SIZES.index(before) + steps, 0), len(DIE_SIZES) - 1)]
    after = min(size, max(before, decision[who].sheet.base_die(capacity)))
    if after != before:
        decision.emit(DieChanged(who=who, capacity=capacity, before=before, after=after, why=why))


def check(
    decision: Decision, who: int, capacity: Capacity, result: int, difficulty: int, about: str = ""
) -> bool:
    decision.emit(
        CheckRolled(
            who=who,
            purpose="check",
            capacity=capacity,
            faces=decision[who].die(capacity),
            result=result,
            against=difficulty,
            success=result >= difficulty,
            about=about,
        )
    )
    return result >= difficulty


@CAPACITIES.on(Check)
def _check(decision: Decision, command: Check) -> None:
    present(decision, command.who)
    throw = throw_for(decision[command.who], command.capacity, command.advantage, command.disadvantage)
    check(
        decision,
        command.who,
        command.capacity,
        decision.roll(throw, "check", command.roll),
        command.difficulty,
    )


@CAPACITIES.on(CheckRolled)
def _a_natural_one_shrinks(decision: Decision, event: CheckRolled) -> None:
    # One die rolled against several targets is one check: it has shrunk already if it is no longer that size.
    if event.capacity and event.result == 1 and decision[event.who].die(event.capacity) == event.faces:
        resize(decision, event.who, event.capacity, -1, "natural 1")


def _correct(capacity: Capacity, decision: Decision, one: Combatant, text: str) -> None:
    """The die's current size. One larger than its base becomes the base."""
    try:
        size = faces(text)
    except ValueError as error:
        raise TrackerError(f"{error}.") from error
    if size > one.sheet.base_die(capacity):
        rewrite(decision, one, f"{capacity} d{size}", capacities={**one.sheet.capacities, capacity: size})
    if size != one.die(capacity):
        decision.emit(
            DieChanged(who=one.id, capacity=capacity, before=one.die(capacity), after=size, why=WHY)
        )


@CAPACITIES.answers(Fields)
def _fields(_: Situation, question: Fields) -> Iterator[tuple[str, Setter]]:
    if not question.table:
        yield from ((name, of_combatant(partial(_correct, name))) for name in terms.CAPACITIES)

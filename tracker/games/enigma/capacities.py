"""Capacity dice: checks, advantage, and the natural 1 that shrinks a die."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, Self

from click import argument, option

from tracker.engine.decision import Decision
from tracker.engine.dialog import Choice, Choose, Dialog, Rolling, WhoRolls
from tracker.engine.display import CardRow, CardRows, JsonKey, Reads, RowTags
from tracker.engine.glossary import Glossary
from tracker.engine.grammar import CAPACITY, NUMBER, WHO, Word
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.health import present
from tracker.engine.mechanics.set_fields import Setting
from tracker.engine.mechanics.sheets import CORRECTED, rewrite
from tracker.engine.phrases import named_in
from tracker.engine.ruleset import Situation
from tracker.games.enigma.advantage import keeping
from tracker.model import terms
from tracker.model.base import Positive, faces
from tracker.model.combatant import Combatant
from tracker.model.commands import Command, OwnRoll
from tracker.model.dice import Keep, Purpose, Throw
from tracker.model.errors import TrackerError
from tracker.model.events import CheckRolled, DieChanged
from tracker.model.evolve import Step
from tracker.model.lines import Line, Span, aside, dim, joined, line
from tracker.model.offers import Moment
from tracker.model.terms import DIE_SIZES, Capacity

CAPACITIES = Mechanic("capacity dice")

CAPACITIES.declare(Glossary("tracker.games.enigma"))


class Check(OwnRoll):
    capacity: Capacity
    difficulty: Positive
    roll: int | None = None
    advantage: bool = False
    disadvantage: bool = False

    def with_kept_die(self, moment: Moment, result: int) -> Self:
        return self.but(roll=result)


def throw_for(one: Combatant, capacity: Capacity, keep: Keep = "sum") -> Throw:
    return Throw(1 if keep == "sum" else 2, one.die(capacity), keep)


def _size(text: str) -> int:
    try:
        return faces(text)
    except ValueError as error:
        raise TrackerError(f"{error}.") from error


DIE = Word("die", _size, lambda _: (f"d{size}" for size in DIE_SIZES))


def resized(size: int, steps: int) -> int:
    return DIE_SIZES[min(max(DIE_SIZES.index(size) + steps, 0), len(DIE_SIZES) - 1)]


def resize_die(decision: Decision, who: int, capacity: Capacity, steps: int, why: str) -> None:
    """Never below a d4, nor above the die's base size."""
    before = decision[who].die(capacity)
    after = min(resized(before, steps), max(before, decision[who].sheet.base_die(capacity)))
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
    unopposed = Moment(kind="use", words=("unopposed",))
    keep = keeping(
        decision, command.who, command.capacity, command.advantage, command.disadvantage, unopposed
    )
    throw = throw_for(decision[command.who], command.capacity, keep)
    check(
        decision,
        command.who,
        command.capacity,
        decision.roll(throw, Purpose("check"), command.roll),
        command.difficulty,
    )


@CAPACITIES.on(CheckRolled)
def _a_natural_one_shrinks(decision: Decision, event: CheckRolled) -> None:
    # One die rolled against several targets is one check: it has shrunk already if it is no longer that size.
    if event.capacity and event.result == 1 and decision[event.who].die(event.capacity) == event.faces:
        resize_die(decision, event.who, event.capacity, -1, "natural 1")


def _correct(capacity: Capacity, decision: Decision, one: Combatant, text: str) -> None:
    """The die's current size. One larger than its base becomes the base."""
    size = _size(text)
    if size > one.sheet.base_die(capacity):
        rewrite(decision, one, f"{capacity} d{size}", capacities={**one.sheet.capacities, capacity: size})
    if size != one.die(capacity):
        decision.emit(
            DieChanged(who=one.id, capacity=capacity, before=one.die(capacity), after=size, why=CORRECTED)
        )


for _name in terms.CAPACITIES:
    CAPACITIES.declare(Setting(_name, partial(_correct, _name)))
CAPACITIES.declare(Reads(sheet="capacities", ability="capacity difficulty"))
CAPACITIES.declare(JsonKey("capacities", lambda _, one: {it: f"d{one.die(it)}" for it in terms.CAPACITIES}))


@CAPACITIES.answers(CardRows)
def _card(now: Situation, question: CardRows) -> Iterator[CardRow]:
    one = question.who

    def die(name: Capacity) -> Line:
        size = Span(f"d{one.die(name)}↓", "bad") if name in one.shrunken else f"d{one.die(name)}"
        return line(dim(name[0].upper()), size)

    yield CardRow("scores", joined(map(die, terms.CAPACITIES), " "))


@CAPACITIES.answers(RowTags)
def _row(_: Situation, question: RowTags) -> Iterator[Span]:
    one = question.who
    return (Span(f"{capacity[0].upper()}d{one.die(capacity)}↓", "bad") for capacity in one.shrunken)


@CAPACITIES.says(DieChanged)
def _die_changed(step: Step, event: DieChanged) -> Line:
    change = Span(f"d{event.before} → d{event.after}", "bad" if event.after < event.before else "good")
    return line(named_in(step, event.who), f"'s {event.capacity.title()} ", change, aside(event.why))


@CAPACITIES.verb("check")
@argument("who", type=WHO)
@argument("capacity", type=CAPACITY)
@argument("difficulty", type=NUMBER)
@option("--roll", type=NUMBER)
@option("--advantage", is_flag=True)
@option("--disadvantage", is_flag=True)
def _check_verb(**words: Any) -> Command:
    """Roll a capacity die against a difficulty."""
    return Check(**words)


def which_capacity(lead: str, then: Callable[[Capacity], Dialog]) -> Dialog:
    return Choose("Capacity", [Choice(it[0], it.title(), partial(then, it)) for it in terms.CAPACITIES], lead)


@CAPACITIES.key("check", "y", "Roll a capacity against a difficulty")
def _check_key(now: Situation, cursor: Combatant) -> Dialog:
    def checking(capacity: Capacity, it: Rolling) -> Command:
        return Check(
            who=it.who,
            capacity=capacity,
            difficulty=it.difficulty,
            roll=it.roll,
            advantage=bool(it.helped),
            disadvantage=bool(it.hindered),
        )

    return which_capacity(
        "Check:",
        lambda name: WhoRolls(
            name.title(), ("advantage", "disadvantage"), partial(checking, name), needs_difficulty=True
        ),
    )

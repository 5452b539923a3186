"""Dice. A roll depends only on its source's seed and on what it is for."""

import re
from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from random import Random
from typing import Literal, NamedTuple, Protocol

from tracker.model import limits
from tracker.model.errors import TrackerError
from tracker.model.words import did_you_mean, plain

Keep = Literal["sum", "highest", "lowest"]
KEPT = {"sum": "", "highest": "advantage", "lowest": "disadvantage"}


class Throw(NamedTuple):
    """Some dice of one size, read as one number."""

    number: int
    faces: int
    keep: Keep = "sum"

    def __str__(self) -> str:
        return f"{self.number if self.number > 1 and self.keep == 'sum' else ''}d{self.faces}"

    @property
    def in_full(self) -> str:
        return f"{self} with {KEPT[self.keep]}" if KEPT[self.keep] else str(self)

    @property
    def results(self) -> range:
        dice = self.number if self.keep == "sum" else 1
        return range(dice, dice * self.faces + 1)

    def read(self, shown: list[int]) -> int:
        return sum(shown) if self.keep == "sum" else max(shown) if self.keep == "highest" else min(shown)

    def check(self, result: int) -> int:
        """A result that was rolled at the table, provided that these dice can show it."""
        if result not in self.results:
            raise TrackerError(
                f"{self} cannot show {result}: it shows {self.results[0]} to {self.results[-1]}."
            )
        return result


@lru_cache(maxsize=256)
def ways(throw: Throw) -> Counter[int]:
    """In how many ways the dice show each result."""
    counts = Counter(range(1, throw.faces + 1))
    for _ in range(throw.number - 1):
        so_far, counts = counts, Counter()
        for result, count in so_far.items():
            for face in range(1, throw.faces + 1):
                counts[throw.read([result, face])] += count
    return counts


class Purpose(NamedTuple):
    """What a roll is for. Within one command, rolls of the same purpose are the same roll."""

    kind: str
    who: int | None = None
    """The target who rolls it, if not the command's own creature."""
    nth: int | None = None
    """Which attack of several."""
    detail: str | None = None

    @property
    def decides(self) -> bool:
        """Whether it is the roll on which the command turns, and not an amount."""
        return self.who is None and self.kind in ("power roll", "attack", "owed")

    def told_apart(self, by: str) -> "Purpose":
        return self._replace(detail=f"{self.detail} {by}" if self.detail else by)

    def __str__(self) -> str:
        return " ".join(str(part) for part in self if part is not None)


class Dice(Protocol):
    def roll(self, throw: Throw, purpose: Purpose) -> int:
        """The same purpose gives the same dice, so adjusting a command never rerolls it."""


class SeededDice(NamedTuple):
    seed: int
    line: int

    def roll(self, throw: Throw, purpose: Purpose) -> int:
        random = Random(f"{self.seed} {self.line} {purpose}")
        return throw.read([int(random.random() * throw.faces) + 1 for _ in range(throw.number)])


class OtherDice(NamedTuple):
    """Dice apart from a command's own: a rule's, or those of a reroll."""

    dice: Dice
    apart: Callable[[Purpose], Purpose]

    def roll(self, throw: Throw, purpose: Purpose) -> int:
        return self.dice.roll(throw, self.apart(purpose))


class Formula(NamedTuple):
    """A number such as `7`, `1d3` or `2d6+1`."""

    throw: Throw | None
    flat: int

    def roll(self, dice: Dice, purpose: Purpose) -> int:
        return max(0, self.flat + (dice.roll(self.throw, purpose) if self.throw else 0))


_FORMULA = re.compile(r"(\d{0,9})d(\d{1,9})(?: ?([+-]) ?(\d{1,9}))?|\+?(\d{1,9})", re.ASCII)


def formula(text: str) -> Formula:
    match = _FORMULA.fullmatch(plain(text).strip().lower())
    if not match:
        advice = did_you_mean(_FORMULA.search(plain(text).lower()))
        raise TrackerError(f'"{text}" is not a whole number or dice, such as 7 or 2d6+1.{advice}')
    dice, faces, sign, bonus, number = match.groups()
    flat = int(number or (sign + bonus if sign else 0))
    if abs(flat) > limits.NUMBER:
        raise TrackerError(f'"{text}" is past the limit of {limits.NUMBER:,}.')
    if number:
        return Formula(None, flat)
    throw = Throw(int(dice or 1), int(faces))
    if not (1 <= throw.number <= limits.DICE and 1 <= throw.faces <= limits.DIE_FACES):
        raise TrackerError(f'"{text}": roll 1 to {limits.DICE} dice of 1 to {limits.DIE_FACES} faces.')
    return Formula(throw, flat)

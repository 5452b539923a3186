"""A plain capacity check: the difficulty, who rolls, and the die."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from tracker.model.commands import Check, Command, Target
from tracker.model.errors import TrackerError
from tracker.model.lines import Span, dim, line
from tracker.model.terms import CAPACITIES, Capacity
from tracker.tui.prompts.base import APPLY_OR_CANCEL, CARET, Next, View, is_digit, unexpected
from tracker.tui.prompts.menu import Menu, Option
from tracker.tui.prompts.targeting import Targeting

if TYPE_CHECKING:
    from tracker.tui.desk import Desk


def capacity_menu(lead: str, then: Callable[[Capacity], Next]) -> Menu:
    return Menu("Capacity", [Option(name[0], name.title(), partial(then, name)) for name in CAPACITIES], lead)


class Checking(Targeting):
    difficulty = ""
    roll: str | None = None
    """None while the digits are still the difficulty's."""
    advantage = False
    disadvantage = False

    def __init__(self, capacity: Capacity) -> None:
        self.capacity = capacity

    @property
    def has_dice(self) -> bool:
        return bool(self.roll)

    def toggle(self, who: int) -> None:
        if self.targets not in ((), (Target(who),)):
            raise TrackerError("A check is for one creature at a time.")
        self.targets = (Target(who),)
        self.roll = "" if self.difficulty else None

    def take_other(self, desk: "Desk", key: str) -> Next:
        if is_digit(key) and self.roll is None:
            self.difficulty = self.extended(self.difficulty, key)
        elif is_digit(key):
            self.roll = self.extended(self.roll or "", key)
        elif key == "space" and self.difficulty:
            self.roll = ""
        elif key in ("+", "-"):
            self.advantage ^= key == "+"
            self.disadvantage ^= key == "-"
        else:
            raise unexpected(key, "a digit or a label")
        return self

    def command(self, desk: "Desk") -> Command:
        if not int(self.difficulty or 0):
            raise TrackerError("Type the difficulty.")
        return Check(
            who=self.aim(desk, harmful=False)[0].who,
            capacity=self.capacity,
            difficulty=int(self.difficulty),
            roll=int(self.roll) if self.roll else None,
            advantage=self.advantage,
            disadvantage=self.disadvantage,
        )

    def outline(self, desk: "Desk") -> View:
        targets = self.aim_so_far(desk)
        what = Span(f"{self.capacity.title()} against {self.difficulty}", "strong")
        edge = dim("  advantage" * self.advantage + "  disadvantage" * self.disadvantage)
        die = None if self.roll is None else line(dim("  die "), self.roll)
        digits = [("0-9", "difficulty"), ("space", "then the die")] if self.roll is None else [("0-9", "die")]
        keys = (*digits, ("a-z", "who"), ("+ -", "advantage"), *APPLY_OR_CANCEL)
        return self.about(
            View(line(what, self.whom(desk, targets, " for "), edge, die, CARET), keys), targets
        )

"""Adjustments typed before Enter: for all targets or, after Tab, for one."""

from typing import Any

from tracker.model.commands import Adjustment, Aimable, Target
from tracker.model.errors import TrackerError
from tracker.model.lines import Line, Span, dim, joined, line, named
from tracker.tui.desk import Desk
from tracker.tui.keymap import is_digit
from tracker.tui.prompts.base import Following, more_digits
from tracker.tui.prompts.targeting import Targeting

_STEPS = {"+": ("edges", 1), "-": ("banes", 1), "]": ("potency", 1), "[": ("potency", -1), "^": ("surges", 1)}
_SWITCHES = {"/": "half", "%": "potency_surges"}
_NUMBERS = {"&": "extra", "~": "resist"}
_ON_THEIR_DIE = {"+": "resist_advantage", "-": "resist_disadvantage"}
"""Straight after `~`."""


class Adjusting(Targeting):
    adjusting_keys = ""
    adjustments: tuple[tuple[int | None, Adjustment], ...] = ()
    """For one target, or under None for all."""
    narrowed: int | None = None
    number = ""
    """The adjustment whose digits are being typed."""
    number_digits = ""
    bystanders: frozenset[int] = frozenset()
    """Those whom a reopened command adjusted without aiming at them."""

    def reopen(self, command: Aimable) -> None:
        self.targets = command.targets
        self.adjustments = ((None, command.every), *command.each.items())
        self.bystanders = frozenset(command.each) - {who for who, _ in command.targets}
        self.fallback = None if command.targets else ()

    def take(self, desk: Desk, key: str) -> Following:
        if self.number and is_digit(key):
            self.number_digits = more_digits(self.number_digits, key)
            self._adjust(self.number, int(self.number_digits))
            return self
        if self.number == "resist" and key in _ON_THEIR_DIE and not self.number_digits:
            self.number = ""
            self._adjust(_ON_THEIR_DIE[key], not getattr(self._current(), _ON_THEIR_DIE[key]))
            return self
        self._finish_number()
        self.number = self.number_digits = ""
        if self.letter or self.counting:
            return super().take(desk, key)
        if key == "tab":
            ring = [None, *(who for who, _ in self.aim_so_far(desk))]
            self.narrowed = (
                ring[(ring.index(self.narrowed) + 1) % len(ring)] if self.narrowed in ring else None
            )
        elif key not in list(self.adjusting_keys):
            return super().take(desk, key)
        elif key in _STEPS:
            field, step = _STEPS[key]
            self._adjust(field, getattr(self._current(), field) + step)
        elif key in _SWITCHES:
            self._adjust(_SWITCHES[key], not getattr(self._current(), _SWITCHES[key]))
        else:
            self.number = _NUMBERS[key]
        return self

    def _finish_number(self) -> None:
        if self.number and not self.number_digits:
            raise TrackerError(f"Type the number for {self.number}.")

    def toggle(self, who: int) -> None:
        super().toggle(who)
        self.narrowed = None

    def _current(self) -> Adjustment:
        return dict(self.adjustments).get(self.narrowed) or Adjustment()

    def _adjust(self, field: str, value: int) -> None:
        changed = self._current().but(**{field: value})
        self.adjustments = tuple({**dict(self.adjustments), self.narrowed: changed}.items())

    def aimable(self, targets: tuple[Target, ...]) -> dict[str, Any]:
        self._finish_number()
        adjustments = dict(self.adjustments)
        concerned = [*(who for who, _ in targets), *self.bystanders]
        each = {who: adjustments[who] for who in concerned if who in adjustments}
        return {"targets": targets, "every": adjustments.get(None) or Adjustment(), "each": each}

    def adjusted(self, desk: Desk) -> Line:
        """The preview tells what the adjustments do. This tells only what the next key would adjust."""
        only = line(dim("only "), named(desk.state.get(self.narrowed)), dim(":")) if self.narrowed else None
        half = "half" if self._current().half else None
        number = Span(f"{self.number} {self.number_digits}", "accent") if self.number else None
        theirs = (
            name.replace("_", " with ") for name in _ON_THEIR_DIE.values() if getattr(self._current(), name)
        )
        told = joined([only, half, *theirs, number], " ")
        return told and line("  ", told)

"""A plain check or test: the difficulty if it has one, who rolls, and the dice."""

from tracker.engine.dialog import Rolling, WhoRolls
from tracker.model.commands import Aimable, Command, Target
from tracker.model.errors import TrackerError
from tracker.model.lines import Span, dim, line
from tracker.tui.desk import Desk
from tracker.tui.keymap import is_digit
from tracker.tui.prompts.adjusting import Adjusting
from tracker.tui.prompts.base import APPLY_OR_CANCEL, CARET, Following, View, unexpected


class Checking(Adjusting):
    difficulty = ""
    roll: str | None = None
    """None while the digits are still the difficulty's."""
    helped = 0
    hindered = 0

    def __init__(self, asked: WhoRolls) -> None:
        self.asked = asked
        self.roll = None if asked.needs_difficulty else ""
        self.fallback = None if asked.roller is None else (Target(asked.roller),)
        self.adjusting_keys = "~" if asked.opposed else ""

    @property
    def has_dice(self) -> bool:
        return bool(self.roll)

    def toggle(self, who: int) -> None:
        if self.targets not in ((), (Target(who),)):
            raise TrackerError("A check is for one creature at a time.")
        self.targets = (Target(who),)
        self.roll = "" if self.difficulty or not self.asked.needs_difficulty else None

    def take_other(self, desk: Desk, key: str) -> Following:
        if is_digit(key) and self.roll is None:
            self.difficulty = self.extended(self.difficulty, key)
        elif is_digit(key):
            self.roll = self.extended(self.roll or "", key)
        elif key == "space" and self.difficulty:
            self.roll = ""
        elif key == "+":
            self.helped = (self.helped + 1) % (self.asked.most + 1)
        elif key == "-":
            self.hindered = (self.hindered + 1) % (self.asked.most + 1)
        else:
            raise unexpected(key, "a digit or a label")
        return self

    def command(self, desk: Desk) -> Command:
        if self.asked.needs_difficulty and not int(self.difficulty or 0):
            raise TrackerError("Type the difficulty.")
        who, roll = self.aim(desk, harmful=False)[0].who, int(self.roll) if self.roll else None
        aim = Aimable(**self.aimable((Target(who),))).adjustment(who)
        return self.asked.build(
            Rolling(who, int(self.difficulty or 0), roll, self.helped, self.hindered, aim)
        )

    def outline(self, desk: Desk) -> View:
        targets, asked = self.aim_so_far(desk), self.asked
        what = Span(
            f"{asked.title} against {self.difficulty}" if asked.needs_difficulty else asked.title, "strong"
        )
        counts = zip(asked.helps, (self.helped, self.hindered), strict=True)
        edge = dim(
            "".join(f"  double {word}" if count > 1 else f"  {word}" for word, count in counts if count)
        )
        die = None if self.roll is None else line(dim("  die "), self.roll)
        digits = [("0-9", "difficulty"), ("space", "then the die")] if self.roll is None else [("0-9", "die")]
        others = [("~", "their die"), ("~+ ~-", "their advantage")] if asked.opposed else [("a-z", "who")]
        keys = (*digits, *others, ("+ -", asked.helps[0]), *APPLY_OR_CANCEL)
        return self.about(
            View(line(what, self.whom(desk, targets, " for "), edge, die, self.adjusted(desk), CARET), keys),
            targets,
        )

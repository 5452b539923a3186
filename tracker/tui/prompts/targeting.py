"""Saying to whom: labels, or else the cursor row."""

from collections.abc import Callable, Sequence
from copy import copy
from string import ascii_letters

from tracker.model.combatant import Combatant
from tracker.model.commands import Command, Target
from tracker.model.errors import TrackerError
from tracker.model.lines import Line, Span, joined, line, named
from tracker.model.state import State
from tracker.model.words import listed
from tracker.tui.desk import Desk
from tracker.tui.keymap import is_digit
from tracker.tui.prompts.base import APPLY_OR_CANCEL, CARET, Following, Prompt, View, unexpected
from tracker.tui.prompts.preview import Previewing
from tracker.tui.several import Several

CURSOR_KEYS = {"up": -1, "down": 1}


def read_label(state: State, typed: str) -> Combatant | None:
    """None while a letter waits for its digit."""
    if one := state.labelled(typed):
        return one
    alike = [one.label for one in state.combatants.values() if one.label[:1] == typed[0]]
    if len(typed) == 1 and alike:
        return None
    advice = f" Did you mean {listed(alike, 'or')}?" if alike else " Labels stand beside the names."
    raise TrackerError(f'Nobody has the label "{typed}".{advice}')


class Targeting(Previewing):
    targets: tuple[Target, ...] = ()
    fallback: tuple[Target, ...] | None = None
    """Whom it means when no label is typed, if not the cursor row."""
    letter = ""
    counting = False
    _counted_at = -1
    _counts_the_cursor = False
    taken_back = False
    like_an_edge = False
    """Its key is `+` or `-`, which a GM may mean for the roll that is owed."""

    def take(self, desk: Desk, key: str) -> Following:
        if key in CURSOR_KEYS:
            desk.move_cursor(CURSOR_KEYS[key])
        elif self.counting:
            self._count(key)
        elif self._extends_count(desk, key):
            self._count(key, tens=self.targets[-1].minions or 0)
        elif self.letter or (len(key) == 1 and key in ascii_letters):
            if self._counts_the_cursor:
                raise TrackerError('"*" counts minions, and comes after their label.')
            one = read_label(desk.state, self.letter + key)
            self.letter = "" if one else key
            if one:
                self.toggle(one.id)
        elif key == ".":
            self.toggle(desk.selected().id)
        elif key == "*":
            self._counts_the_cursor |= not (self.targets or self.fallback)
            self.targets = self.targets or self.aim(desk, harmful=False) or (Target(desk.selected().id),)
            self.counting = True
        else:
            return self.take_other(desk, key)
        return self

    def take_other(self, desk: Desk, key: str) -> Following:
        raise unexpected(key, "a label")

    def toggle(self, who: int) -> None:
        others = tuple(target for target in self.targets if target.who != who)
        self.taken_back = len(others) < len(self.targets)
        self.targets = others if self.taken_back else (*others, Target(who))

    def entered(self, desk: Desk) -> Following:
        """Enter, pressed a step early. If nobody is meant yet, it goes on to ask."""
        try:
            self.command(desk)
        except TrackerError:
            return self
        return copy(self).press(desk, "enter")

    def _extends_count(self, desk: Desk, key: str) -> bool:
        """A digit straight after a count is part of it only where the squad is that big."""
        if not is_digit(key) or self._counted_at != self._keys_taken - 1:
            return False
        who, count = self.targets[-1]
        return int(f"{count}{key}") <= (desk.state.combatants[who].minions or 0)

    def _count(self, key: str, tens: int = 0) -> None:
        if not is_digit(key):
            raise unexpected(key, "a number of minions")
        self.targets = (*self.targets[:-1], self.targets[-1]._replace(minions=tens * 10 + int(key)))
        self.counting, self._counted_at = False, self._keys_taken

    def aim(self, desk: Desk, harmful: bool, user: int | None = None) -> tuple[Target, ...]:
        if self.letter or self.counting:
            raise TrackerError(f'"{self.letter or "*"}" needs its digit.')
        if self.targets or self.fallback is not None:
            return self.targets or self.fallback or ()
        if self.taken_back:
            raise TrackerError("A label typed twice is taken back, which leaves nobody.")
        if self.like_an_edge and desk.state.owed:
            raise TrackerError("An owed roll takes no + or -: type its die alone. Or else, type a label.")
        one = desk.selected()
        if harmful and one.id in (desk.state.active, user):
            raise TrackerError(f"Type a label, the letter beside the target: {one.name} is never assumed.")
        return (Target(one.id),)

    def aim_so_far(self, desk: Desk) -> tuple[Target, ...]:
        """For display: whom the command would reach, as far as that can be told."""
        try:
            command = self.command(desk)
        except TrackerError:
            return self.targets
        reached = getattr(command, "targets", self.targets or self.fallback or [desk.selected().id])
        return tuple(each if isinstance(each, Target) else Target(each) for each in reached)

    def whom(self, desk: Desk, targets: tuple[Target, ...], word: str = " to ") -> Line:
        names = (line(named(desk.state.get(who)), f"×{count}" if count else "") for who, count in targets)
        unfinished = self.letter or ("*" if self.counting else "")
        return line(word if targets or unfinished else "", joined([*names, unfinished], ", "))

    def about(self, view: View, targets: tuple[Target, ...]) -> View:
        return view._replace(aimed={who for who, _ in targets}, subject=targets[-1].who if targets else None)


class ForWhom(Targeting):
    """A command that needs nothing but its targets."""

    def __init__(
        self,
        title: str,
        build: Callable[[tuple[int, ...]], Command],
        many: bool = True,
        harmful: bool = False,
    ) -> None:
        self.title = title
        self.build = build
        self.many = many
        self.harmful = harmful

    def toggle(self, who: int) -> None:
        super().toggle(who)
        if len(self.targets) > 1 and not self.many:
            raise TrackerError(f"{self.title} is for one creature at a time.")

    def command(self, desk: Desk) -> Command:
        return self.build(tuple(who for who, _ in self.aim(desk, self.harmful)))

    def outline(self, desk: Desk) -> View:
        targets = self.aim_so_far(desk)
        entry = line(Span(self.title, "strong"), self.whom(desk, targets, ": "), CARET)
        return self.about(View(entry, (("a-z", "who"), *APPLY_OR_CANCEL)), targets)


def for_each(title: str, build: Callable[[int], Command], likely: Sequence[Combatant] = ()) -> ForWhom:
    """Where only one creature is `likely`, that one is meant, wherever the cursor is."""

    def for_all(everyone: tuple[int, ...]) -> Command:
        return Several(commands=tuple(map(build, everyone))) if len(everyone) > 1 else build(everyone[0])

    prompt = ForWhom(title, for_all)
    prompt.fallback = (Target(likely[0].id),) if len(likely) == 1 else None
    return prompt


class Who(Prompt):
    """One creature, chosen the moment that its label is whole."""

    letter = ""

    def __init__(
        self, title: str, then: Callable[[Combatant], Following], ends_with_enter: bool = True
    ) -> None:
        self.title = title
        self.then = then
        self.ends_with_enter = ends_with_enter

    def press(self, desk: Desk, key: str) -> Following:
        if key in CURSOR_KEYS:
            desk.move_cursor(CURSOR_KEYS[key])
            return self
        if key == "enter" and not self.letter:
            return self.then(desk.selected())
        if one := read_label(desk.state, self.letter + key):
            return self.then(one)
        self.letter = key
        return self

    def view(self, desk: Desk) -> View:
        entry = line(Span(self.title, "strong"), " ", self.letter, CARET)
        return View(entry, (("a-z", "label"), ("enter", "the cursor row"), ("esc", "cancel")))

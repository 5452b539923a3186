"""A choice made with exactly one key."""

from collections.abc import Callable, Iterable, Sequence
from string import ascii_lowercase, digits
from typing import NamedTuple

from tracker.model.errors import TrackerError
from tracker.model.lines import Line, Span, line
from tracker.model.words import fold
from tracker.tui.desk import Desk
from tracker.tui.prompts.base import CARET, Following, Page, Prompt, View, unexpected


class Option(NamedTuple):
    key: str
    label: str | Line
    then: Callable[[], Following]


class Menu(Prompt):
    def __init__(self, title: str, options: Sequence[Option], lead: str | Line = "") -> None:
        """`lead` is what has been typed so far."""
        self.title = title
        self.options = options
        self.lead = lead

    def press(self, desk: Desk, key: str) -> Following:
        for option in self.options:
            if option.key == key:
                return option.then()
        if key == "enter":
            raise TrackerError("Press the key beside your choice.")
        raise unexpected(key, f"on the list ({self.title})")

    def view(self, desk: Desk) -> View:
        listed = [line(Span(f"{option.key} ", "key"), option.label) for option in self.options]
        keys = " ".join(option.key for option in self.options[:14])
        if len(self.options) > 14:
            keys += " …"
        return View(
            line(self.lead, " " if self.lead else "", Span(f"{self.title}? ", "strong"), CARET),
            ((keys, "choose"), ("esc", "cancel")),
            card=Page(line(Span(self.title, "accent")), listed),
        )


def initials(names: Iterable[str], fixed: dict[str, str]) -> dict[str, str]:
    """A key for each name: its fixed one, else the first free letter of the name, else any free key."""
    taken = dict(fixed)
    keys = {}
    for name in names:
        own = (key for key, meant in taken.items() if meant == name)
        free = (key for key in fold(name) + ascii_lowercase + digits if key.isascii() and key.isalnum())
        if key := next(own, None) or next((key for key in free if key not in taken), None):
            taken[key] = keys[key] = name
    return keys

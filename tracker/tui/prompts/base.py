"""What a prompt is, and what it may ask the screen to show."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any, NamedTuple, Union

from tracker.model.commands import Command
from tracker.model.errors import TrackerError
from tracker.model.lines import Line, Span
from tracker.model.state import State
from tracker.session.underway import Underway
from tracker.tui.desk import Desk
from tracker.tui.messages import problem


class Perform(NamedTuple):
    """Asks the router to do what an action's key would."""

    action: str


Following = Union["Prompt", Command, Perform, None]
"""Where a key leads: to a prompt, to a command that is then run, to an action, or back to the table."""
Keys = Sequence[tuple[str, str]]

CARET = Span("\xa0", "caret")
"""The terminal's cursor goes here. A no-break space, since wrapping drops a plain one."""
EDITOR = "ctrl+x"
"""Opens a long text in a full editor."""
HIDE = "ctrl+t"
"""Keeps what is being added from the players."""
APPLY_OR_CANCEL: Keys = (("enter", "apply"), ("esc", "cancel"))


class Page(NamedTuple):
    title: Line
    lines: Iterable[Line]


class Rows(NamedTuple):
    """A list that is drawn only where it shows."""

    title: Line
    length: int
    cursor: int
    row: Callable[[int, int], Line]
    """From an index and a width."""


class View(NamedTuple):
    entry: Line = ()
    keys: Keys = ()
    notes: Sequence[Line] = ()
    """The preview."""
    ahead: State | None = None
    aimed: Collection[int] = ()
    subject: int | None = None
    """Whose card to show."""
    card: Page | None = None
    rows: Rows | None = None
    """In place of the roster and the log."""
    page: Page | None = None
    """In place of all the panels."""
    position: int | None = None
    """An earlier moment of the fight for the panels to show."""
    owed_odds: Line = ()
    asked: Sequence[Line] = ()
    """A player's request. Like the odds of an owed roll, it shows only between phrases."""
    awaits: Underway[Any] | None = None
    """What its preview is waiting for. The app goes on with that between keys, and then draws again."""


class Prompt:
    """The router copies a prompt before each key, so Backspace can return to the one before.

    A prompt may therefore rebind its fields, but never change what they hold.
    """

    takes_text = False
    takes_stat_blocks = False
    ends_with_enter = True
    holds_phones = True
    """Whether what the players ask for waits until it has closed."""
    back: "Prompt | None" = None
    """Where cancelling it leads, if not to the table."""

    def press(self, desk: Desk, key: str) -> Following:
        """Raises TrackerError for a key that means nothing here."""
        raise NotImplementedError

    def view(self, desk: Desk) -> View:
        raise NotImplementedError

    def cancel(self, desk: Desk) -> Following:
        return self.back

    @property
    def unkept(self) -> bool:
        """Whether quitting here would drop the GM's edits."""
        return self.back is not None and self.back.unkept

    @property
    def takes_paragraphs(self) -> bool:
        """Whether its text may be long: pasted lines are joined, and it opens in the editor."""
        return False

    @property
    def erases(self) -> bool:
        """Whether Backspace edits this prompt, and does not leave it."""
        return False

    def gives_way_to(self, key: str) -> bool:
        """Whether this key closes the prompt, and then means what it would without it."""
        return False

    def paste(self, text: str) -> None:
        """Only a prompt that `takes_text` is given any."""

    def paste_block(self, desk: Desk, text: str) -> Following:
        """Where several pasted lines lead, if they mean something here."""
        return None

    def click(self, index: int) -> None:
        """The mouse chose one of its `rows`."""


class SpoiltPhrase(Prompt):
    """After a key that meant nothing. The rest of the phrase is swallowed, so it lands on nobody."""

    def __init__(self, before: Prompt, problem: str) -> None:
        self.before = before
        self.problem = problem
        self.back = before.back

    def press(self, desk: Desk, key: str) -> Following:
        if key != "enter":
            return self
        desk.complain(f"{self.problem} Nothing was changed.")
        return self.back

    def view(self, desk: Desk) -> View:
        keys = (("backspace", "take that key back"), ("esc", "cancel"))
        return self.before.view(desk)._replace(notes=[problem(self.problem)], ahead=None, keys=keys)


def unexpected(key: str, wanted: str) -> TrackerError:
    return TrackerError(f'"{key}" is not {wanted}.')


def more_digits(digits: str, key: str) -> str:
    if len(digits) >= 6:
        raise TrackerError("That number is too long.")
    return digits + key

"""The GM's desk: the open table and what is not saved with it. Every key comes through `press`."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import copy
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from pydantic import ValidationError

from tracker.model.causes import cause
from tracker.model.combatant import Combatant
from tracker.model.commands import Command, End, Redo, Undo
from tracker.model.errors import Refusal, TrackerError
from tracker.model.state import State
from tracker.model.words import clean
from tracker.storage import folders
from tracker.storage.log_file import NotSaved
from tracker.storage.table import Table
from tracker.tui.actions.saves import summary
from tracker.tui.actions.table import Keymap
from tracker.tui.bugs import record_bug
from tracker.tui.prompts.base import Next, Prompt, Stumble, problem
from tracker.tui.prompts.typing import Typing
from tracker.tui.welcome import Welcome
from tracker.views.narration import report
from tracker.views.roster import Place, active_place, places
from tracker.views.text import Line, Span, dim, line

if TYPE_CHECKING:
    from tracker.library.catalog import Library

_NAMED_KEYS = ("enter", "space", "tab", "up", "down", "left", "right", "home", "end")


class Shell(Protocol):
    """What only the app around the desk can do."""

    def leave(self) -> None: ...
    def themes(self) -> list[str]: ...
    def use_theme(self, name: str) -> None: ...
    def in_background(self, work: Callable[[Callable[[Line], None]], Callable[[], Next]]) -> None:
        """Run `work` on a thread, with a way to show progress. What it returns is called on the desk."""


class Desk:
    def __init__(self, shell: Shell, keymap: Keymap, table: Table | None) -> None:
        self.shell = shell
        self.keymap = keymap
        self.opened: Table | None = None
        self.prompt: Prompt | None = None
        self.cursor: Place | None = None
        self.message: Line = ()
        self.unsaved = ""
        """Why the save cannot be written, if it cannot."""
        self.refused: Command | None = None
        self.dice_of: int | None = None
        """The line whose dice a reopened command uses."""
        self.refused_dice: int | None = None
        self.typed_commands: list[str] = []
        self.scroll = 0
        self.page = 1
        """How many rows a page key scrolls."""
        self.log_scroll = 0
        self.width = 80
        self._earlier: list[Prompt] = []
        if table:
            self.sit_at(table)
        self._go(None)

    @property
    def table(self) -> Table:
        if not self.opened:
            raise TrackerError("No fight is open yet.")
        return self.opened

    @property
    def state(self) -> State:
        return self.table.state

    @cached_property
    def library(self) -> "Library":
        from tracker.library.catalog import Library

        return Library(folders.library_folder())

    def sit_at(self, table: Table) -> None:
        self.close()
        self.opened, self.unsaved, self.refused, self.cursor, self.log_scroll = table, "", None, None, 0
        self.message = line(Span(table.notice, "warn"))
        self._follow(None)

    def open(self, path: Path) -> None:
        if self.opened and self.opened.path.resolve() == path.resolve():
            self.close()  # or its own lock would refuse it
        self.sit_at(Table(path))

    def close(self) -> None:
        if self.opened:
            self.opened.close()
            self.opened = None

    # The router

    def press(self, key: str) -> None:
        with self.guarded():
            if key in ("pageup", "pagedown"):
                self.scroll = max(0, self.scroll + (self.page if key == "pagedown" else -self.page))
                return
            if len(key) > 1 and key not in self.keymap.bound and not self._prompt_reads(key):
                return  # a bare Shift, say
            self.message = ()
            if self.prompt is None:
                self._go(self.act(key))
            elif key == "ctrl+q" or (key == "ctrl+c" and isinstance(self.prompt, Welcome)):
                self.shell.leave()
            elif key in ("escape", "ctrl+c"):
                self._go(copy(self.prompt).cancel(self))
            elif key == "backspace" and not self.prompt.erases:
                self._step_back()
            else:
                self._continue(self.prompt, key)

    def paste(self, text: str) -> None:
        """Pasted text is only ever text."""
        if isinstance(self.prompt, Typing):
            self.prompt.insert(clean(text))
        else:
            self.complain("Pasted text is not run as keys. Press : to paste a command.")

    def act(self, key: str) -> Next:
        following = self.keymap.run(self, key)
        self.refused = None
        return following

    def proceed(self, step: Callable[[], Next]) -> None:
        """Go on from something that was not a key, leaving alone any prompt that the GM is in."""
        with self.guarded():
            if (following := step()) and not (self.prompt and self.opened):
                self._go(following)

    def _prompt_reads(self, key: str) -> bool:
        general = key in ("escape", "backspace", "ctrl+c", *_NAMED_KEYS)
        return general or bool(self.prompt and self.prompt.takes_text)

    def _step_back(self) -> None:
        if self._earlier:
            self.prompt = self._earlier.pop()
        else:
            self._go(None)

    def _continue(self, before: Prompt, key: str) -> None:
        working = copy(before)
        try:
            following = working.press(self, key)
        except (TrackerError, ValidationError) as error:
            why = cause(error) if isinstance(error, ValidationError) else str(error)
            if before.takes_text or not self.opened:
                self.complain(why)
                return
            following = Stumble(before, why).press(self, key)
        if not (following is working and (before.takes_text or isinstance(before, Stumble))):
            self._earlier.append(before)
        self._go(following, keep_scroll=following is working and not before.takes_text)

    def _go(self, following: Next, keep_scroll: bool = False) -> None:
        self.scroll *= keep_scroll
        if isinstance(following, Prompt):
            self.prompt = following
            return
        dice_of, self.dice_of, self.prompt, self._earlier = self.dice_of, None, None, []
        if following and not self.run(following, dice_of):
            self.refused_dice = dice_of
            self.message += line(dim("  The original is undone: redo brings it back.") if dice_of else None)
        elif dice_of and not following:
            message = self.message
            self.run(Redo())  # cancelling a reopened command leaves it as it was
            self.message = message
        if not self.opened:
            self.prompt = Welcome(self)

    # Commands

    def run(self, command: Command, dice_of: int | None = None) -> bool:
        """Returns whether it was done. If not, the GM has been told why."""
        before = self.state
        try:
            steps = self.table.execute(command, dice_of)
        except Refusal as refusal:
            self.refused = command
            self.message = line(
                problem(str(refusal)), Span(f"  {self.keymap.key('force')}", "key"), " forces it"
            )
            return False
        except NotSaved as error:
            self.unsaved = str(error)
            self.complain("That command did not happen.")
            return False
        except TrackerError as error:
            self.complain(str(error))
            return False
        self.unsaved, self.log_scroll = "", 0
        self._follow(before)
        if isinstance(command, Undo | Redo):
            far = (
                dim("  The timeline can return, until you give a new command.") if command.steps > 1 else None
            )
            self.message = line(*report(command, steps), far if isinstance(command, Undo) else None)
        elif isinstance(command, End):
            self._go(summary(self))
        return True

    def check_save(self) -> bool:
        """Notice a save that was moved or deleted. Returns whether that is news."""
        trouble = self.opened and not self.unsaved and self.opened.trouble()
        self.unsaved = f"Not saved: {trouble}." if trouble else self.unsaved
        return bool(trouble)

    def complain(self, text: str) -> None:
        self.message = problem(clean(text))

    def tell(self, text: str) -> None:
        self.message = line(Span(clean(text), "good"))

    @contextmanager
    def guarded(self) -> Iterator[None]:
        """A bug costs the command in hand, and no more."""
        try:
            yield
        except TrackerError as error:
            self.complain(str(error))
        except Exception as error:
            self._go(None)
            self.complain(record_bug(error))

    # The cursor

    def selected(self) -> Combatant:
        if not self.cursor:
            raise TrackerError(f"Nobody is here yet: {self.keymap.key('add')} adds from the library.")
        return self.state.combatants[self.cursor.who]

    def move_cursor(self, by: int) -> None:
        if self.cursor:
            everyone = places(self.state)
            self.cursor = everyone[(everyone.index(self.cursor) + by) % len(everyone)]

    def _follow(self, before: State | None) -> None:
        """The cursor jumps to whoever's turn starts, and off a row that has gone."""
        state = self.state
        if before is None or (before.active, before.turn) != (state.active, state.turn):
            self.cursor = active_place(state) or self.cursor
        if (
            before is None
            or before.order is not state.order
            or before.combatants.keys() != state.combatants.keys()
        ):
            everyone = places(state)
            if self.cursor not in everyone:
                same = (place for place in everyone if self.cursor and place.who == self.cursor.who)
                self.cursor = next(same, None) or active_place(state) or next(iter(everyone), None)

"""The GM's desk: the open table, and what is not saved with it, such as the cursor and the last message."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Protocol

from tracker.engine.decide import Outcome
from tracker.engine.library_visit import Visit
from tracker.model.combatant import Combatant
from tracker.model.commands import Command, Redo, Undo
from tracker.model.errors import Refusal, TrackerError
from tracker.model.lines import Line, Span, dim, joined, line
from tracker.model.state import State
from tracker.model.words import clean
from tracker.session import folders
from tracker.session.corrections import Correction
from tracker.session.log_file import NotSaved
from tracker.session.log_format import GM
from tracker.session.open_save import OpenSave
from tracker.session.own_undo import RedoBeneath, UndoBeneath
from tracker.session.underway import Underway
from tracker.tui.keymap import Keymap
from tracker.tui.messages import failure, forceable, problem
from tracker.tui.phones import Phones
from tracker.tui.reopened import Reopened
from tracker.tui.several import Several, decide_each, parts
from tracker.views.narration import report
from tracker.views.odds.chances import counting
from tracker.views.odds.counting import Chances
from tracker.views.roster import Place, active_place, places

if TYPE_CHECKING:
    from tracker.library.campaign import shelf
    from tracker.library.catalog import Library
    from tracker.library.listing import Listing


class Bulletin(NamedTuple):
    """A page that work in the background leaves for the GM to read."""

    title: str
    lines: list[Line]


Finish = Callable[[], Bulletin | None]
Work = Callable[[Callable[[Line], None]], Finish]
"""Given a way to show progress, it runs on a thread. What it returns is called on the desk."""


class Shell(Protocol):
    """What only the app around the desk can do."""

    left: bool

    def leave(self) -> None: ...
    def themes(self) -> list[str]: ...
    def use_theme(self, name: str) -> None: ...
    def in_background(self, work: Work) -> None: ...
    def edit_text(self, text: str, keep: Callable[[str], None]) -> None: ...
    def between_keys(self, call: Callable[[], None]) -> None:
        """Any thread may ask for this."""


class _Counted(NamedTuple):
    state: State
    command: Command
    visit: Visit
    work: Underway[dict[int, Chances]]


class Desk:
    def __init__(self, shell: Shell, keymap: Keymap, save: OpenSave | None) -> None:
        self.shell = shell
        self.keymap = keymap
        self.opened: OpenSave | None = None
        self.cursor: Place | None = None
        self.message: Line = ()
        self.unsaved = ""
        """Why the save cannot be written, if it cannot."""
        self.refused: Command | None = None
        self.reopened: Reopened | None = None
        self.phrase: list[str] = []
        """The keys of the phrase in hand, or of the last."""
        self.doubled = False
        """Whether its first key was also the key before."""
        self.typed_commands: list[str] = []
        self.scroll = 0
        self.page = 1
        """How many rows a page key scrolls."""
        self.list_page = 1
        self.log_scroll = 0
        self.width = 80
        self.phones = Phones(lambda call: shell.between_keys(call), self.complain)
        self.newer: dict[int, Listing] = {}
        """The heroes for whom the library has a newer sheet."""
        self.unfinished: list[shelf.Work] = []
        """The drafts that were left before they went on the shelf, the latest last."""
        self._counted: list[_Counted] = []
        self._last_played = 0
        self._trouble: str | None = None
        if save:
            self.sit_at(save)

    @property
    def save(self) -> OpenSave:
        if not self.opened:
            raise TrackerError("No fight is open yet.")
        return self.opened

    @property
    def state(self) -> State:
        return self.reopened.before if self.reopened else self.save.state

    @cached_property
    def library(self) -> "Library":
        from tracker.library.catalog import Library

        return Library(folders.library_folder())

    def sit_at(self, save: OpenSave, is_copy: bool = False) -> None:
        kept = self.close(copied=is_copy)
        save.draw_on(lambda: self.library)
        self.opened, self.unsaved, self.refused, self.cursor, self.log_scroll = save, "", None, None, 0
        self.newer, self._last_played = {}, save.path.stat().st_mtime_ns
        self.message = line(
            Span(" ".join(filter(None, (save.notice, kept, self.phones.follow(save)))), "warn")
        )
        self._follow(None)

    def open(self, path: Path, is_copy: bool = False) -> None:
        self.sit_at(OpenSave(path), is_copy)

    def close(self, copied: bool = False) -> str:
        """A fight whose file has gone is first kept under a new name. Returns what to say of that."""
        save, told = self.opened, ""
        if save and save.trouble() and not copied:
            try:
                save.copy(spare := folders.unused_save(f"{save.path.stem} recovered"))
                told = f"The file had gone or changed, so {save.path.stem} is kept as {spare.stem}."
            except TrackerError as error:
                told = f"The fight could not be kept. {error}"
        if save:
            save.close()
        self.opened = None
        return clean(told)

    def reopen(self, reopened: Reopened | None) -> None:
        """Show the fight as it stood before an earlier command or, with None, as it stands."""
        before, self.reopened = self.state, reopened
        self._follow(before)

    def preview(self, command: Command, rolled: bool = False) -> Outcome:
        if not (self.reopened or isinstance(command, Several)):
            return self.save.decided(command, rolled)
        first = self.reopened.serial if self.reopened else self.save.history.last_number + 1
        return decide_each(
            self.state,
            command,
            lambda nth: self.save.dice(first + nth) if rolled else None,
            self.save.visit,
        )

    def odds(self, command: Command) -> Underway[dict[int, Chances]]:
        """Counts go on between keys. Two are kept, since the footer has an owed roll's and a request's."""
        state, visit = self.state, self.save.visit
        for it in self._counted:
            if it.state is state and it.command == command and it.visit is visit:
                return it.work
        new = _Counted(state, command, visit, Underway(counting(state, command, visit)))
        self._counted = [new, *self._counted[:1]]
        return new.work

    def run(self, command: Command, by: str = GM) -> bool:
        """Returns whether it was done. If not, the GM has been told why."""
        before = self.state
        try:
            self.message = self._execute(command, by)
        except NotSaved as error:
            self.unsaved = str(error)
            self.complain("That command did not happen.")
            return False
        except TrackerError as error:
            self.tell_of(error, command)
            return False
        self.unsaved, self.refused, self.log_scroll = "", None, 0
        if self.newer:
            self.look_for_newer_sheets()
        self._follow(before)
        return True

    def tell_of(self, error: TrackerError, command: Command) -> None:
        """Why a command did not happen. One that was refused can then be forced."""
        self.message = failure(error, self.keymap)
        if isinstance(error, Refusal):
            self.refused = command
            self.message = forceable(self.message, self.keymap.key("force"))

    def _execute(self, command: Command, by: str) -> Line:
        """Returns what to say of it, where the log does not show what it did."""
        if isinstance(command, UndoBeneath | RedoBeneath):
            from tracker.commands.correcting import carry_out

            return joined(carry_out(self.save, command), dim(" · "))
        if isinstance(command, Correction):
            from tracker.commands.correcting import correct

            return joined(correct(self.save, command), dim(" · "))
        if reaction := self.save.late_reaction(command):
            from tracker.commands.correcting import consequences

            told = consequences(self.save.history, reaction.result())
            self.save.execute(command, by)
            return joined(told, dim(" · "))
        if isinstance(command, Several):
            self.preview(command, rolled=True)  # one refusal stops them all
        steps = [step for part in parts(command) for step in self.save.execute(part, by)]
        if not isinstance(command, Undo | Redo):
            return self.message
        far = isinstance(command, Undo) and command.steps > 1
        way_back = dim("  The timeline can return, until you give a new command.") if far else None
        return line(*report(command, steps), way_back)

    def check_save(self) -> bool:
        """Notice a save that was moved or deleted, or put back. Returns whether that is news."""
        before, self._trouble = self._trouble, self.opened.trouble() if self.opened else None
        if self._trouble != before:
            self.unsaved = f"Not saved: {self._trouble}." if self._trouble else ""
        return self._trouble != before

    def check_library(self) -> bool:
        """Returns whether a preview has to be drawn anew."""
        return bool(self.opened and self.opened.heed_library())

    def look_for_newer_sheets(self) -> bool:
        """Between fights. Returns whether there is news."""
        from tracker.library.campaign.party import newer_sheets

        before, self.newer = self.newer, {}
        if self.opened and not self.state.in_combat:
            with suppress(TrackerError):  # a broken library is reported when it is searched
                self.newer = newer_sheets(self.state, self.library, self._last_played)
        return self.newer != before

    def complain(self, text: str) -> None:
        self.message = problem(clean(text))

    def tell(self, text: str) -> None:
        self.message = line(Span(clean(text), "good"))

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

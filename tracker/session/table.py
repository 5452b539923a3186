"""An open save: commands are decided, synced to the log, and only then believed."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import randrange
from typing import Self

from tracker.engine.decide import Outcome
from tracker.model import limits
from tracker.model.commands import Add, Command, Redo, Undo
from tracker.model.dice import SeededDice
from tracker.model.encounter import Encounter
from tracker.model.errors import TrackerError
from tracker.model.evolve import Step
from tracker.model.state import State
from tracker.model.words import clean
from tracker.rulesets import decide
from tracker.session.folders import note_played
from tracker.session.history import History
from tracker.session.log_file import LogFile, NotSaved, create
from tracker.session.log_format import Entry, Header, gap, recorded

# Opening stores a checkpoint too, for the GM who always leaves by closing the window.
_LONG_REPLAY = 200


def new_save(path: Path, encounter: Encounter, seed: int | None = None) -> None:
    header = Header(
        name=encounter.name or clean(path.stem)[: limits.NAME_LENGTH] or "Encounter",
        rules=encounter.rules,
        rulings=encounter.rulings,
        seed=randrange(2**32) if seed is None else seed,
        setup=int(bool(encounter.recruits)),
        hints=encounter.hints,
    )
    lines = [header.line()]
    if encounter.recruits:
        outcome = decide(header.opening, Add(recruits=encounter.recruits, heroes_once=True), None, serial=1)
        lines.append(Entry.model_construct(n=1, events=outcome.events).line())
    history = History(path, lines)
    create(path, lines)
    history.store_checkpoint()


class Table:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.notice = ""
        """What the GM should know about how the save was opened."""
        self._batch: list[bytes] | None = None
        self._file = LogFile(path)
        try:
            self.history = History.read(path)
            self._mend_last_line()
            self.history.store_checkpoint(after=_LONG_REPLAY)
        except BaseException:
            self._file.close()
            raise
        note_played(path)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        if kind and not issubclass(kind, TrackerError):
            self._file.close()  # An interrupt may have left the history half changed: not one to cache.
        self.close()

    def close(self) -> None:
        try:
            if not self.trouble():
                self.history.store_checkpoint()
        finally:
            self._file.close()

    @property
    def state(self) -> State:
        return self.history.state

    def trouble(self) -> str | None:
        return self._file.trouble()

    def dice(self, line: int | None = None) -> SeededDice:
        """The next command's dice, or those of an earlier line."""
        return SeededDice(self.history.header.seed, self.history.last_number + 1 if line is None else line)

    def preview(self, command: Command, rolled: bool = False, dice_of: int | None = None) -> Outcome:
        dice = self.dice(dice_of)
        return decide(self.state, command, dice if rolled else None, self.history.last_number + 1)

    def execute(self, command: Command, dice_of: int | None = None) -> list[Step]:
        """Returns the steps that were taken or, for an undo, those of the last command taken back."""
        history = self.history
        number = history.last_number + 1
        if isinstance(command, Undo | Redo):
            undo = isinstance(command, Undo)
            self._append(_move(number, -command.steps if undo else command.steps))
            start = history.position if undo else history.position - 1
            return next(history.story(start, start + 1))
        events = self.preview(command, rolled=True, dice_of=dice_of).events
        return self._append(
            Entry.model_construct(n=number, events=events, command=recorded(command), dice=dice_of)
        )

    @contextmanager
    def batch(self) -> Iterator[None]:
        """Sync several commands together. If that fails, the table is ahead of its file, and so is closed."""
        self._batch = []
        try:
            yield
        finally:
            lines, self._batch = self._batch, None
            try:
                if lines:
                    self._file.append(b"".join(lines))
            except NotSaved:
                self._file.close()
                raise

    def copy(self, path: Path, position: int | None = None) -> None:
        """A new save with the same history, taken to a position if one is given."""
        history = self.history
        lines = list(history.lines)
        if position is not None and position != history.position:
            move = _move(history.last_number + 1, position - history.position)
            history.check(move)
            lines.append(move.line())
        create(path, lines)

    def _append(self, entry: Entry) -> list[Step]:
        """The line is read back before it is written, so no fault in a rule can leave a save unreadable."""
        line = entry.line()
        entry = Entry.model_validate_json(line)
        taken = self.history.check(entry)
        if self._batch is None:
            self._file.append(line)
        else:
            self._batch.append(line)
        self.history.accept(entry, line, taken)
        return taken

    def _mend_last_line(self) -> None:
        history = self.history
        if history.torn:
            aside = self._file.cut(history.torn)
            self.notice = clean(
                f"The last line was cut short, so the fight resumes before it. It is in {aside.name}."
            )
        if not history.lines[-1].endswith(b"\n"):
            self._file.append(b"\n")
        history.catch_up()
        if history.last_number < history.header.setup:
            self._append(gap(1, "The combatants that this save was made with are lost."))


def _move(number: int, by: int) -> Entry:
    return Entry(n=number, undo=max(0, -by), redo=max(0, by))

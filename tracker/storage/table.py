"""An open save: commands are decided, synced to the log, and only then believed."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from random import randrange
from typing import Self

from tracker.model.commands import Add, Command, Redo, Undo
from tracker.model.dice import SeededDice
from tracker.model.encounter import Encounter
from tracker.model.evolve import Step, steps
from tracker.model.state import State
from tracker.rules.decide import Outcome, decide
from tracker.storage import checkpoint
from tracker.storage.history import History
from tracker.storage.log_file import LogFile, create
from tracker.storage.log_format import Entry, Header, recorded

_CHECKPOINT_AFTER = 200
# The checkpoint's state lies this far back, so that the log on screen and a few undos need nothing older.
_CHECKPOINT_LAG = 100


def new_save(path: Path, encounter: Encounter, seed: int | None = None) -> None:
    header = Header(
        name=encounter.name or path.stem[:80],
        rules=encounter.rules,
        rulings=encounter.rulings,
        seed=randrange(2**32) if seed is None else seed,
        setup=int(bool(encounter.recruits)),
        hints=encounter.hints,
    )
    lines = [header.line()]
    if encounter.recruits:
        outcome = decide(header.opening, Add(recruits=encounter.recruits, heroes_once=True), None)
        lines.append(Entry.model_construct(n=1, events=outcome.events).line())
    create(path, lines)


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
        except BaseException:
            self._file.close()
            raise
        with suppress(OSError):
            os.utime(path)  # so that it is the one to resume
        self._checkpoint()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._checkpoint()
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
        return decide(self.state, command, self.dice(dice_of) if rolled else None)

    def execute(self, command: Command, dice_of: int | None = None) -> list[Step]:
        """Returns the steps that were taken or, for an undo, those of the last command taken back."""
        history = self.history
        number = history.last_number + 1
        if isinstance(command, Undo | Redo):
            undo = isinstance(command, Undo)
            self._append(Entry(n=number, undo=command.steps * undo, redo=command.steps * (not undo)))
            start = history.position if undo else history.position - 1
            return next(history.story(start, start + 1))
        before = self.state
        events, after, _ = self.preview(command, rolled=True, dice_of=dice_of)
        self._append(
            Entry.model_construct(n=number, events=events, command=recorded(command), dice=dice_of), after
        )
        return list(steps(before, events))

    @contextmanager
    def batch(self) -> Iterator[None]:
        """Sync several commands together. If that fails, the table is ahead of its file: close it."""
        self._batch = []
        try:
            yield
        finally:
            lines, self._batch = self._batch, None
            if lines:
                self._file.append(b"".join(lines))

    def copy(self, path: Path, position: int | None = None) -> None:
        """A new save with the same history, taken back to a position if one is given."""
        history = self.history
        back = 0 if position is None else history.position - position
        undo = [Entry(n=history.last_number + 1, undo=back).line()] if back else []
        create(path, [*history.lines, *undo])

    def _append(self, entry: Entry, after: State | None = None) -> None:
        self.history.check(entry)
        line = entry.line()
        if self._batch is None:
            self._file.append(line)
        else:
            self._batch.append(line)
        self.history.accept(entry, line, after)

    def _mend_last_line(self) -> None:
        history = self.history
        if history.torn:
            aside = self._file.cut(history.torn)
            self.notice = (
                f"The last line was cut short, so the fight resumes before it. It is in {aside.name}."
            )
            history.torn = b""
        if not history.lines[-1].endswith(b"\n"):
            self._file.append(b"\n")
            history.lines[-1] += b"\n"
            history.size += 1

    def _checkpoint(self) -> None:
        history = self.history
        if (
            len(history.lines) - history.checkpointed < _CHECKPOINT_AFTER
            or history.position <= _CHECKPOINT_LAG
        ):
            return
        anchor = history.position - _CHECKPOINT_LAG
        saved = checkpoint.Checkpoint.model_construct(
            lines=len(history.lines),
            last_number=history.last_number,
            trail=history.trail,
            position=history.position,
            states={history.trail[anchor - 1]: history.state_at(anchor)},
        )
        checkpoint.store(self.path, history.lines, saved)
        history.checkpointed = len(history.lines)

"""A save as read: which commands stand, and the state after any of them. Readers take no lock."""

from collections.abc import Iterator
from copy import copy
from functools import lru_cache
from itertools import chain
from pathlib import Path
from typing import Self

from tracker.model.errors import TrackerError
from tracker.model.evolve import Step, evolve, steps
from tracker.model.state import State
from tracker.model.words import clean, counted
from tracker.session import checkpoint, checksum
from tracker.session.consistency import checked_steps
from tracker.session.log_format import (
    VERSION,
    JournalLine,
    NewerFormat,
    Record,
    fault_of,
    read_header,
    read_line,
)
from tracker.session.log_lines import count_whole, last_number_in, read_lines
from tracker.session.packed_state import packed
from tracker.session.state_cache import LAG, SPACING, StateCache, worth_storing
from tracker.session.trail import Trail

# A command's address is its line's index, plus this for each record before it on that line.
_PER_RECORD = 10**9


class DamagedSave(TrackerError):
    def __init__(self, path: Path | None, fault: str, advice: str) -> None:
        super().__init__(clean(f"{path}, {fault}. The file is untouched. {advice}"))
        self.fault = fault


@lru_cache(maxsize=256)
def parsed(line: bytes) -> JournalLine:
    """Screens tell the last commands again and again, and a correction's records are asked for one by one."""
    return JournalLine.model_validate_json(line)


class History:
    def __init__(self, path: Path | None, lines: list[bytes]) -> None:
        """With no path, it has no checkpoint."""
        self.path = path
        self.missing = 0
        """How many lines are known to have been lost from its end."""
        self._load(lines)

    def _load(self, lines: list[bytes]) -> None:
        try:
            self.header = read_header(lines[0] if lines else b"")
        except (ValueError, TrackerError) as error:
            raise self._damage(1, error) from error
        found = checkpoint.load(self.path, lines) if self.path else None
        saved = found or checkpoint.Checkpoint(1, 0, Trail(), {})
        self.lines = lines[: saved.lines]
        self.size = sum(map(len, self.lines))
        self.trail = saved.trail
        self.last_number = saved.last_number
        last = next(line for line in reversed(self.lines) if not line.isspace())
        self._checked = self.header.version > 1 or checksum.holds(last)
        self._checkpointed = found.lines if found else 0
        self._state: State | None = None
        self._states = StateCache(saved.states)
        self._last_correction: dict[int, JournalLine] = {}
        """By its index. It is what the log shows, and may be too long to parse again within a key."""
        self._take_all(lines[saved.lines :])

    @classmethod
    def read(cls, path: Path) -> Self:
        reached = checkpoint.reach(path)  # first, since a writer may go further meanwhile
        history = cls(path, read_lines(path))
        last = last_number_in(history.torn)
        if reached and (reached.name, reached.seed) == (history.header.name, history.header.seed):
            last = max(last, reached.last_number)
        history.missing = max(0, last - history.last_number)
        return history

    def catch_up(self) -> bool:
        """Take in what a writer has appended since. Returns whether there was anything."""
        if not self.path:
            return False
        last, known = self.lines[-1], len(self.lines)
        lines = read_lines(self.path, self.size - len(last))
        if lines[:1] != [last]:  # The save was replaced, or a failed write was taken back.
            self._load(read_lines(self.path))
            return True
        self._take_all(lines[1:])
        return len(self.lines) > known

    @property
    def loss(self) -> str:
        """What is wrong with the end of the file, if anything, as a sentence."""
        if self.torn and self.missing <= 1:
            return "The last line was cut short, and is left out."
        if self.missing:
            return f"The end of the save is lost, and {counted(self.missing, 'command')} with it."
        return ""

    @property
    def position(self) -> int:
        """How many commands stand."""
        return self.trail.position

    @property
    def state(self) -> State:
        """Held apart from the cache, which a walk through the past can crowd."""
        if self._state is None:
            self._state = self.state_at(self.position)
        return self._state

    def record(self, position: int) -> Record:
        """The command that leads from this position to the next."""
        nth, index = divmod(self.trail[position], _PER_RECORD)
        return self._line(index).record(nth)

    def state_at(self, position: int) -> State:
        start = position
        while (state := self._known(start)) is None:
            start -= 1
        for at in range(start, position):
            for event in self.record(at).events:
                state = evolve(state, event)
            state = self._states.keep(self.trail[at], at + 1, state)
        return state

    def approach(self, position: int) -> Iterator[None]:
        """Refold a command at a time, until a position and the log before it are quick to reach."""
        goal = max(0, min(position, len(self.trail)))
        top_of_log = max(0, goal - LAG)
        last_kept = top_of_log // SPACING * SPACING  # Further back, states are kept only so far apart.
        backwards = chain(range(top_of_log, last_kept, -1), range(last_kept, -1, -SPACING))
        start = next(filter(self._known, backwards))
        for at in range(start + 1, goal + 1):
            if at <= len(self.trail) and not self._known(at):  # Play may go on between two steps.
                self.state_at(at)
                yield

    def after(self, line: JournalLine) -> Self:
        """As an undo or a redo would leave it, to be read only. What either refolds, both keep."""
        twin = copy(self)
        twin.trail, twin._state = copy(self.trail), None
        self._move(twin.trail, line)
        return twin

    def story(self, start: int = 0, stop: int | None = None) -> Iterator[list[Step]]:
        """The steps of each command that stands, between two positions."""
        state = self.state_at(start)
        for at in range(start, self.position if stop is None else stop):
            command = list(steps(state, self.record(at).logged))
            state = self._states.keep(self.trail[at], at + 1, command[-1].after)
            yield command

    def placed(self, line: JournalLine) -> JournalLine:
        """The line with what it must say of its place, to come next."""
        return line.but(
            n=self.last_number + 1 + line.skips,
            upgrade_to_read_on=None if self._checked else VERSION,
            position=self.position if self.trail.moved else None,
        )

    def checking(self, line: JournalLine) -> Iterator[list[Step]]:
        """The steps of each command in a line. Raises ValueError or TrackerError if it cannot come next."""
        if line.n != self.last_number + 1 + line.skips:
            raise ValueError(f"it is entry {line.n}, but entry {self.last_number + 1} belongs here")
        if sum(map(bool, (line.events, line.undo, line.redo, line.rewind, line.replaces))) != 1:
            raise ValueError("it is not one command, one undo, one redo or one correction")
        if line.events:
            yield checked_steps(self.state, line.events)
        elif line.moves:
            self._move(copy(self.trail), line)
        else:
            start = self.position - line.replaces
            if start < 0 or start + len(line.records) < self.header.setup:
                raise ValueError("it corrects more commands than there are")
            state = self.state_at(start)
            for record in line.records:
                yield (taken := checked_steps(state, record.events))
                state = taken[-1].after

    def accept(self, line: JournalLine, encoded: bytes, taken: list[list[Step]]) -> None:
        """Add a line, with the steps that `checking` gave for it."""
        start = self.position - line.replaces
        addresses = [len(self.lines) + nth * _PER_RECORD for nth in range(len(taken))]
        if line.moves:
            self._move(self.trail, line)
        elif line.replaces:
            self.trail.correct(start, addresses, line.by, line.ends_in_a_new_command)
            self._last_correction = {len(self.lines): line}
        else:
            self.trail.add(*addresses)
        self._state = None
        for nth, command in enumerate(taken):
            self._state = self._states.keep(addresses[nth], start + nth + 1, command[-1].after)
        self.last_number = line.n
        self._checked = self._checked or bool(line.sum)
        self._add(encoded)

    def store_checkpoint(self, after: int = 1) -> None:
        """Unless fewer lines than this have come since the last one."""
        if not self.path or len(self.lines) - self._checkpointed < after:
            return
        states = {}
        for position in worth_storing(self.position):
            address = self.trail[position - 1]
            states[address] = self._states.stored(address) or packed(self.state_at(position))
        self._checkpointed = len(self.lines)
        saved = checkpoint.Checkpoint(len(self.lines), self.last_number, self.trail, states)
        reached = checkpoint.Reach(self.header.name, self.header.seed, self.last_number)
        checkpoint.store(self.path, self.lines, saved, reached)

    def _move(self, trail: Trail, line: JournalLine) -> None:
        if line.undo:
            trail.undo(line.undo, self.header.setup)
        elif line.rewind:
            trail.rewind(line.rewind, self.header.setup)
        else:
            trail.redo(line.redo)

    def _take_all(self, lines: list[bytes]) -> None:
        whole = count_whole(lines)
        self.torn = b"".join(lines[whole:])
        try:
            for encoded in lines[:whole]:
                if encoded.isspace():
                    self._add(encoded)
                else:
                    line = read_line(encoded, self._checked)
                    self.accept(line, encoded, list(self.checking(line)))
        except (ValueError, TrackerError) as error:
            raise self._damage(1 + sum(line.count(b"\n") for line in self.lines), error) from error

    def _line(self, index: int) -> JournalLine:
        return self._last_correction.get(index) or parsed(self.lines[index])

    def _add(self, line: bytes) -> None:
        self.lines.append(line)
        self.size += len(line)

    def _known(self, position: int) -> State | None:
        if position == self.position and self._state:
            return self._state
        return self._states.get(self.trail[position - 1], position) if position else self.header.opening

    def _damage(self, number: int, error: Exception) -> DamagedSave:
        advice = f'To copy out all that can be saved: tracker rescue "{self.path}"'
        if isinstance(error, NewerFormat):
            advice = "Upgrade Combat Tracker to open it."
        return DamagedSave(self.path, f"line {number}: {fault_of(error)}", advice)

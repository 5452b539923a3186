"""A save as read: which commands stand, and the state after any of them. Readers take no lock."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Self

from pydantic import ValidationError
from pydantic_core import from_json

from tracker.model.causes import cause
from tracker.model.errors import TrackerError
from tracker.model.evolve import Step, evolve, steps
from tracker.model.state import State
from tracker.model.words import clean
from tracker.session import checkpoint
from tracker.session.consistency import checked_steps
from tracker.session.landmarks import Landmarks, worth_storing
from tracker.session.log_format import Entry, NewerFormat, read_header


class DamagedSave(TrackerError):
    def __init__(self, path: Path, fault: str, advice: str) -> None:
        super().__init__(clean(f"{path}, {fault}. The file is untouched. {advice}"))
        self.fault = fault


@contextmanager
def explained(doing: str, path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise TrackerError(clean(f"Cannot {doing} {path}: {error.strerror or error}.")) from error


def read_lines(path: Path) -> list[bytes]:
    with explained("read", path), path.open("rb") as file:
        return file.readlines()


def fault_of(error: Exception) -> str:
    """Why a line was refused, as a clause."""
    why = str(error)
    if isinstance(error, ValidationError):
        why = "it is not JSON" if error.errors()[0]["type"] == "json_invalid" else cause(error)
    return clean(why[:1].lower() + why[1:])[:200].rstrip(".")


class History:
    """`trail` lists the lines of the commands that stand, up to `position`, then those that can be redone."""

    def __init__(self, path: Path, lines: list[bytes]) -> None:
        self.path = path
        self._load(lines)

    def _load(self, lines: list[bytes]) -> None:
        try:
            self.header = read_header(lines[0] if lines else b"")
        except (ValueError, TrackerError) as error:
            raise self._damage(1, error) from error
        found = checkpoint.load(self.path, lines)
        saved = found or checkpoint.Checkpoint(1, 0, [], 0, {})
        self.lines = lines[: saved.lines]
        self.size = sum(map(len, self.lines))
        self.trail = saved.trail
        self.position = saved.position
        self.last_number = saved.last_number
        self._checkpointed = found.lines if found else 0
        self._state: State | None = None
        self._landmarks = Landmarks(saved.states)
        self._take_all(lines[saved.lines :])

    @classmethod
    def read(cls, path: Path) -> Self:
        return cls(path, read_lines(path))

    def catch_up(self) -> bool:
        """Take in what a writer has appended since. Returns whether there was anything."""
        last, known = self.lines[-1], len(self.lines)
        with explained("read", self.path), self.path.open("rb") as file:
            file.seek(self.size - len(last))
            lines = file.readlines()
        if lines[:1] != [last]:  # The save was replaced, or a failed write was taken back.
            self._load(read_lines(self.path))
            return True
        self._take_all(lines[1:])
        return len(self.lines) > known

    @property
    def state(self) -> State:
        """Held apart from the landmarks, which a walk through the past can crowd out."""
        if self._state is None:
            self._state = self.state_at(self.position)
        return self._state

    def entry(self, position: int) -> Entry:
        """The command that leads from this position to the next."""
        return Entry.model_validate_json(self.lines[self.trail[position]])

    def state_at(self, position: int) -> State:
        start = position
        while (state := self._known(start)) is None:
            start -= 1
        for at in range(start, position):
            for event in self.entry(at).events:
                state = evolve(state, event)
            self._landmarks.keep(self.trail[at], at + 1, state)
        return state

    def story(self, start: int = 0, stop: int | None = None) -> Iterator[list[Step]]:
        """The steps of each command that stands, between two positions."""
        state = self.state_at(start)
        for at in range(start, self.position if stop is None else stop):
            command = list(steps(state, self.entry(at).events))
            state = self._landmarks.keep(self.trail[at], at + 1, command[-1].after)
            yield command

    def check(self, entry: Entry) -> list[Step]:
        """The steps that an entry would take. Raises ValueError or TrackerError if it cannot come next."""
        if entry.n != self.last_number + 1:
            raise ValueError(f"it is entry {entry.n}, but entry {self.last_number + 1} belongs here")
        if bool(entry.events) + bool(entry.undo) + bool(entry.redo) != 1:
            raise ValueError("it is not one command, one undo or one redo")
        for verb, wanted, most in (
            ("undo", entry.undo, max(0, self.position - self.header.setup)),
            ("redo", entry.redo, len(self.trail) - self.position),
        ):
            if wanted > most:
                raise TrackerError(f"There is {f'only {most}' if most else 'nothing'} to {verb}.")
        return checked_steps(self.state, entry.events) if entry.events else []

    def accept(self, entry: Entry, line: bytes, taken: list[Step]) -> None:
        """Add a line, with the steps that `check` gave for it."""
        if taken:
            self.trail[self.position :] = [len(self.lines)]
            self.position += 1
            self._landmarks.keep(len(self.lines), self.position, taken[-1].after)
        self.position += entry.redo - entry.undo
        self._state = taken[-1].after if taken else None
        self.last_number = entry.n
        self._add(line)

    def store_checkpoint(self, after: int = 1) -> None:
        """Unless fewer lines than this have come since the last one."""
        if len(self.lines) - self._checkpointed < after:
            return
        states = {}
        for position in worth_storing(self.position):
            line = self.trail[position - 1]
            states[line] = (
                self._landmarks.stored(line)
                or self.state_at(position).model_dump_json(exclude_defaults=True).encode()
            )
        self._checkpointed = len(self.lines)
        saved = checkpoint.Checkpoint(len(self.lines), self.last_number, self.trail, self.position, states)
        checkpoint.store(self.path, self.lines, saved)

    def _take_all(self, lines: list[bytes]) -> None:
        whole = _count_whole(lines)
        self.torn = b"".join(lines[whole:])
        try:
            for line in lines[:whole]:
                if line.isspace():
                    self._add(line)
                else:
                    entry = Entry.model_validate_json(line)
                    self.accept(entry, line, self.check(entry))
        except (ValueError, TrackerError) as error:
            raise self._damage(len(self.lines) + 1, error) from error

    def _add(self, line: bytes) -> None:
        self.lines.append(line)
        self.size += len(line)

    def _known(self, position: int) -> State | None:
        return self._landmarks.get(self.trail[position - 1], position) if position else self.header.opening

    def _damage(self, number: int, error: Exception) -> DamagedSave:
        advice = f'To copy out all that can be saved: tracker rescue "{self.path}"'
        if isinstance(error, NewerFormat):
            advice = "Upgrade Combat Tracker to open it."
        return DamagedSave(self.path, f"line {number}: {fault_of(error)}", advice)


def _count_whole(lines: list[bytes]) -> int:
    """The lines before a torn last one. A crash leaves part of a line, or zeros, and neither is JSON."""
    last = next((at for at in reversed(range(len(lines))) if not lines[at].isspace()), None)
    if last is not None:
        try:
            from_json(lines[last])
        except ValueError:
            return last
    return len(lines)

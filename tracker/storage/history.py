"""A save as read: which commands stand, and the state after any of them. Readers take no lock."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pydantic import ValidationError
from pydantic_core import from_json

from tracker.model.base import cause
from tracker.model.errors import TrackerError
from tracker.model.evolve import Step, evolve, steps
from tracker.model.state import State
from tracker.model.words import clean
from tracker.storage import checkpoint
from tracker.storage.log_format import Entry, Header, read_header

_LANDMARK_EVERY = 100
_RECENT_STATES = 200


class DamagedSave(TrackerError):
    pass


@contextmanager
def explained(doing: str, path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise TrackerError(f"Cannot {doing} {path}: {error.strerror or error}.") from error


class History:
    """`trail` lists the lines of the commands that stand, up to `position`, then those that can be redone."""

    def __init__(self, path: Path, header: Header, first_line: bytes) -> None:
        self.path = path
        self.header = header
        self.lines = [first_line]
        self.trail: list[int] = []
        self.position = 0
        self.last_number = 0
        self.size = len(first_line)
        self.torn = b""
        self.checkpointed = 0
        # The state after a line never changes, whatever is undone later.
        self._landmarks: dict[int, State] = {0: header.opening}
        self._recent: dict[int, State] = {}

    @classmethod
    def read(cls, path: Path) -> "History":
        with explained("read", path), path.open("rb") as file:
            lines = file.readlines()
        with _blamed(path, 1):
            history = cls(path, read_header(lines[0] if lines else b""), lines[0])
        if saved := checkpoint.load(path, lines):
            history.lines, history.checkpointed = lines[: saved.lines], saved.lines
            history.trail, history.position = saved.trail, saved.position
            history.last_number = saved.last_number
            history.size = sum(map(len, history.lines))
            history._landmarks.update(saved.states)
        history._take_all(lines[len(history.lines) :])
        return history

    def catch_up(self) -> bool:
        """Take in what a writer has appended since. Returns whether there was anything."""
        with explained("read", self.path), self.path.open("rb") as file:
            file.seek(self.size)
            lines = file.readlines()
        known = len(self.lines)
        self._take_all(lines)
        return len(self.lines) > known

    @property
    def state(self) -> State:
        return self.state_at(self.position)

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
            self._remember(at + 1, state)
        return state

    def story(self, start: int = 0, stop: int | None = None) -> Iterator[list[Step]]:
        """The steps of each command that stands, between two positions."""
        state = self.state_at(start)
        for at in range(start, self.position if stop is None else stop):
            command = list(steps(state, self.entry(at).events))
            state = command[-1].after
            self._remember(at + 1, state)
            yield command

    def check(self, entry: Entry) -> None:
        if entry.undo > max(0, self.position - self.header.setup):
            raise TrackerError("There is nothing to undo.")
        if entry.redo > len(self.trail) - self.position:
            raise TrackerError("There is nothing to redo.")

    def accept(self, entry: Entry, line: bytes, after: State | None = None) -> None:
        """Add a line. `after` saves folding its events again."""
        self.check(entry)
        if entry.events:
            if after is None:
                after = self.state
                for event in entry.events:
                    after = evolve(after, event)
            self.trail[self.position :] = [len(self.lines)]
            self.position += 1
            self._remember(self.position, after)
        self.position += entry.redo - entry.undo
        self.last_number = entry.n
        self.lines.append(line)
        self.size += len(line)

    def _take_all(self, lines: list[bytes]) -> None:
        self.torn = lines.pop() if lines and _is_torn(lines[-1]) else b""
        number = len(self.lines)
        try:
            for line in lines:
                number += 1
                if line.isspace():
                    self.lines.append(line)
                    self.size += len(line)
                    continue
                entry = Entry.model_validate_json(line)
                if entry.n != self.last_number + 1:
                    raise ValueError(f"it is entry {entry.n}, but entry {self.last_number + 1} belongs here")
                self.accept(entry, line)
        except (ValueError, KeyError, TrackerError):
            with _blamed(self.path, number):
                raise

    def _known(self, position: int) -> State | None:
        line = self.trail[position - 1] if position else 0
        return self._recent.get(line) or self._landmarks.get(line)

    def _remember(self, position: int, state: State) -> None:
        line = self.trail[position - 1]
        if position % _LANDMARK_EVERY == 0:
            self._landmarks[line] = state
        self._recent[line] = state
        if len(self._recent) > _RECENT_STATES:
            del self._recent[next(iter(self._recent))]


def _is_torn(line: bytes) -> bool:
    """A crash leaves part of a line, or zeros where it should be. Neither is JSON."""
    try:
        from_json(line)
    except ValueError:
        return not line.isspace()
    return False


@contextmanager
def _blamed(path: Path, number: int) -> Iterator[None]:
    try:
        yield
    except (ValueError, KeyError, RecursionError, TrackerError) as error:
        why = str(error)
        if isinstance(error, ValidationError):
            why = "it is not JSON" if error.errors()[0]["type"] == "json_invalid" else cause(error)
        elif isinstance(error, KeyError):
            why = "it names a combatant who is not there"
        raise DamagedSave(
            f"{path}, line {number}: {clean(why)[:200].rstrip('.')}. The file is untouched. "
            f'To copy out all that can be saved: tracker rescue "{path}"'
        ) from error

"""The players' app: it follows a save that the GM is writing, and shows only its projection."""

from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType

from tracker.model.errors import TrackerError
from tracker.session import played
from tracker.session.history import History
from tracker.session.recent import Recent
from tracker.tui.panel import Panel
from tracker.tui.themed import ThemedApp
from tracker.tui.watch_frame import Picture, draw
from tracker.views.players import last_lines, project

_POLL_SECONDS = 0.01
_LOG_LINES = 40
_COMMANDS_READ_BACK = (32, 64, 256, 1024)


def _picture(history: History, recent: Recent) -> Picture:
    log = last_lines(history.state, partial(recent.story, history), _LOG_LINES, _COMMANDS_READ_BACK)
    return Picture(project(history.state).state, log)


class _Followed:
    """A save that another process is writing."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.history: History | None = None
        """None while it cannot be read."""
        self._stamp: tuple[int, ...] = ()

    def poll(self) -> bool:
        """Returns whether the file has changed."""
        before, self._stamp = self._stamp, self._look()
        if self._stamp == before:
            return False
        try:
            if self.history and self._stamp[:1] == before[:1]:
                self.history.catch_up()
            else:
                self.history = History.read(self.path)
        except TrackerError:  # its words may quote the save, so they are not for the players
            self.history = None
        return True

    def has_grown_from(self, size: int) -> bool:
        return self._stamp[1:2] > (size,)

    def _look(self) -> tuple[int, ...]:
        with suppress(OSError):
            found = self.path.stat()
            return found.st_ino, found.st_size, found.st_mtime_ns, found.st_mode
        return ()


class Follower:
    """Goes with the GM to a copy at once, but to another save, maybe next week's, only for a fight."""

    picture: Picture

    def __init__(self, path: Path) -> None:
        self._save = _Followed(path)
        self._next: _Followed | None = None
        self._old_move = played.move_from(path)  # made before this screen was asked for
        self._recent = Recent()
        self._shown: set[tuple[str, int]] = set()
        self._save.poll()
        self._show(self._save.history or History.read(path))  # or else say why it cannot be read

    def poll(self) -> bool:
        """Returns whether there is something new to draw."""
        changed = self._go_with_the_gm() | self._save.poll()
        if changed and self._save.history:
            self._show(self._save.history)
        before = self.picture
        self.picture = before._replace(lost=not self._save.history, left=bool(self._next))
        return changed or self.picture.left != before.left

    def _show(self, history: History) -> None:
        self._shown.add(_origin(history))
        self.picture = _picture(history, self._recent)

    def _go_with_the_gm(self) -> bool:
        move = played.move_from(self._save.path)
        if move != self._old_move:
            self._old_move = None
        if not move or self._old_move:
            self._next = None
            return False
        there = self._next if self._next and self._next.path == move.to else _Followed(move.to)
        there.poll()
        if there.history and (
            _origin(there.history) in self._shown
            or (there.history.state.in_combat and there.has_grown_from(move.size))
        ):
            self._save, self._next = there, None
            return True
        self._next = there
        return False


def _origin(history: History) -> tuple[str, int]:
    """What a save shares with its copies."""
    return history.header.name, history.header.seed


class WatchApp(ThemedApp):
    BINDINGS: ClassVar[list[BindingType]] = [("q", "quit", "Quit")]

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._follower = Follower(path)
        self._panel = Panel()

    def compose(self) -> ComposeResult:
        yield self._panel

    def on_mount(self) -> None:
        self.set_interval(_POLL_SECONDS, self._follow)

    def on_resize(self) -> None:
        self.call_later(self._draw)

    def _follow(self) -> None:
        if self._follower.poll():
            self._draw()

    def _draw(self) -> None:
        self._panel.show(draw(self._follower.picture, *self.size))

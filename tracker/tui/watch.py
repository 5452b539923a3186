"""The players' app: it follows a save that the GM is writing, and shows only its projection."""

from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType

from tracker.model.errors import TrackerError
from tracker.session.history import History
from tracker.tui.panel import Panel
from tracker.tui.themed import ThemedApp
from tracker.tui.watch_frame import Picture, draw
from tracker.views.narration import narrate
from tracker.views.players import project

_POLL_SECONDS = 0.025
_LOG_LINES = 40
_COMMANDS_READ_BACK = (24, 128, 1024)


def _picture(history: History) -> Picture:
    """Commands that the players did not see leave no lines, so it may take more to fill the log."""
    for back in _COMMANDS_READ_BACK:
        state, story = project(history.state, history.story(max(0, history.position - back)))
        log = list(chain.from_iterable(map(narrate, story)))
        if len(log) >= _LOG_LINES or back >= history.position:
            break
    return Picture(state, log[-_LOG_LINES:])


class Follower:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._stamp = self._look()
        self._history = History.read(path)
        self.picture = _picture(self._history)

    def poll(self) -> bool:
        """Returns whether the file has changed."""
        before, self._stamp = self._stamp, self._look()
        if self._stamp == before:
            return False
        try:
            if self.picture.lost or self._stamp[:1] != before[:1]:
                self._history = History.read(self._path)
            else:
                self._history.catch_up()
            self.picture = _picture(self._history)
        except TrackerError:  # its words may quote the save, so they are not for the players
            self.picture = self.picture._replace(lost=True)
        return True

    def _look(self) -> tuple[int, ...]:
        with suppress(OSError):
            found = self._path.stat()
            return found.st_ino, found.st_size, found.st_mtime_ns, found.st_mode
        return ()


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

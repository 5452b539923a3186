"""What our driver does on every system."""

from contextlib import suppress
from typing import TextIO

from textual.driver import Driver

# Under the kitty protocol, Windows Terminal reports AltGr+2 as Alt+2, and never as the @ that it types.
_KITTY_KEYS_OFF = "\x1b[=0u"


class SteadyDriver(Driver):
    """Goes before the system's own driver among a class's bases."""

    _started = _leaving = False

    def start_application_mode(self) -> None:
        # SIGCONT often comes with SIGTERM. A second start would keep raw mode as the one to restore.
        if not (self._started or self._leaving):
            self._started = True
            super().start_application_mode()  # type: ignore[safe-super]
            self.write(_KITTY_KEYS_OFF)

    def stop_application_mode(self) -> None:
        self._started = False
        super().stop_application_mode()  # type: ignore[safe-super]

    def leave(self, *_: object) -> None:
        """Quit as `q` does, from any thread or signal handler."""
        self._leaving |= self._started
        with suppress(RuntimeError):  # It has quit already.
            self._loop.call_soon_threadsafe(self._app.exit)


class Screen:
    """A terminal that may have gone. If a write failed, Textual would wait for ever to make the next."""

    def __init__(self, file: TextIO) -> None:
        self._file = file
        self.fileno = file.fileno

    def write(self, text: str) -> None:
        with suppress(OSError):
            self._file.write(text)

    def flush(self) -> None:
        with suppress(OSError):
            self._file.flush()

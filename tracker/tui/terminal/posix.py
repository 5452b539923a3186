"""The driver for Linux and macOS."""

import os
import signal
import sys
from codecs import getincrementaldecoder
from select import select
from typing import Any

from textual.constants import ESCAPE_DELAY
from textual.drivers.linux_driver import LinuxDriver

from tracker.tui.terminal.keys import KeyParser
from tracker.tui.terminal.steady import Screen, SteadyDriver

_PATIENCE_SECONDS = 0.05


class TerminalDriver(SteadyDriver, LinuxDriver):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._file = Screen(sys.__stderr__)  # type: ignore[assignment,arg-type]
        # These stay for good, so that a second hang-up cannot interrupt the closing of the save.
        for ending in (signal.SIGHUP, signal.SIGTERM, signal.SIGINT):
            signal.signal(ending, self.leave)

    def run_input_thread(self) -> None:
        """Textual's own fails on a byte that is not UTF-8, and spins once the terminal has gone."""
        parser, decoder = KeyParser(), getincrementaldecoder("utf-8")(errors="replace")
        while not self.exit_event.is_set():
            patience = ESCAPE_DELAY if parser.awaits_more else _PATIENCE_SECONDS
            if select([self.fileno], [], [], patience)[0]:
                if not (arrived := self._read()):
                    self.leave()
                    return
                if text := decoder.decode(arrived):
                    for event in parser.feed(text):
                        self.process_message(event)
            for event in parser.tick():
                self.process_message(event)

    def _read(self) -> bytes:
        try:
            return os.read(self.fileno, 4096)
        except OSError:
            return b""

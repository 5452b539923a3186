"""The driver for Windows."""

import ctypes
import sys
import time
from ctypes import wintypes
from typing import Any

from textual.drivers import win32
from textual.drivers.windows_driver import WindowsDriver

from tracker.tui.terminal.keys import KeyParser
from tracker.tui.terminal.steady import Screen, SteadyDriver

assert sys.platform == "win32"

_GRACE_SECONDS = 5  # All that Windows gives a program whose console is closing.


class TerminalDriver(SteadyDriver, WindowsDriver):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._file = Screen(sys.__stdout__)
        win32.XTermParser = KeyParser
        self._handler = ctypes.WINFUNCTYPE(wintypes.BOOL, wintypes.DWORD)(self._on_closing)
        win32.KERNEL32.SetConsoleCtrlHandler(self._handler, True)

    def _on_closing(self, _: int) -> bool:
        """Windows calls this on a thread of its own, and ends the process when it returns."""
        self.leave()
        time.sleep(_GRACE_SECONDS)
        return True

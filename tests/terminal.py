"""Time a terminal program as its user sees it: through a real pseudo-terminal.

    with Terminal(["python", "app.py"]) as term:
        print(term.wait_for("Round 1").matched_ms)   # process start to that text
        print(term.press("j").changed_ms)            # key to first visible change

Output is timestamped as it arrives and emulated only once the program has gone
quiet, so the emulator (slower than many of the programs measured) stays out of
the figures. So does a real terminal's drawing time. The terminal answers no
capability query, so programs see legacy key encoding. Where there is no
pseudo-terminal, a test that makes a `Terminal` is skipped.
"""

from __future__ import annotations

import os
import random
import select
import signal
import subprocess
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Self

import pyte
import pytest

NAMED_KEYS = {
    "enter": "\r",
    "tab": "\t",
    "escape": "\x1b",
    "space": " ",
    "backspace": "\x7f",
    "up": "\x1b[A",
    "down": "\x1b[B",
    "right": "\x1b[C",
    "left": "\x1b[D",
}
FRAME_S = 1 / 60


class ScreenError(AssertionError):
    """The program did not show what was expected. The message holds the screen."""


@dataclass(frozen=True)
class Timing:
    """Milliseconds from a stimulus (process start or a write) to its effects."""

    changed_ms: float
    """The first visible change, of text or of style."""
    matched_ms: float
    """The expected text first shown; `changed_ms` if none was expected."""
    settled_ms: float
    """The last visible change before the program went quiet."""
    output_bytes: int


class Terminal:
    """A program running on a pseudo-terminal, and an emulated screen to read.

    `env` is laid over the current environment; a value of None unsets a name.
    `quiet_s` is the silence that counts as settled: keep it above the program's
    longest pause within one update and below its cursor-blink period.
    """

    def __init__(
        self,
        command: Sequence[str],
        *,
        size: tuple[int, int] = (120, 36),
        env: Mapping[str, str | None] | None = None,
        cwd: str | None = None,
        quiet_s: float = 0.15,
        timeout_s: float = 20.0,
    ) -> None:
        termios = pytest.importorskip("termios", reason="needs a pseudo-terminal")
        fcntl = pytest.importorskip("fcntl", reason="needs a pseudo-terminal")
        columns, rows = size
        self.quiet_s = quiet_s
        self.timeout_s = timeout_s
        self.screen = pyte.Screen(columns, rows)
        self.raw = bytearray()
        self._stream = pyte.ByteStream(self.screen)
        self._cells = [self._row(y) for y in range(rows)]
        self._ended = False
        merged = {
            **os.environ,
            "TERM": "xterm-256color",
            "COLORTERM": "truecolor",
            **dict.fromkeys(("COLUMNS", "LINES", "NO_COLOR")),
            **(env or {}),
        }
        self._fd, child_fd = os.openpty()
        termios.tcsetwinsize(child_fd, (rows, columns))
        self._stimulus_at = time.perf_counter()
        try:
            self.process = subprocess.Popen(
                command,
                stdin=child_fd,
                stdout=child_fd,
                stderr=child_fd,
                cwd=cwd,
                env={name: value for name, value in merged.items() if value is not None},
                start_new_session=True,
                preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
            )
        except OSError:
            os.close(self._fd)
            raise
        finally:
            os.close(child_fd)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Kill the process group that this object started."""
        if self.process.poll() is None:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
        os.close(self._fd)
        self.process.wait()

    def resize(self, columns: int, rows: int) -> None:
        self.screen.resize(rows, columns)
        self._cells = [self._row(y) for y in range(rows)]
        pytest.importorskip("termios").tcsetwinsize(self._fd, (rows, columns))

    @property
    def text(self) -> str:
        """The screen as of the last wait."""
        return "\n".join("".join(cell.data for cell in row).rstrip() for row in self._cells)

    def send(self, keys: str) -> None:
        """Write a named key, or literal characters in one write, and restart the clock."""
        data = NAMED_KEYS.get(keys, keys).encode()
        self._stimulus_at = time.perf_counter()
        while data:
            data = data[os.write(self._fd, data) :]

    def press(self, keys: str, expect: str | None = None) -> Timing:
        """Send keys at a random phase of the frame clock and time the response."""
        self.settle(quiet_s=random.uniform(0, FRAME_S))
        self.send(keys)
        return self.wait_for(expect)

    def run(self, keys: Sequence[str], gap_s: float) -> Timing:
        """Type keys in quick succession, and time the response to the last."""
        earlier = []
        for key in keys[:-1]:
            self.send(key)
            earlier += self._record(gap_s, time.perf_counter() + gap_s, await_first=False)
        self.send(keys[-1])
        last = self._record(self.quiet_s, time.perf_counter() + self.timeout_s, await_first=True)
        for _, chunk in earlier:
            self._show(chunk)
        changes = [(at - self._stimulus_at) * 1000 for at, chunk in last if self._show(chunk)]
        return Timing(changes[0], changes[0], changes[-1], sum(len(chunk) for _, chunk in last))

    def wait_for(self, expect: str | None = None) -> Timing:
        """Wait until the screen has changed, has shown `expect`, and is quiet."""
        deadline = time.perf_counter() + self.timeout_s
        changes: list[float] = []
        matched: float | None = None
        bytes_before = len(self.raw)
        while matched is None:
            if self._ended or time.perf_counter() > deadline:
                why = "the program ended" if self._ended else "timed out"
                raise ScreenError(f"{why} waiting for {expect or 'a change'!r}:\n{self.text}")
            for at, chunk in self._record(self.quiet_s, deadline, await_first=True):
                if self._show(chunk):
                    changes.append((at - self._stimulus_at) * 1000)
                    if matched is None and (expect is None or expect in self.text):
                        matched = changes[-1]
        return Timing(changes[0], matched, changes[-1], len(self.raw) - bytes_before)

    def settle(self, quiet_s: float | None = None) -> str:
        """Take in output, if any, until the program is quiet; return the screen."""
        quiet_s = self.quiet_s if quiet_s is None else quiet_s
        deadline = time.perf_counter() + self.timeout_s
        for _, chunk in self._record(quiet_s, deadline, await_first=False):
            self._show(chunk)
        return self.text

    def _record(self, quiet_s: float, deadline: float, *, await_first: bool) -> list[tuple[float, bytes]]:
        """Timestamp one burst of output, doing nothing else meanwhile."""
        burst: list[tuple[float, bytes]] = []
        while not self._ended and (left := deadline - time.perf_counter()) > 0:
            patience = left if await_first and not burst else min(left, quiet_s)
            if not select.select([self._fd], [], [], patience)[0]:
                break
            try:
                chunk = os.read(self._fd, 1 << 16)
            except OSError:  # Linux reports a closed pty as EIO
                chunk = b""
            if chunk:
                burst.append((time.perf_counter(), chunk))
            else:
                self._ended = True
        return burst

    def _show(self, chunk: bytes) -> bool:
        """Emulate a chunk, and say whether any cell now looks different."""
        self.raw += chunk
        self._stream.feed(chunk)
        changed = False
        for y in self.screen.dirty:
            if y < len(self._cells) and (row := self._row(y)) != self._cells[y]:
                self._cells[y] = row
                changed = True
        self.screen.dirty.clear()
        return changed

    def _row(self, y: int) -> list[pyte.screens.Char]:
        line = self.screen.buffer[y]
        return [line[x] for x in range(self.screen.columns)]

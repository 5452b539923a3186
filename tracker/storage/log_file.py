"""Writing saves: one locked writer, whole synced lines, and nothing ever overwritten."""

import os
from collections.abc import Iterable
from contextlib import suppress
from itertools import count
from pathlib import Path

from tracker.model.errors import TrackerError
from tracker.storage.history import explained


class NotSaved(TrackerError):
    """The disk would not take a command, so it did not happen."""


def create(path: Path, lines: Iterable[bytes]) -> None:
    with explained("create", path):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            file = path.open("xb")
        except FileExistsError:
            raise TrackerError(f"{path} already exists. Choose another name.") from None
        try:
            with file:
                file.writelines(lines)
                file.flush()
                os.fsync(file.fileno())
        except OSError:
            path.unlink()
            raise


class LogFile:
    def __init__(self, path: Path) -> None:
        from filelock import FileLock, Timeout

        self.path = path
        real = path.resolve()
        self._lock = FileLock(real.with_name(f".{real.name}.lock"), blocking=False)
        with explained("write to", path):
            try:
                self._lock.acquire()
            except Timeout:
                raise TrackerError(f"{path.stem} is open in another tracker. Close that one first.") from None
            try:
                self._file = path.open("r+b", buffering=0)
            except OSError:
                self._lock.release()
                raise
        self._size = self._file.seek(0, os.SEEK_END)

    def cut(self, torn: bytes) -> Path:
        """Move a torn last line to a file of its own."""
        names = (self.path.with_name(f"{self.path.name}.torn-{nth}") for nth in count(1))
        aside = next(name for name in names if not name.exists())
        create(aside, [torn])
        with explained("write to", self.path):
            self._size = self._file.truncate(self._size - len(torn))
        return aside

    def trouble(self) -> str | None:
        """Why the open file is no longer the save, if it is not."""
        try:
            there = self.path.stat()
        except OSError:
            return f"{self.path} has been moved or deleted"
        if not os.path.samestat(there, os.fstat(self._file.fileno())) or there.st_size != self._size:
            return f"{self.path} has been changed by another program"
        return None

    def append(self, data: bytes) -> None:
        if trouble := self.trouble():
            raise NotSaved(f"Not saved: {trouble}.")
        try:
            self._file.seek(self._size)
            written = 0
            while written < len(data):
                written += self._file.write(data[written:])
            os.fsync(self._file.fileno())
        except OSError as error:
            with suppress(OSError):
                self._file.truncate(self._size)
            raise NotSaved(f"Not saved: {self.path}: {error.strerror or error}.") from error
        self._size += len(data)

    def close(self) -> None:
        self._file.close()
        self._lock.release()

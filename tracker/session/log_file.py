"""Writing saves: one locked writer, whole synced lines, and nothing ever overwritten."""

import errno
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path

from tracker.model.errors import TrackerError
from tracker.model.words import clean
from tracker.session import folders
from tracker.session.beside import beside
from tracker.session.log_lines import explained


class NotSaved(TrackerError):
    """The disk would not take a command, so it did not happen."""


def create(path: Path, lines: Iterable[bytes]) -> None:
    with explained("create", path):
        new_folders = [folder for folder in path.parents if not folder.exists()]
        path.parent.mkdir(parents=True, exist_ok=True)
        path = folders.holder(path) or path
        try:
            file = path.open("xb")
        except FileExistsError:
            told = f'The save "{path.stem}" already exists. Choose another name. It is in {path.parent}'
            raise TrackerError(clean(told)) from None
        try:
            with file:
                file.writelines(lines)
                file.flush()
                _sync(file.fileno())
        except BaseException:
            path.unlink()
            raise
    for made in (path, *new_folders):
        _sync_folder(made.parent)


def _sync(descriptor: int) -> None:
    """On a Mac, `fsync` stops at the drive's cache, which a power cut empties."""
    if sys.platform == "darwin":
        import fcntl

        try:
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
        except OSError as error:
            if error.errno not in (errno.ENOTSUP, errno.ENOTTY, errno.EINVAL):  # as on a network drive
                raise
        else:
            return
    os.fsync(descriptor)


def _sync_folder(folder: Path) -> None:
    """Make a new name outlast a power cut. Windows, and some network drives, offer no way to."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)


def lock_file(save: Path) -> Path:
    return beside(save.resolve(), "lock")


@contextmanager
def locked(save: Path) -> Iterator[None]:
    from filelock import FileLock, Timeout

    with ExitStack() as held:
        try:
            held.enter_context(FileLock(lock_file(save), blocking=False, thread_local=False))
        except Timeout:
            raise TrackerError(
                clean(f"{save.stem} is open in another tracker. Close that one first.")
            ) from None
        yield


class LogFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        with explained("write to", path), ExitStack() as held:
            self._file = held.enter_context(path.open("r+b", buffering=0))
            held.enter_context(locked(path))
            self._size = self._file.seek(0, os.SEEK_END)
            self._held = held.pop_all()

    def cut(self, torn: bytes) -> Path:
        """Move a torn last line to a file of its own."""
        names = (self.path.with_name(f"{self.path.name}.torn-{nth}") for nth in count(1))
        with explained("write to", self.path):
            aside = next(name for name in names if not name.exists())
            create(aside, [torn])
            self._size = self._file.truncate(self._size - len(torn))
        return aside

    def trouble(self) -> str | None:
        """Why the open file is no longer the save, if it is not."""
        if self._file.closed:
            return clean(f"{self.path} has been closed")
        try:
            there, ours = self.path.stat(), os.fstat(self._file.fileno())
        except OSError:
            return clean(f"{self.path} has been moved or deleted")
        if not os.path.samestat(there, ours) or there.st_size != self._size:
            return clean(f"{self.path} has been changed by another program")
        return None

    def append(self, data: bytes) -> None:
        if trouble := self.trouble():
            raise NotSaved(f"Not saved: {trouble}.")
        try:
            self._file.seek(self._size)
            written = 0
            while written < len(data):
                written += self._file.write(data[written:])
            _sync(self._file.fileno())
        except OSError as error:
            with suppress(OSError):
                self._file.truncate(self._size)
            raise NotSaved(clean(f"Not saved: {self.path}: {error.strerror or error}.")) from error
        self._size += len(data)

    def close(self) -> None:
        self._held.close()

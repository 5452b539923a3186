"""Writing several of the library's files, all or none."""

import os
from contextlib import ExitStack, suppress
from pathlib import Path

from tracker.model.errors import TrackerError
from tracker.model.words import clean


def write_all(texts: dict[Path, str]) -> None:
    """Windows will not replace a file that another program holds open. Those before it are then put back."""
    with ExitStack() as tidying, ExitStack() as undoing:
        try:
            for path, text in texts.items():
                path.parent.mkdir(parents=True, exist_ok=True)
                tidying.callback(_discard, _beside(path, "new"))
                _beside(path, "new").write_bytes(text.encode())
                if path.exists():
                    tidying.callback(_discard, _beside(path, "old"))
                    _beside(path, "old").write_bytes(path.read_bytes())
            for path in texts:
                _beside(path, "new").replace(path)
                undoing.callback(_put_back, path)
        except OSError as error:
            advice = " Close any program that has it open." if isinstance(error, PermissionError) else ""
            cause = f"Could not write {path}: {error.strerror or error}.{advice}"
            undone = " The library is as it was." if len(texts) > 1 else ""
            raise TrackerError(clean(cause + undone)) from error
        undoing.pop_all()


def _beside(path: Path, version: str) -> Path:
    return path.with_name(f".{path.name}.{os.getpid()}.{version}")


def _put_back(path: Path) -> None:
    if _beside(path, "old").exists():
        _beside(path, "old").replace(path)
    else:
        path.unlink()


def _discard(path: Path) -> None:
    with suppress(OSError):
        path.unlink()

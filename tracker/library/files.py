"""Reading and writing the library's files, with failures worded for the GM."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tracker.model.errors import TrackerError
from tracker.model.words import clean, fold


class BadInput(TrackerError):
    """A fault in a file's content. `reading` says which file."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause)
        self.line = line


@contextmanager
def reading(name: object) -> Iterator[None]:
    """Put the file's name, and the line if it is known, before whatever goes wrong."""
    try:
        yield
    except BadInput as error:
        where = f"{name}, line {error.line}" if error.line else name
        raise TrackerError(clean(f"{where}: {error}")) from error
    except OSError as error:
        raise TrackerError(clean(f"{name}: {error.strerror or error}.")) from error


def read_bytes(path: Path, limit: int) -> bytes:
    with path.open("rb") as file:
        content = file.read(limit + 1)
    if len(content) > limit:
        raise BadInput(f"the file is larger than the limit of {limit // 1_000_000} MB.")
    return content


def decode(content: bytes) -> str:
    try:
        return content.decode("utf-8-sig").replace("\r\n", "\n")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise BadInput("this is not UTF-8 text. Save the file as UTF-8.", line) from error


def replace_file(path: Path, text: str) -> None:
    """Write all of a file or none of it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{os.getpid()}.tmp")
    try:
        draft.write_bytes(text.encode())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def free_path(folder: Path, name: str, level: int) -> Path:
    """A file name that is not taken. The level in it also keeps clear of Windows' `con` and `nul`."""
    words = re.sub(r"[\W_]+", "-", fold(name))[:50].strip("-") or "creature"
    path, copy = folder / f"{words}-level-{level}.yaml", 1
    while path.exists():
        copy += 1
        path = folder / f"{words}-level-{level}-{copy}.yaml"
    return path

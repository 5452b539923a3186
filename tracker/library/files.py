"""Reading and writing the library's files, with failures worded for the GM."""

import io
import json
import re
from collections.abc import Container, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from tracker.model.errors import TrackerError
from tracker.model.words import clean, fold


class BadInput(TrackerError):
    """A fault in a file's content. `reading` says which file."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause)
        self.line = line


def located(name: object, error: BadInput) -> str:
    return clean(f"{name}, line {error.line}: {error}" if error.line else f"{name}: {error}")


@contextmanager
def reading(name: object) -> Iterator[None]:
    """Put the file's name, and the line if it is known, before whatever goes wrong."""
    try:
        yield
    except BadInput as error:
        raise TrackerError(located(name, error)) from error
    except OSError as error:
        raise TrackerError(clean(f"{name}: {error.strerror or error}.")) from error


def read_bytes(path: Path, limit: int) -> bytes:
    with path.open("rb") as file:
        content = file.read(limit + 1)
    if len(content) > limit:
        raise BadInput(f"the file is larger than the limit of {limit // 1_000_000} MB.")
    return content


def decode(content: bytes) -> str:
    """UTF-8 or, as PowerShell writes it, UTF-16. YAML and JSON tell them apart by the same rule."""
    try:
        return io.StringIO(content.decode(json.detect_encoding(content)), newline=None).read()
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise BadInput("this is not UTF-8 text. Save the file as UTF-8.", line) from error


def free_path(folder: Path, name: str, level: int | None = None, taken: Container[Path] = ()) -> Path:
    """A file name that is not taken. The level in it also keeps clear of Windows' `con` and `nul`."""
    words = re.sub(r"[\W_]+", "-", fold(name))[:40].strip("-") or "creature"
    stem = words if level is None else f"{words}-level-{level}"
    path, copy = folder / f"{stem}.yaml", 1
    while path in taken or path.exists():
        copy += 1
        path = folder / f"{stem}-{copy}.yaml"
    return path


def load_json(text: str) -> Any:
    try:
        return json.loads(text, object_pairs_hook=_once_each, parse_float=_number)
    except json.JSONDecodeError as error:
        raise BadInput(f"this is not valid JSON ({error.msg}).", error.lineno) from error
    except (RecursionError, ValueError) as error:
        raise BadInput("this JSON is nested too deeply, or holds a number that is too long.") from error


def _number(written: str) -> float:
    """Some programs write 6 as 6.0."""
    return int(number) if (number := float(written)).is_integer() else number


def _once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if key in fields:
            raise BadInput(f'"{key}" is given twice.')
        fields[key] = value
    return fields

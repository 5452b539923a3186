"""A save's bytes as lines: parting those that have run together, and telling a torn end from damage."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

from pydantic_core import from_json

from tracker.model.errors import TrackerError
from tracker.model.words import clean
from tracker.session import checksum

LINE_START = r'\{ "n" : \d+ , "(?:events|undo|redo|by|upgrade_to_read_on)" :'
"""JSON escapes the quotes in text, so nothing else begins like this. The spaces are where it allows some."""
_START = re.compile(f"(?={LINE_START})".replace(" ", "").encode())
_BLANK = re.compile(rb"(?:\xef\xbb\xbf)?\s*\n")
_NUMBER = re.compile(rb'\{"n":(\d{1,9}),')


@contextmanager
def explained(doing: str, path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise TrackerError(clean(f"Cannot {doing} {path}: {error.strerror or error}.")) from error


def read_lines(path: Path, offset: int = 0) -> list[bytes]:
    with explained("read", path), path.open("rb") as file:
        file.seek(offset)
        return lines_of(file.read(), from_the_top=not offset)


def lines_of(content: bytes, from_the_top: bool = True) -> list[bytes]:
    """Lines that have lost the line end between them are still two. Blank ones on top join the first."""
    blank = _BLANK.match(content) if from_the_top else None
    lines = BytesIO(content[blank.end() :] if blank else content).readlines()
    if blank:
        lines[:1] = [b"".join([blank[0], *lines[:1]])]
    if content.count(b'{"n":', 1) == content.count(b'\n{"n":'):
        return lines
    return [piece for line in lines for piece in _START.split(line) if piece]


def count_whole(lines: list[bytes]) -> int:
    """The lines before a torn end. Only the file's last line can be torn, with what has run into it."""
    last = next((at for at in reversed(range(len(lines))) if not lines[at].isspace()), -1)
    first = max(last, 0)
    while first and not lines[first - 1].endswith((b"\n", b"\r")):
        first -= 1
    return next((at for at in range(first, last + 1) if _is_torn(lines[at])), len(lines))


def _is_torn(line: bytes) -> bool:
    """A crash leaves the start of a line, or zeros. A line that is all there and wrong is damage."""
    try:
        from_json(line)
    except ValueError:
        return b"\0" in line or not checksum.ends(line)
    return False


def last_number_in(remains: bytes) -> int:
    return max(map(int, _NUMBER.findall(remains)), default=0)

"""Reading a script of table commands, from a file or from standard input."""

import re
from codecs import getincrementaldecoder
from collections.abc import Iterator
from io import BufferedIOBase
from json import detect_encoding
from pathlib import Path

from tracker.model import limits
from tracker.model.errors import TrackerError
from tracker.model.words import clean

_READ_AT_ONCE = 1 << 14


def opened(path: Path) -> BufferedIOBase:
    from tracker.session.log_lines import explained

    with explained("read", path):
        if path.is_dir():
            raise TrackerError(f"{path} is a folder, not a file of commands.")
        return path.open("rb")


def batches(stream: BufferedIOBase) -> Iterator[list[str]]:
    """The whole lines that have arrived so far: many from a file, one at a time from a person."""
    arrived, unfinished = stream.read1(_READ_AT_ONCE), ""
    decoder = getincrementaldecoder(detect_encoding(arrived))(errors="replace")  # PowerShell writes UTF-16.
    while arrived:
        *lines, unfinished = re.split("[\r\n]", unfinished + decoder.decode(arrived))
        yield _commands(lines)
        if len(unfinished) > limits.TEXT_LENGTH:
            raise TrackerError(f"A line of input has at most {limits.TEXT_LENGTH:,} characters.")
        arrived = stream.read1(_READ_AT_ONCE)
    yield _commands([unfinished + decoder.decode(b"", final=True)])


def _commands(lines: list[str]) -> list[str]:
    return [line for line in lines if clean(line)[:1] not in ("", "#")]

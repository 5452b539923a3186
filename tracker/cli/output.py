"""What reaches the terminal: text without control characters, and failures as sentences."""

import errno
import io
import os
import re
import sys
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from pathlib import Path

import click

from tracker.model.errors import TrackerError
from tracker.model.words import clean
from tracker.session import folders

_LINES_A_WRITE = 500


def prepare_streams() -> None:
    """Output is UTF-8 everywhere, and a stream that was closed reads as empty and takes anything."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if (stream := getattr(sys, name)) is None:
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115
        elif mode == "w" and isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


def printable(text: str) -> str:
    """Like `clean`, but it keeps lines and columns."""
    return re.sub(r"[^ -~\n]+", lambda run: clean(run[0]) or (" " if run[0].isspace() else ""), text)


def raise_if_closed_pipe(error: Exception) -> None:
    """Click ends quietly on a broken pipe, which Windows reports as an invalid argument."""
    if isinstance(error, BrokenPipeError):
        raise error
    if os.name == "nt" and isinstance(error, OSError) and error.errno == errno.EINVAL and not error.filename:
        drop_output()
        raise BrokenPipeError(errno.EPIPE, "Broken pipe") from error


def drop_output() -> None:
    """After a write has failed. Or else Python tries it again as it exits."""
    with suppress(OSError):
        sys.stdout.close()


def say(text: str, err: bool = False) -> None:
    try:
        click.echo(printable(text), err=err)
    except OSError as error:
        raise_if_closed_pipe(error)
        drop_output()
        raise TrackerError(f"Cannot write the output: {error.strerror or error}.") from error


def deliver(lines: Iterable[str], output: str | None, overwrite: bool) -> None:
    """To the file that --output names, or else to standard output."""
    if output is None or output == "-":
        lines = iter(lines)
        while some := list(islice(lines, _LINES_A_WRITE)):
            say("\n".join(some))
    else:
        _write(
            folders.expanded(output), "".join(f"{printable(line)}\n" for line in lines).encode(), overwrite
        )


def _write(path: Path, content: bytes, overwrite: bool) -> None:
    from tracker.session.log_lines import explained

    with explained("write", path):
        if path.is_dir():
            raise TrackerError(f"{path} is a folder. Give --output the name of a file.")
        folders.require_file_name(path)
        if folders.is_the_trackers(path):
            raise TrackerError(
                f"{path} is for the tracker's saves, library, shelf or settings. Choose another name."
            )
        if not overwrite and path.is_file() and path.read_bytes() not in (b"", content):
            raise TrackerError(f"{path} already exists. Choose another name, or add --overwrite.")
        path.write_bytes(content)


def explanation(error: Exception) -> str:
    if isinstance(error, TrackerError):
        return str(error)
    if isinstance(error, OSError):
        return clean(f"{error.filename or 'Input or output failed'}: {error.strerror or error}.")
    from tracker.tui.bugs import record_bug

    return record_bug(error)

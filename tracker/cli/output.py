"""What reaches the terminal: text without control characters, and failures as sentences."""

import io
import os
import re
import sys
from contextlib import suppress
from pathlib import Path

import click

from tracker.model.errors import TrackerError
from tracker.model.words import clean


def prepare_streams() -> None:
    """Output is UTF-8 everywhere, and a stream that was closed reads as empty and takes anything."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if (stream := getattr(sys, name)) is None:
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115
        elif mode == "w" and isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


def printable(text: str) -> str:
    """Like `clean`, but it keeps lines and columns."""
    return re.sub(r"[^ -~\n]+", lambda run: clean(run[0]) or " " * run[0].isspace(), text)


def say(text: str, err: bool = False) -> None:
    try:
        click.echo(printable(text), err=err)
    except BrokenPipeError:
        raise
    except OSError as error:
        with suppress(OSError):
            sys.stdout.close()  # Or else Python tries the same write again as it exits.
        raise TrackerError(f"Cannot write the output: {error.strerror or error}.") from error


def explanation(error: Exception) -> str:
    if isinstance(error, TrackerError):
        return str(error)
    if isinstance(error, OSError):
        return clean(f"{error.filename or 'Input or output failed'}: {error.strerror or error}.")
    from tracker.tui.bugs import record_bug

    return record_bug(error)

"""Subcommands that play and read a save without a screen."""

import gc
import json
import re
import sys
from collections.abc import Callable, Iterator
from functools import cache
from typing import TYPE_CHECKING

import click

from tracker.cli.arguments import open_library, save_argument
from tracker.cli.output import explanation, say
from tracker.model import limits
from tracker.model.errors import Refusal, TrackerError
from tracker.model.words import clean
from tracker.session import folders, played

if TYPE_CHECKING:
    from tracker.library.catalog import Library
    from tracker.session.history import History
    from tracker.session.table import Table

_READ_AT_ONCE = 1 << 14
_UNDECODED = re.compile("[\udc80-\udcff]")


def _batches_of_input() -> Iterator[list[str]]:
    """The whole lines that have arrived so far: many from a file, one at a time from a person."""
    unfinished = b""
    while arrived := sys.stdin.buffer.read1(_READ_AT_ONCE):  # type: ignore[union-attr]
        lines = (unfinished + arrived).splitlines()
        unfinished = b"" if arrived.endswith((b"\n", b"\r")) else lines.pop()
        yield _commands(lines)
        if len(unfinished) > 4 * limits.TEXT_LENGTH:  # A character takes up to four bytes.
            raise TrackerError(f"A line of input has at most {limits.TEXT_LENGTH:,} characters.")
    yield _commands([unfinished])


def _commands(lines: list[bytes]) -> list[str]:
    texts = (line.decode(errors="surrogateescape") for line in lines)
    return [text for text in texts if clean(text)[:1] not in ("", "#")]


def _run(text: str, table: "Table", library: Callable[[], "Library"]) -> Iterator[str]:
    from tracker.commands.grammar import Scope
    from tracker.commands.language import parse
    from tracker.views.narration import report
    from tracker.views.text import words

    if _UNDECODED.search(text):
        raise TrackerError("This is not UTF-8 text.")
    command = parse(text, Scope(table.state, library))
    return map(words, report(command, table.execute(command)))


def _verbs(_: click.Context, __: click.Parameter, begun: str) -> list[str]:
    from tracker.commands.language import completions
    from tracker.model.state import State

    return [] if " " in begun else completions(begun, State())


@click.command()
@save_argument
@click.argument("commands", nargs=-1, metavar="[COMMAND]...", shell_complete=_verbs)
def do(save: str, commands: tuple[str, ...]) -> None:
    """Run table commands: each argument, or else each line of standard input."""
    from tracker.session.table import Table

    library = cache(open_library)
    with Table(folders.existing_save(save)) as table:
        if table.notice:
            say(table.notice, err=True)
        if not commands:  # Input may be endless, so garbage must be collected again.
            gc.freeze()
            gc.enable()
        for batch in [list(commands)] if commands else _batches_of_input():
            told: list[str] = []
            failure = None
            with table.batch():
                for text in batch:
                    try:
                        told += _run(text, table, library)
                    except Exception as error:
                        advice = " Add --force to do it anyway." * isinstance(error, Refusal)
                        failure = TrackerError(f"{clean(text)[:120]}: {explanation(error)}{advice}")
                        break
            played.note(table.path)
            if told:
                say("\n".join(told))
            if failure:
                raise failure


def read_save(save: str) -> "History":
    from tracker.session.history import History

    history = History.read(folders.existing_save(save))
    if history.torn:
        say("The save's last line is cut short, and is left out.", err=True)
    return history


@click.command()
@save_argument
@click.option("--json", "as_json", is_flag=True, help="For scripts.")
def show(save: str, as_json: bool) -> None:
    """Print the state of a save."""
    state = read_save(save).state
    if as_json:
        from tracker.views.snapshot import snapshot

        say(json.dumps(snapshot(state), ensure_ascii=False, indent=1))
    else:
        from tracker.views.overview import overview
        from tracker.views.text import words

        say("\n".join(words(each).rstrip() for each in overview(state)))


COMMANDS = [do, show]

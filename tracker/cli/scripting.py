"""Subcommands that play and read a save without a screen."""

import gc
import json
import sys
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

import click

from tracker.cli.arguments import open_library, save_argument
from tracker.model.errors import Refusal, TrackerError
from tracker.model.words import clean
from tracker.storage import folders

if TYPE_CHECKING:
    from tracker.storage.history import History

_READ_AT_ONCE = 1 << 14


def _batches_of_input() -> Iterator[list[str]]:
    """The whole lines that have arrived so far: many from a file, one at a time from a person."""
    unfinished = b""
    while arrived := sys.stdin.buffer.read1(_READ_AT_ONCE):  # type: ignore[union-attr]
        whole, _, unfinished = (unfinished + arrived).rpartition(b"\n")
        yield whole.decode(errors="replace").splitlines()
        if len(unfinished) > 4 * _READ_AT_ONCE:
            break  # no command is this long, as the parser will say
    yield [unfinished.decode(errors="replace")]


@click.command()
@save_argument
@click.argument("commands", nargs=-1, metavar="[COMMAND]...")
def do(save: str, commands: tuple[str, ...]) -> None:
    """Run table commands: each argument, or else each line of standard input."""
    from tracker.commands.grammar import Scope
    from tracker.commands.language import parse
    from tracker.storage.table import Table
    from tracker.views.narration import report
    from tracker.views.text import words

    library = cache(open_library)
    with Table(folders.existing_save(save)) as table:
        if table.notice:
            click.echo(table.notice, err=True)
        gc.freeze()
        gc.enable()
        for batch in [list(commands)] if commands else _batches_of_input():
            told: list[str] = []
            failure = None
            with table.batch():
                for text in batch:
                    if not commands and clean(text)[:1] in ("", "#"):
                        continue
                    try:
                        command = parse(text, Scope(table.state, library))
                        told += map(words, report(command, table.execute(command)))
                    except TrackerError as error:
                        advice = " Add --force to do it anyway." * isinstance(error, Refusal)
                        failure = TrackerError(f"{clean(text)[:120]}: {error}{advice}")
                        break
            if told:
                click.echo("\n".join(told))
            if failure:
                raise failure


def read_save(save: str) -> "History":
    from tracker.storage.history import History

    history = History.read(folders.existing_save(save))
    if history.torn:
        click.echo("The save's last line is cut short, and is left out.", err=True)
    return history


@click.command()
@save_argument
@click.option("--json", "as_json", is_flag=True, help="For scripts.")
def show(save: str, as_json: bool) -> None:
    """Print the state of a save."""
    state = read_save(save).state
    if as_json:
        from tracker.views.snapshot import snapshot

        click.echo(json.dumps(snapshot(state), ensure_ascii=False, indent=1))
    else:
        from tracker.views.overview import overview
        from tracker.views.text import words

        click.echo("\n".join(words(each).rstrip() for each in overview(state)))


COMMANDS = [do, show]

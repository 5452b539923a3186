"""Subcommands that play and read a save without a screen."""

import json
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import cache
from io import BufferedIOBase
from typing import TYPE_CHECKING, cast

import click

from tracker.cli import script
from tracker.cli.arguments import open_library, output_options, save_argument
from tracker.cli.garbage import collect_again
from tracker.cli.output import deliver, drop_output, explanation, say
from tracker.model.errors import Refusal, TrackerError
from tracker.model.words import clean, counted
from tracker.session import folders, played

if TYPE_CHECKING:
    from tracker.library.catalog import Library
    from tracker.session.history import History
    from tracker.session.open_save import OpenSave

_UNDECODED = re.compile("[\udc80-\udcff\ufffd]")


def _run(
    text: str, opened: "OpenSave", library: Callable[[], "Library"], offered: list[str]
) -> Iterator[str]:
    """What a command did, and what is on offer that is not among those `offered` already."""
    from tracker.commands.correcting import carry_out
    from tracker.commands.language import parse
    from tracker.commands.verbs import Scope
    from tracker.model.lines import words
    from tracker.views.offers import on_offer

    if _UNDECODED.search(text):
        raise TrackerError("This is not UTF-8 text.")
    command = parse(text, Scope(opened.state, library, opened.state_before))
    yield from map(words, carry_out(opened, command))
    offers = [words(each) for each in on_offer(opened.state)]
    yield from (each for each in offers if each not in offered)
    offered[:] = offers


def _verbs(_: click.Context, __: click.Parameter, begun: str) -> list[str]:
    from tracker.commands.language import completions
    from tracker.model.state import State

    return [] if " " in begun else completions(begun, State())


@click.command()
@save_argument
@click.argument("commands", nargs=-1, metavar="[COMMAND]...", shell_complete=_verbs)
@click.option("--file", type=click.Path(readable=False), metavar="FILE", help="Run each line of this file.")
def do(save: str, commands: tuple[str, ...], file: str | None) -> None:
    """Run table commands: each argument, or else each line of a file or of standard input."""
    from tracker.session.open_save import OpenSave

    if commands and file is not None:
        raise click.UsageError("Give commands or --file, not both.")
    path = folders.existing_save(save)
    with ExitStack() as held:
        stream = cast("BufferedIOBase", sys.stdin.buffer)
        if file is not None and file != "-":
            stream = held.enter_context(script.opened(folders.expanded(file)))
        opened = held.enter_context(OpenSave(path))
        if opened.notice:
            say(opened.notice, err=True)
        if not commands:  # Input may be endless.
            collect_again()
        _run_all(iter([list(commands)]) if commands else script.batches(stream), opened)


def _run_all(batches: Iterator[list[str]], opened: "OpenSave") -> None:
    library, done = cache(open_library), 0
    offered: list[str] = []
    opened.draw_on(library)
    for batch in batches:
        told: list[str] = []
        failure = None
        with opened.batch():
            for text in batch:
                try:
                    told += _run(text, opened, library, offered)
                except Exception as error:
                    advice = " Add --force to do it anyway." if isinstance(error, Refusal) else ""
                    failure = TrackerError(f"{clean(text)[:120]}: {explanation(error)}{advice}")
                    break
                done += 1
        played.note(opened.path)
        try:
            if told:
                say("\n".join(told))
        except BrokenPipeError:
            if not failure and not any(batches):
                raise
            drop_output()
            stopped = f"The output was closed, so the script stopped after {counted(done, 'command')}."
            failure = failure or TrackerError(stopped)
        if failure:
            raise failure


def read_save(save: str) -> "History":
    from tracker.session.history import History

    history = History.read(folders.existing_save(save))
    if history.loss:
        say(history.loss, err=True)
    return history


@click.command()
@save_argument
@click.option("--json", "as_json", is_flag=True, help="For scripts.")
@output_options
def show(save: str, as_json: bool, output: str | None, overwrite: bool) -> None:
    """Print the state of a save."""
    state = read_save(save).state
    if as_json:
        from tracker.views.snapshot import snapshot

        deliver([json.dumps(snapshot(state), ensure_ascii=False, indent=1)], output, overwrite)
    else:
        from tracker.model.lines import words
        from tracker.views.overview import overview

        deliver((words(each).rstrip() for each in overview(state)), output, overwrite)


COMMANDS = [do, show]

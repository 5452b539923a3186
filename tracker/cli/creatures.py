"""Subcommands for encounter files and the library."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from tracker.cli.arguments import files_argument, open_library, output_options
from tracker.cli.output import deliver, say

if TYPE_CHECKING:
    from tracker.library.imports.report import Report


@contextmanager
def _progress_bars(*labels: str) -> Iterator[Callable[[int, int], None]]:
    """A bar for each stage. A count that starts again begins the next stage."""
    hidden = not sys.stderr.isatty()
    bars = (
        click.progressbar(length=100, label=label, file=sys.stderr, show_eta=False, hidden=hidden)
        for label in labels
    )
    with ExitStack() as shown:
        bar, so_far = shown.enter_context(next(bars)), 0

        def progress(done: int, total: int) -> None:
            nonlocal bar, so_far
            if done < so_far:
                bar.update(100 - bar.pos)  # The total may have been a guess.
                shown.close()
                bar = shown.enter_context(next(bars))
            bar.update(max(0, 100 * done // total - bar.pos))
            so_far = done

        yield progress


def _tell(report: "Report") -> None:
    say("\n".join(report.lines()), err=not report.succeeded)
    if not report.succeeded:
        sys.exit(1)


@click.command("import")
@files_argument("paths", "PATH...")
def import_(paths: tuple[Path, ...]) -> None:
    """Add creatures to the library, and encounters to the shelf, from files, folders and archives."""
    from tracker.library.imports.importing import import_paths

    with _progress_bars("Importing") as progress:
        report = import_paths(paths, open_library(), progress)
    _tell(report)


@click.command()
@click.argument("query", nargs=-1, metavar="[QUERY]")
@click.option("--json", "as_json", is_flag=True, help="For scripts.")
@click.option("--url", help="With download: another archive to fetch.")
@output_options
def library(
    query: tuple[str, ...], as_json: bool, url: str | None, output: str | None, overwrite: bool
) -> None:
    """Search the library by name, role and keyword. `level:1-3` and `ev:3-12` filter.

    `tracker library download` fetches the Draw Steel bestiary."""
    if query == ("download",):
        from tracker.library.imports.download import DEFAULT, download

        if output is not None:
            raise click.UsageError("--output goes with a search.")
        with _progress_bars("Downloading", "Importing") as progress:
            report = download(open_library(), progress, url or DEFAULT)
        _tell(report)
    elif url:
        raise click.UsageError("--url goes with: tracker library download")
    else:
        deliver(_search(" ".join(query), as_json), output, overwrite)


def _search(query: str, as_json: bool) -> list[str]:
    library = open_library()
    found = library.search(query)
    for problem in library.problems():
        say(problem, err=True)
    if as_json:
        return [json.dumps([listing._asdict() for listing in found], ensure_ascii=False, indent=1)]
    if not found:
        say("Nothing in the library matches.", err=True)
    return [
        f"{each.key:<40} level {each.level:<3} health {each.health or '-':<4} {each.role} ({each.origin})"
        for each in found
    ]


COMMANDS = [import_, library]

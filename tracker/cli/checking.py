"""The `check` subcommand."""

import json
import sys
from pathlib import Path
from typing import NoReturn

import click

from tracker.cli.arguments import files_argument, open_library, output_options
from tracker.cli.output import deliver, say
from tracker.model.words import clean


@click.command()
@files_argument("paths", "PATH...")
@click.option("--json", "as_json", is_flag=True, help="Say of each feature how much of it runs.")
@output_options
def check(paths: tuple[Path, ...], as_json: bool, output: str | None, overwrite: bool) -> None:
    """Validate files, and list wording that will be shown rather than applied."""
    from tracker.library.checking import check_path

    if as_json:
        _coverage(paths, output, overwrite)
    if output is not None:
        raise click.UsageError("--output goes with --json.")
    library, failed = open_library(), False
    for file, faults, shown in (verdict for path in paths for verdict in check_path(path, library)):
        for fault in faults:
            say(f"Error: {fault}", err=True)
            failed = True
        if shown:
            say(f"{clean(str(file))}: {'' if faults else 'ok. '}Shown, not applied:")
        elif not faults:
            say(f"{clean(str(file))}: ok")
        for line in shown:
            say(f"  {line}")
    sys.exit(int(failed))


def _coverage(paths: tuple[Path, ...], output: str | None, overwrite: bool) -> NoReturn:
    from tracker.library.coverage import coverage, sheets_of
    from tracker.library.formats.finds import Unusable
    from tracker.library.imports.importing import finds_in

    finds = finds_in(paths, open_library())
    faults = [find.why for find in finds if isinstance(find, Unusable) and find.broken]
    for fault in faults:
        say(f"Error: {fault}", err=True)
    rows = [each._asdict() for each in coverage(sheets_of(finds))]
    deliver([json.dumps(rows, ensure_ascii=False, indent=1)], output, overwrite)
    sys.exit(int(bool(faults)))


COMMANDS = [check]

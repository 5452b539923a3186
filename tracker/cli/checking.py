"""The `check` subcommand."""

import sys
from pathlib import Path

import click

from tracker.cli.arguments import files_argument, open_library
from tracker.cli.output import say
from tracker.model.words import clean


@click.command()
@files_argument("paths", "PATH...")
def check(paths: tuple[Path, ...]) -> None:
    """Validate files, and list wording that will be shown rather than applied."""
    from tracker.library.checking import check_path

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


COMMANDS = [check]

"""The `tracker` command. Its subcommands import only what they need, so that each starts quickly."""

import io
import sys
from typing import Any

import click

from tracker import CREDIT, NOTICE, __version__
from tracker.cli import creatures, playing, saves, scripting
from tracker.model.errors import TrackerError


class _Tracker(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding="utf-8", errors="replace")
        try:
            return super().invoke(ctx)
        except TrackerError as error:
            raise click.ClickException(str(error)) from error


@click.group(
    cls=_Tracker,
    commands=[*playing.COMMANDS, *saves.COMMANDS, *scripting.COMMANDS, *creatures.COMMANDS],
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__, message=f"Combat Tracker %(version)s\n{NOTICE}\n{CREDIT}")
@click.pass_context
def tracker(context: click.Context) -> None:
    """Run a tabletop fight from the keyboard. With no command, resume the last save."""
    if context.invoked_subcommand is None:
        playing.resume()

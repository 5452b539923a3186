"""The `tracker` command. Its subcommands import only what they need, so that each starts quickly."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import click

from tracker import CREDIT, NOTICE, __version__
from tracker.cli import (
    campaign,
    checking,
    creatures,
    explaining,
    history,
    playing,
    powers,
    saves,
    scripting,
    sharing,
)
from tracker.cli.output import explanation, prepare_streams, printable, raise_if_closed_pipe


@contextmanager
def _failures_explained() -> Iterator[None]:
    try:
        yield
    except click.UsageError as error:
        raise click.UsageError(printable(error.format_message()), error.ctx) from error
    except (click.exceptions.Exit, click.Abort):
        raise  # Click ends quietly on these.
    except Exception as error:
        raise_if_closed_pipe(error)
        raise click.ClickException(printable(explanation(error))) from error


class _Tracker(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        prepare_streams()
        with _failures_explained():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with _failures_explained():
            return super().invoke(ctx)


@click.group(
    cls=_Tracker,
    commands=[
        *playing.COMMANDS,
        *saves.COMMANDS,
        *campaign.COMMANDS,
        *scripting.COMMANDS,
        *history.COMMANDS,
        *checking.COMMANDS,
        *creatures.COMMANDS,
        *explaining.COMMANDS,
        *powers.COMMANDS,
        *sharing.COMMANDS,
    ],
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__, message=f"Combat Tracker %(version)s\n{NOTICE}\n{CREDIT}")
@click.pass_context
def tracker(context: click.Context) -> None:
    """Run a tabletop fight from the keyboard. With no command, resume the last save."""
    if context.invoked_subcommand is None:
        playing.resume()

"""Subcommands that show a save to others."""

import gc

import click

from tracker.cli.arguments import output_options, save_argument
from tracker.cli.output import deliver
from tracker.cli.scripting import read_save
from tracker.session import folders


@click.command()
@save_argument
def watch(save: str) -> None:
    """Follow a save on a screen that faces the players."""
    from tracker.tui.launch import run
    from tracker.tui.watch import WatchApp

    run(WatchApp(folders.existing_save(save)))


@click.command()
@save_argument
@click.option("--players", is_flag=True, help="Leave out what the players did not see.")
@output_options
def recap(save: str, players: bool, output: str | None, overwrite: bool) -> None:
    """Print the story of a save's fights, as Markdown."""
    from tracker.views.players import project
    from tracker.views.recap import recap as written

    history = read_save(save)
    gc.freeze()
    gc.enable()
    state, story = history.state, history.story()
    lines = written(*project(state, story)) if players else written(state, story)
    deliver(lines, output, overwrite)


COMMANDS = [watch, recap]

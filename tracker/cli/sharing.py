"""Subcommands that show a save to others."""

import gc
from itertools import islice

import click

from tracker.cli.arguments import save_argument
from tracker.cli.output import say
from tracker.cli.scripting import read_save
from tracker.session import folders

_LINES_A_WRITE = 500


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
def recap(save: str, players: bool) -> None:
    """Print the story of a save's fights, as Markdown."""
    from tracker.views.players import project
    from tracker.views.recap import recap as written

    history = read_save(save)
    gc.freeze()
    gc.enable()
    state, story = history.state, history.story()
    lines = written(*project(state, story)) if players else written(state, story)
    while some := list(islice(lines, _LINES_A_WRITE)):
        say("\n".join(some))


COMMANDS = [watch, recap]

"""Subcommands that show a save to others."""

import click

from tracker.cli.arguments import output_options, save_argument
from tracker.cli.garbage import collect_again
from tracker.cli.output import deliver
from tracker.cli.scripting import read_save
from tracker.model.errors import TrackerError
from tracker.model.words import clean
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
@click.option("--short", is_flag=True, help="Only the summary of each fight.")
@output_options
def recap(save: str, players: bool, short: bool, output: str | None, overwrite: bool) -> None:
    """Print the story of a save's fights, as Markdown."""
    from tracker.views.players import project
    from tracker.views.recap import recap as written
    from tracker.views.recap import short_recap

    history = read_save(save)
    collect_again()
    (state, story), (_, again) = (
        project(history.state, history.story()) if players else (history.state, history.story())
        for _ in range(2)
    )
    deliver(short_recap(state, story) if short else written(state, story, again), output, overwrite)


@click.command()
@save_argument
def link(save: str) -> None:
    """Print the players' link, while the save is shared."""
    from tracker.session.seats import live_link

    path = folders.existing_save(save)
    if not (found := live_link(path, read_save(save).header)):
        raise TrackerError(
            clean(f"{path.stem} is not shared just now. To share it: tracker open SAVE --share")
        )
    click.echo(found)


COMMANDS = [watch, link, recap]

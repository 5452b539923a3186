"""Subcommands that open a screen."""

from pathlib import Path

import click

from tracker.cli.arguments import RULES, save_argument
from tracker.model.errors import TrackerError
from tracker.model.terms import RulesName
from tracker.session import folders


def _play(path: Path | None) -> None:
    from tracker.tui.launch import play

    play(path)


def resume() -> None:
    last = next(iter(folders.saves()), None)
    try:
        _play(last)
    except TrackerError as error:
        raise TrackerError(f"{error}\nFor another save: tracker list, then tracker open SAVE") from error


@click.command()
@click.argument("rules", type=RULES, default="hybrid")
def demo(rules: RulesName) -> None:
    """Open a fresh copy of a ready fight."""
    from tracker.commands.demos import new_demo
    from tracker.tui.launch import require_terminal

    require_terminal()  # before a save is made that nobody will play
    _play(new_demo(rules))


@click.command("open")
@save_argument
def open_(save: str) -> None:
    """Open a save."""
    _play(folders.existing_save(save))


COMMANDS = [demo, open_]

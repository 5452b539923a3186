"""Subcommands that open a screen."""

from pathlib import Path

import click

from tracker.cli.arguments import RULES, save_argument
from tracker.model.errors import TrackerError
from tracker.model.terms import RulesName
from tracker.session import folders


def _play(path: Path | None, share: dict[str, object] | None = None) -> None:
    from tracker.tui.launch import play

    play(path, share)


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
@click.option("--share", is_flag=True, help="With the players' page on.")
@click.option("--host", metavar="H", help="The address of this machine to share on.")
@click.option(
    "--port", metavar="P", type=click.IntRange(0, 65535), help="The port to share on; 0 is any free one."
)
def open_(save: str, share: bool, host: str | None, port: int | None) -> None:
    """Open a save."""
    where: dict[str, object] = {name: it for name, it in (("host", host), ("port", port)) if it is not None}
    if where and not share:
        raise click.UsageError("--host and --port go with --share.")
    _play(folders.existing_save(save), where if share else None)


COMMANDS = [demo, open_]

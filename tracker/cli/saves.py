"""Subcommands that make and find saves."""

import time
from pathlib import Path

import click

from tracker.cli.arguments import RULES, open_library, save_argument
from tracker.model.errors import TrackerError
from tracker.model.terms import RulesName
from tracker.model.words import clean
from tracker.storage import folders


@click.command()
@save_argument
@click.argument("files", nargs=-1, type=click.Path(path_type=Path), metavar="[FILE]...")
@click.option("--rules", type=RULES, help="In place of the rules that the files name.")
@click.option(
    "--seed", type=click.IntRange(-(2**63), 2**63 - 1), metavar="N", help="Fixes the tracker's dice."
)
def new(save: str, files: tuple[Path, ...], rules: RulesName | None, seed: int | None) -> None:
    """Make a save from encounter files, without opening it."""
    from tracker.library.encounter_file import read_encounter
    from tracker.model.encounter import Encounter
    from tracker.storage.table import new_save

    path = folders.save_path(save)
    parts = [read_encounter(file, open_library()) for file in files]
    named = {part.rules for part in parts if "rules" in part.model_fields_set}
    if len(named) > 1 and not rules:
        raise TrackerError(
            f"The files name different rules ({', '.join(sorted(named))}): choose with --rules."
        )
    rulings = {name: getattr(part.rulings, name) for part in parts for name in part.rulings.model_fields_set}
    whole = Encounter.model_validate(
        {
            "name": next((part.name for part in reversed(parts) if part.name), None),
            "rules": rules or next(iter(named), "hybrid"),
            "rulings": rulings,
            "recruits": [recruit for part in parts for recruit in part.recruits],
        }
    )
    new_save(path, whole, seed)
    click.echo(f"Made {path}")


@click.command("list")
def list_() -> None:
    """List the saves, the last played first."""
    found = folders.saves()
    width = max((len(path.stem) for path in found), default=0)
    for path in found:
        played = time.strftime("%Y-%m-%d %H:%M", time.localtime(path.stat().st_mtime))
        click.echo(f"{clean(path.stem):<{width}}  {played}  {folders.describe(path)}")
    if not found:
        click.echo(f"No saves in {folders.saves_folder()}. Try: tracker demo", err=True)


@click.command()
def where() -> None:
    """Print where saves, the library and the settings are kept."""
    click.echo(f"saves    {folders.saves_folder()}")
    click.echo(f"library  {folders.library_folder()}")
    click.echo(f"config   {folders.config_file()}")


COMMANDS = [new, list_, where]

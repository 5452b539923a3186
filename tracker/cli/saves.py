"""Subcommands that make and find saves."""

import time
from pathlib import Path

import click

from tracker.cli.arguments import RULES, files_argument, open_library, save_argument
from tracker.cli.output import say
from tracker.model.errors import TrackerError
from tracker.model.terms import RulesName
from tracker.model.words import clean, counted
from tracker.session import checkpoint, folders, played


@click.command()
@click.argument("save")
@files_argument("files", "[FILE]...", required=False)
@click.option("--rules", type=RULES, help="In place of the rules that the files name.")
@click.option(
    "--seed", type=click.IntRange(-(2**63), 2**63 - 1), metavar="N", help="Fixes the tracker's dice."
)
def new(save: str, files: tuple[Path, ...], rules: RulesName | None, seed: int | None) -> None:
    """Make a save from encounter files, without opening it."""
    from tracker.library.encounter_file import read_encounter
    from tracker.model.encounter import Encounter
    from tracker.session.open_save import new_save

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
            "objective": next((part.objective for part in reversed(parts) if part.objective), ""),
            "notes": [note for part in parts for note in part.notes],
            "hints": [hint for part in parts for hint in part.hints],
            "conditions": [condition for part in parts for condition in part.conditions],
            "recruits": [recruit for part in parts for recruit in part.recruits],
        }
    )
    new_save(path, whole, seed)
    folders.note_played(path)
    say(clean(f"Made {path}"))


@click.command("list")
def list_() -> None:
    """List the saves, the last played first."""
    found = folders.saves()
    width = max((len(clean(path.stem)) for path in found), default=0)
    times = played.times(found)
    for path in found:
        when = time.strftime("%Y-%m-%d %H:%M", time.localtime(times.get(path, path.stat().st_mtime_ns) / 1e9))
        remark = "" if path in times else " (not played here yet)"
        say(f"{clean(path.stem):<{width}}  {when}  {_summary(path)}{remark}")
    if not found:
        say(f"No saves in {folders.saves_folder()}. Try: tracker demo", err=True)
    for folder, others in folders.saves_elsewhere().items():
        say(f"Elsewhere: {counted(len(others), 'save')} in {folder}", err=True)


def _summary(save: Path) -> str:
    if not checkpoint.vouches_for(save):
        from tracker.session.history import DamagedSave, History

        try:
            History.read(save)
        except TrackerError as error:
            return f"cannot be opened: {error.fault if isinstance(error, DamagedSave) else error}"
    return folders.describe(save)


@click.command()
@save_argument
@click.argument("new", required=False)
@click.option("--rules", type=RULES, help="For a save that has lost its first line.")
def rescue(save: str, new: str | None, rules: RulesName | None) -> None:
    """Copy all that can be saved out of a damaged save."""
    from tracker.session.rescue import rescue as copy_out

    damaged = folders.existing_save(save)
    path = folders.unused_save(damaged.stem, "-rescued") if new is None else folders.save_path(new)
    kept, left_out, hidden = copy_out(damaged, path, rules)
    folders.note_played(path)
    say(clean(f"Made {path} with {counted(kept, 'command')}. The original is untouched."))
    if left_out:
        say("\n  ".join(["Left out:", *left_out]))
        say("Check the table against your notes: the log marks where commands are missing.")
    else:
        say("Nothing was left out.")
    if hidden:
        say(clean(f"Kept from the players, in case a lost command hid them: {', '.join(hidden)}."))
        say("Show each again with the table command: reveal")


@click.command()
def where() -> None:
    """Print where saves, the library, the settings and the shelf are kept."""
    say(f"saves    {folders.saves_folder()}")
    say(f"library  {folders.library_folder()}")
    say(f"config   {folders.config_file()}")
    say(f"shelf    {folders.shelf_folder()}")


COMMANDS = [new, list_, rescue, where]

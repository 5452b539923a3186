"""Subcommands for the time between sessions: the shelf of encounters, and tidying the saves."""

import json
from typing import Any

import click

from tracker.cli.arguments import open_library, output_options, save_argument
from tracker.cli.output import deliver, say
from tracker.model.words import clean
from tracker.session import folders


@click.command()
@click.option("--party", metavar="SAVE", help="Rate each for this save's party, as it stands now.")
@click.option("--json", "as_json", is_flag=True, help="For scripts.")
@output_options
def encounters(party: str | None, as_json: bool, output: str | None, overwrite: bool) -> None:
    """List the encounters on the shelf."""
    from tracker.cli.scripting import read_save
    from tracker.library.campaign.shelf import Shelf
    from tracker.library.campaign.survey import survey
    from tracker.rulesets import situation

    now = None if party is None else situation(read_save(party).state)
    shelf = Shelf(open_library())
    lookup = shelf.library.outlines()
    rows: list[dict[str, Any]] = []
    for item in shelf.listed():
        seen = survey(shelf, item, lookup, now)
        rated = seen.appraisal
        row = {
            "name": item.name,
            "file": str(item.file),
            "foes": seen.foes,
            "objective": seen.objective or None,
        }
        rating = {"difficulty": rated and rated.band.name, "unrated": rated and rated.unrated}
        rows.append(row | (rating if now else {}) | {"problem": seen.problem or None})
    if not rows:
        say(f"The shelf, {shelf.folder}, is empty. N in the app prepares a fight.", err=True)
    elif now and not now.state.party():
        say(clean(f"{party} has no living hero to rate them for."), err=True)
    if as_json:
        deliver([json.dumps(rows, ensure_ascii=False, indent=1)], output, overwrite)
    else:
        width = max((len(row["name"]) for row in rows), default=0)
        verdicts = max((len(_verdict(row)) for row in rows), default=0)
        deliver((f"{row['name']:<{width}}  {_told(row, verdicts)}" for row in rows), output, overwrite)


def _told(row: dict[str, Any], width: int) -> str:
    if row["problem"]:
        return f"cannot be loaded: {row['problem']}"
    return (f"{verdict:<{width}}  " if (verdict := _verdict(row)) else "") + ", ".join(row["foes"])


def _verdict(row: dict[str, Any]) -> str:
    return f"at least {row['difficulty']}" if row.get("unrated") else row.get("difficulty") or ""


@click.command()
@save_argument
@click.argument("new")
def rename(save: str, new: str) -> None:
    """Give a save another name."""
    from tracker.session import housekeeping

    old, path = folders.existing_save(save), folders.save_path(new)
    if path.parent == folders.saves_folder() and path.stem == new.removesuffix(folders.SUFFIX):
        path = old.with_name(path.name)  # a bare name leaves it in its folder
    housekeeping.rename(old, path)
    say(clean(f"Renamed {old.stem}: it is now {path}"))


@click.command()
@save_argument
def delete(save: str) -> None:
    """Take a save off the list. `restore` brings it back."""
    from tracker.session import housekeeping

    path = folders.existing_save(save)
    kept = housekeeping.delete(path)
    say(clean(f"Deleted {path.stem}. It is kept as {kept}"))
    say(clean(f'To have it back: tracker restore "{path.stem}"'))


@click.command()
@click.argument("save", required=False)
@click.argument("new", required=False)
def restore(save: str | None, new: str | None) -> None:
    """Bring back a deleted save. With none named, list them."""
    from tracker.session import housekeeping

    if save is not None:
        path = housekeeping.restore(
            housekeeping.find_deleted(save), None if new is None else folders.save_path(new)
        )
        say(clean(f"Restored {path}"))
    elif found := housekeeping.deleted():
        say("\n".join(f"{clean(path.stem)}  {folders.describe(path)}" for path in found))
    else:
        say("No save has been deleted.", err=True)


COMMANDS = [encounters, rename, delete, restore]

"""Keys that add, remove and correct combatants, and keep them for later."""

from functools import partial
from pathlib import Path

from tracker.engine.values import as_yes_or_no
from tracker.model import commands as c
from tracker.model.combatant import Combatant
from tracker.model.errors import TrackerError
from tracker.model.sheet import Sheet
from tracker.tui.actions.action import Section
from tracker.tui.desk import Desk
from tracker.tui.prompts.base import Following
from tracker.tui.prompts.creatures import create, download_bestiary, import_files, keep
from tracker.tui.prompts.targeting import for_each
from tracker.tui.prompts.typing import AskPath

CREATURES = Section("Combatants")

_EARNED = ("victories", "xp")
"""A sheet holds these as they were on joining. The form shows and corrects them as they are."""


@CREATURES.add("add", "i", "Add from the library; a leading number is the count")
def add(desk: Desk) -> Following:
    from tracker.tui.prompts.library import LibrarySearch

    return LibrarySearch(desk)


CREATURES.add("create", "I", "Make a new creature in a form")(create)


@CREATURES.add("edit", "C", "Edit the cursor row's sheet in a form")
def _edit(desk: Desk) -> Following:
    from tracker.tui.prompts.sheet_form import sheet_form

    one = desk.selected()
    shown = one.sheet.as_printed().but(**{name: one.count(name) for name in _EARNED})
    return sheet_form(desk, shown, one.side, partial(_edited, one))


def _edited(one: Combatant, typed: Sheet) -> Following:
    sheet = typed.but(**{name: getattr(one.sheet, name) for name in _EARNED})
    counts = {name: count for name in _EARNED if (count := getattr(typed, name)) != one.count(name)}
    edit = c.Edit.between(one.sheet, sheet, one.id).but(counts=counts)
    return edit if edit.fields or counts else None


@CREATURES.add("correct", "=", "Correct a field of the cursor row: health, name…")
def _correct(desk: Desk) -> Following:
    from tracker.tui.prompts.command_line import CommandLine

    one = desk.selected()
    return CommandLine(f"set {one.label} " if one.label else f'set "{one.name}" ')


@CREATURES.add("remove", "- delete", "Remove a combatant")
def _remove(desk: Desk) -> Following:
    prompt = for_each("Remove", lambda who: c.Remove(who=who))
    prompt.like_an_edge = True
    return prompt


@CREATURES.add("reveal", "v", "Reveal a foe to the players, or hide it")
def _reveal(desk: Desk) -> Following:
    def switch(who: int) -> c.Command:
        return c.Set(who=who, field="hidden", value=as_yes_or_no(not desk.state.combatants[who].hidden))

    return for_each("Reveal or hide", switch)


@CREATURES.add("arrive", "w", "Bring in a reinforcement, or make one wait")
def _arrive(desk: Desk) -> Following:
    def switch(who: int) -> c.Command:
        return c.Set(who=who, field="waiting", value=as_yes_or_no(not desk.state.combatants[who].waiting))

    return for_each("Arrive or wait", switch)


@CREATURES.add("load", "l", "Load an encounter: a file, or a name on the shelf")
def _load(desk: Desk) -> Following:
    from tracker.library.campaign.shelf import file_or_shelved

    def load(path: Path) -> Following:
        return c.Add.of(file_or_shelved(path, str(path), desk.library))

    return AskPath("Encounter file", load)


@CREATURES.add("keep", "L", "Keep the cursor row in the library")
def _keep(desk: Desk) -> Following:
    from tracker.library.campaign.keeping import library_sheet

    one = desk.selected()
    return keep(desk, library_sheet(desk.state, one), one.side)


@CREATURES.add("write", "W", "Keep this fight as an encounter file")
def _write(desk: Desk) -> Following:
    from tracker.library.campaign.keeping import encounter_of
    from tracker.library.encounter_file import write_encounter

    if not desk.state.combatants:
        raise TrackerError("Nobody is here yet, so there is nothing to keep.")

    def write(path: Path) -> Following:
        write_encounter(path, encounter_of(desk.state))
        desk.tell(f"Wrote {path.absolute()}")
        return None

    return AskPath("Write to", write, f"{desk.save.path.stem}.yaml")


CREATURES.add("import", "", "Import creatures from a file or a folder")(import_files)
CREATURES.add("download", "", "Download the Draw Steel bestiary", rests_on="tiers")(download_bestiary)

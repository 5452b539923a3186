"""Keys for the time between fights: newer sheets, the GM's notes, and tidying the saves."""

from functools import partial
from pathlib import Path

from tracker.engine.dialog import Approve
from tracker.engine.mechanics.updates import Update
from tracker.model.errors import TrackerError
from tracker.model.lines import Line, dim, line, words
from tracker.model.words import clean, listed
from tracker.session import folders, housekeeping
from tracker.tui.actions.action import Section
from tracker.tui.desk import Desk
from tracker.tui.prompts.base import Following
from tracker.tui.prompts.dialog import prompt_for
from tracker.tui.prompts.menu import Menu, Option
from tracker.tui.prompts.pager import Pager
from tracker.tui.prompts.picker import Item, Picker
from tracker.tui.prompts.sure import Sure
from tracker.tui.prompts.typing import Ask
from tracker.tui.several import Several
from tracker.views.plans import briefing_lines

CAMPAIGN = Section("The campaign")


@CAMPAIGN.add("update", "^", "Give the heroes the library's newer sheets")
def _update(desk: Desk) -> Following:
    from tracker.library.campaign.party import newer_sheets

    desk.look_for_newer_sheets()
    if not (newer := desk.newer or newer_sheets(desk.state, desk.library)):
        raise TrackerError("The library has no newer sheet for any hero. Import one first.")
    names = listed(desk.state.combatants[who].name for who in newer)
    updates = [Update(who=who, sheet=desk.library.sheet(listing)) for who, listing in newer.items()]
    return prompt_for(desk, Approve(f"Update {names}", Several(commands=tuple(updates))))


@CAMPAIGN.add("place", "G", "Set the cursor row's group, leader or round of arrival")
def _place(desk: Desk) -> Following:
    from tracker.tui.prompts.command_line import CommandLine

    one = desk.selected()
    fields = (
        {"g": "group", "c": "captain", "r": "arrives"}
        if one.minion_health
        else {"g": "group", "r": "arrives"}
    )
    who = one.label or f'"{one.name}"'
    return Menu(
        one.name, [Option(key, it, partial(CommandLine, f"set {who} {it} ")) for key, it in fields.items()]
    )


@CAMPAIGN.add("briefing", "'", "Read this fight's objective and notes")
def _briefing(desk: Desk) -> Following:
    if not (lines := list(briefing_lines(desk.state.briefing))):
        raise TrackerError("This fight has no objective and no notes.")
    return Pager(desk.state.briefing.name or "This fight", lambda _: lines)


def _about(path: Path) -> Line:
    return line(dim(folders.describe(path)))


@CAMPAIGN.add("rename", "", "Rename this save")
def _rename(desk: Desk) -> Following:
    def rename(name: str) -> Following:
        old = desk.save.path
        new = old.with_name(folders.named_save(name).name)
        if trouble := desk.save.trouble():
            raise TrackerError(f"{trouble}.")
        housekeeping.require_free(old, new)
        desk.close()  # Windows will not move an open file
        try:
            housekeeping.rename(old, new)
        finally:
            desk.open(old if old.exists() and not new.exists() else new)
        desk.tell(f"{old.stem} is now {new.stem}. {words(desk.message)}")
        return None

    return Ask("Rename this save to", rename)


@CAMPAIGN.add("delete", "", "Delete a save; it can be restored")
def _delete(desk: Desk) -> Following:
    def delete(path: Path) -> Following:
        if desk.opened and path == desk.opened.path:
            desk.phones.stop()
            desk.close()
        housekeeping.delete(path)
        desk.tell(f'Deleted {path.stem}. "Restore" in the palette, or tracker restore, brings it back.')
        return None

    def ask(path: Path) -> Following:
        return Sure(clean(f"Delete {path.stem}?"), partial(delete, path))

    return Picker("Delete", [Item(clean(it.stem), partial(ask, it), _about(it)) for it in folders.saves()])


@CAMPAIGN.add("restore", "", "Restore a deleted save")
def _restore(desk: Desk) -> Following:
    def restore(kept: Path) -> Following:
        desk.tell(f"Restored {housekeeping.restore(kept).stem}. {desk.keymap.key('open')} opens it.")
        return None

    if not (deleted := housekeeping.deleted()):
        raise TrackerError("No save has been deleted.")
    return Picker("Restore", [Item(clean(it.stem), partial(restore, it), _about(it)) for it in deleted])

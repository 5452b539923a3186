"""Keys for history and saves: undo, rewind, and opening, copying and making fights."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from tracker.model.commands import Redo
from tracker.model.encounter import Encounter
from tracker.model.errors import TrackerError
from tracker.model.events import FightEnded, FightStarted
from tracker.model.lines import dim, line
from tracker.model.terms import RULES_NAMES, RulesName
from tracker.model.words import clean
from tracker.session import folders
from tracker.session.history import History
from tracker.session.open_save import new_save
from tracker.session.own_undo import ENDS_A_REDO, as_meant, ends_a_redo, undoing
from tracker.tui.actions.action import Section
from tracker.tui.desk import Desk
from tracker.tui.prompts.base import Following
from tracker.tui.prompts.menu import Menu, Option
from tracker.tui.prompts.pager import Pager
from tracker.tui.prompts.picker import Item, Picker
from tracker.tui.prompts.sure import Sure, unless_slip
from tracker.tui.prompts.timeline import Timeline
from tracker.tui.prompts.typing import Ask
from tracker.tui.prompts.working import Steps, Working

SAVES = Section("History and saves")

_ABOUT_RULES = {"hybrid": "both games at one table", "enigma": "by the book", "draw-steel": "by the book"}


@SAVES.add("undo", "u", "Undo")
def _undo(desk: Desk) -> Following:
    command = undoing(desk.save.history)
    if ends_a_redo(command, desk.save.history.trail):
        return Sure(f"{ENDS_A_REDO} Go on?", lambda: command)
    return command


@SAVES.add("redo", "U ctrl+r", "Redo")
def _redo(desk: Desk) -> Following:
    return as_meant(desk.save.history, Redo())


@SAVES.add("timeline", "T", "Timeline: rewind, search, go back or fork")
def _timeline(desk: Desk) -> Following:
    return Timeline(desk.save.history.position, partial(_copy_as, desk, "Fork as"))


@SAVES.add("summary", "#", "Summary of this fight, or of the last")
def summary(desk: Desk) -> Following:
    steps = _summarised(desk.save.history)
    return Working("Adding up the fight", steps, if_stopped="There is no summary yet.").proceed()


def _summarised(history: History) -> Steps:
    from tracker.views.recap import Summary

    start = stop = None
    for at in reversed(range(history.position)):
        kinds = {type(event) for event in history.record(at).events}
        stop = at + 1 if FightEnded in kinds else stop
        if FightStarted in kinds:
            start = at
            break
        yield
    if start is None:
        raise TrackerError("No fight has begun yet.")
    yield from history.approach(start)
    fight = Summary()
    for command in history.story(start, stop):
        fight.add(command)
        yield
    return Pager("Summary", cache(lambda width: fight.lines(width - 4)), unasked=True)


def _copy_as(desk: Desk, title: str, position: int | None = None) -> Following:
    def copy(name: str) -> Following:
        path, original = folders.named_save(name), desk.save.path
        desk.save.copy(path, position)
        desk.open(path, is_copy=position is None)
        desk.tell(f"Now playing in {path.stem}, a copy of {original.stem}.")
        return None

    return Ask(title, lambda name: unless_slip(desk, f'Play on in a copy, "{name}"?', partial(copy, name)))


@SAVES.add("copy", "O", "Copy this save under a new name, and play on in the copy")
def _copy(desk: Desk) -> Following:
    return _copy_as(desk, "Copy as")


@SAVES.add("open", "o", "Open another save")
def open_save(desk: Desk) -> Following:
    here = desk.opened and desk.opened.path
    others = [path for path in folders.saves() if path != here]
    if not others:
        raise TrackerError(f"There is no other save in {folders.saves_folder()}.")

    def switch(path: Path) -> Following:
        """It always asks: `o` is a duration and a damage type, as well as a label."""
        if not here:
            desk.open(path)
            return None
        return Sure(clean(f"Leave {here.stem}, and play in {path.stem}?"), partial(desk.open, path))

    return Picker(
        "Open", [Item(clean(p.stem), partial(switch, p), line(dim(folders.describe(p)))) for p in others]
    )


def _rules_menu(lead: str, then: "Callable[[RulesName], Following]") -> Menu:
    options = [
        Option(name[0], line(name, dim(f"  {_ABOUT_RULES[name]}")), partial(then, name))
        for name in RULES_NAMES
    ]
    return Menu("Rules", options, lead)


@SAVES.add("new", "N", "New fight: prepare one, bring one from the shelf, or start a new save")
def new_fight(desk: Desk) -> Following:
    from tracker.library.campaign.keeping import rested_party
    from tracker.tui.prompts.library import LibrarySearch
    from tracker.tui.prompts.shelf import ShelfList

    def begin(rules: RulesName, name: str) -> Following:
        party, before = (rested_party(desk.state), desk.state.rules) if desk.opened else ((), rules)
        encounter, path = Encounter(name=name, rules=rules), folders.unused_save(name)
        new_save(path, encounter)
        desk.open(path)
        return LibrarySearch(desk, building=True, last_party=party, last_rules=before)

    def named(rules: RulesName, name: str) -> Following:
        return unless_slip(desk, f'Leave this save for a new one, "{name}"?', partial(begin, rules, name))

    new_saves = _rules_menu("New fight:", lambda rules: Ask("Name of the fight", partial(named, rules)))
    return ShelfList(desk, new_saves.options) if desk.opened else new_saves


@SAVES.add("demo", "", "Open a fresh demo")
def demo(desk: Desk) -> Following:
    from tracker.commands.demos import new_demo

    return _rules_menu("Demo:", lambda rules: desk.open(new_demo(rules)))

"""Table commands that add, remove and correct."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from click import argument, option

from tracker.commands.verbs import scope, verb
from tracker.engine.grammar import EFFECT, NUMBER, SIDE, WHO, Word
from tracker.engine.mechanics.set_fields import fields_of_creatures
from tracker.engine.mechanics.updates import Update
from tracker.model import commands as c
from tracker.model.combatant import Combatant
from tracker.model.encounter import Recruit
from tracker.model.errors import TrackerError
from tracker.model.sheet import Sheet
from tracker.model.state import State
from tracker.model.terms import Side
from tracker.model.words import fold, matching
from tracker.rulesets import situation
from tracker.session.folders import dragged, library_folder


def _fields(state: State) -> Iterator[str]:
    return iter(fields_of_creatures(situation(state)))


def _shelved(_: State) -> list[str]:
    from tracker.library.campaign.shelf import Shelf
    from tracker.library.catalog import Library

    return [item.name for item in Shelf(Library(library_folder())).listed()]


def _made_up(sheet: Sheet) -> Recruit:
    """A name that the library keeps from the players is no less a secret for having other health."""
    from tracker.library.listing import unshadowed

    with suppress(TrackerError):  # a broken library must not keep the GM from making one up
        library = scope().library()
        for it in map(library.recruit, unshadowed(library.called(sheet.name))):
            if it.hidden or it.waiting or it.arrives:
                return Recruit(sheet=sheet, hidden=it.hidden, waiting=it.waiting, arrives=it.arrives)
    return Recruit(sheet=sheet)


def _recruit(name: str, side: Side | None, health: int | None) -> Recruit:
    """Made up, or else as the library has it, on its entry's side. Either is unseen if the entry says so."""
    if health is not None:
        return _made_up(Sheet(name=name, health=health))
    library = scope().library()
    if side == "heroes" and not matching(name, library.search(name), lambda found: found.key):
        return Recruit(sheet=Sheet(name=name))
    try:
        listing = library.find(name)
    except TrackerError as error:
        raise TrackerError(f"{error} To make one up, give --health.") from error
    return library.recruit(listing).but(count=1, captain=None, group=None, surprised=False)


def _more_of(squad: Combatant, health: int | None) -> Recruit:
    if not squad.minion_health:
        raise TrackerError(f"{squad.name} is not a squad.")
    sheet = squad.sheet.but(
        name=squad.kind, health=squad.sheet.health if health is None else health, wounds=0
    )
    return Recruit(sheet=Sheet.model_validate(dict(sheet)), side=squad.side, group=squad.group)


def _reinforce(squad: Combatant, count: int, **asked: object) -> c.Command:
    held = {"side": squad.side, "group": squad.group, "health": squad.sheet.health}
    for name, value in asked.items():
        if value not in (None, held[name]):
            raise TrackerError(
                f"Those who join {squad.name} share its {name}: leave out --{name}, or --join."
            )
    return c.Reinforce(squad=squad.id, count=count)


@verb("add")
@argument("name", nargs=-1, required=True, metavar="NAME")
@option("--count", type=NUMBER, default=1)
@option("--side", type=SIDE, metavar="heroes|foes")
@option("--health", type=NUMBER)
@option("--minion", is_flag=True)
@option("--join", type=WHO, metavar="SQUAD")
@option("--group", metavar="NAME")
@option("--arrives", type=NUMBER, metavar="ROUND")
@option("--hidden", is_flag=True)
def _add(
    name: tuple[str, ...], health: int | None, minion: bool, join: int | None, hidden: bool, **place: Any
) -> c.Command:
    """Add from the library or, with --health, make one up."""
    squad = scope().state.get(join)
    if squad and not hidden and place["arrives"] is None:
        return _reinforce(squad, place["count"], side=place["side"], group=place["group"], health=health)
    recruit = _more_of(squad, health) if squad else _recruit(" ".join(name), place["side"], health)
    asked = {field: value for field, value in place.items() if value is not None}
    asked["hidden"] = hidden or recruit.hidden
    asked["sheet"] = recruit.sheet.but(minion=minion or recruit.sheet.minion)
    return c.Add(recruits=(Recruit.model_validate(dict(recruit) | asked),))


@verb("load")
@argument("name", type=Word("name", str, _shelved), nargs=-1, required=True, metavar="FILE|NAME")
def _load(name: tuple[str, ...]) -> c.Command:
    """Add an encounter's combatants, from a file or the shelf, but no hero twice."""
    from tracker.library.campaign.shelf import file_or_shelved

    wanted = " ".join(name)
    return c.Add.of(file_or_shelved(dragged(wanted), wanted, scope().library()))


@verb("update")
@argument("who", type=WHO)
@argument("name", nargs=-1, metavar="[NAME]")
def _update(who: int, name: tuple[str, ...]) -> c.Command:
    """Take the library's newer sheet for a hero. What they have lost, spent and earned stays."""
    from tracker.library.campaign.party import newest_sheet

    library, hero = scope().library(), scope().state.combatants[who]
    if hero.side != "heroes":
        raise TrackerError(f"{hero.name} is not a hero, so has no sheet to update.")
    listing = library.find(" ".join(name)) if name else newest_sheet(hero, library)
    return Update(who=who, sheet=library.sheet(listing), entry=" ".join(name))


@verb("remove")
@argument("who", type=WHO)
def _remove(who: int) -> c.Command:
    """Take a combatant out of the save."""
    return c.Remove(who=who)


@verb("arrive")
@argument("who", type=WHO)
def _arrive(who: int) -> c.Command:
    """Bring in a reinforcement now."""
    return c.Set(who=who, field="waiting", value="no")


@verb("reveal")
@argument("who", type=Word("who", str, WHO.choices))
@argument("name", type=EFFECT, nargs=-1)
@option("--scene", is_flag=True)
def _reveal(who: str, name: tuple[str, ...], scene: bool) -> c.Command:
    """Let the players see a hidden combatant, or a secret effect on it or on the scene."""
    if scene:
        return c.RevealEffect(name=" ".join((who, *name)))
    if name and fold(who) == "scene" and all(fold(it) != "scene" for it in WHO.choices(scope().state)):
        return c.RevealEffect(name=" ".join(name))
    if name:
        return c.RevealEffect(who=WHO.read(who), name=" ".join(name))
    return c.Set(who=WHO.read(who), field="hidden", value="no")


@verb("set")
@argument("who", type=WHO)
@argument("field", type=Word("field", str, _fields))
@argument("value", nargs=-1, required=True, metavar="VALUE")
def _set(who: int, field: str, value: tuple[str, ...]) -> c.Command:
    """Correct a field. +2 and -4 are changes; =-4 sets a negative."""
    return c.Set(who=who, field=field, value=" ".join(value))

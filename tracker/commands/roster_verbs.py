"""Table commands that add, remove and correct."""

from collections.abc import Iterator
from typing import Any

from click import argument, option

from tracker.commands.grammar import NUMBER, SIDE, WHO, Word, scope, verb
from tracker.engine.mechanics.corrections import Fields
from tracker.model import commands as c
from tracker.model.encounter import Recruit
from tracker.model.errors import TrackerError
from tracker.model.sheet import Sheet
from tracker.model.state import State
from tracker.model.terms import Side
from tracker.model.words import fold
from tracker.rulesets import rules_of
from tracker.session.folders import expanded


def _fields(state: State) -> Iterator[str]:
    return (name for name, _ in rules_of(state).ask(state, Fields(table=False)))


def _sheet(name: str, side: Side, health: int | None) -> Sheet:
    if health is not None:
        return Sheet(name=name, health=health)
    library = scope().library()
    if side == "heroes" and not any(fold(found.key).startswith(fold(name)) for found in library.search(name)):
        return Sheet(name=name)
    try:
        listing = library.find(name)
    except TrackerError as error:
        raise TrackerError(f"{error} To make one up, give --health.") from error
    return library.sheet(listing)


@verb("add")
@argument("name", nargs=-1, required=True, metavar="NAME")
@option("--count", type=NUMBER, default=1)
@option("--side", type=SIDE, default="foes", metavar="heroes|foes")
@option("--health", type=NUMBER)
@option("--minion", is_flag=True)
@option("--join", type=WHO, metavar="SQUAD")
@option("--group", metavar="NAME")
@option("--arrives", type=NUMBER, metavar="ROUND")
@option("--hidden", is_flag=True)
def _add(
    name: tuple[str, ...], side: Side, health: int | None, minion: bool, join: int | None, **place: Any
) -> c.Command:
    """Add from the library or, with --health, make one up."""
    if join is not None:
        return c.Reinforce(squad=join, count=place["count"])
    sheet = _sheet(" ".join(name), side, health)
    return c.Add(recruits=(Recruit(sheet=sheet.but(minion=minion or sheet.minion), side=side, **place),))


@verb("load")
@argument("file")
def _load(file: str) -> c.Command:
    """Add an encounter file's combatants, but no hero twice."""
    from tracker.library.encounter_file import read_encounter

    return c.Add(recruits=read_encounter(expanded(file), scope().library()).recruits, heroes_once=True)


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
@argument("who", type=WHO)
def _reveal(who: int) -> c.Command:
    """Let the players see a hidden combatant."""
    return c.Set(who=who, field="hidden", value="no")


@verb("set")
@argument("who", type=WHO)
@argument("field", type=Word("field", str, _fields))
@argument("value", nargs=-1, required=True, metavar="VALUE")
def _set(who: int, field: str, value: tuple[str, ...]) -> c.Command:
    """Correct a field. +2 and -4 are changes; =-4 sets a negative."""
    return c.Set(who=who, field=field, value=" ".join(value))


@verb("escalation")
@argument("value", metavar="N")
def _escalation(value: str) -> c.Command:
    """Correct Escalation."""
    return c.Set(field="escalation", value=value)


@verb("malice")
@argument("value", metavar="N|show|hide")
def _malice(value: str) -> c.Command:
    """Correct Malice, or choose whether the players see it."""
    shown = {"show": "yes", "hide": "no"}.get(value.lower())
    return c.Set(field="malice_shown" if shown else "malice", value=shown or value)


@verb("tokens")
@argument("value", metavar="N")
def _tokens(value: str) -> c.Command:
    """Correct or award hero tokens."""
    return c.Set(field="hero_tokens", value=value)

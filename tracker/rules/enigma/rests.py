"""Breathers and Rests."""

from collections.abc import Iterator

from tracker.model.combatant import Combatant
from tracker.model.commands import Breather, Rest
from tracker.model.errors import TrackerError
from tracker.model.events import Rested
from tracker.model.state import State
from tracker.model.terms import DIE_SIZES, Capacity
from tracker.model.words import listed
from tracker.rules.core.corrections import Fields, Setter, counter
from tracker.rules.core.health import heal
from tracker.rules.core.turns import between_fights
from tracker.rules.engine import Fight, Mechanic
from tracker.rules.enigma.capacities import resize

RESTS = Mechanic("Breathers and Rests")

BREATHERS_A_DAY = 2
_BREATHER_LIFE = 2


def _mend(fight: Fight, hero: Combatant, amount: int) -> None:
    if hero.health != hero.max_health and not hero.minion_health:
        heal(fight, hero.id, amount)


def _die_to_grow(fight: Fight, hero: Combatant, picked: Capacity | None) -> Capacity | None:
    shrunken = hero.shrunken
    if picked and picked not in shrunken:
        raise TrackerError(f"{hero.name}'s {picked} die is not shrunken.")
    if not picked and len(shrunken) > 1:
        choices = listed([f"{hero.label or hero.name}={capacity}" for capacity in shrunken], "or")
        fight.warn(f"{hero.name}'s smallest shrunken die grows. To pick, undo and give {choices}.")
    return picked or min(shrunken, key=hero.die, default=None)


@RESTS.on(Breather)
def _breather(fight: Fight, command: Breather) -> None:
    between_fights(fight, "A Breather")
    if fight.state.breathers >= BREATHERS_A_DAY:
        fight.refuse(f"The party has had its {BREATHERS_A_DAY} Breathers today: it needs a Rest.")
    heroes = fight.state.living("heroes")
    for who in command.grow.keys() - {hero.id for hero in heroes}:
        raise TrackerError(f"{fight[who].name} is not a living hero.")
    fight.count(None, "breathers", fight.state.breathers + 1)
    fight.emit(Rested(kind="breather"))
    for hero in heroes:
        _mend(fight, hero, _BREATHER_LIFE)
        if capacity := _die_to_grow(fight, hero, command.grow.get(hero.id)):
            resize(fight, hero.id, capacity, +1, "Breather")


@RESTS.on(Rest)
def _rest(fight: Fight, _: Rest) -> None:
    between_fights(fight, "A Rest")
    fight.count(None, "breathers", 0)
    fight.emit(Rested(kind="rest"))
    for hero in fight.state.living("heroes"):
        _mend(fight, hero, hero.sheet.base_die("endure") // 2)
        fight.count(hero.id, "armor", max(hero.armor, hero.sheet.armor), "Rest")
        for capacity in hero.shrunken:
            resize(fight, hero.id, capacity, len(DIE_SIZES), "Rest")


@RESTS.on(Fields)
def _fields(_: State, question: Fields) -> Iterator[tuple[str, Setter]]:
    if question.table:
        yield "breathers", counter("breathers")

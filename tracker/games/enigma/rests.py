"""Breathers and Rests."""

from functools import partial

from click import argument
from pydantic import Field

from tracker.engine.decision import Decision
from tracker.engine.dialog import Approve, Choice, Choose, Dialog
from tracker.engine.display import TablePool
from tracker.engine.grammar import CAPACITY, Word, state_now
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.health import heal
from tracker.engine.mechanics.turns import between_fights
from tracker.games.enigma.capacities import resize_die
from tracker.games.enigma.supplies import Supplies
from tracker.model.combatant import Combatant
from tracker.model.commands import Command
from tracker.model.errors import TrackerError
from tracker.model.events import AbilityUsed, CheckRolled, Damaged, Rested
from tracker.model.lines import Line, dim, line, named
from tracker.model.state import State
from tracker.model.terms import DIE_SIZES, Capacity
from tracker.model.words import listed

RESTS = Mechanic("Breathers and Rests")

BREATHERS_A_DAY = 2
_BREATHER_LIFE = 2
_JUST_RESTED = "just rested"


class Breather(Command):
    grow: dict[int, Capacity] = Field(default_factory=dict)


class Rest(Command):
    pass


def _mend(decision: Decision, hero: Combatant, amount: int) -> None:
    if hero.health != hero.max_health and not hero.minion_health:
        heal(decision, hero.id, amount)


def _die_to_grow(decision: Decision, hero: Combatant, picked: Capacity | None) -> Capacity | None:
    shrunken = hero.shrunken
    if picked and picked not in shrunken:
        raise TrackerError(f"{hero.name}'s {picked} die is not shrunken.")
    if not picked and len(shrunken) > 1:
        choices = listed([f"{hero.label or hero.name}={capacity}" for capacity in shrunken], "or")
        decision.warn(f"{hero.name}'s smallest shrunken die grows. To pick, undo and give {choices}.")
    return picked or min(shrunken, key=hero.die, default=None)


@RESTS.on(Breather)
def _breather(decision: Decision, command: Breather) -> None:
    between_fights(decision, "A Breather")
    if decision.state.breathers >= BREATHERS_A_DAY:
        decision.refuse(
            "Breathers", f"The party has had its {BREATHERS_A_DAY} Breathers today: it needs a Rest."
        )
    heroes = decision.state.living("heroes")
    for who in command.grow.keys() - {hero.id for hero in heroes}:
        raise TrackerError(f"{decision[who].name} is not a living hero.")
    decision.count(None, "breathers", decision.state.breathers + 1)
    decision.emit(Rested(kind="breather"))
    for hero in heroes:
        _mend(decision, hero, _BREATHER_LIFE)
        if capacity := _die_to_grow(decision, hero, command.grow.get(hero.id)):
            resize_die(decision, hero.id, capacity, +1, "Breather")


@RESTS.on(Rest)
def _rest(decision: Decision, _: Rest) -> None:
    between_fights(decision, "A Rest")
    if decision.state.marks.get(_JUST_RESTED):
        decision.warn("The party has done nothing since its last Rest, and the book limits Rests.")
    decision.count(None, "breathers", 0)
    decision.emit(Rested(kind="rest"))
    for hero in decision.state.living("heroes"):
        _mend(decision, hero, hero.sheet.base_die("endure") // 2)
        decision.count(hero.id, "armor", max(hero.armor, hero.sheet.armor), "Rest")
        for capacity in hero.shrunken:
            resize_die(decision, hero.id, capacity, len(DIE_SIZES), "Rest")
    decision.mark(None, _JUST_RESTED, 1)


def _the_day_goes_on(decision: Decision, _: object) -> None:
    if decision.state.marks.get(_JUST_RESTED):
        decision.mark(None, _JUST_RESTED, 0)


RESTS.on(AbilityUsed, CheckRolled, Damaged)(_the_day_goes_on)
RESTS.on(Breather, Supplies)(_the_day_goes_on)


def _left_today(state: State) -> Line:
    return (
        ()
        if state.in_combat
        else line(dim("Breathers left "), str(max(0, BREATHERS_A_DAY - state.breathers)))
    )


RESTS.declare(TablePool("breathers", _left_today))


def _growth(word: str) -> tuple[int, Capacity]:
    who, named, capacity = word.rpartition("=")
    if not named:
        raise TrackerError(f'"{word}" should be WHO=CAPACITY, such as Cade=endure.')
    return state_now().find(who).id, CAPACITY.read(capacity)


@RESTS.verb("breather")
@argument("grow", type=Word("who=capacity", _growth), nargs=-1, metavar="[WHO=CAPACITY]...")
def _breather_verb(grow: tuple[tuple[int, Capacity], ...]) -> Command:
    """A short pause: 2 Life each, and one shrunken die grows."""
    if len(dict(grow)) < len(grow):
        raise TrackerError("A Breather grows only one die for each hero.")
    return Breather(grow=dict(grow))


@RESTS.verb("rest")
def _rest_verb() -> Command:
    """A night's Rest: Life, armor and all dice come back."""
    return Rest()


def _which_dice_grow(state: State, grow: dict[int, Capacity]) -> Dialog:
    """Each player with more than one shrunken die picks."""
    for hero in state.living("heroes"):
        if len(hero.shrunken) > 1 and hero.id not in grow:
            picks = [(name[0], f"{name.title()} d{hero.die(name)}", name) for name in hero.shrunken]
            picks.append(("enter", "the smallest", min(hero.shrunken, key=hero.die)))
            choices = [
                Choice(key, label, partial(_which_dice_grow, state, {**grow, hero.id: name}))
                for key, label, name in picks
            ]
            return Choose("Die to grow", choices, line(named(hero), ":"))
    return Approve("Breather", Breather(grow=grow))


RESTS.menu_entry("rest", "b", "Breather")(lambda now, _: _which_dice_grow(now.state, {}))
RESTS.menu_entry("rest", "r", "Rest")(lambda *_: Approve("Rest", Rest()))

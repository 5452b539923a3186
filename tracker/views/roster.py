"""The Initiative panel: one row for each place in the order."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len

from tracker.engine.display import RowTags
from tracker.engine.mechanics.turns import turns_left
from tracker.engine.rules.book import auras
from tracker.model.combatant import Combatant
from tracker.model.lines import Line, Span, Tone, bar, dim, joined, line, named
from tracker.model.state import State
from tracker.model.words import counted, fold
from tracker.rulesets import rules_of, situation
from tracker.views.cells import fit_name
from tracker.views.per_state import per_state
from tracker.views.round_strip import as_chosen_from

_BRIEF_DURATIONS = {"save": "·save", "eot": "·EoT"}
_STANDINGS = {
    "winded": Span("winded", "warn"),
    "dying": Span("dying", "bad"),
    "mortal_peril": Span("Mortal Peril", "bad"),
}


class Place(NamedTuple):
    who: int
    nth: int = 0
    """Which of the creature's turns this is."""


class _Columns(NamedTuple):
    name: int
    bar: int
    figures: int


@per_state
def places(state: State) -> list[Place]:
    """A fixed order has a place for each turn; a free order, one for each creature."""
    seen: dict[int, int] = {}
    found = []
    for who in dict.fromkeys(state.order) if rules_of(state).order.free else state.order:
        seen[who] = seen.get(who, -1) + 1
        found.append(Place(who, seen[who]))
    if len(seen) == len(state.combatants):
        return found
    return found + [Place(one.id) for one in state.side("heroes") + state.side("foes") if one.id not in seen]


def active_place(state: State) -> Place | None:
    if state.active is None:
        return None
    turns = state.combatants[state.active].turns
    nth = 0 if rules_of(state).order.free else min(state.acted.get(state.active, 1), turns) - 1
    return Place(state.active, nth)


def rows(
    state: State, shown: Sequence[Place], width: int, ahead: State | None = None, aimed: Collection[int] = ()
) -> list[Line]:
    """`ahead` is the state that a preview leads to, and `aimed` are its targets."""
    ones = [state.combatants[place.who] for place in shown]
    columns = _Columns(
        name=min(max((cell_len(one.name) for one in ones), default=0), max(11, width // 3)),
        bar=10 if width >= 56 else 5,
        figures=max((2 * len(str(one.max_health or 0)) + 1 for one in ones), default=0),
    )
    return [
        _row(state, place, columns, ((ahead and ahead.get(one.id)) or one).health, one.id in aimed)
        for place, one in zip(shown, ones, strict=True)
    ]


@per_state
def _row(state: State, place: Place, columns: _Columns, health_then: int, is_aimed_at: bool) -> Line:
    one, coming = state.combatants[place.who], as_chosen_from(state)
    mark = Span("◎", "bad") if is_aimed_at else _turn_mark(coming, place, one, one.id in _offered(state))
    health = None if one.dead else _health(one, health_then, columns.bar, columns.figures)
    notes = joined(tags(coming if one.turns > 1 else state, one), " ")
    return line(mark, " ", Span(f"{one.label:<3}", "key"), _name(one, columns.name), " ", health, notes)


@per_state
def _offered(state: State) -> set[int]:
    order = rules_of(state).order
    choosing = state.in_combat and order.free and state.active is None
    return {one.id for one in order.on_offer(state)} if choosing else set()


def _name(one: Combatant, width: int) -> Line:
    """A name that must be cut keeps what tells it apart: its number, and the word of its label."""
    name = dim(one.name) if one.dead or one.waiting else named(one)
    first, _, rest = one.name.partition(" ")
    is_of_a_family = first in one.sheet.keywords or fold(rest[:1]) == one.label[:1] != fold(first[:1])
    if cell_len(one.name) > width and rest[:1].isalpha() and is_of_a_family:
        name = name._replace(text=f"{first[:1]}. {rest}")
    return fit_name(name, width)


def _turn_mark(state: State, place: Place, one: Combatant, offered: bool) -> Span:
    if place == active_place(state):
        return Span("▶", "accent")
    if offered:
        return Span("→", "accent")
    if not state.in_combat or not one.takes_turns:
        return Span(" ")
    if rules_of(state).order.free:
        if state.is_acting(one):  # in its master's turn
            return dim("▶")
        return Span("•", "strong") if turns_left(state, one) else dim("✓")
    return dim("✓") if state.acted.get(one.id, 0) > place.nth else Span(" ")


def _health(one: Combatant, then: int, cells: int, digits: int) -> Line:
    if one.max_health is None:
        return line(" " * (cells + digits + 2))
    figure = Span(f"{one.health}/{one.max_health}".rjust(digits))
    if then != one.health:
        figure = Span(f"{one.health}→{then}".rjust(digits), "strong")
    return line(gauge(one.health, one.max_health, cells, then), " ", figure, " ")


@lru_cache(maxsize=1024)
def gauge(health: int, most: int, cells: int, then: int) -> Line:
    """A health bar, with the stretch between now and `then` at half height."""
    low, high = sorted(bar(each, most, cells) for each in (health, then))
    tone: Tone = "good" if health > most / 2 else "warn" if health > most / 4 else "bad"
    change = Span("▃" * (high - low), "bad" if then < health else "good")
    return line(Span("▆" * low, tone), change, Span("▁" * (cells - high), "rule"))


def _bearers(squad: Combatant, name: str) -> str:
    return f"×{count}" if squad.minions and (count := squad.bearers(name)) else ""


def tags(state: State, one: Combatant) -> list[Span]:
    """What must be seen at a glance, the most pressing first."""
    if one.dead:
        return [dim("dead" if one.is_creature else "destroyed")]
    found = [Span(f"×{one.minions}", "strong")] if one.minions else []
    found += [Span(f"+{one.temp}", "good")] if one.temp else []
    if one.waiting:
        found.append(dim(f"round {one.arrives}" if (one.arrives or 0) > state.round else "waiting"))
    if one.turns > 1 and state.in_combat and rules_of(state).order.free:
        found.append(Span(f"{counted(turns_left(state, one), 'turn')} left", "accent"))
    found += [_STANDINGS[one.standing]] if one.standing in _STANDINGS else []
    now = situation(state)
    declared = list(now.ask(RowTags(one)))
    found += [tag for tag in declared if tag.tone != "dim"]
    found += [Span(f"◆ {held.name}", "focus") for held in one.sustained]
    names = {it.name: _bearers(one, it.name) + _BRIEF_DURATIONS.get(it.until or "", "") for it in one.effects}
    known = {effect.name for effect in one.effects if not effect.secret}
    found += [
        Span(name + span + ("" if name in known else "·secret"), "warn") for name, span in names.items()
    ]
    found += [Span(f"◌ {name}", "focus") for name in auras(now, one)]
    found += [tag for tag in declared if tag.tone == "dim"]
    found += [] if one.is_creature else [dim("object")]
    found += [dim("hidden")] if one.hidden else []
    captain = state.get(one.captain)
    return found + (
        [dim(f"with {captain.name}" if captain else f"in {one.group}")] if captain or one.group else []
    )

"""The players' screen, as lines. Every state here has been through `project`."""

from typing import NamedTuple

from rich.cells import cell_len

from tracker.engine.display import TablePool
from tracker.engine.mechanics.turns import turns_left
from tracker.model.combatant import Combatant
from tracker.model.lines import Line, Span, dim, joined, line, named
from tracker.model.state import State
from tracker.model.terms import Side
from tracker.rulesets import rules_of
from tracker.views import roster, round_strip
from tracker.views.cells import fit
from tracker.views.narration import owed_roll
from tracker.views.per_state import per_state
from tracker.views.players.heroes import health_bar, hero_notes
from tracker.views.players.present import SeenState
from tracker.views.players.sights import WOUNDS
from tracker.views.players.viewpoint import SeenFoe

_FEW = 5


class Row(NamedTuple):
    who: int
    main: Line
    details: Line


def headline(state: State) -> tuple[Line, Span]:
    """Whose turn it is: as a title, and as a word or two to be written large."""
    if not state.in_combat:
        return line(Span("Out of combat", "strong")), dim("At ease")
    round_ = Span(f"Round {state.round}", "strong")
    if one := state.get(state.active):
        return line(round_, " · ", named(one), "'s turn"), named(one)
    return line(round_), dim("Who next")


def gauge(state: State) -> tuple[str, str]:
    measure = round_strip.gauge_of(state)
    return round_strip.title(state), str((measure.value if measure else state.round) or "-")


def up_next(state: SeenState) -> Line:
    offer = [state.combatants[who] for who in state.up_next]
    names = joined([*map(named, offer[:_FEW]), dim("…") if len(offer) > _FEW else None], ", ")
    return names and line(dim("Next, one of: " if len(offer) > 1 else "Next: "), names)


def pools(state: State) -> Line:
    return joined(pool.shown(state) for pool in rules_of(state).declared(TablePool) if pool.is_public(state))


def notices(state: State) -> list[Line]:
    owed = [line(Span("! ", "key"), owed_roll(state, owed)) for owed in state.owed[:1]]
    return [each for each in (*owed, round_strip.scene(state)) if each]


@per_state
def lined_up(state: State, side: Side) -> list[Combatant]:
    """In turn order, with fallen foes last."""
    everyone = (state.combatants[who] for who in dict.fromkeys((*state.order, *state.combatants)))
    return sorted((one for one in everyone if one.side == side), key=lambda one: one.dead and side == "foes")


def rows(state: State, side: Side, width: int, shown: range, brief: bool = False) -> list[Row]:
    """Those `shown`, of all who are lined up. `brief` leaves room for the details on the same row."""
    ones = lined_up(state, side)
    longest = width - 10 if side == "foes" and not brief else max(10, width // 3)
    column = min(max((cell_len(one.name) for one in ones), default=0), longest)
    figures = max((2 * len(str(one.max_health or 0)) + 2 + (one.health < 0) for one in ones), default=0)
    found = []
    for one in ones[shown.start : shown.stop]:
        name = fit(line(dim(one.name) if one.dead else named(one)), column)
        if isinstance(one, SeenFoe):
            health, details = (
                fit(line(WOUNDS[one.shape]), 6),
                joined([] if one.dead else roster.tags(state, one)),
            )
        else:
            health = health_bar(one, 4 if brief else min(width - column - figures - 4, 30))
            details = joined(hero_notes(state, one))
        found.append(Row(one.id, line(_mark(state, one), " ", name, "  ", health), details))
    return found


def _mark(state: State, one: Combatant) -> Span:
    if one.id == state.active:
        return Span("▶", "accent")
    return dim("▶" if state.is_acting(one) else "✓" if has_acted(state, one) else " ")


def has_acted(state: State, one: Combatant) -> bool:
    return state.in_combat and one.takes_turns and not (turns_left(state, one) or state.is_acting(one))

"""The strip above the panels: the round, Escalation, the table's pools, and what is on the scene."""

from tracker.engine.display import Gauge, Gauges, TablePool
from tracker.engine.mechanics.turns import turns_left
from tracker.engine.rules.book import condition_of
from tracker.model.effects import Effect
from tracker.model.lines import Line, Span, dim, joined, line, named
from tracker.model.state import State
from tracker.rulesets import rules_of, situation
from tracker.views.per_state import per_state

_FEW = 6


def gauge_of(state: State) -> Gauge | None:
    return next(situation(state).ask(Gauges()), None)


def title(state: State) -> str:
    return gauge.title if (gauge := gauge_of(state)) else "Round"


@per_state
def as_chosen_from(state: State) -> State:
    """Once all have acted in a free order, the turn being chosen is the next round's."""
    between = state.in_combat and rules_of(state).order.free and state.active is None
    if between and state.acted and not any(turns_left(state, state.combatants[who]) for who in state.order):
        return state.but(round=state.round + 1, acted={})
    return state


@per_state
def progress(state: State) -> Line:
    coming = as_chosen_from(state)
    title = f"Round {state.round}" if coming is state else f"Round {coming.round} is next"
    when = Span(title, "strong") if state.in_combat else dim("Out of combat")
    if gauge := gauge_of(state):
        return joined([when, gauge.text])
    return joined([when, _yet_to_act(coming) if state.in_combat else None], "   ")


def _yet_to_act(state: State) -> Line:
    left = {"heroes": 0, "foes": 0}
    for one in state.combatants.values():
        master = state.master_of(one)
        left[one.side] += 0 if master and master.takes_turns else turns_left(state, one)
    return line(
        dim("turns left: "),
        Span(f"heroes {left['heroes']}", "hero"),
        ", ",
        Span(f"foes {left['foes']}", "foe"),
    )


def pools(state: State) -> Line:
    def told(pool: TablePool) -> Line:
        shown = pool.shown(state)
        return line(shown, dim(" shown") if shown and pool.shown_by and pool.is_public(state) else None)

    return joined(map(told, rules_of(state).declared(TablePool)))


def scene(state: State) -> Line:
    def told(effect: Effect) -> Line:
        holder = None if effect.held_by is None else state.get(effect.source)
        name = Span(f"{effect.name}·secret" if effect.secret else effect.name, "focus")
        if holder:
            return line(name, dim(" ◆ held by "), named(holder))
        owner = state.get(effect.source) if condition_of(situation(state), effect) else None
        return line(name, line(dim(" from "), named(owner)) if owner else None)

    effects = joined(map(told, state.scene), ", ")
    return effects and line(dim("Scene: "), effects)


def objective(state: State) -> Line:
    aim = state.briefing.objective
    return line(dim("Objective: "), Span(aim, "strong")) if aim else ()


@per_state
def choices(state: State) -> list[Line]:
    """Between turns in a free order: who can go."""
    order = rules_of(state).order
    if not (state.in_combat and order.free and state.active is None):
        return []
    offer = order.on_offer(state)
    names = [line(Span(f"{one.label} ", "key"), named(one)) for one in offer[:_FEW]]
    more = dim(f"and {len(offer) - _FEW} more") if len(offer) > _FEW else None
    return [line(Span("Who goes next? ", "accent"), joined([*names, more]))] if offer else []

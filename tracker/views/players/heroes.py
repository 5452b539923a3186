"""How a hero stands, for the players' screen and the recap."""

from tracker.engine.display import Pool
from tracker.model.combatant import Combatant
from tracker.model.lines import Line, Span, dim, line
from tracker.model.state import State
from tracker.rulesets import rules_of
from tracker.views import roster


def health_bar(one: Combatant, cells: int) -> Line:
    if one.max_health is None:
        return ()
    figure = Span(f" {one.health:>{len(str(one.max_health))}}/{one.max_health}", "strong")
    return line(roster.gauge(one.health, one.max_health, cells, one.health), figure)


def hero_notes(state: State, one: Combatant) -> list[Line]:
    public = (pool for pool in rules_of(state).declared(Pool) if pool.public and pool.shows(one))
    pools = [line(dim(f"{pool.title_for(one)} "), str(one.count(pool.name))) for pool in public]
    return [*map(line, roster.tags(state, one)), *pools]

"""How a hero stands, for the players' screen and the recap."""

from tracker.games.draw_steel.costs import currency
from tracker.games.draw_steel.recoveries import RECOVERIES
from tracker.games.draw_steel.resources import RESOURCES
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
    rules = rules_of(state)
    held = [
        (currency(one), one.resource, RESOURCES in rules and one.counts_resource),
        ("surges", one.surges, one.surges > 0),
        ("Recoveries", one.recoveries, RECOVERIES in rules and one.sheet.recoveries is not None),
    ]
    pools = [line(dim(f"{name} "), str(count)) for name, count, has in held if has]
    return [*map(line, roster.tags(state, one)), *pools]

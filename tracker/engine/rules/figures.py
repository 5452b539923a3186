"""The numbers of a creature that a test may compare."""

import operator
from collections.abc import Iterable

from tracker.engine.once import tally
from tracker.model.combatant import Combatant
from tracker.model.offers import Moment
from tracker.model.remembering import by_identity
from tracker.model.rule import Rule
from tracker.model.rule_tests import (
    FIGURES_OF_THE_MOMENT,
    PEAK,
    Predicate,
    read_test,
)
from tracker.model.sizes import read_size
from tracker.model.state import State
from tracker.model.terms import CHARACTERISTICS, TABLE_COUNTERS
from tracker.model.words import fold

COMPARE = {">=": operator.ge, "<=": operator.le, ">": operator.gt, "<": operator.lt, "=": operator.eq}


def compares(state: State, one: Combatant, predicate: Predicate) -> bool | None:
    value = _figure(state, one, predicate.name)
    return None if value is None else bool(COMPARE[predicate.sign](value, predicate.number))


def worth_testing(state: State, rule: Rule, moment: Moment) -> Iterable[Combatant]:
    """Everyone, but for those whom one plain test of the recipient's figures rules out."""
    tests = map(read_test, rule.tests) if moment.kind != "uses" else ()  # Then a cost is not yet paid.
    plain = (it.any_of for it in tests if it.about == "recipient" and not it.negated and len(it.any_of) == 1)
    own = (it for (it,) in plain if it.kind == "compare" and it.name not in FIGURES_OF_THE_MOMENT)
    return _not_ruled_out(state, first) if (first := next(own, None)) else state.combatants.values()


@by_identity(16)
def _not_ruled_out(state: State, predicate: Predicate) -> list[Combatant]:
    """Each of a crowd may have the rule, and it reaches the whole crowd."""
    return [one for one in state.combatants.values() if compares(state, one, predicate) is not False]


def size_of(one: Combatant) -> tuple[int, int] | None:
    return read_size(one.sheet.size)


def is_its_resource(one: Combatant, name: str) -> bool:
    resource = one.sheet.resource
    return name in ("resource", PEAK) or bool(resource and fold(resource.name) == name)


def _figure(state: State, one: Combatant, name: str) -> int | None:
    for characteristic in CHARACTERISTICS:
        if name == characteristic:
            return one.sheet.score(characteristic)
    if name == "size":
        return size[0] if (size := size_of(one)) else None
    if is_its_resource(one, name):
        had = tally(state, one.id, PEAK, "turn") if name == PEAK and state.is_acting(one) else one.resource
        return max(had, one.resource) if one.counts_resource else None
    if name == "recoveries" and one.sheet.recoveries is None:
        return None
    known = {"round": state.round, "level": one.sheet.level, "minions": one.minions or 0}
    return known[name] if name in known else state.count(name) if name in TABLE_COUNTERS else one.count(name)

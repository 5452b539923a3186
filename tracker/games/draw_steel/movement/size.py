"""Who is big or strong enough to hold or to move whom."""

from tracker.engine.rules.figures import size_of
from tracker.engine.rules.modifying import beyond_doubt
from tracker.engine.ruleset import Situation
from tracker.model.combatant import Combatant

Size = tuple[int, int]
_STRONG_ENOUGH = 2
_MEDIUM = 2
"""The second figure of a size that has no letter."""


def effective_size(now: Situation, one: Combatant) -> Size | None:
    """For all but being grabbed."""
    size = size_of(one)
    more = sum(it.amount for it, _ in beyond_doubt(now, one, "size"))
    return (size[0] + more, _MEDIUM) if size and more else size


def is_beyond(own: Size | None, score: int, its: Size | None) -> bool:
    """An unknown size stops nobody."""
    return bool(own and its and its > own and (score < _STRONG_ENOUGH or its[0] > score))

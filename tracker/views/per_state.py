"""Most keys change nothing at the table, and an undo leads back, so what was drawn of a state is kept."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from tracker.model.state import State
from tracker.model.terms import RulesName

P = ParamSpec("P")
T = TypeVar("T")

_STATES = 4


def per_state(draw: Callable[Concatenate[State, P], T]) -> Callable[Concatenate[State, P], T]:
    """For a function of a state and of values that can be hashed."""
    latest: list[tuple[State, dict[Any, T]]] = []

    @wraps(draw)
    def remembering(state: State, /, *args: P.args, **kwargs: P.kwargs) -> T:
        nonlocal latest  # It is replaced and never changed, since the phones' thread draws too.
        for of, known in latest:  # noqa: B007
            if of is state:
                break
        else:
            known = {}
            latest = [(state, known), *latest][:_STATES]
        if (key := (*args, *kwargs.items())) not in known:
            known[key] = draw(state, *args, **kwargs)
        return known[key]

    return remembering


def for_wording(state: State) -> State:
    """The little of it that a sheet's words depend on. It is the very same state until that changes."""
    return _bare(state.rules, state.escalation, state.muted)


@lru_cache(maxsize=32)
def _bare(rules: RulesName, escalation: int, muted: tuple[str, ...]) -> State:
    return State(rules=rules).but(escalation=escalation, muted=muted)

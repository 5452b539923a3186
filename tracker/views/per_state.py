"""Most keys change nothing at the table, so what was drawn of a state is kept until there is another."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from tracker.model.state import State

P = ParamSpec("P")
T = TypeVar("T")


def per_state(draw: Callable[Concatenate[State, P], T]) -> Callable[Concatenate[State, P], T]:
    """For a function of a state and of values that can be hashed."""
    latest: tuple[State | None, dict[Any, T]] = None, {}

    @wraps(draw)
    def remembering(state: State, /, *args: P.args, **kwargs: P.kwargs) -> T:
        nonlocal latest
        of, known = latest
        if of is not state:
            _, known = latest = state, {}
        if (key := (*args, *kwargs.items())) not in known:
            known[key] = draw(state, *args, **kwargs)
        return known[key]

    return remembering

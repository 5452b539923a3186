"""A cache for functions of models. They never change, but hashing one takes long or cannot be done."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

F = TypeVar("F", bound=Callable[..., Any])


def by_identity(most: int) -> Callable[[F], F]:
    """Remembers up to so many results, each for the very objects that were given."""

    def remembered(work_out: F) -> F:
        known: dict[tuple[int, ...], tuple[object, object]] = {}

        @wraps(work_out)
        def remembering(*args: object, **named: object) -> object:
            key = (*map(id, args), *map(id, named), *map(id, named.values())) if named else (*map(id, args),)
            if not (found := known.get(key)):  # Read once: the phones' thread may empty it meanwhile.
                if len(known) >= most:
                    known.clear()
                # The arguments are kept too, so that their ids stay theirs.
                known[key] = found = work_out(*args, **named), (args, named)
            return found[0]

        return cast(F, remembering)

    return remembered

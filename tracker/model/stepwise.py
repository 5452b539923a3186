"""Long work is a generator: it yields where it can pause, and returns its result."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")
Stepwise = Generator[None, None, T]


def finished(steps: Stepwise[T]) -> T:
    """For a caller that has no use for the pauses."""
    try:
        while True:
            next(steps)
    except StopIteration as done:
        result: T = done.value
        return result

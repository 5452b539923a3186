"""Long work that is done a stride at a time, so that a screen can take keys between strides."""

from collections.abc import Generator
from time import perf_counter
from typing import Generic, TypeVar

T = TypeVar("T")

STRIDE_SECONDS = 0.015


class Underway(Generic[T]):
    """It may be left, and taken up again. Once done it keeps its result, or its error."""

    def __init__(self, steps: Generator[None, None, T]) -> None:
        self._steps = steps
        self._ending: BaseException | None = None

    def advance(self) -> bool:
        """As many steps as fit in a stride, and one at least. Returns whether there are more."""
        until = perf_counter() + STRIDE_SECONDS
        try:
            while not self._ending:
                next(self._steps)
                if perf_counter() >= until:
                    break
        except Exception as ending:
            self._ending = ending
        return not self._ending

    def result(self) -> T:
        while self.advance():
            pass
        assert self._ending
        if not isinstance(self._ending, StopIteration):
            raise self._ending
        found: T = self._ending.value
        return found

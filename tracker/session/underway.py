"""Long work that is done a stride at a time, so that a screen can take keys between strides."""

from collections.abc import Generator
from time import perf_counter
from typing import Generic, TypeVar

from tracker.model.stepwise import Stepwise

T = TypeVar("T")

STRIDE_SECONDS = 0.005
# Most work ends in its first stride, and is then never shown as underway.
_STRIDES_IN_THE_FIRST = 3


class Underway(Generic[T]):
    """It may be left, and taken up again. Once done it keeps its result, or its error."""

    def __init__(self, steps: Generator[object, None, T]) -> None:
        self._steps = steps
        self._ending: BaseException | None = None
        self._stride = STRIDE_SECONDS * _STRIDES_IN_THE_FIRST

    def advance(self, since: float | None = None) -> bool:
        """As many steps as fit in a stride, and one at least. Returns whether there are more.

        The stride counts from `since`, if the key in hand has been at other work already.
        """
        until, self._stride = (since or perf_counter()) + self._stride, STRIDE_SECONDS
        while self._step() and perf_counter() < until:
            pass
        return not self._ending

    def steps(self) -> Stepwise[T]:
        """For longer work that this is a part of, which keeps the time."""
        while self._step():
            yield
        return self.result()

    def _step(self) -> bool:
        try:
            if not self._ending:
                next(self._steps)
        except Exception as ending:
            self._ending = ending
        return not self._ending

    def result(self) -> T:
        while self._step():
            pass
        assert self._ending
        if not isinstance(self._ending, StopIteration):
            raise self._ending
        found: T = self._ending.value
        return found

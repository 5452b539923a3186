"""Long work that is done a stride at a time, so that a screen can take keys between strides."""

from collections.abc import Generator
from typing import Generic, TypeVar

T = TypeVar("T")


class Underway(Generic[T]):
    """It may be left, and taken up again. Once done it keeps its result, or its error."""

    def __init__(self, strides: Generator[None, None, T]) -> None:
        self._strides = strides
        self._ending: BaseException | None = None

    def advance(self) -> bool:
        """One stride. Returns whether there are more."""
        try:
            if not self._ending:
                next(self._strides)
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

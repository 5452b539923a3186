"""The engine's way to the library, whose files can change at any time."""

from collections.abc import Callable
from typing import Protocol

from tracker.model.rule import Condition
from tracker.model.sheet import Sheet
from tracker.model.terms import Side


class Library(Protocol):
    def creature_named(self, name: str, summoner: str, side: Side) -> Sheet | None: ...

    def condition_named(self, name: str) -> Condition | None: ...


class LibraryOnDisk(Library, Protocol):
    def edition(self) -> object:
        """Looks at every file. The result is equal to an earlier one only if none has changed."""


class Visit:
    """From one command to the next. It looks at the files once, and only if something is asked of them."""

    def __init__(self, library: Callable[[], LibraryOnDisk] | None) -> None:
        self._library = library
        self._edition: object = None

    def creature_named(self, name: str, summoner: str, side: Side) -> Sheet | None:
        return library.creature_named(name, summoner, side) if (library := self._opened()) else None

    def condition_named(self, name: str) -> Condition | None:
        return library.condition_named(name) if (library := self._opened()) else None

    def is_current(self) -> bool:
        """Whether the library would still say the same, so that what was worked out may be kept."""
        return not self._library or self._edition is None or self._edition == self._library().edition()

    def _opened(self) -> Library | None:
        library = self._library() if self._library else None
        if library and self._edition is None:
            self._edition = library.edition()
        return library

"""The engine's way to the library, whose files can change at any time."""

from collections.abc import Callable
from typing import Any, Protocol

from tracker.model.rule import Condition
from tracker.model.sheet import Sheet
from tracker.model.terms import Side


class Library(Protocol):
    def creature_named(self, name: str, summoner: str, side: Side) -> Sheet | None: ...

    def condition_named(self, name: str) -> Condition | None: ...


class Visit:
    """For one piece of work. Each search looks at every file, so none is made twice."""

    def __init__(self, library: Callable[[], Library] | None) -> None:
        self._library = library
        self._found: dict[tuple[str, ...], Any] = {}

    def creature_named(self, name: str, summoner: str, side: Side) -> Sheet | None:
        sheet: Sheet | None = self._once("creature_named", name, summoner, side)
        return sheet

    def condition_named(self, name: str) -> Condition | None:
        condition: Condition | None = self._once("condition_named", name)
        return condition

    def is_current(self) -> bool:
        """Whether the library would still say the same, so that what was worked out may be kept."""
        return all(self._search(*asked) == found for asked, found in self._found.items())

    def _once(self, *asked: str) -> Any:
        if asked not in self._found:
            self._found[asked] = self._search(*asked)
        return self._found[asked]

    def _search(self, method: str, *arguments: str) -> Any:
        return self._library and getattr(self._library(), method)(*arguments)

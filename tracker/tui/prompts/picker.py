"""Lists that narrow as you type."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

from textual.fuzzy import FuzzySearch

from tracker.model.errors import TrackerError
from tracker.model.lines import Line, Span, dim, line
from tracker.model.words import fold, unpunctuated
from tracker.tui.desk import Desk
from tracker.tui.prompts.base import Following, Rows, View
from tracker.tui.prompts.typing import Typing
from tracker.views.cells import spread

T = TypeVar("T")

_MOVES = {"up": -1, "down": 1, "shift+tab": -1, "tab": 1}


class Searching(Typing, Generic[T]):
    index = 0

    def matches(self, desk: Desk) -> Sequence[T]:
        raise NotImplementedError

    def choose(self, desk: Desk, item: T) -> Following:
        raise NotImplementedError

    def press(self, desk: Desk, key: str) -> Following:
        if key == "enter":
            if not (found := self.matches(desk)):
                raise TrackerError(f'Nothing matches "{self.text}".')
            return self.choose(desk, found[min(self.index, len(found) - 1)])
        if key in _MOVES:
            self.index = (self.index + _MOVES[key]) % max(1, len(self.matches(desk)))
        else:
            self.edit(key)
            self.index = 0
        return self

    def insert(self, text: str) -> None:
        super().insert(text)
        self.index = 0

    def click(self, index: int) -> None:
        self.index = index


class Item(NamedTuple):
    name: str
    then: Callable[[], Following]
    aside: Line = ()
    about: str = ""


class Picker(Searching[Item]):
    def __init__(self, title: str, items: Sequence[Item]) -> None:
        self.title = title
        self.items = items
        self._fuzzy = FuzzySearch()

    def matches(self, desk: Desk) -> Sequence[Item]:
        """Whole words are surer than scattered letters, so the fuzzy match is only the fallback."""
        query = fold(self.text.strip())
        exact = [
            item
            for item in self.items
            if all(
                word in f"{fold(item.name)} {unpunctuated(item.name)}"
                for word in (unpunctuated(query) or query).split()
            )
        ]
        if exact:
            return sorted(exact, key=lambda item: not fold(item.name).startswith(query))
        scored = ((self._fuzzy.match(query[:12], fold(item.name))[0], item) for item in self.items)
        return [item for score, item in sorted(scored, key=lambda pair: -pair[0]) if score]

    def choose(self, desk: Desk, item: Item) -> Following:
        return item.then()

    def view(self, desk: Desk) -> View:
        found = self.matches(desk)
        index = min(self.index, len(found) - 1)

        def row(nth: int, width: int) -> Line:
            return spread(line(found[nth].name), found[nth].aside, width)

        return View(
            line(Span(f"{self.title}: ", "strong"), self.typed()),
            (("a-z", "search"), ("↑ ↓", "move"), ("enter", "choose"), ("esc", "cancel")),
            [line(dim(found[index].about))] if found and found[index].about else [],
            rows=Rows(line(Span(self.title, "accent")), len(found), index, row),
        )

"""Looking a rule up: the answer shows as its name is typed."""

from collections.abc import Sequence
from functools import cache

from tracker.commands.explaining import Topic, at_hand, in_library, search
from tracker.model.errors import TrackerError
from tracker.model.lines import Line, Span, dim, line
from tracker.tui.desk import Desk
from tracker.tui.prompts.base import Following, Page, Rows, View
from tracker.tui.prompts.pager import Pager
from tracker.tui.prompts.picker import Searching
from tracker.views.cells import spread

_LETTERS_FOR_THE_LIBRARY = 3


class Explaining(Searching[Topic]):
    def __init__(self, desk: Desk) -> None:
        state, library = desk.state, desk.library
        near, far = at_hand(state, library), cache(lambda: list(in_library(state, library)))
        self._found = cache(
            lambda text: search([*near, *(far() if len(text) >= _LETTERS_FOR_THE_LIBRARY else ())], text)
        )

    def matches(self, desk: Desk) -> Sequence[Topic]:
        return self._found(self.text)

    def choose(self, desk: Desk, item: Topic) -> Following:
        lines = item.lines()
        return Pager(item.name, lambda _: lines)

    def view(self, desk: Desk) -> View:
        found = self.matches(desk)
        index = min(self.index, len(found) - 1)

        def row(nth: int, width: int) -> Line:
            return spread(line(found[nth].name), line(dim(found[nth].kind)), width)

        return View(
            line(Span("Explain: ", "strong"), self.typed()),
            (("a-z", "search"), ("↑ ↓", "move"), ("enter", "read it all"), ("esc", "close")),
            rows=Rows(line(Span("Rules", "accent")), len(found), index, row),
            card=_page(found[index]) if found else None,
        )


def _page(topic: Topic) -> Page:
    try:
        return Page(topic.title, topic.lines())
    except TrackerError as error:
        return Page(topic.title, [line(Span(str(error), "bad"))])

"""A page to read, over the panels."""

from collections.abc import Callable, Sequence

from tracker.model.lines import Line, Span, line
from tracker.tui.desk import Desk
from tracker.tui.prompts.base import Following, Page, Prompt, View

_SCROLLS = {"up": -1, "k": -1, "down": 1, "j": 1}


class Pager(Prompt):
    """Any key that does not scroll it closes it. If it came up `unasked`, that key still counts."""

    def __init__(self, title: str, lines: Callable[[int], Sequence[Line]], unasked: bool = False) -> None:
        self.title = title
        self.lines = lines
        self.unasked = unasked

    def gives_way_to(self, key: str) -> bool:
        return self.unasked and key not in _SCROLLS

    def press(self, desk: Desk, key: str) -> Following:
        if key not in _SCROLLS:
            return None
        desk.scroll = max(0, desk.scroll + _SCROLLS[key])
        return self

    def view(self, desk: Desk) -> View:
        page = Page(line(Span(self.title, "accent")), self.lines(desk.width))
        return View(
            keys=((" ".join(("↑ ↓", *desk.keymap.scrolling)), "scroll"), ("enter", "close")), page=page
        )

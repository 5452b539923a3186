"""A page to read, over the panels."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from tracker.tui.prompts.base import Next, Page, Prompt, View
from tracker.views.text import Line, Span, line

if TYPE_CHECKING:
    from tracker.tui.desk import Desk


class Pager(Prompt):
    """Any key that does not scroll it closes it."""

    def __init__(
        self, title: str, lines: Callable[[int], Sequence[Line]], passes_keys_on: bool = False
    ) -> None:
        self.title = title
        self.lines = lines
        self.passes_keys_on = passes_keys_on

    def press(self, desk: "Desk", key: str) -> Next:
        if step := {"up": -1, "k": -1, "down": 1, "j": 1}.get(key):
            desk.scroll = max(0, desk.scroll + step)
            return self
        return desk.act(key) if self.passes_keys_on and key not in ("enter", "space") else None

    def view(self, desk: "Desk") -> View:
        page = Page(line(Span(self.title, "accent")), self.lines(desk.width))
        return View(keys=(("↑ ↓ pgup pgdn", "scroll"), ("enter", "close")), page=page)

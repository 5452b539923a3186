"""A widget that fills the screen with lines, and repaints only the rows that changed."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import ClassVar, get_args

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Offset, Region
from textual.strip import Strip
from textual.widget import Widget

from tracker.model.lines import Line, Tone
from tracker.tui.terminal.painting import paint
from tracker.views.cells import width_of


class Panel(Widget):
    """Users' text goes in as segments, so nothing in it is ever read as markup."""

    ALLOW_SELECT = False
    COMPONENT_CLASSES: ClassVar[set[str]] = {f"tone--{tone}" for tone in (*get_args(Tone), "lit")}

    def __init__(self, id: str | None = None) -> None:
        super().__init__(id=id)
        self._lines: Sequence[Line] = ()
        self._style = cache(self._styled)
        self._strip = lru_cache(maxsize=512)(self._drawn)

    def show(self, lines: Sequence[Line]) -> None:
        before, self._lines = self._lines, lines
        width, height = self.size
        changed = [y for y in range(height) if before[y : y + 1] != lines[y : y + 1]]
        if changed:
            paint(self, {y: self._row(y, width) for y in changed})

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._style.cache_clear()
        self._strip.cache_clear()

    def render_lines(self, crop: Region) -> list[Strip]:
        """Past Textual's own cache of rows, which `show` would leave stale."""
        return [self._row(y, self.size.width).crop(*crop.column_span) for y in crop.line_range]

    def _row(self, y: int, width: int) -> Strip:
        return self._strip(self._lines[y] if y < len(self._lines) else (), width)

    def _drawn(self, spans: Line, width: int) -> Strip:
        segments = [Segment(text, self._style(tone, lit)) for text, tone, lit, _ in spans]
        return Strip(segments).adjust_cell_length(width, self._style("plain", False))

    def _styled(self, tone: Tone, lit: bool) -> Style | None:
        style = self.get_component_rich_style(f"tone--{tone}")
        if lit:
            style += Style(bgcolor=self.get_component_rich_style("tone--lit").bgcolor)
        sample = [Segment(" ", style)]
        for line_filter in self.get_line_filters():  # NO_COLOR is one
            sample = line_filter.apply(sample, self.background_colors[1])
        return sample[0].style


def caret_in(lines: Sequence[Line]) -> Offset | None:
    for y, spans in reversed(list(enumerate(lines))):
        for nth, span in enumerate(spans):
            if span.tone == "caret":
                return Offset(width_of(spans[:nth]), y)
    return None

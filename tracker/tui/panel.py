"""A widget that draws lines with Textual's line API, and repaints only the rows that changed."""

from collections.abc import Sequence
from typing import ClassVar, get_args

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Offset, Region
from textual.strip import Strip
from textual.widget import Widget

from tracker.model.lines import Line, Span, Tone
from tracker.views.cells import width_of


class Panel(Widget):
    """Users' text goes in as segments, so nothing in it is ever read as markup."""

    ALLOW_SELECT = False
    COMPONENT_CLASSES: ClassVar[set[str]] = {f"tone--{tone}" for tone in (*get_args(Tone), "lit")}

    def __init__(self, id: str | None = None) -> None:
        super().__init__(id=id)
        self._lines: Sequence[Line] = ()
        self._tones: dict[tuple[Tone, bool], Style] = {}

    def show(self, lines: Sequence[Line]) -> None:
        before, self._lines = self._lines, lines
        rows = range(max(len(before), len(lines)))
        changed = [y for y in rows if before[y : y + 1] != lines[y : y + 1]]
        if changed:
            self.refresh(*(Region(0, y, self.size.width, 1) for y in changed))

    @property
    def caret(self) -> Offset | None:
        for y, spans in reversed(list(enumerate(self._lines))):
            for nth, span in enumerate(spans):
                if span.tone == "caret":
                    return Offset(width_of(spans[:nth]), y)
        return None

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._tones.clear()

    def render_line(self, y: int) -> Strip:
        spans = self._lines[y] if y < len(self._lines) else ()
        segments = [Segment(span.text, self._style(span)) for span in spans]
        return Strip(segments).adjust_cell_length(self.size.width, self._style(Span("")))

    def _style(self, span: Span) -> Style:
        look = span.tone, span.lit
        if look not in self._tones:
            style = self.get_component_rich_style(f"tone--{span.tone}")
            if span.lit:
                style += Style(bgcolor=self.get_component_rich_style("tone--lit").bgcolor)
            self._tones[look] = style
        return self._tones[look]

"""Painting rows at once. A widget's `refresh` waits for a timer and the compositor: half of a key's time."""

from rich.console import Console
from rich.control import Control
from textual._compositor import CompositorUpdate
from textual.strip import Strip
from textual.widget import Widget


class _Rows(CompositorUpdate):
    def __init__(self, rows: dict[int, Strip]) -> None:
        self._rows = rows

    def render_segments(self, console: Console) -> str:
        return "".join(f"{Control.move_to(0, y)}{strip.render(console)}" for y, strip in self._rows.items())


def paint(widget: Widget, rows: dict[int, Strip]) -> None:
    """For a widget that fills its screen."""
    if widget.screen.is_active and not widget.app._batch_count:
        widget.app._display(widget.screen, _Rows(rows))  # type: ignore[arg-type]
    else:
        widget.refresh()

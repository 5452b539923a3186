"""A long text in Textual's own editor, which has selection, undo, word jumps and the mouse."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.screen import Screen
from textual.widgets import Static, TextArea

from tracker.model import limits
from tracker.model.words import clean

_KEYS = " ctrl+s keep  esc cancel  shift+arrows select  ctrl+z undo  ctrl+y redo"


class LongText(Screen[str | None]):
    """Ends with the text as one line, or with None."""

    DEFAULT_CSS = "LongText > TextArea { height: 1fr; }"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+s", "keep"), Binding("escape", "cancel")]

    def __init__(self, text: str) -> None:
        super().__init__()
        self._start, self._warned = text, False
        self._area = TextArea(text)
        self._foot = Static(_KEYS, markup=False)

    def compose(self) -> ComposeResult:
        yield self._area
        yield self._foot

    def on_mount(self) -> None:
        self._area.move_cursor(self._area.document.end)

    def action_keep(self) -> None:
        text = clean(self._area.text)
        if len(text) > limits.TEXT_LENGTH:
            self._foot.update(f" That is {len(text):,} characters, and the limit is {limits.TEXT_LENGTH:,}.")
        else:
            self.dismiss(text)

    def action_cancel(self) -> None:
        if self._warned or self._area.text == self._start:
            self.dismiss(None)
        else:
            self._warned = True
            self._foot.update(" These changes are not kept yet. ctrl+s keeps them; Escape again drops them.")

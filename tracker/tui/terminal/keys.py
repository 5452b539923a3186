"""Reading keys. Escape followed quickly by another key means both keys, and not Alt with the second."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from textual._xterm_parser import XTermParser
from textual.events import Key
from textual.message import Message


class _OptionKey(NamedTuple):
    name: str
    in_text: str
    elsewhere: tuple[str, ...]


# What macOS terminals send for Option with Left, Right and Backspace. The first three are also two keys.
_OPTION_KEYS = {
    "\x1bb": _OptionKey("alt+b", "ctrl+left", ("escape", "b")),
    "\x1bf": _OptionKey("alt+f", "ctrl+right", ("escape", "f")),
    "\x1b\x7f": _OptionKey("alt+backspace", "ctrl+w", ("escape", "backspace")),
    "\x1b[1;3D": _OptionKey("alt+left", "ctrl+left", ("alt+left",)),
    "\x1b[1;3C": _OptionKey("alt+right", "ctrl+right", ("alt+right",)),
    "\x1b[1;99D": _OptionKey("escape+left", "ctrl+left", ("escape", "left")),
    "\x1b[1;99C": _OptionKey("escape+right", "ctrl+right", ("escape", "right")),
}
# Others send Escape and then the arrow. Textual would part the two, so they are joined as 99, unused.
_ESCAPED_ARROW = re.compile(r"\x1b\x1b[\[O]([CD])")
# Only a bare Escape is in a hurry. An arrow that a slow link has cut in two is waited for.
_REST_OF_A_SEQUENCE_SECONDS = 0.08
_BY_NAME = {key.name: key for key in _OPTION_KEYS.values()}


class KeyParser(XTermParser):
    _last_read = ""

    @property
    def awaits_more(self) -> bool:
        """Whether it holds an Escape that may yet begin a longer sequence."""
        return self._timeout_time is not None

    def feed(self, data: str) -> Iterable[Message]:
        self._last_read = _ESCAPED_ARROW.sub("\x1b[1;99\\1", data)
        yield from super().feed(self._last_read)
        if self._timeout_time and not data.endswith("\x1b"):
            self._timeout_time += _REST_OF_A_SEQUENCE_SECONDS

    def _sequence_to_key_events(self, sequence: str, alt: bool = False) -> Iterable[Key]:
        if sequence in _OPTION_KEYS and sequence in self._last_read:  # Fingers are slower than one read.
            yield Key(_OPTION_KEYS[sequence].name, None)
            return
        is_pair = len(sequence) == 2 and sequence[0] == "\x1b" and sequence[1] not in "[O"
        for part in sequence if is_pair else [sequence]:
            yield from super()._sequence_to_key_events(part, alt)


def in_an_editor(event: Key) -> Key:
    """As Textual's own widgets know it."""
    return Key(option.in_text, None) if (option := _BY_NAME.get(event.key)) else event


def presses(event: Key, in_text: bool) -> tuple[str, ...]:
    """The router's names for what was pressed."""
    if option := _BY_NAME.get(event.key):
        return (option.in_text,) if in_text else option.elsewhere
    if event.is_printable and event.character:
        return ("space" if event.character == " " else event.character,)
    return ("enter" if event.key == "ctrl+j" else event.key,)

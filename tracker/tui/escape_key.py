"""Escape followed quickly by another key means both keys.

Textual reads the pair as Alt and that key, as a word jump, or as the second key alone, and has no option to
do otherwise. Its version is pinned, and a test in a real terminal holds this.
"""

from collections.abc import Iterator

from textual._xterm_parser import XTermParser
from textual.events import Key

_read = XTermParser._sequence_to_key_events


def _read_apart(parser: XTermParser, sequence: str, alt: bool = False) -> Iterator[Key]:
    is_pair = len(sequence) == 2 and sequence[0] == "\x1b" and sequence[1] not in "[O"
    for part in sequence if is_pair else [sequence]:
        yield from _read(parser, part, alt)


def never_merge_escape() -> None:
    XTermParser._sequence_to_key_events = _read_apart  # type: ignore[method-assign,assignment]

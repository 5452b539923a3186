"""A creature's size, as grabs, pushes and rules compare it."""

import re

_LETTERS = "tsml"


def read_size(text: str) -> tuple[int, int] | None:
    """`1S` is less than `1M`, which is less than `2`."""
    match = re.fullmatch(rf"(\d{{1,3}}) ?([{_LETTERS}]?)(?: ?\(.*\))?", text.lower())
    return (int(match[1]), _LETTERS.index(match[2] or "m")) if match else None

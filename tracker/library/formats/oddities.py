"""What does not fit its format is kept as words, so that it costs nothing else."""

from collections.abc import Iterator
from typing import Any

from tracker.library.files import BadInput

WRONG_SHAPE = (ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError)
"""Forge Steel's exports have no schema or version to check, so a wrong shape shows only as it is read."""

_BOOKKEEPING = ("id", "icon", "picture")


def cause_of(error: Exception) -> str:
    if isinstance(error, BadInput):
        return str(error).rstrip(".")
    return f"{error} is missing" if isinstance(error, KeyError) else "a value is of the wrong kind"


def as_text(name: str, cause: str) -> str:
    """The remark for a feature that could not be read."""
    return f'"{name[:60]}" is on the card as text, and does not act ({cause})'


def spelt_out(value: Any) -> str:
    """All that a piece of a file says."""
    return "; ".join(_pieces(value, ""))


def _pieces(value: Any, label: str) -> Iterator[str]:
    if isinstance(value, dict):
        for key, part in value.items():
            if key not in _BOOKKEEPING:
                yield from _pieces(part, f"{key}: ")
    elif isinstance(value, list | tuple):
        for part in value:
            yield from _pieces(part, label)
    elif value:
        yield f"{label}{value}"

"""Titled boxes and columns, made of lines."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain, islice

from tracker.model.lines import Line, Span, dim, line, lit
from tracker.views.cells import fit, width_of, wrap

PADDING = 4
_LEFT, _RIGHT = Span("│ ", "rule"), Span(" │", "rule")


def box(
    title: Line, rows: Sequence[Line], width: int, height: int, foot: str = "", cursor: int = -1
) -> list[Line]:
    if height < 3 or width <= PADDING:
        return [fit((), width)] * max(0, height)
    body = [_row(rows[y] if y < len(rows) else (), width, y == cursor) for y in range(height - 2)]
    return [_edge("╭", title, "╮", width), *body, _edge("╰", line(dim(foot)), "╯", width)]


@lru_cache(maxsize=1024)
def _row(spans: Line, width: int, under_cursor: bool) -> Line:
    fitted = fit(spans, width - PADDING)
    if under_cursor:
        return (
            Span("│", "rule"),
            Span("›", "key", True),
            *lit(fitted),
            Span(" ", lit=True),
            Span("│", "rule"),
        )
    return (_LEFT, *fitted, _RIGHT)


@lru_cache(maxsize=64)
def _edge(left: str, words: Line, right: str, width: int) -> Line:
    words = words and line(" ", fit(words, min(width_of(words), width - PADDING)), " ")
    return line(Span(left, "rule"), words, Span("─" * (width - 2 - width_of(words)) + right, "rule"))


def paged(
    title: Line, lines: Iterable[Line], width: int, height: int, scroll: int, keys: Sequence[str] = ()
) -> tuple[list[Line], int]:
    """A box of wrapped lines, read only as far as it shows. Returns how far it could really scroll."""
    room = max(0, height - 2)
    rows = list(islice(chain.from_iterable(wrap(each, width - PADDING) for each in lines), scroll + room + 1))
    scroll = max(0, min(scroll, len(rows) - room))
    more = ("↑" if scroll > 0 else "") + ("↓" if len(rows) > scroll + room else "")
    return box(title, rows[scroll:], width, height, more and " ".join((more, *keys))), scroll


def window(count: int, cursor: int, room: int) -> range:
    """Which rows of a list to show, a page at a time, so that moving the cursor seldom scrolls it."""
    stride = max(1, room - 2)
    start = max(0, min((cursor - 1) // stride * stride, count - room)) if room > 2 else max(0, cursor)
    return range(start, min(count, start + room))


def beyond(shown: range, count: int) -> str:
    above, below = shown.start, count - shown.stop
    return "  ".join(f"{arrow} {rows} more" for arrow, rows in (("↑", above), ("↓", below)) if rows)


def beside(*columns: Sequence[Line]) -> list[Line]:
    return [tuple(chain.from_iterable(row)) for row in zip(*columns, strict=True)]

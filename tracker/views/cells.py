"""Fitting lines to a terminal, where a character may be two cells wide."""

import re
from collections.abc import Iterator
from functools import lru_cache

from rich.cells import cell_len, chop_cells, set_cell_size

from tracker.model.lines import Line, Span, line
from tracker.model.numbering import split_number


def width_of(spans: Line) -> int:
    return sum([len(text) if text.isascii() else cell_len(text) for text, _, _, _ in spans])


@lru_cache(maxsize=2048)
def fit(spans: Line, width: int) -> Line:
    """Exactly this wide: padded, or cut with an ellipsis."""
    room = width - width_of(spans)
    if room >= 0:
        return (*spans, Span(" " * room)) if room else spans
    kept: list[Span] = []
    room = width - 1
    for span in spans:
        if cell_len(span.text) >= room:
            return (*kept, span._replace(text=set_cell_size(span.text, room) + "…")) if room >= 0 else ()
        kept.append(span)
        room -= cell_len(span.text)
    return tuple(kept)


def fit_name(name: Span, width: int) -> Line:
    """A name that must be cut keeps its number, which tells it from its copies."""
    kind, number = split_number(name.text)
    if cell_len(name.text) > width and number and number < 1000:
        digits = str(number)
        return line(fit(line(name._replace(text=kind)), width - len(digits)), name._replace(text=digits))
    return fit(line(name), width)


def spread(left: Line, right: Line, width: int) -> Line:
    """One part at each end. The left gives way."""
    right = fit(right, min(width_of(right), width))
    return line(fit(left, max(0, width - width_of(right) - 1)), " " if width > width_of(right) else "", right)


@lru_cache(maxsize=2048)
def wrap(spans: Line, width: int, hang: int = 2) -> tuple[Line, ...]:
    """Broken at spaces. Later rows are indented `hang` further than the first."""
    if width_of(spans) <= width or width < 4:
        return (spans,)
    lead = len(spans[0].text) - len(spans[0].text.lstrip(" "))
    labelled = next((nth + 1 for nth, span in enumerate(spans[:2]) if span.label), 0)
    indent = min(width_of(spans[:labelled]) or lead + hang, width // 2)
    rows: list[list[Span]] = [[]]
    used = 0
    for word in _words(spans, width - indent):
        size = width_of(word)
        if used + size > width:
            if word[0].text[0] == " ":
                used = width
                continue
            rows.append([Span(" " * indent)])
            used = indent
        row = rows[-1]
        for piece in word:
            if row and row[-1][1:] == piece[1:]:
                row[-1] = Span(row[-1].text + piece.text, *piece[1:])
            else:
                row.append(piece)
        used += size
    return tuple(map(tuple, rows))


def _words(spans: Line, longest: int) -> Iterator[Line]:
    """Runs of spaces, and what lies between them. A word may change tone; it is cut only if it must be.

    A sign that opens a span, such as an aura's, stays with the word that it marks.
    """
    word: Line = ()
    for span in spans:
        for text in re.findall(r"^[^\w -~] [^ ]+| +|[^ ]+", span.text):
            for piece in chop_cells(text, longest) if len(text) * 2 > longest else (text,):
                joins = word and " " not in (piece[0], word[0].text[0])
                if word and not (joins and width_of(word) + cell_len(piece) <= longest):
                    yield word
                    word = ()
                word += (Span(piece, *span[1:]),)
    if word:
        yield word

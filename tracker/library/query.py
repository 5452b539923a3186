"""What a search of the library asks for: words, and filters such as `level:1-3`."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from tracker.model import limits
from tracker.model.errors import TrackerError
from tracker.model.words import clean, fold, typed, unpunctuated

_FILTER = re.compile(r"(?<!\S)(level|ev|role|keyword):(?: (?=[0-9]))?(\S*)", re.IGNORECASE)
_RANGE = re.compile(r"([0-9]{0,7})(?:(-)([0-9]{0,7})|(\+))?")


class Query(NamedTuple):
    text: str
    """Without its filters."""
    words: list[str]
    ranges: list[tuple[str, range]]
    roles: list[str]
    keywords: list[str]

    def admits(self, level: int, ev: int | None, role: str, keywords: Iterable[str]) -> bool:
        numbers = {"level": level, "ev": ev}
        return (
            all(numbers[field] is not None and numbers[field] in span for field, span in self.ranges)
            and all(word in fold(role) for word in self.roles)
            and all(any(word in fold(keyword) for keyword in keywords) for word in self.keywords)
        )


def without_filters(query: str) -> str:
    return clean(_FILTER.sub("", query))


def parse_query(query: str) -> Query:
    """A filter with nothing after its colon, as one is while it is typed, lets everything through."""
    folded = fold(clean(query))
    filters = [(field, typed(value)) for field, value in _FILTER.findall(folded) if value]
    text = without_filters(folded)
    return Query(
        text,
        unpunctuated(text).split() or text.split(),
        [(field, _range(field, value)) for field, value in filters if field in ("level", "ev")],
        [value for field, value in filters if field == "role"],
        [value for field, value in filters if field == "keyword"],
    )


def _range(field: str, value: str) -> range:
    if not (match := _RANGE.fullmatch(value)):
        raise TrackerError(
            f'"{field}:{value[:20]}" needs a number or a range, such as {field}:2 or {field}:1-3.'
        )
    least, dash, most, plus = match.groups()
    ends = sorted([int(least or 0), int(most or (limits.NUMBER if dash or plus else least))])
    return range(ends[0], ends[1] + 1)

"""Lines of toned text. A tone says what words mean; each screen chooses how that looks."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from tracker.model.combatant import Combatant

Tone = Literal[
    "plain",
    "dim",
    "rule",
    "strong",
    "hero",
    "foe",
    "good",
    "warn",
    "bad",
    "focus",
    "key",
    "accent",
    "code",
    "caret",
]


class Span(NamedTuple):
    text: str
    tone: Tone = "plain"
    lit: bool = False
    """Under the cursor."""
    label: bool = False
    """Wrapped rows line up after it."""


Line = tuple[Span, ...]


def line(*parts: str | Span | Line | None) -> Line:
    """Leaves out parts that are empty, so that optional ones can be written inline."""
    spans: list[Span] = []
    for part in parts:
        if not part:
            continue
        if isinstance(part, Span):
            if part.text:
                spans.append(part)
        elif isinstance(part, str):
            spans.append(Span(part))
        else:
            spans += part
    return tuple(spans)


def joined(parts: Iterable[str | Span | Line | None], gap: str | Span = "  ") -> Line:
    spans: list[Span] = []
    for part in parts:
        if part and (each := line(part)):
            spans += line(gap, each) if spans else each
    return tuple(spans)


def words(spans: Line) -> str:
    return "".join(span.text for span in spans)


def dim(text: str) -> Span:
    return Span(text, "dim")


def named(one: Combatant | None) -> Span:
    return Span(one.name, "hero" if one.side == "heroes" else "foe") if one else Span("Someone", "dim")


def lit(spans: Line) -> Line:
    return tuple(Span(span.text, span.tone, True) for span in spans)


def bar(filled: int, whole: int, width: int) -> int:
    """How many cells to fill: anything above nothing shows, and only the whole fills them all."""
    if filled <= 0 or whole <= 0:
        return 0
    return width if filled >= whole else max(1, min(width - 1, round(width * filled / whole)))


def aside(*notes: str) -> Span:
    shown = ", ".join(filter(None, notes))
    return dim(f" ({shown})" if shown else "")


def figure(name: str, value: object) -> Line:
    """Joined by no-break spaces, so that wrapping keeps a figure with its name."""
    return line(dim(f"{name} ".replace(" ", "\xa0")), str(value))


def pips(name: str, left: int, most: int) -> Line:
    return line(figure(name, ""), Span("●" * left, "accent"), dim("○" * (most - left)))

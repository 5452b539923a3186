"""An encounter before it is played: its creatures in their places, its objective and its notes."""

from collections.abc import Iterator

from tracker.model.encounter import Briefing, Recruit
from tracker.model.lines import Line, Span, dim, joined, line


def place(recruit: Recruit) -> Line:
    arrival = f"round {recruit.arrives}" if recruit.arrives else "waiting" if recruit.waiting else ""
    tags = (
        "object" if recruit.sheet.object else "",
        f"with {recruit.captain}" if recruit.captain else "",
        f"group {recruit.group}" if recruit.group else "",
        arrival,
        "hidden" if recruit.hidden else "",
        f"{recruit.min_heroes}+ heroes" if recruit.min_heroes else "",
        recruit.effects,
    )
    return joined(map(dim, tags), dim(", "))


def recruit_row(recruit: Recruit) -> Line:
    name = Span(recruit.sheet.name, "hero" if recruit.side == "heroes" else "foe")
    return joined([line(Span(f"{recruit.count:>2} ", "strong"), name), place(recruit)])


def briefing_lines(briefing: Briefing) -> Iterator[Line]:
    if briefing.objective:
        yield line(dim("Objective: "), Span(briefing.objective, "strong"))
    yield from (line(dim("Note: "), note) for note in briefing.notes)

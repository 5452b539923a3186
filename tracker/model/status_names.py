"""What is typed as a condition's name. Any name works, but one that reads as effect text means that."""

import re

from tracker.model.clauses import Reminder, Status
from tracker.model.effect_parts import TYPE, acts
from tracker.model.effect_text import has_potency, parts_of
from tracker.model.spelling import asked

_DEFENCE = rf"(?:({TYPE}|damage):? )?(weakness|immunity)(?: to)?(?: ({TYPE}))?:? (\d+)"


def statuses_in(name: str) -> list[Status]:
    """`slowed and dazed (EoT)` is two, and `smoke and mirrors` is one."""
    parts = parts_of(name)
    statuses = [part for part in parts if isinstance(part, Status) and part.on == "target"]
    says_more = any(acts(status) or status != Status(status.name) for status in statuses)
    return statuses if says_more and statuses == parts and not has_potency([name]) else [Status(name)]


def slip_in(name: str) -> str | None:
    """The question to ask of a name that looks as if it acted, and would not."""
    if match := re.fullmatch(_DEFENCE, name):
        right = f"{match[1] or match[3] or 'damage'} {match[2]} {match[4]}"
        return None if name == right else asked(name, [right])
    slips = (part.text for part in parts_of(name) if isinstance(part, Reminder) and part.meant)
    return next(slips, None)

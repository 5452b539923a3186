"""The log's last rows. Commands are narrated only as they come into view."""

from typing import NamedTuple

from tracker.model.events import AbilityUsed, Damaged, PotencyJudged
from tracker.model.lines import Line, aside, line
from tracker.session.givers import credit
from tracker.session.history import History
from tracker.views.cells import wrap
from tracker.views.narration import narrate

_KEPT = 2000


class _Told(NamedTuple):
    lines: list[Line]
    is_result: bool


class Log:
    def __init__(self) -> None:
        self._history: History | None = None
        self._told: dict[int, _Told] = {}

    def rows(self, history: History, position: int, width: int, count: int) -> list[Line]:
        """Up to `count` rows, ending with the command that led to this position."""
        rows: list[Line] = []
        for at in reversed(range(position)):
            for told in reversed(self._command(history, at).lines):
                rows += reversed(wrap(told, width))
                if len(rows) >= count:
                    return rows[:count][::-1]
        return rows[::-1]

    def overhang(self, history: History, position: int, width: int, room: int) -> int:
        """How far to scroll back for a long result to be read from its start."""
        last = self._command(history, position - 1) if position else None
        rows = sum(len(wrap(told, width)) for told in last.lines) if last and last.is_result else 0
        return max(0, rows - room)

    def _command(self, history: History, at: int) -> _Told:
        if history is not self._history or len(self._told) > _KEPT:
            self._history, self._told = history, {}
        if (number := history.trail[at]) not in self._told:
            steps = next(history.story(at, at + 1))
            is_result = isinstance(steps[0].event, AbilityUsed | Damaged | PotencyJudged)
            lines = narrate(steps)
            lines[:1] = [line(first, aside(credit(history.record(at).by))) for first in lines[:1]]
            self._told[number] = _Told(lines, is_result)
        return self._told[number]

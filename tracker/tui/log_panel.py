"""The log's last rows. Commands are narrated only as they come into view."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from tracker.model.events import AbilityUsed, Damaged, Joined, Noted, PotencyJudged
from tracker.model.evolve import Step
from tracker.model.lines import Line, Span, aside, dim, line, named
from tracker.model.numbering import split_number
from tracker.session.givers import credit
from tracker.session.history import History
from tracker.views.cells import fit, width_of, wrap
from tracker.views.forecast import by_target
from tracker.views.narration import narrate, sentence

_KEPT = 2000
_INDENT = 2
_LOOKED_BACK = 40
"""In commands."""


class _Told(NamedTuple):
    lines: list[Line]
    is_result: bool


class Log:
    def __init__(self, key: str) -> None:
        """`key` shows a reminder in full."""
        self._key = key
        self._history: History | None = None
        self._told: dict[tuple[int, int], _Told] = {}

    def rows(self, history: History, position: int, width: int, count: int) -> list[Line]:
        """Up to `count` rows, ending with the command that led to this position."""
        rows: list[Line] = []
        for at in reversed(range(position)):
            for told in reversed(self._command(history, at, width).lines):
                rows += reversed(wrap(told, width))
                if len(rows) >= count:
                    return rows[:count][::-1]
        return rows[::-1]

    def result_rows(self, history: History, position: int, width: int) -> int:
        """How long the last command is, if it is a result, which is to be read from its start."""
        last = self._command(history, position - 1, width) if position else None
        return sum(len(wrap(told, width)) for told in last.lines) if last and last.is_result else 0

    def _command(self, history: History, at: int, width: int) -> _Told:
        if history is not self._history or len(self._told) > _KEPT:
            self._history, self._told = history, {}
        if (number := (history.trail[at], width)) not in self._told:
            steps = next(history.story(at, at + 1))
            is_result = isinstance(steps[0].event, AbilityUsed | Damaged | PotencyJudged)
            lines = _narrated(steps, partial(self._briefly, width, _arrivals(steps)))
            lines[:1] = [line(first, aside(credit(history.record(at).by))) for first in lines[:1]]
            self._told[number] = _Told(lines, is_result)
        return self._told[number]

    def _briefly(self, width: int, arrivals: list[Joined], step: Step) -> Line | None:
        """All who join take one row, and so does a reminder, which if cut ends in the key for the rest."""
        if arrivals and isinstance(step.event, Joined):
            return _joining(arrivals, width - _INDENT) if step.event is arrivals[0] else None
        told, room = sentence(step), width - _INDENT
        if not (told and (reminder := _reminder(step))) or width_of(told) <= room:
            return told
        text = line(Span(reminder.text, "warn"))
        if width_of(text) <= room:
            return text
        return line(fit(text, max(0, room - len(self._key) - 1)), " ", Span(self._key, "key"))


def _narrated(steps: Sequence[Step], tell: Callable[[Step], Line | None]) -> list[Line]:
    """An ability on several creatures has a row for each, as its preview had."""
    first = steps[0]
    if not isinstance(first.event, AbilityUsed) or len(set(first.event.targets)) < 2:
        return narrate(steps, tell)
    rows = by_target(first.before, first.event.targets, steps, {}, tell)
    named_below = sum(row[0].label for row in rows) >= len(first.event.targets)
    head = first._replace(event=first.event.but(targets=())) if named_below else first
    return [*narrate([head], tell), *(line("  ", row) for row in rows)]


def _arrivals(steps: Sequence[Step]) -> list[Joined]:
    return [step.event for step in steps if isinstance(step.event, Joined)]


def _joining(arrivals: list[Joined], width: int) -> Line:
    """The roster shows their labels, and who is hidden or waiting."""
    if len(arrivals) == 1:
        return line(named(arrivals[0].combatant), dim(" is added"))
    kinds = Counter(split_number(it.combatant.name).kind for it in arrivals)
    names = ", ".join(kind if count == 1 else f"{kind} ×{count}" for kind, count in kinds.items())
    return fit(line(dim(f"{len(arrivals)} added: {names}")), width)


def _reminder(step: Step) -> Noted | None:
    return step.event if isinstance(step.event, Noted) and step.event.kind == "reminder" else None


def latest_reminders(history: History) -> list[Line]:
    commands = list(history.story(max(0, history.position - _LOOKED_BACK), history.position))
    found = (it for steps in reversed(commands) for it in map(_reminder, steps) if it)
    texts = dict.fromkeys((it.about, it.text) for it in found)
    return [
        row
        for about, text in texts
        for row in (*([line(Span(about, "strong"))] if about else []), line(text), ())
    ]

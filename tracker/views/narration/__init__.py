"""Events as sentences, for the log, the preview and `tracker do`."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any

from tracker.engine.display import Sentence
from tracker.engine.ruleset import Ruleset
from tracker.model import events as e
from tracker.model.commands import Command, Redo, Undo
from tracker.model.evolve import Step
from tracker.model.lines import Line, Span, line
from tracker.rulesets import RULESETS
from tracker.views.narration import action, table  # noqa: F401 (they register their sentences)
from tracker.views.narration.phrases import SENTENCES, SPANS, STANDINGS, lasting, owed_roll

__all__ = ["SPANS", "STANDINGS", "lasting", "narrate", "owed_roll", "report", "sentence"]

_HEADINGS = (e.FightStarted, e.FightEnded, e.RoundStarted, e.TurnStarted, e.AbilityUsed, e.Rested, e.Joined)


@cache
def _tellers(kind: type, *rulesets: Ruleset) -> list[Callable[[Step, Any], Line | None]]:
    """Any game's, since an old save may hold an event that its own rules no longer make."""
    declared = (it.tell for rules in rulesets for it in rules.declared(Sentence) if it.kind is kind)
    return [*dict.fromkeys(declared), *([SENTENCES[kind]] if kind in SENTENCES else [])]


def sentence(step: Step) -> Line | None:
    """None for bookkeeping that the table need not hear of. A mechanic's words come before the shared."""
    for tell in _tellers(type(step.event), *RULESETS.values()):
        if told := tell(step, step.event):
            return told
    return None


def narrate(steps: Iterable[Step], tell: Callable[[Step], Line | None] = sentence) -> list[Line]:
    """One command: what follows from a line is indented under it."""
    lines: list[Line] = []
    steps = list(steps)
    if any(type(step.event) is e.TurnStarted for step in steps):  # which says that the last turn has ended
        steps = [step for step in steps if type(step.event) is not e.TurnEnded]
    for step in steps:
        if told := tell(step):
            lines.append(line("  ", told) if lines and not isinstance(step.event, _HEADINGS) else told)
    return lines


def report(command: Command, steps: Iterable[Step]) -> list[Line]:
    """What a command did. An undo or a redo names what it concerns."""
    lines = narrate(steps)
    if isinstance(command, Undo | Redo):
        verb = "Undone" if isinstance(command, Undo) else "Redone"
        if command.steps > 1:
            return [line(Span(f"{verb}: ", "warn"), f"{command.steps} commands")]
        return [line(Span(f"{verb}: ", "warn"), *lines[:1])]
    return lines

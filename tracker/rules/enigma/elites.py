"""Elites: several turns and that many times the Life, fixed by the size of the party when they join."""

from collections.abc import Iterator

from tracker.model import limits
from tracker.model.sheet import Sheet
from tracker.model.state import State
from tracker.rules.core.roster import Mustering, Shape
from tracker.rules.engine import Mechanic

ELITES = Mechanic("Elites")


def elite_turns(sheet: Sheet, heroes: int) -> int:
    return sheet.turns if sheet.turns > 1 else min(max(2, heroes // 2), limits.TURNS)


@ELITES.on(Mustering)
def _scale(state: State, question: Mustering) -> Iterator[Shape]:
    sheet = question.recruit.sheet
    if sheet.elite:
        turns = elite_turns(sheet, len(state.party()))
        yield Shape(question.health * turns, turns)

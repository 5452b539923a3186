"""Elites: several turns and that many times the Life, fixed by the size of the party when they join."""

from collections.abc import Iterator

from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.roster import Mustering, Shape
from tracker.engine.ruleset import Situation
from tracker.model import limits
from tracker.model.sheet import Sheet

ELITES = Mechanic("Elites")


def elite_turns(sheet: Sheet, heroes: int) -> int:
    return sheet.turns if sheet.turns > 1 else min(max(2, heroes // 2), limits.TURNS)


@ELITES.answers(Mustering)
def _scale(now: Situation, question: Mustering) -> Iterator[Shape]:
    sheet = question.recruit.sheet
    if sheet.elite:
        turns = elite_turns(sheet, len(now.state.party()))
        yield Shape(question.health * turns, turns)

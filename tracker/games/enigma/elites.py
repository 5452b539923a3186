"""Elites: several turns and that many times the Life, fixed by the size of the party when they join."""

from collections.abc import Iterator

from tracker.engine.display import Reads
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.sheets import Build, Building
from tracker.engine.ruleset import Situation
from tracker.model import limits
from tracker.model.sheet import Sheet

ELITES = Mechanic("Elites")

ELITES.declare(Reads(sheet="elite"))


def elite_turns(sheet: Sheet, heroes: int) -> int:
    return sheet.turns if sheet.turns > 1 else min(max(2, heroes // 2), limits.TURNS)


@ELITES.answers(Building)
def _scale(now: Situation, question: Building) -> Iterator[Build]:
    if question.sheet.elite:
        turns = elite_turns(question.sheet, len(now.state.party()))
        yield Build(question.health * turns, turns)

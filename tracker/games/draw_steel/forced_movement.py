"""Stability: a creature is pushed, pulled or slid that many squares less."""

from collections.abc import Iterator

from tracker.engine.display import CardRow, CardRows, Reads
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.corrections import sheet_number
from tracker.engine.mechanics.impacts import Bracing
from tracker.engine.ruleset import Situation
from tracker.model.lines import figure

STABILITY = Mechanic("stability")

STABILITY.declare(Reads(sheet="stability"))
STABILITY.declare(sheet_number("stability"))


@STABILITY.answers(Bracing)
def _stand_firm(_: Situation, question: Bracing) -> Iterator[tuple[int, str]]:
    if stability := question.who.sheet.stability:
        yield stability, f"stability {stability}"


@STABILITY.answers(CardRows)
def _card(_: Situation, question: CardRows) -> Iterator[CardRow]:
    if question.who.sheet.stability:
        yield CardRow("traits", figure("stability", question.who.sheet.stability))

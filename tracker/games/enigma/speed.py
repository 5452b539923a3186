"""Speed is the faces of the Navigate die. It is in play only where no other game's stat blocks are."""

from collections.abc import Iterator

from tracker.engine.display import CardRow, CardRows, JsonKey
from tracker.engine.mechanic import Mechanic
from tracker.engine.ruleset import Situation
from tracker.model.combatant import Combatant
from tracker.model.lines import figure

SPEED = Mechanic("Speed")


def speed(one: Combatant) -> int:
    base = one.sheet.base_die("navigate") if one.sheet.squares is None else one.sheet.squares
    return 0 if one.has("speed 0") else base // 2 if one.has("speed halved") else base


SPEED.declare(JsonKey("speed", lambda _, one: speed(one) if one.is_creature else one.sheet.squares))


@SPEED.answers(CardRows)
def _card(_: Situation, question: CardRows) -> Iterator[CardRow]:
    if not question.who.sheet.speed:
        yield CardRow("traits", figure("speed", speed(question.who)))

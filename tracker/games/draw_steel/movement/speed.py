"""How far a creature can move now. The tracker has no map, so this is only reported."""

import re
from collections.abc import Iterator

from tracker.engine.display import CardRow, CardRows, JsonKey
from tracker.engine.mechanic import Mechanic
from tracker.engine.rules.modifying import beyond_doubt, changed_speed
from tracker.engine.ruleset import Situation
from tracker.model.combatant import Combatant
from tracker.model.lines import figure

SPEED_IN_SQUARES = Mechanic("speed in squares")

_ROOTED = ("grabbed", "restrained", "unconscious")
_SLOWED = 2
_WITH_CAPTAIN = r"(?i)\+(\d{1,3}) (?:bonus to )?speed|speed \+(\d{1,3})"


def speed(now: Situation, one: Combatant) -> int | None:
    if (squares := one.sheet.squares) is None:
        return None
    spared = {it.on for it, _ in beyond_doubt(now, one, "speed despite")}
    if any(one.has(name) for name in _ROOTED if name not in spared):
        return 0
    if one.captain is not None and (led := re.search(_WITH_CAPTAIN, one.sheet.with_captain)):
        squares += int(led[1] or led[2])
    squares = changed_speed(now, one, squares)
    if "slowed" in spared or not one.has("slowed"):
        return squares
    return min(squares, max((it.amount for it, _ in beyond_doubt(now, one, "slowed speed")), default=_SLOWED))


SPEED_IN_SQUARES.declare(JsonKey("speed", speed))


@SPEED_IN_SQUARES.answers(CardRows)
def _card(now: Situation, question: CardRows) -> Iterator[CardRow]:
    if (squares := speed(now, question.who)) is not None and squares != question.who.sheet.squares:
        yield CardRow("traits", figure("speed now", squares))

"""How far a creature can move now. The tracker has no map, so this is only reported."""

from tracker.engine.display import JsonKey
from tracker.engine.mechanic import Mechanic
from tracker.model.combatant import Combatant

SPEED_IN_SQUARES = Mechanic("speed in squares")

_ROOTED = ("grabbed", "restrained", "unconscious", "speed 0")
_SLOWED = 2


def speed(one: Combatant) -> int | None:
    if (squares := one.sheet.squares) is None:
        return None
    if any(map(one.has, _ROOTED)):
        return 0
    if one.has("speed halved"):
        squares //= 2
    return min(squares, _SLOWED) if one.has("slowed") else squares


SPEED_IN_SQUARES.declare(JsonKey("speed", lambda _, one: speed(one)))

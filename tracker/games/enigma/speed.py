"""Speed is the faces of the Navigate die, changed by armor. Only rules with no other stat blocks have it."""

from collections.abc import Iterator

from tracker.engine.display import CardRow, CardRows, JsonKey
from tracker.engine.mechanic import Mechanic
from tracker.engine.rules.modifying import changed_speed
from tracker.engine.ruleset import Situation
from tracker.model.armor_types import ARMOR_FIGURES
from tracker.model.combatant import Combatant
from tracker.model.lines import figure

SPEED = Mechanic("Speed")


def speed(now: Situation, one: Combatant) -> int:
    sheet, armor = one.sheet, ARMOR_FIGURES.get(one.sheet.armor_type)
    by_its_die = sheet.base_die("navigate") + (armor.speed if armor else 0)
    base = by_its_die if sheet.squares is None else sheet.squares
    return changed_speed(now, one, base)


SPEED.declare(JsonKey("speed", lambda now, one: speed(now, one) if one.is_creature else one.sheet.squares))


@SPEED.answers(CardRows)
def _card(now: Situation, question: CardRows) -> Iterator[CardRow]:
    sheet, squares = question.who.sheet, speed(now, question.who)
    if not sheet.speed:
        yield CardRow("traits", figure("speed", squares))
    elif sheet.squares not in (None, squares):
        yield CardRow("traits", figure("speed now", squares))

"""Speed is the faces of the Navigate die, changed by armor. Only rules with no other stat blocks have it."""

from collections.abc import Iterator

from tracker.engine.display import CardRow, CardRows, JsonKey
from tracker.engine.mechanic import Mechanic
from tracker.engine.ruleset import Situation
from tracker.model.armor_types import ARMOR_FIGURES
from tracker.model.combatant import Combatant
from tracker.model.lines import figure

SPEED = Mechanic("Speed")


def speed(one: Combatant) -> int:
    sheet, armor = one.sheet, ARMOR_FIGURES.get(one.sheet.armor_type)
    by_its_die = sheet.base_die("navigate") + (armor.speed if armor else 0)
    base = by_its_die if sheet.squares is None else sheet.squares
    return 0 if one.has("speed 0") else base // 2 if one.has("speed halved") else base


SPEED.declare(JsonKey("speed", lambda _, one: speed(one) if one.is_creature else one.sheet.squares))


@SPEED.answers(CardRows)
def _card(_: Situation, question: CardRows) -> Iterator[CardRow]:
    if not question.who.sheet.speed:
        yield CardRow("traits", figure("speed", speed(question.who)))

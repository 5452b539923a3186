"""Life Points: at 0 a foe is dead, and a hero is in Mortal Peril."""

from tracker.model.combatant import Combatant
from tracker.model.commands import Sacrifice
from tracker.model.errors import TrackerError
from tracker.model.events import StandingChanged
from tracker.model.terms import Standing
from tracker.rules.engine import Fight, Mechanic, Vitality

MORTAL_PERIL = Mechanic("Mortal Peril")


def _standing(one: Combatant) -> Standing:
    if one.health > 0:
        return "ok"
    return "mortal_peril" if one.side == "heroes" and not (one.dead or one.minion_health) else "dead"


LIFE = Vitality(
    max_health=lambda sheet, _: sheet.health or sheet.base_die("endure"),
    stops_at_zero=lambda _: True,
    standing=_standing,
)


@MORTAL_PERIL.on(Sacrifice)
def _sacrifice(fight: Fight, command: Sacrifice) -> None:
    one = fight[command.who]
    if one.dead:
        raise TrackerError(f"{one.name} is already dead.")
    if one.standing != "mortal_peril":
        fight.refuse(f"{one.name} is not in Mortal Peril.")
    fight.note(f"{one.name} makes the sacrifice.")
    fight.count(one.id, "health", 0)
    if not fight[one.id].dead:
        fight.emit(StandingChanged(who=one.id, standing="dead"))

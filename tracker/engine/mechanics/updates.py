"""Giving a hero a newer sheet, while all that play has done to them stays."""

from tracker.engine.decision import Decision
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.sheets import attached, build_of, keep_wounds
from tracker.engine.ruleset import Situation
from tracker.model.base import Text
from tracker.model.combatant import Combatant
from tracker.model.commands import Command
from tracker.model.errors import TrackerError
from tracker.model.events import SheetChanged
from tracker.model.sheet import Sheet

UPDATES = Mechanic("updates")

_WHY = "new sheet"
_OF_THE_DAY_IT_JOINED = ("name", "wounds", "temp", "surges", "recoveries_used", "victories", "xp")


class Update(Command):
    who: int
    sheet: Sheet
    entry: Text = ""
    """The library's entry, if the GM named one."""


def updated_sheet(now: Situation, one: Combatant, newer: Sheet) -> Sheet:
    """An export also says how its hero stood that day, and of that the save knows better."""
    old = one.sheet
    sheet = attached(now, newer).but(**{field: getattr(old, field) for field in _OF_THE_DAY_IT_JOINED})
    if sheet.resource and old.resource:
        return sheet.but(resource=sheet.resource.but(value=old.resource.value, tracked=old.resource.tracked))
    return sheet


@UPDATES.on(Update)
def _update(decision: Decision, command: Update) -> None:
    one = decision[command.who]
    old, new = one.sheet, updated_sheet(decision, one, command.sheet)
    if one.minion_health or new.minion:
        raise TrackerError("A squad cannot be updated. Remove it, and add it again.")
    if new == old:
        decision.note(f"No change: {one.name} has that sheet already.")
        return
    if new.level < old.level:
        decision.refuse(
            "older sheet", f"{one.name} is of level {old.level}; that sheet is of level {new.level}."
        )
    what = "takes the newer sheet" if new.level == old.level else f"level {old.level} → {new.level}"
    decision.emit(SheetChanged(who=one.id, sheet=new, what=what))
    was, build = (build_of(decision, sheet, one.side) for sheet in (old, new))
    if build.turns != was.turns:
        decision.count(one.id, "turns", build.turns, _WHY)
    if build.health:
        keep_wounds(decision, one, build.health, _WHY)
    gains = {"armor": new.armor - old.armor, "recoveries": (new.recoveries or 0) - (old.recoveries or 0)}
    for spendable, gained in gains.items():
        decision.count(one.id, spendable, max(0, one.count(spendable) + gained), _WHY)

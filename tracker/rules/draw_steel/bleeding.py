"""Bleeding: exertion costs 1d6 + level, once for each action."""

from tracker.model.commands import Act
from tracker.model.events import RollOwed
from tracker.rules.core.damage import Blow, deal
from tracker.rules.core.owed import owe
from tracker.rules.draw_steel.power_roll import Tested
from tracker.rules.engine import Fight, Mechanic
from tracker.rules.signals import Answered, Resolved

BLEEDING = Mechanic("bleeding")

_PHYSICAL = {"might", "agility"}


def _bleed(fight: Fight, who: int) -> None:
    one = fight[who]
    already = (e.owed for e in fight.events if isinstance(e, RollOwed))
    if any(owed.kind == "bleeding" and owed.who == who for owed in already):
        return
    if one.max_health is None:
        fight.note(f"{one.name} is bleeding, and loses 1d6 + their level.")
    elif not one.dead:
        owe(fight, kind="bleeding", who=who, dice=f"d6+{one.sheet.level}")


@BLEEDING.on(Resolved)
def _after_an_ability(fight: Fight, resolved: Resolved) -> None:
    user, ability, _, _ = resolved.attempt
    rolled = ability.roll_characteristics
    physical = bool(rolled) and user.sheet.best(*rolled) in _PHYSICAL
    if user.has("bleeding") and (physical or ability.action in ("action", "reaction")):
        _bleed(fight, user.id)


@BLEEDING.on(Act)
def _after_an_action_that_is_not_on_the_sheet(fight: Fight, command: Act) -> None:
    if fight[command.who].has("bleeding"):
        _bleed(fight, command.who)


@BLEEDING.on(Tested)
def _after_a_test(fight: Fight, test: Tested) -> None:
    if test.characteristic in _PHYSICAL and fight[test.who].has("bleeding"):
        _bleed(fight, test.who)


@BLEEDING.on(Answered)
def _lose_health(fight: Fight, answer: Answered) -> None:
    owed, result = answer
    if owed.kind == "bleeding":
        deal(fight, owed.who, Blow(result + fight[owed.who].sheet.level, kind="loss", why="bleeding"))

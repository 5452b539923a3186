"""Bleeding: exertion costs 1d6 + level, once for each action."""

from tracker.engine.decision import Decision
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.conditions import immunity_to
from tracker.engine.mechanics.damage import Blow, deal
from tracker.engine.mechanics.owed import owe
from tracker.engine.rules.modifying import modifiers
from tracker.engine.signals import Answered, Resolved, TakenOffers
from tracker.games.draw_steel.rolls.characteristic_tests import Tested
from tracker.model.combatant import Combatant
from tracker.model.commands import Act
from tracker.model.events import RollOwed
from tracker.model.offers import Moment

BLEEDING = Mechanic("bleeding")

_BLED = "bled in command"
_PHYSICAL = {"might", "agility"}


def _bleeds(decision: Decision, who: int) -> bool:
    """Not from what it is doing just now."""
    new = (effect for effect in decision[who].effects if effect.origin and effect.source == who)
    fresh = {it.name for it in new if it not in (decision.before.get(who) or decision[who]).effects}
    found = modifiers(decision, Moment(kind="exerting", subject=who), lambda it: it.kind == "exertion hurts")
    causes = {cause for _, cause in found} - fresh
    if causes - {"bleeding"} and immunity_to(decision, who, "bleeding"):
        causes &= {"bleeding"}  # Another status that makes it bleed is no way round an immunity.
    return bool(causes)


def _goes_on_with_its_action(decision: Decision, one: Combatant) -> bool:
    """It has bled for the command that offered this strike."""
    bled = one.marks.get(_BLED, -1)
    return any(it.continues_a_use and it.serial == bled for it in decision.notes(TakenOffers))


def _bleed(decision: Decision, who: int) -> None:
    one = decision[who]
    already = (e.owed for e in decision.events if isinstance(e, RollOwed))
    owes_it = any(owed.kind == "bleeding" and owed.who == who for owed in already)
    if owes_it or _goes_on_with_its_action(decision, one):
        return
    decision.mark(who, _BLED, decision.serial)
    if one.max_health is None:
        decision.note(f"{one.name} is bleeding, and loses 1d6 + their level.")
    elif not one.dead:
        owe(decision, kind="bleeding", who=who, dice=f"d6+{one.sheet.level}")


@BLEEDING.on(Resolved)
def _after_an_ability(decision: Decision, resolved: Resolved) -> None:
    user, ability, _, _ = resolved.attempt
    rolled = ability.roll_characteristics
    physical = bool(rolled) and user.sheet.best(*rolled) in _PHYSICAL
    if (physical or ability.action in ("action", "reaction")) and _bleeds(decision, user.id):
        _bleed(decision, user.id)


@BLEEDING.on(Act)
def _after_an_action_that_is_not_on_the_sheet(decision: Decision, command: Act) -> None:
    if _bleeds(decision, command.who):
        _bleed(decision, command.who)


@BLEEDING.on(Tested)
def _after_a_test(decision: Decision, test: Tested) -> None:
    if test.characteristic in _PHYSICAL and _bleeds(decision, test.who):
        _bleed(decision, test.who)


@BLEEDING.on(Answered)
def _lose_health(decision: Decision, answer: Answered) -> None:
    owed, result = answer
    if owed.kind == "bleeding":
        deal(
            decision,
            owed.who,
            Blow(result + decision[owed.who].sheet.level, kind="loss", why="bleeding", own_cost=True),
        )

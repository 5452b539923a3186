"""A beastheart's companion: the abilities that only it can use, the actions that they split, and rampage."""

from tracker.engine.decision import Decision
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.abilities import Answering
from tracker.engine.once import use_up, used
from tracker.engine.signals import Attempt
from tracker.games.draw_steel.resources.costs import prices, purse
from tracker.model.combatant import Combatant
from tracker.model.events import FightStarted, Refunded
from tracker.model.state import State

COMPANIONS = Mechanic("companions")

_RAMPAGE = "rampage"
_THE_OTHER = {"action": "maneuver", "maneuver": "action"}


def _companion(state: State, hero: Combatant) -> Combatant | None:
    """One that has died may have been replaced."""
    theirs = (one for one in state.servants(hero) if one.sheet.is_companion and not one.waiting)
    return min(theirs, key=lambda one: one.dead, default=None)


def _has_rampage(hero: Combatant) -> bool:
    return any(_RAMPAGE in ability.counters for ability in hero.sheet.abilities)


@COMPANIONS.on(FightStarted)
def _left_behind(decision: Decision, _: FightStarted) -> None:
    for hero in decision.state.party():
        if _has_rampage(hero) and not decision.state.servants(hero):
            decision.warn(f"{hero.name}'s companion is not in the fight: add it from the library.")


@COMPANIONS.on(Answering)
def _its_own_abilities(decision: Decision, signal: Answering) -> None:
    """They are on the hero's card too, since the turn is the hero's."""
    command, ability, taken = signal
    if taken or "companion" not in ability.keywords:
        return
    companion = _companion(decision.state, decision[command.who])
    if companion and any(it.name == ability.name for it in companion.sheet.abilities):
        decision.tell(command.but(who=companion.id, ability=ability.name))
        taken.append(True)


@COMPANIONS.on(Attempt)
def _one_each(decision: Decision, attempt: Attempt) -> None:
    """Only warned of, as a second main action is."""
    state, user, action = decision.state, attempt.user, attempt.ability.action
    if (
        action in _THE_OTHER
        and state.is_acting(user)
        and (companion := _companion(state, state.keeper(user)))
    ):
        if companion.takes_turns and used(state, user.id, f"took {_THE_OTHER[action]}", "turn"):
            decision.warn(f"{user.name} takes the main action or the maneuver, and their partner the other.")
        use_up(decision, user.id, f"took {action}", "turn")


@COMPANIONS.on(Attempt)
def _ferocity_feeds_rampage(decision: Decision, attempt: Attempt) -> None:
    """The price is paid once the ability has landed, but the strike that starts a rampage is part of it."""
    hero = decision.state.keeper(attempt.user)
    if _has_rampage(hero):
        price, held = sum(prices(decision, attempt)), purse(decision.state, hero)
        price = price if held is None else min(price, held)
        _add_rampage(decision, hero.id, price, "ferocity spent")


@COMPANIONS.on(Refunded)
def _and_takes_it_back(decision: Decision, event: Refunded) -> None:
    _add_rampage(decision, event.payment.who, -event.payment.amount, "refunded")


def _add_rampage(decision: Decision, payer: int, change: int, why: str) -> None:
    hero = decision[payer]
    if decision.state.in_combat and _has_rampage(hero) and (companion := _companion(decision.state, hero)):
        decision.count(companion.id, _RAMPAGE, max(0, companion.count(_RAMPAGE) + change), why)

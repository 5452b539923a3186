"""Healing, temporary health, and keeping each creature's standing true to its health."""

from tracker.engine.decision import Decision
from tracker.engine.mechanic import Mechanic
from tracker.engine.rules.modifying import barred, modifiers
from tracker.engine.signals import Happened, Mending
from tracker.model.commands import Heal
from tracker.model.dice import Purpose, formula
from tracker.model.events import Counted, Damaged, FightEnded, Healed, Joined, StandingChanged
from tracker.model.offers import Moment

HEALTH = Mechanic("health")
_HINDRANCES = ("no healing", "healing halved")
"""The worst first."""


def present(decision: Decision, who: int) -> None:
    """Refuse to involve a creature that is out of the fight."""
    one = decision[who]
    if one.dead:
        decision.refuse(f"dead {who}", f"{one.name} is dead.")
    elif one.waiting:
        decision.refuse(f"waiting {who}", f"{one.name} has not arrived yet.")


class Unsettled(set[int]):
    """Those at 0 whose standing waits for the rules that fire then."""


def settle(decision: Decision, who: int) -> None:
    one = decision[who]
    if one.max_health is None or who in decision.notes(Unsettled):
        return
    standing = decision.rules.vitality.standing(one)
    if standing == "dead" and not (one.dead or one.minion_health) and barred(decision, one, "cannot die"):
        standing = decision.rules.vitality.standing(one.but(health=decision.rules.vitality.dead_at(one) + 1))
        decision.tell(Happened(Moment(kind="cheats death", subject=who)))
    if standing != one.standing:
        decision.emit(StandingChanged(who=who, standing=standing))


def heal(decision: Decision, who: int, amount: int, why: str = "") -> None:
    decision.tell(Mending(who))
    one = decision[who]
    hindered = modifiers(decision, Moment(kind="healed", subject=who), lambda it: it.kind in _HINDRANCES)
    if hindered:
        modifier, cause = min(hindered, key=lambda it: _HINDRANCES.index(it.modifier.kind))
        decision.note(f"{one.name}: {modifier.kind} ({cause}).")
        amount = 0 if modifier.kind == "no healing" else amount // 2
    if one.max_health is None:
        decision.note(f"{one.name} regains {amount}.")
    else:
        after = max(one.health, min(one.health + amount, one.max_health))
        decision.emit(Healed(who=who, before=one.health, after=after, why=why))


def shield(decision: Decision, who: int, amount: int) -> None:
    """Temporary health does not add up: the larger pool stands."""
    decision.tell(Mending(who))
    one = decision[who]
    if causes := barred(decision, one, "no temporary health"):
        decision.note(f"{one.name} can gain no temporary health ({causes[0]}).")
        return
    if amount > one.temp:
        decision.tell(Happened(Moment(kind="gains temporary health", subject=who)))
    if one.max_health is None:
        decision.note(f"{one.name} gains {amount} temporary health.")
    elif amount > one.temp:
        decision.count(who, "temp", amount, "granted")
    else:
        decision.note(f"{one.name} keeps {one.temp} temporary health: it does not add up.")


@HEALTH.on(Heal)
def _heal(decision: Decision, command: Heal) -> None:
    amount = formula(command.amount).roll(decision.dice, Purpose("healing"))
    for who in command.targets:
        present(decision, who)
        (shield if command.temporary else heal)(decision, who, amount)


@HEALTH.on(Damaged, Healed)
def _health_changed(decision: Decision, event: Damaged | Healed) -> None:
    settle(decision, event.who)


@HEALTH.on(Counted)
def _health_corrected(decision: Decision, event: Counted) -> None:
    if event.who is not None and event.counter in ("health", "max_health"):
        settle(decision, event.who)


@HEALTH.on(Joined)
def _arrives_wounded(decision: Decision, event: Joined) -> None:
    settle(decision, event.combatant.id)


@HEALTH.on(FightEnded)
def _temporary_health_fades(decision: Decision, _: FightEnded) -> None:
    for hero in decision.state.side("heroes"):
        decision.count(hero.id, "temp", 0, "the fight is over")

"""Healing, temporary health, and keeping each creature's standing true to its health."""

from tracker.model.commands import Heal
from tracker.model.dice import formula
from tracker.model.events import Counted, Damaged, FightEnded, Healed, Joined, StandingChanged
from tracker.rules.engine import Fight, Mechanic
from tracker.rules.signals import Mending

HEALTH = Mechanic("health")


def present(fight: Fight, who: int) -> None:
    """Refuse to involve a creature that is out of the fight."""
    one = fight[who]
    if one.dead:
        fight.refuse(f"{one.name} is dead.")
    elif one.waiting:
        fight.refuse(f"{one.name} has not arrived yet.")


def settle(fight: Fight, who: int) -> None:
    one = fight[who]
    if one.max_health is None:
        return
    standing = fight.rules.vitality.standing(one)
    if standing != one.standing:
        fight.emit(StandingChanged(who=who, standing=standing))


def heal(fight: Fight, who: int, amount: int, why: str = "") -> None:
    fight.tell(Mending(who))
    one = fight[who]
    if one.max_health is None:
        fight.note(f"{one.name} regains {amount}.")
    else:
        after = max(one.health, min(one.health + amount, one.max_health))
        fight.emit(Healed(who=who, before=one.health, after=after, why=why))


def shield(fight: Fight, who: int, amount: int) -> None:
    """Temporary health does not add up: the larger pool stands."""
    fight.tell(Mending(who))
    one = fight[who]
    if one.max_health is None:
        fight.note(f"{one.name} gains {amount} temporary health.")
    elif amount > one.temp:
        fight.count(who, "temp", amount, "granted")
    else:
        fight.note(f"{one.name} keeps {one.temp} temporary health: it does not add up.")


@HEALTH.on(Heal)
def _heal(fight: Fight, command: Heal) -> None:
    amount = formula(command.amount).roll(fight.dice, "healing")
    for who in command.targets:
        present(fight, who)
        (shield if command.temporary else heal)(fight, who, amount)


@HEALTH.on(Damaged, Healed)
def _health_changed(fight: Fight, event: Damaged | Healed) -> None:
    settle(fight, event.who)


@HEALTH.on(Counted)
def _health_corrected(fight: Fight, event: Counted) -> None:
    if event.who is not None and event.counter in ("health", "max_health"):
        settle(fight, event.who)


@HEALTH.on(Joined)
def _arrives_wounded(fight: Fight, event: Joined) -> None:
    settle(fight, event.combatant.id)


@HEALTH.on(FightEnded)
def _temporary_health_fades(fight: Fight, _: FightEnded) -> None:
    for hero in fight.state.side("heroes"):
        fight.count(hero.id, "temp", 0, "the fight is over")

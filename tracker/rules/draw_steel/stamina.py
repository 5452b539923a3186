"""Stamina: winded at half, and below 0 a hero is dying, then dead. A killing blow may knock out instead."""

from collections.abc import Iterator

from tracker.model.combatant import Combatant
from tracker.model.commands import KnockOut
from tracker.model.errors import TrackerError
from tracker.model.events import Counted, Damaged, Flagged, Healed, StandingChanged
from tracker.model.sheet import Sheet
from tracker.model.state import State
from tracker.model.terms import Side, Standing
from tracker.rules.core.conditions import end_effects, end_everywhere, impose
from tracker.rules.core.health import settle
from tracker.rules.engine import Fight, Mechanic, Vitality
from tracker.rules.signals import Clearing, Lingering

DYING = Mechanic("dying")

_CAUSE = "dying"


def _max_health(sheet: Sheet, side: Side) -> int | None:
    if sheet.health is None and side == "foes":
        raise TrackerError(f"{sheet.name} needs health: under these rules only a hero may go without.")
    return sheet.health


def _stops_at_zero(one: Combatant) -> bool:
    return one.side == "foes" or bool(one.minion_health)


def _winded_at(one: Combatant) -> int:
    return (one.max_health or 0) // 2


def _dead_at(one: Combatant) -> int:
    return 0 if _stops_at_zero(one) else -_winded_at(one)


def _standing(one: Combatant) -> Standing:
    if one.health <= _dead_at(one) and not one.knocked_out:
        return "dead"
    if one.health <= 0 and not _stops_at_zero(one):
        return "dying"
    return "winded" if one.health <= _winded_at(one) and not one.minion_health else "ok"


STAMINA = Vitality(_max_health, _stops_at_zero, _standing)


@DYING.on(StandingChanged)
def _the_dying_bleed(fight: Fight, event: StandingChanged) -> None:
    if event.standing == "dying":
        impose(fight, event.who, "bleeding", origin=_CAUSE)
    else:
        end_effects(fight, event.who, lambda effect: effect.origin == _CAUSE, "no longer dying")
    if event.standing in ("dying", "dead") and fight[event.who].side == "heroes":
        end_everywhere(
            fight, lambda it: it.name == "marked" and it.source == event.who, "its source has fallen"
        )


@DYING.on(Clearing)
def _nothing_stops_it(fight: Fight, signal: Clearing) -> None:
    if signal.effect.origin == _CAUSE:
        fight.refuse(f"{fight[signal.who].name} bleeds for as long as they are dying.")
    if signal.effect.name == "unconscious" and fight[signal.who].knocked_out:
        one = fight[signal.who]
        fight.refuse(f"{one.name} is knocked out, and wakes when healed.")
        fight.count(one.id, "health", _dead_at(one) + 1, "wakes")


@DYING.on(Lingering)
def _it_outlasts_the_fight(_: State, question: Lingering) -> Iterator[bool]:
    yield question.effect.origin == _CAUSE


@DYING.on(KnockOut)
def _knock_out(fight: Fight, command: KnockOut) -> None:
    one = fight[command.who]
    if not one.dead:
        raise TrackerError(f"A knock-out takes the place of a kill: deal {one.name} the damage first.")
    fight.emit(Flagged(who=one.id, flag="knocked_out", on=True))
    fight.count(one.id, "health", _dead_at(one), "knocked out")  # so that any healing wakes a hero
    settle(fight, one.id)
    impose(fight, one.id, "unconscious")
    impose(fight, one.id, "prone")


@DYING.on(Damaged)
def _more_damage_kills(fight: Fight, event: Damaged) -> None:
    if event.taken and fight[event.who].knocked_out:
        fight.emit(Flagged(who=event.who, flag="knocked_out", on=False))
        settle(fight, event.who)


@DYING.on(Healed, Counted)
def _healing_wakes(fight: Fight, event: Healed | Counted) -> None:
    one = fight.state.get(event.who)
    if one and one.knocked_out and one.health > _dead_at(one):
        fight.emit(Flagged(who=one.id, flag="knocked_out", on=False))
        end_effects(fight, one.id, lambda effect: effect.name == "unconscious", "wakes")

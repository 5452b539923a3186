"""Stamina: winded at half, and below 0 a hero is dying, then dead. A killing blow may knock out instead."""

from collections.abc import Iterator

from click import argument

from tracker.engine.decision import Decision
from tracker.engine.dialog import Dialog, ForEach
from tracker.engine.display import JsonKey
from tracker.engine.grammar import WHO
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.conditions import end_effects, immunity_to, impose
from tracker.engine.mechanics.health import settle
from tracker.engine.ruleset import Situation, Vitality
from tracker.engine.signals import Clearing, Lingering
from tracker.model.combatant import Combatant
from tracker.model.commands import Command
from tracker.model.errors import TrackerError
from tracker.model.events import (
    Counted,
    Damaged,
    EffectApplied,
    EffectEnded,
    Flagged,
    Healed,
    StandingChanged,
)
from tracker.model.sheet import Sheet
from tracker.model.terms import Side, Standing

DYING = Mechanic("dying")

_CAUSE = "dying"

DYING.declare(JsonKey("knocked_out", lambda _, one: one.knocked_out))


class KnockOut(Command):
    who: int


def _max_health(sheet: Sheet, side: Side) -> int | None:
    if sheet.health is None and side == "foes":
        raise TrackerError(f"{sheet.name} needs health: under these rules only a hero may go without.")
    return sheet.health


def _stops_at_zero(one: Combatant) -> bool:
    is_champion = bool(one.sheet.master) and one.sheet.role.startswith("Champion")
    return one.side == "foes" or bool(one.minion_health) or not one.is_creature or is_champion


def _winded_at(one: Combatant) -> int:
    return (one.max_health or 0) // 2


def _dead_at(one: Combatant) -> int:
    return 0 if _stops_at_zero(one) else -_winded_at(one)


def _standing(one: Combatant) -> Standing:
    if one.health <= _dead_at(one) and not one.knocked_out:
        return "dead"
    if one.health <= 0 and not _stops_at_zero(one):
        return "dying"
    has_breath = one.is_creature and not one.minion_health
    return "winded" if has_breath and one.health <= _winded_at(one) else "ok"


STAMINA = Vitality(_max_health, _stops_at_zero, _standing, _dead_at)


@DYING.on(StandingChanged)
def _the_dying_bleed(decision: Decision, event: StandingChanged) -> None:
    if event.standing != "dying":
        end_effects(decision, event.who, lambda effect: effect.origin == _CAUSE, "no longer dying")
    elif cause := immunity_to(decision, event.who, "bleeding"):
        decision.note(f"{decision[event.who].name} is immune to bleeding ({cause}).")
    elif not _bleeds_of_dying(decision[event.who]):  # A status that ended as it fell has seen to that.
        impose(decision, event.who, "bleeding", origin=_CAUSE)


def _bleeds_of_dying(one: Combatant) -> bool:
    return any(it.origin == _CAUSE for it in one.effects)


@DYING.on(EffectApplied, EffectEnded)
def _immunity_comes_and_goes(decision: Decision, event: EffectApplied | EffectEnded) -> None:
    one = decision.state.get(event.who)
    name = event.name if isinstance(event, EffectEnded) else event.effect.name
    if not one or one.standing != "dying" or name == "bleeding":
        return
    if cause := immunity_to(decision, one.id, "bleeding"):
        end_effects(decision, one.id, lambda effect: effect.origin == _CAUSE, cause)
    elif isinstance(event, EffectEnded) and not _bleeds_of_dying(one):
        impose(decision, one.id, "bleeding", origin=_CAUSE)


@DYING.on(Clearing)
def _nothing_stops_it(decision: Decision, signal: Clearing) -> None:
    if signal.effect.origin == _CAUSE:
        decision.refuse("dying", f"{decision[signal.who].name} bleeds for as long as they are dying.")
    if signal.effect.name == "unconscious" and decision[signal.who].knocked_out:
        one = decision[signal.who]
        decision.refuse("knocked out", f"{one.name} is knocked out, and wakes when healed.")
        decision.count(one.id, "health", _dead_at(one) + 1, "wakes")


@DYING.answers(Lingering)
def _it_outlasts_the_fight(_: Situation, question: Lingering) -> Iterator[bool]:
    yield question.effect.origin == _CAUSE


@DYING.on(KnockOut)
def _knock_out(decision: Decision, command: KnockOut) -> None:
    one = decision[command.who]
    if not one.dead:
        raise TrackerError(f"A knock-out takes the place of a kill: deal {one.name} the damage first.")
    decision.emit(Flagged(who=one.id, flag="knocked_out", on=True))
    decision.count(one.id, "health", _dead_at(one), "knocked out")  # so that any healing wakes a hero
    settle(decision, one.id)
    impose(decision, one.id, "unconscious")
    impose(decision, one.id, "prone")


@DYING.on(Damaged)
def _more_damage_kills(decision: Decision, event: Damaged) -> None:
    if event.taken and decision[event.who].knocked_out:
        decision.emit(Flagged(who=event.who, flag="knocked_out", on=False))
        settle(decision, event.who)


@DYING.on(Healed, Counted)
def _healing_wakes(decision: Decision, event: Healed | Counted) -> None:
    one = decision.state.get(event.who)
    if one and one.knocked_out and one.health > _dead_at(one):
        decision.emit(Flagged(who=one.id, flag="knocked_out", on=False))
        end_effects(decision, one.id, lambda effect: effect.name == "unconscious", "wakes")


@DYING.verb("knockout")
@argument("who", type=WHO)
def _knock_out_verb(who: int) -> Command:
    """Turn a kill into unconsciousness."""
    return KnockOut(who=who)


@DYING.key("knock_out", "Z", "Turn a kill into a knock-out")
def _knock_out_key(now: Situation, cursor: Combatant) -> Dialog:
    return ForEach(
        "Knock out", lambda who: KnockOut(who=who), [it for it in now.state.combatants.values() if it.dead]
    )

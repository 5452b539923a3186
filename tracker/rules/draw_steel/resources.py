"""Heroic Resources: gains at the start of the fight and of each turn, and by a class's triggers."""

from collections.abc import Iterator

from tracker.model import limits
from tracker.model.combatant import Combatant
from tracker.model.commands import Gain
from tracker.model.dice import formula
from tracker.model.errors import TrackerError
from tracker.model.events import FightEnded, FightStarted, TurnEnded, TurnStarted
from tracker.model.sheet import Resource
from tracker.model.state import State
from tracker.model.words import counted
from tracker.rules.core.corrections import Fields, Setter, counter, of_combatant, rewrite
from tracker.rules.core.damage import Blow, deal
from tracker.rules.core.owed import owe
from tracker.rules.core.turns import in_combat
from tracker.rules.draw_steel.costs import currency
from tracker.rules.engine import Fight, Mechanic
from tracker.rules.signals import Answered

RESOURCES = Mechanic("Heroic Resources")


def upkeep(one: Combatant) -> int:
    return sum(held.upkeep for held in one.sustained)


def trigger_spent(state: State, one: Combatant, number: int) -> bool:
    assert one.sheet.resource
    once, used = one.sheet.resource.triggers[number - 1].once, one.marks.get(f"trigger {number}")
    return used is not None and (once == "encounter" or (once == "round" and used == state.round))


def _gain(fight: Fight, who: int, amount: int, why: str) -> None:
    one = fight[who]
    if one.counts_resource and amount:
        fight.count(who, "resource", one.resource + amount, why)
    else:
        fight.note(f"{one.name} gains {amount} {currency(one)} ({why}).")


def _turn_gain(fight: Fight, who: int, amount: int) -> None:
    cost = upkeep(fight[who])
    _gain(
        fight,
        who,
        max(0, amount - cost),
        f"turn gain {amount}, less {cost} to persist" if cost else "turn gain",
    )


@RESOURCES.on(FightStarted)
def _victories_pay_out(fight: Fight, _: FightStarted) -> None:
    for hero in fight.state.living("heroes"):
        if hero.counts_resource and hero.victories:
            _gain(fight, hero.id, hero.victories, "Victories")


@RESOURCES.on(TurnStarted)
def _each_turn(fight: Fight, event: TurnStarted) -> None:
    one = fight[event.who]
    if one.counts_resource and one.sheet.resource and (gain := one.sheet.resource.per_turn) and not one.dead:
        if formula(gain).throw:
            owe(fight, kind="resource", who=one.id, dice=gain, about=currency(one))
        else:
            _turn_gain(fight, one.id, formula(gain).flat)


@RESOURCES.on(Answered)
def _rolled_gain(fight: Fight, answer: Answered) -> None:
    owed, result = answer
    if owed.kind == "resource":
        _turn_gain(fight, owed.who, max(0, result + formula(owed.dice).flat))


@RESOURCES.on(Gain)
def _triggered_gain(fight: Fight, command: Gain) -> None:
    in_combat(fight)
    one = fight[command.who]
    triggers = one.sheet.resource.triggers if one.sheet.resource else ()
    if command.trigger > len(triggers):
        raise TrackerError(f"{one.name}'s sheet lists {counted(len(triggers), 'trigger')}.")
    trigger = triggers[command.trigger - 1]
    if trigger_spent(fight.state, one, command.trigger):
        fight.refuse(f"{one.name} has already had that gain this {trigger.once}.")
    throw, flat = formula(trigger.gain)
    if command.roll is not None and not throw:
        fight.warn(f"That gain is a flat {flat}, and has no use for --roll.")
    fight.mark(one.id, f"trigger {command.trigger}", fight.state.round)
    _gain(
        fight, one.id, max(0, flat + (fight.roll(throw, "gain", command.roll) if throw else 0)), trigger.when
    )


@RESOURCES.on(TurnEnded)
def _debt_hurts(fight: Fight, event: TurnEnded) -> None:
    one = fight[event.who]
    overspends = one.counts_resource and one.sheet.resource and one.sheet.resource.negative
    if overspends and one.resource < 0 and not one.dead:
        deal(fight, one.id, Blow(-one.resource, why=f"{currency(one)} below zero"))


@RESOURCES.on(FightEnded)
def _all_is_lost(fight: Fight, _: FightEnded) -> None:
    for hero in fight.state.side("heroes"):
        fight.count(hero.id, "resource", 0, "the fight is over" if hero.counts_resource else "")


def _set_resource(fight: Fight, one: Combatant, text: str) -> None:
    """A GM who gives a hero a count means it to be kept."""
    if one.side == "heroes" and not one.sheet.resource:
        rewrite(fight, one, "the tracker counts their resource", resource=Resource())
    counter("resource", least=-limits.NUMBER)(fight, one.id, text)


@RESOURCES.on(Fields)
def _fields(_: State, question: Fields) -> Iterator[tuple[str, Setter]]:
    if not question.table:
        yield "resource", of_combatant(_set_resource)
        yield "victories", counter("victories")

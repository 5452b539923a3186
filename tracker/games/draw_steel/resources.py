"""Heroic Resources: gains at the start of the fight and of each turn, and by a class's triggers."""

from collections.abc import Iterator

from tracker.engine.decision import Decision
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.corrections import Fields, Setter, counter, of_combatant, rewrite
from tracker.engine.mechanics.damage import Blow, deal
from tracker.engine.mechanics.owed import owe
from tracker.engine.mechanics.turns import in_combat
from tracker.engine.ruleset import Situation
from tracker.engine.signals import Answered
from tracker.games.draw_steel.costs import currency
from tracker.model import limits
from tracker.model.combatant import Combatant
from tracker.model.commands import Gain
from tracker.model.dice import formula
from tracker.model.errors import TrackerError
from tracker.model.events import FightEnded, FightStarted, TurnEnded, TurnStarted
from tracker.model.sheet import Resource
from tracker.model.state import State
from tracker.model.words import counted

RESOURCES = Mechanic("Heroic Resources")


def upkeep(one: Combatant) -> int:
    return sum(held.upkeep for held in one.sustained)


def trigger_spent(state: State, one: Combatant, number: int) -> bool:
    assert one.sheet.resource
    once, used = one.sheet.resource.triggers[number - 1].once, one.marks.get(f"trigger {number}")
    return used is not None and (once == "encounter" or (once == "round" and used == state.round))


def _gain(decision: Decision, who: int, amount: int, why: str) -> None:
    one = decision[who]
    if one.counts_resource and amount:
        decision.count(who, "resource", one.resource + amount, why)
    else:
        decision.note(f"{one.name} gains {amount} {currency(one)} ({why}).")


def _turn_gain(decision: Decision, who: int, amount: int) -> None:
    cost = upkeep(decision[who])
    _gain(
        decision,
        who,
        max(0, amount - cost),
        f"turn gain {amount}, less {cost} to persist" if cost else "turn gain",
    )


@RESOURCES.on(FightStarted)
def _victories_pay_out(decision: Decision, _: FightStarted) -> None:
    for hero in decision.state.living("heroes"):
        if hero.counts_resource and hero.victories:
            _gain(decision, hero.id, hero.victories, "Victories")


@RESOURCES.on(TurnStarted)
def _each_turn(decision: Decision, event: TurnStarted) -> None:
    one = decision[event.who]
    if one.counts_resource and one.sheet.resource and (gain := one.sheet.resource.per_turn) and not one.dead:
        if formula(gain).throw:
            owe(decision, kind="resource", who=one.id, dice=gain, about=currency(one))
        else:
            _turn_gain(decision, one.id, formula(gain).flat)


@RESOURCES.on(Answered)
def _rolled_gain(decision: Decision, answer: Answered) -> None:
    owed, result = answer
    if owed.kind == "resource":
        _turn_gain(decision, owed.who, max(0, result + formula(owed.dice).flat))


@RESOURCES.on(Gain)
def _triggered_gain(decision: Decision, command: Gain) -> None:
    in_combat(decision)
    one = decision[command.who]
    triggers = one.sheet.resource.triggers if one.sheet.resource else ()
    if command.trigger > len(triggers):
        raise TrackerError(f"{one.name}'s sheet lists {counted(len(triggers), 'trigger')}.")
    trigger = triggers[command.trigger - 1]
    if trigger_spent(decision.state, one, command.trigger):
        decision.refuse("gained already", f"{one.name} has already had that gain this {trigger.once}.")
    throw, flat = formula(trigger.gain)
    if command.roll is not None and not throw:
        decision.warn(f"That gain is a flat {flat}, and has no use for --roll.")
    decision.mark(one.id, f"trigger {command.trigger}", decision.state.round)
    _gain(
        decision,
        one.id,
        max(0, flat + (decision.roll(throw, "gain", command.roll) if throw else 0)),
        trigger.when,
    )


@RESOURCES.on(TurnEnded)
def _debt_hurts(decision: Decision, event: TurnEnded) -> None:
    one = decision[event.who]
    overspends = one.counts_resource and one.sheet.resource and one.sheet.resource.negative
    if overspends and one.resource < 0 and not one.dead:
        deal(decision, one.id, Blow(-one.resource, why=f"{currency(one)} below zero", own_cost=True))


@RESOURCES.on(FightEnded)
def _all_is_lost(decision: Decision, _: FightEnded) -> None:
    for hero in decision.state.side("heroes"):
        decision.count(hero.id, "resource", 0, "the fight is over" if hero.counts_resource else "")


def _set_resource(decision: Decision, one: Combatant, text: str) -> None:
    """A GM who gives a hero a count means it to be kept."""
    if one.side == "heroes" and not one.sheet.resource:
        rewrite(decision, one, "the tracker counts their resource", resource=Resource())
    counter("resource", least=-limits.NUMBER)(decision, one.id, text)


@RESOURCES.answers(Fields)
def _fields(_: Situation, question: Fields) -> Iterator[tuple[str, Setter]]:
    if not question.table:
        yield "resource", of_combatant(_set_resource)
        yield "victories", counter("victories")

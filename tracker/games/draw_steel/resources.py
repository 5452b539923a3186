"""Heroic Resources: gains at the start of the fight and of each turn, and by a class's triggers."""

from collections.abc import Iterator
from functools import partial

from click import argument, option

from tracker.engine.decision import Decision
from tracker.engine.deeds import Deed, Deeds, plain_deed
from tracker.engine.dialog import PICKING_KEYS, Choice, Choose, Dialog, ForEach, WhatNumber
from tracker.engine.display import CardRow, CardRows, Pool, Reads
from tracker.engine.grammar import NUMBER, WHO
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.corrections import Setting
from tracker.engine.mechanics.damage import Blow, deal
from tracker.engine.mechanics.landing_parts import Doing, Executor
from tracker.engine.mechanics.owed import owe
from tracker.engine.mechanics.sheets import CORRECTED, rewrite
from tracker.engine.mechanics.turns import in_combat
from tracker.engine.once import use_up, used
from tracker.engine.ruleset import Situation
from tracker.engine.signals import Answered
from tracker.engine.values import number, yes_or_no
from tracker.games.draw_steel.costs import currency
from tracker.model import limits
from tracker.model.base import Positive
from tracker.model.combatant import Combatant
from tracker.model.commands import Command, Set
from tracker.model.dice import Purpose, formula
from tracker.model.errors import TrackerError
from tracker.model.events import FightEnded, FightStarted, TurnEnded, TurnStarted
from tracker.model.lines import Line, Span, dim, figure, line, named
from tracker.model.sheet import Resource
from tracker.model.state import State
from tracker.model.words import counted

RESOURCES = Mechanic("Heroic Resources")


class Gain(Command):
    who: int
    trigger: Positive = 1
    roll: int | None = None


def upkeep(one: Combatant) -> int:
    return sum(held.upkeep for held in one.sustained)


def trigger_spent(state: State, one: Combatant, number: int) -> bool:
    assert one.sheet.resource
    once = one.sheet.resource.triggers[number - 1].once
    return once != "unlimited" and used(
        state, one.id, f"trigger {number}", "round" if once == "round" else "fight"
    )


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
    use_up(decision, one.id, f"trigger {command.trigger}", "round")
    _gain(
        decision,
        one.id,
        max(0, flat + (decision.roll(throw, Purpose("gain"), command.roll) if throw else 0)),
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
    decision.count(one.id, "resource", number(text, one.resource, -limits.NUMBER), CORRECTED)


def _set_tracked(decision: Decision, one: Combatant, text: str) -> None:
    resource = (one.sheet.resource or Resource()).but(tracked=yes_or_no(text))
    keeper = "the tracker" if resource.tracked else "the player"
    rewrite(decision, one, f"{keeper} counts {resource.name}", resource=resource)


RESOURCES.declare(Reads(sheet="resource victories"))
RESOURCES.declare(Setting("resource", _set_resource))
RESOURCES.declare(Setting("tracked", _set_tracked))
RESOURCES.declare(
    Pool(
        "resource",
        currency,
        kept_by=lambda _, one: bool(one.sheet.resource or one.resource),
        shown=lambda one: one.counts_resource,
        public=True,
        player_keeps=lambda one: one.counts_resource,
    )
)
RESOURCES.declare(Pool("victories", "Victories", kept_by=lambda _, one: one.side == "heroes"))


def triggers(state: State, one: Combatant) -> list[Line]:
    return [
        line(
            dim("✓ " if trigger_spent(state, one, number) else "○ "),
            Span(f"+{it.gain} ", "accent"),
            dim(it.when),
        )
        for number, it in enumerate(one.sheet.resource.triggers if one.sheet.resource else (), 1)
    ]


@RESOURCES.answers(CardRows)
def _card(now: Situation, question: CardRows) -> Iterator[CardRow]:
    one = question.who
    if one.sheet.resource and not one.counts_resource:
        yield CardRow("pools", figure(currency(one), "with\xa0the\xa0player"))
    yield from (CardRow("lists", told) for told in triggers(now.state, one))


@RESOURCES.verb("gain")
@argument("who", type=WHO)
@argument("trigger", type=NUMBER, default=1)
@option("--roll", type=NUMBER)
def _gain_verb(who: int, trigger: int, roll: int | None) -> Command:
    """Take a triggered gain of the resource, by its number on the sheet."""
    return Gain(who=who, trigger=trigger, roll=roll)


def _gaining(hero: Combatant, number: int) -> Dialog:
    assert hero.sheet.resource
    gain = hero.sheet.resource.triggers[number - 1].gain
    if formula(gain).throw:
        return WhatNumber(
            line(named(hero), f" gains {gain}:"),
            "die",
            lambda roll: Gain(who=hero.id, trigger=number, roll=roll),
        )
    return Gain(who=hero.id, trigger=number)


@RESOURCES.key("gain", "g", "A hero's triggered gain")
def _gain_key(now: Situation, cursor: Combatant) -> Dialog:
    """One key where the cursor row, or the whole party, has just one."""
    heroes = [cursor] if triggers(now.state, cursor) else now.state.living("heroes")
    gains = [
        (line(named(hero), " ", told), partial(_gaining, hero, number))
        for hero in heroes
        for number, told in enumerate(triggers(now.state, hero), 1)
    ]
    if not gains:
        raise TrackerError("No hero's sheet lists a trigger.")
    choices = [Choice(key, *gain) for key, gain in zip(PICKING_KEYS, gains, strict=False)]
    return choices[0].then() if len(choices) == 1 else Choose("Triggered gain", choices)


@RESOURCES.key("tracked", "p", "Switch who counts a hero's resource: tracker or player")
def _tracked_key(now: Situation, cursor: Combatant) -> Dialog:
    return ForEach(
        "Who keeps the count",
        lambda who: Set(who=who, field="tracked", value=str(not now[who].counts_resource)),
    )


@RESOURCES.answers(Deeds)
def _players_gains(now: Situation, question: Deeds) -> Iterator[Deed]:
    hero = question.who

    def gain(number: int, roll: int | None) -> Command:
        return Gain(who=hero.id, trigger=number, roll=roll)

    if not hero.sheet.resource:
        return
    for nth, it in enumerate(hero.sheet.resource.triggers, 1):
        if now.state.in_combat and not trigger_spent(now.state, hero, nth):
            yield Deed(
                f"Gain {it.gain} {currency(hero)}", partial(gain, nth), formula(it.gain).throw, it.when
            )
    if not hero.counts_resource:
        yield plain_deed(f"Count {currency(hero)} here", Set(who=hero.id, field="tracked", value="yes"))


def _gain_by_text(decision: Decision, doing: Doing) -> None:
    """A foe's resource is Malice."""
    why = doing.impact.origin or "called"
    if doing.bearer.side == "foes":
        decision.count(None, "malice", decision.state.malice + doing.number, why)
    else:
        _gain(decision, doing.bearer.id, doing.number, why)


RESOURCES.declare(Executor("gain", _gain_by_text, boon=True))

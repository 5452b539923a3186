"""A resource's triggers: rules where their words can be read, and `gain`. One occasion counts only once."""

import re
from collections.abc import Iterator
from functools import partial

from click import argument, option

from tracker.engine.decision import Decision
from tracker.engine.deeds import Deed, Deeds
from tracker.engine.dialog import PICKING_KEYS, Choice, Choose, Dialog, WhatNumber
from tracker.engine.display import CardRow, CardRows
from tracker.engine.grammar import NUMBER, WHO
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.landing_parts import Doing, Executor
from tracker.engine.mechanics.secrets import count_pool
from tracker.engine.mechanics.turns import in_combat
from tracker.engine.once import Period, add_to_tally, tally, use_up, used
from tracker.engine.rules.book import RuleSource
from tracker.engine.rules.consent import rule_mark
from tracker.engine.ruleset import Situation
from tracker.games.draw_steel.resources.costs import currency
from tracker.games.draw_steel.resources.heroic_resources import gain
from tracker.games.draw_steel.resources.trigger_rules import derived_rules, rule_names, triggers_of
from tracker.games.draw_steel.resources.trigger_words import bare
from tracker.model.base import Positive
from tracker.model.combatant import Combatant
from tracker.model.commands import Command
from tracker.model.dice import Purpose, formula
from tracker.model.errors import TrackerError
from tracker.model.events import AbilityUsed
from tracker.model.lines import Line, Span, dim, line, named
from tracker.model.state import State
from tracker.model.words import counted

TRIGGERED_GAINS = Mechanic("triggered gains")
_TOGETHER = "(?:three|3) or more heroes use an ability on the same turn"
_FROM_A_DOMAIN = r"you gain \w+ from a domain effect"

TRIGGERED_GAINS.declare(RuleSource(derived_rules))


class Gain(Command):
    who: int
    trigger: Positive = 1
    roll: int | None = None


def _period(one: Combatant, number: int) -> Period:
    """Within which a gain by hand and one by rule are taken for the same."""
    periods: dict[str, Period] = {"round": "round", "encounter": "fight", "unlimited": "turn"}
    return periods[triggers_of(one.sheet)[number - 1].once]


def trigger_spent(state: State, one: Combatant, number: int) -> bool:
    period = _period(one, number)
    return period != "turn" and used(state, one.id, f"trigger {number}", period)


def _ahead(state: State, one: Combatant, number: int) -> int:
    """How many more times the rule has given it than the GM has asked for it."""
    period = _period(one, number)
    if period == "fight":
        return one.marks.get(f"ahead {number}", 0)
    return tally(state, one.id, f"ahead {number}", period)


def _note_who_asked(decision: Decision, one: Combatant, number: int, by_rule: bool) -> None:
    add_to_tally(decision, one.id, f"ahead {number}", _period(one, number), 1 if by_rule else -1)


def _give(decision: Decision, one: Combatant, number: int, amount: int) -> None:
    trigger = triggers_of(one.sheet)[number - 1]
    for what in (f"trigger {number}", *map(rule_mark, rule_names(one.sheet, number))):
        use_up(decision, one.id, what, "round")
    gain(decision, one.id, amount, trigger.when)
    if trigger.once == "encounter":  # as a conduit's domains are, and nothing else of theirs
        _give_where_worded(decision, one, _FROM_A_DOMAIN)


def _amount(decision: Decision, one: Combatant, number: int, roll: int | None = None) -> int:
    throw, flat = formula(triggers_of(one.sheet)[number - 1].gain)
    if roll is not None and not throw:
        decision.warn(f"That gain is a flat {flat}, and has no use for --roll.")
    return max(0, flat + (decision.roll(throw, Purpose("gain"), roll) if throw else 0))


def _by_rule(decision: Decision, one: Combatant, number: int, amount: int) -> None:
    had = trigger_spent(decision.state, one, number) or _ahead(decision.state, one, number) < 0
    _note_who_asked(decision, one, number, by_rule=True)
    if had:
        decision.note(f"{one.name} has had that gain already.")
    else:
        _give(decision, one, number, amount)


def _give_where_worded(decision: Decision, one: Combatant, words: str) -> None:
    """For the triggers that have no moment in the language of rules."""
    for number, trigger in enumerate(triggers_of(one.sheet), 1):
        if re.fullmatch(words, bare(trigger.when)) and not trigger_spent(
            decision.state, decision[one.id], number
        ):
            _by_rule(decision, decision[one.id], number, _amount(decision, one, number))


@TRIGGERED_GAINS.on(AbilityUsed)
def _three_heroes_in_a_turn(decision: Decision, event: AbilityUsed) -> None:
    if not decision.state.in_combat or decision[event.who].side != "heroes":
        return
    party = decision.state.party()
    waiting = [
        one for one in party if any(re.fullmatch(_TOGETHER, bare(it.when)) for it in triggers_of(one.sheet))
    ]
    if waiting and not used(decision.state, event.who, "an ability", "turn"):
        use_up(decision, event.who, "an ability", "turn")
        if sum(used(decision.state, one.id, "an ability", "turn") for one in party) == 3:
            for one in waiting:
                _give_where_worded(decision, one, _TOGETHER)


@TRIGGERED_GAINS.on(Gain)
def _by_hand(decision: Decision, command: Gain) -> None:
    in_combat(decision)
    one, number = decision[command.who], command.trigger
    triggers = triggers_of(one.sheet)
    if number > len(triggers):
        raise TrackerError(f"{one.name}'s sheet lists {counted(len(triggers), 'trigger')}.")
    had = _ahead(decision.state, one, number) > 0 and not command.force
    _note_who_asked(decision, one, number, by_rule=False)
    if had:
        decision.note(f"{one.name} has had that gain by its rule already, so nothing changes.")
        return
    if trigger_spent(decision.state, one, number):
        once = triggers[number - 1].once
        decision.refuse("gained already", f"{one.name} has already had that gain this {once}.")
    _give(decision, one, number, _amount(decision, one, number, command.roll))


def _by_text(decision: Decision, doing: Doing) -> None:
    """A foe's resource is Malice."""
    one, why = doing.bearer, doing.impact.origin or "called"
    numbers = range(1, len(triggers_of(one.sheet)) + 1) if doing.impact.source == one.id else ()
    number = next((it for it in numbers if why in rule_names(one.sheet, it)), None)
    if one.side == "foes":
        count_pool(decision, "malice", decision.state.malice + doing.number, doing.impact.source, why)
    elif number and decision.state.in_combat:
        _by_rule(decision, one, number, doing.number)
    else:
        gain(decision, one.id, doing.number, why)


TRIGGERED_GAINS.declare(Executor("gain", _by_text, boon=True, on_the_dead=True))


def triggers(state: State, one: Combatant) -> list[Line]:
    return [
        line(
            dim("✓ " if trigger_spent(state, one, number) else "○ "),
            Span(f"+{it.gain} ", "accent"),
            dim(it.when),
        )
        for number, it in enumerate(triggers_of(one.sheet), 1)
    ]


@TRIGGERED_GAINS.answers(CardRows)
def _card(now: Situation, question: CardRows) -> Iterator[CardRow]:
    return (CardRow("lists", told) for told in triggers(now.state, question.who))


@TRIGGERED_GAINS.verb("gain")
@argument("who", type=WHO)
@argument("trigger", type=NUMBER, default=1)
@option("--roll", type=NUMBER)
def _gain_verb(who: int, trigger: int, roll: int | None) -> Command:
    """Take a triggered gain of the resource, by its number on the sheet."""
    return Gain(who=who, trigger=trigger, roll=roll)


def _gaining(hero: Combatant, number: int) -> Dialog:
    amount = triggers_of(hero.sheet)[number - 1].gain
    if formula(amount).throw:
        return WhatNumber(
            line(named(hero), f" gains {amount}:"),
            "die",
            lambda roll: Gain(who=hero.id, trigger=number, roll=roll),
        )
    return Gain(who=hero.id, trigger=number)


@TRIGGERED_GAINS.key("gain", "g", "A hero's triggered gain")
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
    choices = [Choice(key, *it) for key, it in zip(PICKING_KEYS, gains, strict=False)]
    return choices[0].then() if len(choices) == 1 else Choose("Triggered gain", choices)


@TRIGGERED_GAINS.answers(Deeds)
def _players_gains(now: Situation, question: Deeds) -> Iterator[Deed]:
    hero = question.who

    def asked(number: int, roll: int | None) -> Command:
        return Gain(who=hero.id, trigger=number, roll=roll)

    for nth, it in enumerate(triggers_of(hero.sheet), 1):
        if now.state.in_combat and not trigger_spent(now.state, hero, nth):
            yield Deed(
                f"Gain {it.gain} {currency(hero)}", partial(asked, nth), formula(it.gain).throw, it.when
            )

"""Power rolls: 2d10 and a bonus give a tier, for each target by its own edges and banes."""

from collections.abc import Iterator
from itertools import groupby

from tracker.engine.decision import Decision
from tracker.engine.display import AbilityDice, Reads
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.aiming import Aim, PowerRolling
from tracker.engine.mechanics.impacts import land_aside, land_late
from tracker.engine.mechanics.owed import owe
from tracker.engine.mechanics.repertoire import basics
from tracker.engine.phrases import named_in
from tracker.engine.ruleset import Situation
from tracker.engine.signals import Answered, Attempt, ExtraAction, Testing, UsedOptions
from tracker.engine.trials import AlikeResults
from tracker.games.draw_steel.rolls.characteristic_tests import helped, take_test
from tracker.games.draw_steel.rolls.tiers import (
    CRITICAL,
    TWO_D10,
    Helped,
    at_total,
    power_rolled,
    tier_of,
)
from tracker.model.ability import Ability
from tracker.model.commands import Use
from tracker.model.dice import Purpose
from tracker.model.errors import TrackerError
from tracker.model.events import Aimed, Noted, PowerRolled
from tracker.model.evolve import Step
from tracker.model.lines import Line, Span, joined, line
from tracker.model.owed import Impact
from tracker.model.rule_tests import read_test
from tracker.model.sheet import Sheet
from tracker.model.terms import TIER_NAMES, Characteristic
from tracker.model.words import listed

POWER_ROLLS = Mechanic("power rolls")

_NET = {2: "double edge", 1: "edge", -1: "bane", -2: "double bane"}

POWER_ROLLS.declare(Reads(ability="roll test test_or tiers signature"))


def bonus_of(ability: Ability, user: Sheet) -> int:
    if names := ability.roll_characteristics:
        return max(map(user.score, names))
    return 0 if ability.roll_unknown else int(ability.roll or 0)


def _help_in(aim: Aim, natural: int | None = None) -> Helped:
    help_ = Helped(aim.edges, aim.banes, aim.bonus, aim.shift, aim.automatic, aim.bounds)
    return at_total(help_, aim.total, natural)


def _natural(decision: Decision, command: Use, purpose: Purpose, given: int | None = None) -> int | None:
    """No dice are needed where a total or a tier was called."""
    if len(command.rolls) > 1 or (command.rolls and command.total is not None):
        raise TrackerError("A power roll takes one result: the dice, or the total.")
    given = next(iter(command.rolls), None) if given is None else given
    if given is None and (command.total is not None or command.tier):
        return None
    return decision.roll(TWO_D10, purpose, given)


def _at_tier(impact: Impact, tiers: tuple[str, ...], rolled: PowerRolled) -> Impact:
    figures = (
        {"tier": rolled.tier} if rolled.natural is None else {"tier": rolled.tier, "natural": rolled.natural}
    )
    known = impact.knowing("critical", **figures) if rolled.critical else impact.knowing(**figures)
    return known.but(lines=(tiers[rolled.tier - 1], *impact.lines))


def _tier_unknown(attempt: Attempt) -> bool:
    command = attempt.command
    return attempt.ability.roll_unknown and command.total is None and not (command.tier or command.bonus)


def _show_the_tiers(decision: Decision, ability: Ability) -> None:
    for name, text in zip(TIER_NAMES, ability.tiers, strict=True):
        decision.emit(Noted(kind="reminder", text=f"{name}: {text}"))
    decision.warn("No tier is applied: enter its result yourself, or undo and give the tier or the total.")


def _tests_its_edges(user: Sheet, ability: Ability) -> bool:
    traits = (rule for it in user.abilities if it.action == "passive" for rule in it.rules)
    tests = (read_test(text) for rule in (*ability.rules, *user.rules, *traits) for text in rule.tests)
    return any(it.kind == "moment" and it.name in ("edge", "bane") for test in tests for it in test.any_of)


@POWER_ROLLS.answers(UsedOptions)
def _what_the_roll_heeds(_: Situation, question: UsedOptions) -> Iterator[str]:
    user, ability, targets, command = question.attempt
    if not (ability.tiers and targets) or _tier_unknown(question.attempt):
        return
    yield from ("roll", "total", "tier")
    if not command.tier or _tests_its_edges(user.sheet, ability):
        yield from ("edges", "banes")
    if ability.test:
        yield "resist"
    elif command.total is None and not command.tier:
        yield "bonus"


@POWER_ROLLS.on(PowerRolling)
def _roll(decision: Decision, rolling: PowerRolling) -> None:
    attempt, aims, landed = rolling
    ability = attempt.ability
    if _tier_unknown(attempt):
        _show_the_tiers(decision, ability)
        landed += [aim.impact.but(extra=0) for aim in aims]
        return
    if ability.test:
        rolls = [_test(decision, attempt, aim, (ability.test, *ability.test_or)) for aim in aims]
    else:
        rolls = list(_ability_roll(decision, attempt, aims))
    landed += [_at_tier(aim.impact, ability.tiers, it) for aim, it in zip(aims, rolls, strict=True) if it]
    if best := max((it.tier for it in rolls if it), default=0):
        _once_for_all(decision, aims[0].impact, ability.tiers[best - 1])


def _ability_roll(decision: Decision, attempt: Attempt, aims: list[Aim]) -> list[PowerRolled]:
    user, ability, _, command = attempt
    natural = _natural(decision, command, Purpose("power roll"))
    bonus = bonus_of(ability, user.sheet) + command.bonus
    critical = natural is not None and natural >= CRITICAL and _is_a_main_action(decision, attempt)
    rolls = [
        power_rolled(user.id, aim.impact.target, natural, bonus, _help_in(aim, natural), command).but(
            critical=critical
        )
        for aim in aims
    ]
    for aim, rolled in zip(aims, rolls, strict=True):
        decision.emit(rolled)
        if command.tier and not command.rolls and aim.automatic not in (0, rolled.tier):
            decision.warn(f"The tier that you gave overrules the automatic tier {aim.automatic}.")
    if critical:
        decision.tell(ExtraAction(user.id))
    return rolls


def _is_a_main_action(decision: Decision, attempt: Attempt) -> bool:
    """A use that a rule grants is free, but the ability is still a main action."""
    user, ability, _, command = attempt
    if ability.action != "free" or command.again:
        return ability.takes == "action"
    known = (*user.sheet.abilities, *basics(decision.rules, decision.state, user))
    return next((it for it in known if it.name == ability.name), ability).takes == "action"


def _once_for_all(decision: Decision, impact: Impact, line: str) -> None:
    """What a tier does to the user or the scene waits for the last target's die."""
    if not any(owed.strike and owed.strike.use == impact.use for owed in decision.state.owed):
        land_aside(decision, impact.but(lines=(line,), rider=""))


def _test(
    decision: Decision, attempt: Attempt, aim: Aim, choices: tuple[Characteristic, ...]
) -> PowerRolled | None:
    """The target's own roll. A hero's is asked for, unless it was given with the command."""
    command, target = attempt.command, decision[aim.impact.target]
    characteristic = target.sheet.best(*choices)
    help_ = helped(decision, Testing(target, characteristic, attempt.moment), _help_in(aim))
    given = command.adjustment(target.id).resist
    called = given is not None or command.rolls or command.total is not None or command.tier
    if target.side == "heroes" and not called:
        details = {"characteristic": characteristic, "tiers": attempt.ability.tiers, **help_._asdict()}
        owe(
            decision,
            aim.impact,
            kind="test",
            who=target.id,
            dice=str(TWO_D10),
            about=attempt.ability.name,
            **details,
        )
        return None
    natural = _natural(decision, command, Purpose("test", target.id), given)
    return take_test(decision, target.id, characteristic, natural, help_, command)


@POWER_ROLLS.on(Answered)
def _a_heros_test(decision: Decision, answer: Answered) -> None:
    owed, natural = answer
    if owed.kind == "test":
        assert owed.strike and owed.characteristic
        rolled = take_test(
            decision,
            owed.who,
            owed.characteristic,
            natural,
            Helped(owed.edges, owed.banes, owed.bonus, owed.shift, owed.automatic, owed.bounds),
        )
        _once_for_all(decision, owed.strike, owed.tiers[rolled.tier - 1])
        land_late(decision, _at_tier(owed.strike, owed.tiers, rolled))


@POWER_ROLLS.says(PowerRolled)
def _power_rolled(step: Step, event: PowerRolled) -> Line:
    dice = "" if event.total is None else f"total {event.total}"
    if event.natural is not None:
        dice = f"{event.natural} {'-' if event.bonus < 0 else '+'} {abs(event.bonus)}"
    whose = line(" for " if event.who == event.target else " on ", named_in(step, event.target))
    critical = Span("Critical: another main action", "good") if event.critical else None
    tier = line(Span(f"tier {event.tier}", "strong"), whose)
    return joined([joined([dice, _NET.get(event.net), tier], ", "), critical], ". ")


@POWER_ROLLS.answers(AbilityDice)
def _dice(_: Situation, question: AbilityDice) -> Iterator[str]:
    ability = question.ability
    if ability.test:
        yield f"each target tests {listed(map(str.title, (ability.test, *ability.test_or)), 'or')}"
    elif ability.roll_unknown:
        yield "what is rolled is not known: give the tier"
    elif ability.tiers:
        yield f"2d10 {bonus_of(ability, question.who.sheet):+}"


@POWER_ROLLS.answers(AlikeResults)
def _by_tier(_: Situation, question: AlikeResults) -> Iterator[range]:
    rolled, run = question.rolled, question.run
    bonuses = (it for event in run.events if isinstance(event, Aimed) for it in event.bonuses)
    # A critical is tier 3 even where a rule lowers the tier, or fixes the total.
    lowered = any(it.kind in ("tier", "automatic total") for it in bonuses)
    apart = question.thorough or lowered or any(owed.shift for owed in run.before.owed)

    def outcome(dice: int) -> tuple[int, bool]:
        return tier_of(dice, dice + rolled.bonus, rolled.net), apart and dice >= CRITICAL

    for _outcome, results in groupby(TWO_D10.results, outcome):
        alike = list(results)
        yield range(alike[0], alike[-1] + 1)

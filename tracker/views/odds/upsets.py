"""The rules under which the odds may take no shortcut.

The shortcuts take it that only a creature's own dice bear on it, that a tier is all that a roll decides, and
that more damage is never better for it.
"""

from collections.abc import Iterable
from typing import NamedTuple

from tracker.engine.rules.book import Held, conditions, indexed
from tracker.engine.rules.consent import is_always_offered
from tracker.engine.rules.listening import listeners, moments_heard
from tracker.engine.rules.modifying import is_of
from tracker.engine.ruleset import Ruleset, Situation
from tracker.model.clauses import Change, Instruction, Part, Reminder
from tracker.model.effect_text import parts_of
from tracker.model.offers import Moment
from tracker.model.remembering import by_identity
from tracker.model.rule import Condition, Rule
from tracker.model.rule_tests import read_test
from tracker.model.sheet import Sheet
from tracker.model.state import State
from tracker.model.words import fold
from tracker.rulesets import situation
from tracker.views.per_state import per_state

_OF_THE_CLOCK = ("fight start", "round start", "round end", "turn start", "turn end")
_OF_THE_DICE = ("natural", "roll", "critical", "damage")
_ON_DAMAGE = ("halve", "reduce", "immunity", "weakness")


class Upset(NamedTuple):
    changes: bool
    """It changes the roll or the hit in hand."""
    rolls: bool
    """It may make a roll of its own."""


def upsetting(now: Situation, involved: Iterable[int | None], user: int | None, ability: str) -> list[Upset]:
    """Those that may act by themselves when these creatures are involved."""
    return [
        Upset(bool(held.rule.changes), _rolls(held.rule, now[held.owner].sheet))
        for held, moment in _automatic(now.state, *involved)
        if _upsets(held, moment) and is_of(held, Moment(kind=moment, subject=user, ability=ability))
    ]


def turning_points(now: Situation, involved: Iterable[int | None]) -> set[int] | None:
    """The natural rolls at which a rule's test may change its answer. None if the hit may go to another."""
    changes = (it for held, _ in _automatic(now.state, *involved) for it in held.rule.changes)
    if any(it.kind == "redirect" for it in changes):
        return None
    # Every rule in the fight counts, since the command may impose a condition or reach a bystander.
    sheets = [one.sheet for one in now.state.combatants.values()]
    borne = [it.condition for _, it in now.state.effects() if it.condition]
    writings: list[Sheet | Condition] = [*sheets, *borne, *conditions(now).values()]
    return {point for it in writings for point in _naturals_tested(now.rules, it)}


@by_identity(4096)
def _naturals_tested(rules: Ruleset, writing: Sheet | Condition) -> set[int]:
    imposed = writing.own_conditions if isinstance(writing, Sheet) else ()
    written = (held.rule for it in (writing, *imposed) for held in indexed(rules, it).written)
    tested = (it for rule in written for test in rule.tests for it in read_test(test).any_of)
    return {it.number + above for it in tested if it.name == "natural" for above in (0, 1)}


@per_state
def _automatic(state: State, *involved: int | None) -> list[tuple[Held, str]]:
    now = situation(state)
    return [
        (held, moment)
        for one in filter(None, map(state.get, dict.fromkeys(involved)))
        for moment in moments_heard(now, one).difference(_OF_THE_CLOCK)
        for held in listeners(now, one, moment)
        if not is_always_offered(now, held, moment)
    ]


def roll_again(upsets: Iterable[Upset]) -> bool:
    return any(it.rolls for it in upsets)


def _rolls(rule: Rule, owner: Sheet) -> bool:
    """Not where it only uses an ability that has no roll, and leads to no other."""
    quiet = (
        fold(it.name)
        for it in owner.abilities
        if not (it.tiers or it.rolls_capacity)
        and not any(_uses(part) for text in it.lines for part in parts_of(text, True) if text != rule.do)
    )
    named = {fold(part.name) for part in rule.parts if isinstance(part, Instruction) and _uses(part)}
    return bool(named and named.difference(quiet))


def _uses(part: Part) -> bool:
    return isinstance(part, Instruction) and part.kind in ("use", "free strike")


def _upsets(held: Held, moment: str) -> bool:
    rule = held.rule
    if moment == "always":
        return bool(rule.tests) and any(it.kind in _ON_DAMAGE for it in rule.modifiers)
    if rule.changes:
        tested = (predicate.name for test in rule.tests for predicate in read_test(test).any_of)
        if any(name in _OF_THE_DICE for name in tested) or any(it.kind == "redirect" for it in rule.changes):
            return True
    return not all(map(_is_harmless, rule.parts))


def _is_harmless(part: Part) -> bool:
    return isinstance(part, Reminder | Change) or (
        isinstance(part, Instruction) and part.kind in ("gain", "surges", "malice", "extra action")
    )

"""The rules under which the odds may take no shortcut.

The shortcuts take it that only a creature's own dice bear on it, that a tier is all that a roll decides, and
that more damage is never better for it.
"""

from collections.abc import Iterable

from tracker.engine.rules.book import Held, listeners, moments_heard
from tracker.engine.rules.modifying import is_of
from tracker.engine.ruleset import Situation
from tracker.model.clauses import Change, Instruction, Part, Reminder
from tracker.model.offers import Moment
from tracker.model.rule import OF_AN_ABILITY, Rule
from tracker.model.rule_tests import read_test

_OF_THE_CLOCK = ("fight start", "round start", "round end", "turn start", "turn end")
_OF_THE_DICE = ("natural", "roll", "critical", "damage")
_ON_DAMAGE = ("halve", "reduce", "immunity", "weakness")


def upsetting(now: Situation, involved: Iterable[int | None], user: int | None, ability: str) -> list[Rule]:
    """Those that may act by themselves when these creatures are involved."""
    return [
        held.rule
        for one in filter(None, map(now.state.get, dict.fromkeys(involved)))
        for moment in moments_heard(now, one).difference(_OF_THE_CLOCK)
        for held in listeners(now, one, moment)
        if _upsets(held, moment) and is_of(held, Moment(kind=moment, subject=user, ability=ability))
    ]


def roll_again(rules: Iterable[Rule]) -> bool:
    parts = (part for rule in rules for part in rule.parts)
    return any(isinstance(part, Instruction) and part.kind in ("use", "free strike") for part in parts)


def _upsets(held: Held, moment: str) -> bool:
    rule = held.rule
    if rule.may or held.cost or (held.uses_its_ability and moment not in (*OF_AN_ABILITY, "always")):
        return False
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

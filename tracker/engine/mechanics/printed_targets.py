"""Holding a use to whom its `target` says that it is for."""

import re

from tracker.engine.decision import Decision
from tracker.engine.mechanics.landing_parts import is_aside
from tracker.engine.mechanics.repertoire import is_for_each_ally
from tracker.model.ability import Ability
from tracker.model.clauses import Change, Reminder
from tracker.model.combatant import Combatant
from tracker.model.commands import Use
from tracker.model.effect_text import parts_of
from tracker.model.errors import TrackerError
from tracker.model.rule import OF_AN_ABILITY
from tracker.model.rule_tests import RuleTest, read_test
from tracker.model.words import COUNTS, fold

_SO_MANY = rf"(?:up to )?(?:{'|'.join(COUNTS)}|\d+|each|all)"
_ONE_SIDE = re.compile(
    rf"(?:self (?:and|or) )?{_SO_MANY} (?:\w+ )?(?:(?P<allies>all(?:y|ies))|enem(?:y|ies))"
    r"(?: (?:and|or) objects?)?(?: in the \w+)?"
)
_OTHERS = re.compile(rf"{_SO_MANY} (?!.*\bself\b).*")


def refuse_unfit_targets(decision: Decision, user: Combatant, ability: Ability, command: Use) -> None:
    printed = fold(ability.target)
    if not command.targets and _OTHERS.fullmatch(printed) and _would_land_on_its_user(ability):
        raise TrackerError(f"{ability.name} needs a target.")
    if not (user.is_creature and (side := _ONE_SIDE.fullmatch(printed))):
        return
    for one in (decision[target.who] for target in command.targets):
        friend = one.side == user.side
        if one.is_creature and friend != bool(side["allies"]) and not _provides_for(ability, user, one):
            whom = "allies" if side["allies"] else "enemies"
            decision.refuse("wrong side", f"{ability.name} is for {user.name}'s {whom}, not {one.name}.")
        may_be_its_user = "self" in printed or "target yourself" in ability.text or user.minion_health
        if one.id == user.id and not may_be_its_user:
            reason = f"{ability.name} needs an ally, and {user.name} is not their own."
            if _hangs_on_an_ally(ability):
                decision.refuse("wrong side", reason)
            elif side["allies"] and not _provides_for(ability, user, one):
                decision.warn(reason)


def _hangs_on_an_ally(ability: Ability) -> bool:
    """On its user, the rules that ask for one would do nothing, and the rest would still be had."""
    tests = (read_test(text) for rule in ability.rules if not (rule.to or rule.when) for text in rule.tests)
    wanted = (test.any_of for test in tests if test.about == "recipient" and not test.negated)
    return any([it.name for it in any_of] == ["ally"] for any_of in wanted)


def _of_its_target(ability: Ability) -> list[RuleTest]:
    tests = (read_test(text) for rule in ability.rules for text in rule.tests)
    return [test for test in tests if test.about == "target"]


def _asks_of_its_target(ability: Ability, *words: str) -> bool:
    return any(it.name in words for test in _of_its_target(ability) for it in test.any_of)


def _provides_for(ability: Ability, user: Combatant, one: Combatant) -> bool:
    """Whether one of its rules is written for the side that it is not printed for."""
    if one.id == user.id:
        return _asks_of_its_target(ability, "ally", "enemy", "self")
    its, other = ("ally", "enemy") if one.side == user.side else ("enemy", "ally")
    return any(
        it.name == (other if test.negated else its) for test in _of_its_target(ability) for it in test.any_of
    )


def _would_land_on_its_user(ability: Ability) -> bool:
    """What lasts may be raised with nobody in it yet, and a rule may ask whom it is for."""
    if ability.lasts or ability.is_power or is_for_each_ally(ability) or _asks_of_its_target(ability, "self"):
        return False
    on_use = (it for it in ability.rules if {*it.when} <= {*OF_AN_ABILITY} and {*it.to} <= {"targets"})
    parts = (*parts_of(ability.effect), *(part for rule in on_use for part in rule.parts))
    return not all(is_aside(it) or isinstance(it, Reminder | Change) for it in parts)

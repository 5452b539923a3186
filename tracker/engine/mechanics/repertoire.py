"""Which abilities a creature has, and what can be told of one before it is used."""

import re

from tracker.engine.mechanics.landing_parts import is_aside
from tracker.engine.ruleset import Ruleset
from tracker.engine.signals import (
    Basics,
)
from tracker.model.ability import Ability
from tracker.model.clauses import Mend, Shove, Status
from tracker.model.combatant import Combatant
from tracker.model.effect_text import harms, has_potency, parts_of
from tracker.model.errors import TrackerError
from tracker.model.remembering import by_identity
from tracker.model.rule import OF_AN_ABILITY
from tracker.model.state import State
from tracker.model.words import find, fold


def basics(rules: Ruleset, state: State, one: Combatant, on_its_card: bool = False) -> list[Ability]:
    """What the rules give a creature. A sheet's own ability of the same name stands in for one."""
    own = {fold(ability.name): ability for ability in one.sheet.abilities}
    return [own.get(fold(ability.name), ability) for ability in rules.ask(state, Basics(one, on_its_card))]


def ability_named(rules: Ruleset, state: State, one: Combatant, name: str) -> Ability:
    """The sheet's abilities are tried first, so that a basic one never makes a short name ambiguous."""
    own = one.sheet.abilities
    given = list(rules.ask(state, Basics(one)))
    whole = any(fold(ability.name) == fold(name) for ability in given)
    on_sheet = not whole and any(fold(ability.name).startswith(fold(name)) for ability in own)
    return find(
        name, own if on_sheet else (*own, *given), f"ability of {one.name} called", lambda it: it.name
    )


def as_triggered_again(ability: Ability) -> Ability:
    """What is left of a running ability when it is set off once more: its roll, and its `again` line."""
    if not (ability.again or (ability.persistent and ability.tiers)):
        raise TrackerError(f"{ability.name} does nothing when triggered again.")
    unpaid = {
        "action": "free",
        "cost": 0,
        "level": None,
        "spend": None,
        "text": "",
        "rules": (),
        "once": None,
    }
    return ability.but(effect=ability.again, focus=False, persistent=None, minutes=None, **unpaid)


@by_identity(1024)
def is_harmful(ability: Ability, spend: bool = False) -> bool:
    rider = ability.rider if spend else ""
    on_use = (it for it in ability.rules if it.to in ((), ("targets",)) and {*it.when} <= {*OF_AN_ABILITY})
    rolled = [part for tier in ability.tiers for part in parts_of(tier)]
    # A rush has the target Self too, but its tiers are for those in its way.
    mild = all(isinstance(it, Mend | Shove | Status) for it in rolled) and not has_potency(ability.tiers)
    for_itself = bool(rolled) and (all(map(is_aside, rolled)) or (mild and fold(ability.target) == "self"))
    return bool((ability.tiers and not for_itself) or ability.against) or any(
        map(harms, (ability.effect, rider, *(it.do for it in on_use)))
    )


@by_identity(1024)
def is_for_each_ally(ability: Ability) -> bool:
    """It does something to whichever allies it reaches, and only the table knows who they are."""
    if not re.match(r"(?:self and )?(?:each (?:\w+ )?ally|all (?:\w+ )?allies)\b", fold(ability.target)):
        return False
    on_use = (
        it for it in ability.rules if {*it.when} <= {*OF_AN_ABILITY} and "targets" in (it.to or ("targets",))
    )
    return not all(map(is_aside, (*parts_of(ability.effect), *(part for it in on_use for part in it.parts))))


def may_go_unaimed(state: State, ability: Ability, again: bool) -> bool:
    """A wall of fire may be raised with nobody in it yet, and outside a fight a power may be for a door."""
    return not again and (bool(ability.again) or (ability.is_power and not state.in_combat))

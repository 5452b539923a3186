"""From the name of a rule, which is all that a hit or an offer keeps, back to where it is written."""

from tracker.engine.rules.book import condition_of
from tracker.engine.ruleset import Situation
from tracker.model.ability import Ability
from tracker.model.combatant import Combatant
from tracker.model.effects import Effect
from tracker.model.rule import Condition


def origins_of(writing: Ability | Condition) -> list[str]:
    """The origins that its effects may have."""
    return [writing.name, *(rule.name for rule in writing.rules if rule.name)]


def ability_behind(one: Combatant, name: str) -> Ability | None:
    return next((it for it in one.sheet.abilities if name in origins_of(it)), None)


def effects_behind(now: Situation, one: Combatant, name: str) -> list[Effect]:
    held = (*one.effects, *(it for it in now.state.scene if it.source == one.id))
    return [it for it in held if (condition := condition_of(now, it)) and name in origins_of(condition)]

"""The state as `show --json` gives it. Its keys are a contract; what the rules lack is null."""

from typing import Any

from tracker.engine.mechanics.turns import turns_left
from tracker.games.draw_steel.hero_tokens import HERO_TOKENS, tokens
from tracker.games.draw_steel.malice import MALICE
from tracker.games.draw_steel.recoveries import RECOVERIES
from tracker.games.draw_steel.resources import RESOURCES
from tracker.games.draw_steel.stamina import DYING
from tracker.games.draw_steel.surges import SURGES
from tracker.games.enigma.actions import ACTIONS
from tracker.games.enigma.capacities import CAPACITIES
from tracker.games.enigma.escalation import ESCALATION
from tracker.games.enigma.rests import RESTS
from tracker.model.combatant import Combatant, Effect
from tracker.model.state import State
from tracker.model.terms import CAPACITIES as CAPACITY_NAMES
from tracker.rulesets import rules_of


def snapshot(state: State) -> dict[str, Any]:
    rules = rules_of(state)
    in_order = (state.combatants[who] for who in state.order)
    return {
        "name": state.name,
        "rules": state.rules,
        "in_combat": state.in_combat,
        "round": state.round,
        "escalation": state.escalation if ESCALATION in rules else None,
        "malice": state.malice if MALICE in rules else None,
        "hero_tokens": tokens(state) if HERO_TOKENS in rules else None,
        "breathers": state.breathers if RESTS in rules else None,
        "active": _name(state, state.active),
        "order": [one.name for one in in_order if not one.dead],
        "up_next": [one.name for one in rules.order.on_offer(state)] if state.in_combat else [],
        "pending": [{"kind": owed.kind, "who": _name(state, owed.who)} for owed in state.owed],
        "scene": [_effect(state, effect) for effect in state.scene],
        "combatants": [_combatant(state, one) for one in state.combatants.values()],
    }


def _name(state: State, who: int | None) -> str | None:
    one = state.get(who)
    return one.name if one else None


def _effect(state: State, effect: Effect) -> dict[str, Any]:
    return {"name": effect.name, "source": _name(state, effect.source)}


def _combatant(state: State, one: Combatant) -> dict[str, Any]:
    rules, hero = rules_of(state), one.side == "heroes"
    dice = {name: f"d{one.die(name)}" for name in CAPACITY_NAMES}
    return {
        "name": one.name,
        "label": one.label or None,
        "side": one.side,
        "state": one.standing,
        "health": None if one.max_health is None else one.health,
        "max_health": one.max_health,
        "temp": one.temp,
        "armor": one.armor if RESTS in rules or one.sheet.armor else None,
        "resource": one.resource if RESOURCES in rules and (one.sheet.resource or one.resource) else None,
        "surges": one.surges if SURGES in rules and hero else None,
        "recoveries": one.recoveries if RECOVERIES in rules and one.sheet.recoveries is not None else None,
        "victories": one.victories if RESOURCES in rules and hero else None,
        "minions": one.minions,
        "captain": _name(state, one.captain),
        "capacities": dice if CAPACITIES in rules else None,
        "actions": one.actions if ACTIONS in rules and one.id == state.active else None,
        "turns_left": turns_left(state, one) if state.in_combat else None,
        "focus": one.focus.name if one.focus else None,
        "sustained": [held.name for held in one.sustained],
        "hidden": one.hidden,
        "waiting": one.waiting,
        "knocked_out": one.knocked_out if DYING in rules else None,
        "effects": [_effect(state, effect) for effect in one.effects],
    }

"""The state as `show --json` gives it. Its keys are a contract; what the rules lack is null."""

from typing import Any

from tracker.engine.display import JsonKey, Pool, TablePool
from tracker.engine.mechanics.turns import turns_left
from tracker.engine.ruleset import Situation
from tracker.engine.triggers.offers import open_offers
from tracker.model.combatant import Combatant
from tracker.model.effects import Effect
from tracker.model.state import State
from tracker.rulesets import declared_anywhere, rules_of, situation


def snapshot(state: State) -> dict[str, Any]:
    rules = rules_of(state)
    lacking = dict.fromkeys(
        [it.name for it in declared_anywhere(Pool)] + [it.name for it in declared_anywhere(JsonKey)]
    )
    in_order = (state.combatants[who] for who in state.order)
    return {
        "name": state.name,
        "rules": state.rules,
        "encounter": state.briefing.name,
        "objective": state.briefing.objective or None,
        "notes": list(state.briefing.notes),
        "in_combat": state.in_combat,
        "round": state.round,
        **{pool.name: None for pool in declared_anywhere(TablePool)},
        **{pool.name: pool.written(pool.of(state)) for pool in rules.declared(TablePool)},
        "active": _name(state, state.active),
        "order": [one.name for one in in_order if not one.dead],
        "up_next": [one.name for one in rules.order.on_offer(state)] if state.in_combat else [],
        "pending": [{"kind": owed.kind, "who": _name(state, owed.who)} for owed in state.owed],
        "offers": [{"name": it.name, "who": _name(state, it.who)} for it in open_offers(situation(state))],
        "scene": [_effect(state, effect) for effect in state.scene],
        "combatants": [_combatant(state, one, lacking) for one in state.combatants.values()],
    }


def _name(state: State, who: int | None) -> str | None:
    one = state.get(who)
    return one.name if one else None


def _effect(state: State, effect: Effect) -> dict[str, Any]:
    some = {"minions": effect.minions} if effect.minions else {}
    return {"name": effect.name, "source": _name(state, effect.source), **some}


def _combatant(state: State, one: Combatant, lacking: dict[str, None]) -> dict[str, Any]:
    rules = rules_of(state)
    return {
        "name": one.name,
        "label": one.label or None,
        "side": one.side,
        "state": one.standing,
        "health": None if one.max_health is None else one.health,
        "max_health": one.max_health,
        "temp": one.temp,
        "level": one.sheet.level,
        "object": not one.is_creature,
        **lacking,
        **{pool.name: one.count(pool.name) for pool in rules.declared(Pool) if pool.kept_by(state, one)},
        **{key.name: key.value(Situation(rules, state), one) for key in rules.declared(JsonKey)},
        "counters": {name: count for name, count in one.counters.items() if name not in lacking},
        "minions": one.minions,
        "captain": _name(state, one.captain),
        "turns_left": turns_left(state, one) if state.in_combat else None,
        "focus": one.focus.name if one.focus else None,
        "sustained": [held.name for held in one.sustained],
        "hidden": one.hidden,
        "waiting": one.waiting,
        "effects": [_effect(state, effect) for effect in one.effects],
    }

"""The strip above the panels: the round, Escalation, the table's pools, and what is on the scene."""

from itertools import islice

from tracker.engine.mechanics.turns import turns_left
from tracker.games.draw_steel.hero_tokens import HERO_TOKENS, tokens
from tracker.games.draw_steel.malice import MALICE
from tracker.games.draw_steel.villains import villain_actions_on_offer
from tracker.games.enigma.escalation import ESCALATION, opening_next_round
from tracker.games.enigma.rests import BREATHERS_A_DAY, RESTS
from tracker.model.combatant import Effect
from tracker.model.state import State
from tracker.rulesets import rules_of
from tracker.views.ability_card import keyed_abilities
from tracker.views.text import Line, Span, dim, joined, line, named

_HIGHEST_POWER = 5
_FEW = 6


def title(state: State) -> str:
    return "Escalation" if ESCALATION in rules_of(state) else "Round"


def progress(state: State) -> Line:
    when = Span(f"Round {state.round}", "strong") if state.in_combat else dim("Out of combat")
    if ESCALATION not in rules_of(state):
        return joined([when, _yet_to_act(state) if state.in_combat else None], "   ")
    lit = min(state.escalation, _HIGHEST_POWER)
    gauge = line(Span("█ " * lit, "accent"), Span("░ " * (_HIGHEST_POWER - lit), "rule"))
    opening = [f"{ability.name} ({one.name})" for one, ability in islice(opening_next_round(state), _FEW)]
    opens = line(dim("next round opens: "), ", ".join(opening)) if opening else None
    return joined([when, line(gauge, Span(str(state.escalation), "accent")), opens])


def _yet_to_act(state: State) -> Line:
    left = {"heroes": 0, "foes": 0}
    for one in state.combatants.values():
        left[one.side] += turns_left(state, one)
    return line(
        dim("turns left: "),
        Span(f"heroes {left['heroes']}", "hero"),
        ", ",
        Span(f"foes {left['foes']}", "foe"),
    )


def pools(state: State) -> Line:
    rules, found = rules_of(state), []
    if HERO_TOKENS in rules:
        found.append(line(dim("Hero tokens "), Span(str(tokens(state)), "hero")))
    if MALICE in rules and (state.in_combat or state.malice):
        found.append(line(dim("Malice "), Span(str(state.malice), "foe"), dim(" shown" * state.malice_shown)))
    if RESTS in rules and not state.in_combat:
        found.append(line(dim("Breathers left "), str(max(0, BREATHERS_A_DAY - state.breathers))))
    return joined(found)


def scene(state: State) -> Line:
    def told(effect: Effect) -> Line:
        holder = None if effect.held_by is None else state.get(effect.source)
        name = Span(f"{effect.name}·secret" if effect.secret else effect.name, "focus")
        return line(name, line(dim(" ◆ held by "), named(holder)) if holder else None)

    effects = joined(map(told, state.scene), ", ")
    return effects and line(dim("Scene: "), effects)


def choices(state: State) -> list[Line]:
    """Between turns in a free order: who can go, and any villain action on offer."""
    order = rules_of(state).order
    if not (state.in_combat and order.free and state.active is None):
        return []
    offer = order.on_offer(state)
    names = [line(Span(f"{one.label} ", "key"), named(one)) for one in offer[:_FEW]]
    more = dim(f"and {len(offer) - _FEW} more") if len(offer) > _FEW else None
    villainy = [
        line(Span(f"{one.label} {key} ", "key"), ability.name)
        for one, offered in islice(villain_actions_on_offer(state), _FEW // 2)
        for key, ability in keyed_abilities(state, one).items()
        if ability is offered
    ]
    return [
        *([line(Span("Who goes next? ", "accent"), joined([*names, more]))] if offer else []),
        *([line(Span("Villain action? ", "accent"), joined(villainy))] if villainy else []),
    ]

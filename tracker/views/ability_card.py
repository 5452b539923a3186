"""Abilities as cards, with their numbers worked out, and the key that picks each."""

from string import ascii_letters

from tracker.engine.mechanics.abilities import basics
from tracker.engine.mechanics.wording import resolved
from tracker.engine.signals import Obstacles
from tracker.games.draw_steel.costs import COSTS, can_afford, currency
from tracker.games.draw_steel.power_roll import TIER_NAMES, bonus_of
from tracker.games.enigma.escalation import ESCALATION, is_gated
from tracker.model.ability import Ability
from tracker.model.combatant import Combatant
from tracker.model.state import State
from tracker.model.words import listed
from tracker.rulesets import rules_of
from tracker.views.text import Line, Span, dim, joined, line

PICKING_KEYS = "123456789" + ascii_letters
_BASIC_KEYS = "0.,"


def keyed_abilities(state: State, one: Combatant) -> dict[str, Ability]:
    given = [ability for ability in basics(rules_of(state), state, one) if ability.action != "malice"]
    free_strikes = {ability.name for ability in given if ability.name.endswith("Free Strike")}
    own = [it for it in one.sheet.abilities if it.action != "malice" and it.name not in free_strikes]
    return dict(zip(PICKING_KEYS, own, strict=False)) | dict(zip(_BASIC_KEYS, given, strict=False))


def keyed_features(state: State, one: Combatant) -> dict[str, Ability]:
    """What the Director can buy with Malice."""
    known = {it.name: it for it in (*one.sheet.abilities, *basics(rules_of(state), state, one))}
    return dict(zip(PICKING_KEYS, (it for it in known.values() if it.action == "malice"), strict=False))


def heading(state: State, one: Combatant, ability: Ability) -> Line:
    rules = rules_of(state)
    gated = ESCALATION in rules and is_gated(state, ability)
    barred = any(rules.ask(state, Obstacles(one, ability)))
    priced = COSTS in rules and ability.cost > 0
    facts = [
        priced
        and Span(
            f"{ability.cost} {currency(one)}", "accent" if can_afford(state, one, ability.cost) else "bad"
        ),
        ability.level and dim(f"L{ability.level}"),
        ability.focus and Span("focus", "focus"),
        ability.persistent and Span(f"persistent {ability.persistent}", "focus"),
        ability.minutes and dim(f"{ability.minutes} min"),
        ability.action not in ("action", "malice") and dim(ability.action),
        barred and Span(f"needs Escalation {ability.level}" if gated else "not now", "bad"),
    ]
    name = Span(ability.name, "dim" if barred else "strong")
    return joined([name, joined((fact for fact in facts if isinstance(fact, Span)), " ")])


def details(state: State, one: Combatant, ability: Ability, whole: bool = False) -> list[Line]:
    """`whole` adds what is needed only when the ability is about to be used."""
    escalation = state.escalation if ESCALATION in rules_of(state) else None

    def worked(text: str) -> str:
        return resolved(text, one.sheet, escalation)

    lines: list[Line] = []
    if whole:
        lines.append(
            line(
                dim(" · ".join(filter(None, [", ".join(ability.keywords), ability.distance, ability.target])))
            )
        )
        lines.append(line(dim(_dice(one, ability))))
    elif ability.rolls_capacity or ability.test or ability.roll_unknown:
        lines.append(line(dim(_dice(one, ability))))
    lines.append(line(ability.trigger and line(dim("when "), ability.trigger)))
    lines += [
        line(Span(f"{name:<6}", "dim", label=True), worked(text))
        for name, text in zip(TIER_NAMES, ability.tiers, strict=False)
    ]
    lines.append(line(ability.effect and worked(ability.effect)))
    lines.append(line(ability.again and line(dim("again: "), worked(ability.again))))
    if spend := ability.spend:
        price = [f"{spend.cost} {currency(one)}" * bool(spend.cost), "a second action" * bool(spend.actions)]
        lines.append(line(dim(f"for {' and '.join(filter(None, price)) or 'free'}: "), worked(spend.effect)))
    lines.append(line(dim(ability.text)))
    return [line("  ", each) for each in lines if each]


def _dice(one: Combatant, ability: Ability) -> str:
    if ability.test:
        return f"each target tests {listed(map(str.title, (ability.test, *ability.test_or)), 'or')}"
    if ability.roll_unknown:
        return "what is rolled is not known: give the tier"
    if ability.tiers:
        return f"2d10 {bonus_of(ability, one.sheet):+}"
    if not ability.rolls_capacity:
        return ""
    attacks = f"{ability.attacks} × " * (ability.attacks > 1)
    stated = f", disadvantage {ability.disadvantage}" if ability.disadvantage else ""
    against = ability.against.title() if ability.against else ability.difficulty
    return f"{attacks}{ability.capacity.title()} d{one.die(ability.capacity)} against {against}{stated}"

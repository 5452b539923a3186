"""Abilities as cards, with their numbers worked out, and the key that picks each."""

from itertools import chain, repeat

from tracker.engine.dialog import PICKING_KEYS
from tracker.engine.display import AbilityDice, AbilityTags, Prices
from tracker.engine.mechanics.abilities import basics
from tracker.engine.rules.plain_words import in_words, marked
from tracker.engine.signals import Obstacles
from tracker.engine.wording import resolved
from tracker.model.ability import Ability
from tracker.model.combatant import Combatant
from tracker.model.lines import Line, Span, dim, joined, line
from tracker.model.state import State
from tracker.model.terms import TIER_NAMES
from tracker.rulesets import rules_of, situation
from tracker.views.rule_card import muted, only_shown

_BASIC_KEYS = "0.,"


def listed_abilities(state: State, one: Combatant) -> list[tuple[str, Ability]]:
    """Each with its key, which is empty once the keys have run out."""
    given = [ability for ability in basics(rules_of(state), state, one, True) if ability.action != "malice"]
    free_strikes = {ability.name for ability in given if ability.name.endswith("Free Strike")}
    own = [it for it in one.sheet.abilities if it.action != "malice" and it.name not in free_strikes]
    return [
        pair
        for keys, abilities in ((PICKING_KEYS, own), (_BASIC_KEYS, given))
        for pair in zip(chain(keys, repeat("")), abilities, strict=False)
    ]


def keyed_abilities(state: State, one: Combatant) -> dict[str, Ability]:
    return {key: ability for key, ability in listed_abilities(state, one) if key}


def heading(state: State, one: Combatant, ability: Ability) -> Line:
    now = situation(state)
    obstacle = next(now.ask(Obstacles(one, ability)), None)
    facts = [
        *now.ask(AbilityTags(one, ability)),
        dim(ability.action) if ability.action not in ("action", "malice") else None,
        Span(obstacle.brief, "bad") if obstacle else None,
    ]
    return joined([Span(ability.name, "dim" if obstacle else "strong"), joined(facts, " ")])


def details(state: State, one: Combatant, ability: Ability, whole: bool = False) -> list[Line]:
    """`whole` adds what is needed only when the ability is about to be used."""
    now = situation(state)

    def worked(text: str) -> str:
        return resolved(now, text, one.sheet, tell=marked)

    lines: list[Line] = []
    if whole:
        reach = [", ".join(ability.keywords), ability.distance, ability.target]
        lines.append(line(dim(" · ".join(filter(None, reach)))))
    if whole or ability.rolls_capacity or ability.test or ability.roll_unknown:
        lines += [line(dim(dice)) for dice in now.ask(AbilityDice(one, ability))]
    lines.append(line(ability.trigger and line(dim("when "), ability.trigger)))
    lines += [
        line(Span(f"{name:<6}", "dim", label=True), worked(text))
        for name, text in zip(TIER_NAMES, ability.tiers, strict=False)
    ]
    lines.append(line(ability.effect and worked(ability.effect)))
    lines.append(line(ability.again and line(dim("again: "), worked(ability.again))))
    if ability.spend:
        price = " and ".join(now.ask(Prices(one, ability))) or "free"
        rider = ability.spend.effect
        by_rules = ability.spend_runs or not rider
        lines.append(
            line(dim(f"for {price}: "), dim(rider or "see its rules") if by_rules else worked(rider))
        )
    for rule in ability.rules:
        own_name = Span(f"{rule.name}. ", "strong") if rule.name not in ("", ability.name) else None
        lines.append(
            line(own_name, in_words(now, rule, one.sheet, ability), muted(state, rule.name or ability.name))
        )
    lines.append(line(dim(ability.text)) if ability.text_runs else only_shown(ability.text))
    return [line("  ", each) for each in lines if each]

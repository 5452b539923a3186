"""Abilities as cards, with their numbers worked out, and the key that picks each."""

import re
from functools import lru_cache
from itertools import chain, repeat
from typing import NamedTuple

from tracker.engine.dialog import PICKING_KEYS
from tracker.engine.display import AbilityDice, AbilityTags, OfferedAs, Prices
from tracker.engine.mechanics.repertoire import basics
from tracker.engine.rules.plain_words import doing, in_words, marked
from tracker.engine.signals import Obstacle, Obstacles
from tracker.engine.wording import resolved
from tracker.model.ability import Ability
from tracker.model.combatant import Combatant
from tracker.model.lines import Line, Span, dim, joined, line
from tracker.model.remembering import by_identity
from tracker.model.sheet import Sheet
from tracker.model.state import State
from tracker.model.terms import TIER_NAMES
from tracker.rulesets import rules_of, situation
from tracker.views.per_state import for_wording
from tracker.views.rule_card import muted, only_shown

_BASIC_KEYS = "0.,"


def listed_abilities(state: State, one: Combatant) -> list[tuple[str, Ability]]:
    """Each with its key, which is empty once the keys have run out. Traits are not among them."""
    given = [ability for ability in basics(rules_of(state), state, one, True) if ability.action != "malice"]
    free_strikes = {ability.name for ability in given if ability.name.endswith("Free Strike")}
    own = [
        it
        for it in one.sheet.abilities
        if it.action not in ("malice", "passive") and it.name not in free_strikes
    ]
    return [
        pair
        for keys, abilities in ((PICKING_KEYS, own), (_BASIC_KEYS, given))
        for pair in zip(chain(keys, repeat("")), abilities, strict=False)
    ]


def keyed_abilities(state: State, one: Combatant) -> dict[str, Ability]:
    return {key: ability for key, ability in listed_abilities(state, one) if key}


def heading(state: State, one: Combatant, ability: Ability) -> Line:
    now = situation(state)
    obstacle = obstacle_to(state, one, ability)
    facts = [
        *now.ask(AbilityTags(one, ability)),
        dim(ability.action) if ability.action not in ("action", "malice") else None,
        Span(obstacle.brief, "bad") if obstacle else None,
    ]
    return joined([Span(ability.name, "dim" if obstacle else "strong"), joined(facts, " ")])


def gist(state: State, one: Combatant, ability: Ability) -> Line:
    """What it does, as far as one row can say: `5/7/9 fire; prone` for three tiers."""
    now = situation(state)
    tiers = [resolved(now, text, one.sheet) for text in ability.tiers]
    amounts = [match[0] for text in tiers if (match := re.match(r"\d+(?= )", text))]
    if tiers and len(amounts) == len(tiers):
        tiers = ["/".join(amounts) + tiers[-1].removeprefix(amounts[-1])]
    done = [" / ".join(dict.fromkeys(tiers)), ability.effect and resolved(now, ability.effect, one.sheet)]
    by_rules = "; ".join(filter(None, dict.fromkeys(doing(now, rule, one.sheet) for rule in ability.rules)))
    return line("; ".join(filter(None, done)) or by_rules or dim(ability.text))


def reach(ability: Ability) -> str:
    return " · ".join(filter(None, [ability.distance, ability.target]))


def obstacle_to(state: State, one: Combatant, ability: Ability) -> Obstacle | None:
    return next(situation(state).ask(Obstacles(one, ability)), None)


def details(state: State, one: Combatant, ability: Ability, whole: bool = False) -> list[Line]:
    """`whole` adds what is needed only when the ability is about to be used."""
    now = situation(state)
    rolls = whole or ability.rolls_capacity or ability.test or ability.roll_unknown
    dice = tuple(now.ask(AbilityDice(one, ability))) if rolls else ()
    price = " and ".join(now.ask(Prices(one, ability))) if ability.spend else ""
    offered = next(now.ask(OfferedAs(one, ability)), "")
    return [*_details(for_wording(state), one.sheet, ability, _asked(whole, dice, price, offered))]


class _Asked(NamedTuple):
    whole: bool
    dice: tuple[str, ...]
    price: str
    offered_as: str


_asked = lru_cache(maxsize=1024)(_Asked)
"""The very same object for the same answers."""


@by_identity(4096)
def _details(state: State, sheet: Sheet, ability: Ability, asked: _Asked) -> list[Line]:
    """Every command has each phone's abilities told anew, and few change their words."""
    now = situation(state)

    def worked(text: str) -> str:
        return resolved(now, text, sheet, tell=marked)

    lines: list[Line] = []
    if asked.whole:
        lines.append(line(dim(" · ".join(filter(None, [", ".join(ability.keywords), reach(ability)])))))
    lines += [line(dim(dice)) for dice in asked.dice]
    lines.append(line(ability.trigger and line(dim("when "), ability.trigger)))
    lines += [
        line(Span(f"{name:<6}", "dim", label=True), worked(text))
        for name, text in zip(TIER_NAMES, ability.tiers, strict=False)
    ]
    lines.append(line(ability.effect and worked(ability.effect)))
    lines.append(line(ability.again and line(dim("again: "), worked(ability.again))))
    if ability.spend:
        price, rider = asked.price or "free", ability.spend.effect
        by_rules = ability.spend_runs or not rider
        lines.append(
            line(dim(f"for {price}: "), dim(rider or "see its rules") if by_rules else worked(rider))
        )
    for rule in ability.rules:
        own_name = Span(f"{rule.name}. ", "strong") if rule.name not in ("", ability.name) else None
        lines.append(
            line(own_name, in_words(now, rule, sheet, ability), muted(state, rule.name or ability.name))
        )
    if asked.offered_as:
        lines.append(line(dim(f"Offered as {asked.offered_as}: {ability.text}")))
    elif not ability.text_runs:
        lines.append(only_shown(ability.text))
    elif asked.whole or not ability.level:  # a pasted power's prose would crowd the others off the card
        lines.append(line(dim(ability.text)))
    return [line("  ", each) for each in lines if each]

"""A summon goes by its summoner's potencies and scores. Where the fight has no summoner, they are shown."""

import re

from tracker.engine.mechanics.sheets import runs
from tracker.games.draw_steel.rolls.potencies import BELOW_HIGHEST
from tracker.model.ability import Ability, Attached
from tracker.model.rule import Rule
from tracker.model.sheet import Sheet
from tracker.model.state import State
from tracker.model.terms import CHARACTERISTICS, Side

_SUMMON = r"(?:Minion|Champion|Fixture)\b.*? of (.+)"
_POTENCY = r"< (?:the summoner's )?(WEAK|AVERAGE|STRONG)\b( \+ \d)?"
_ANY_SIGNATURE = "summon 1 signature minion"


def _summoner(state: State, named: str) -> Sheet | None:
    """A stat block says only "a summoner" or "a rival", so there must be just one."""
    side: Side = "foes" if named.endswith(" rival") else "heroes"
    others = [one.sheet for one in state.side(side) if not re.match(_SUMMON, one.sheet.role)]
    found = [it for it in others if it.name == named]
    if named == "a summoner" or side == "foes":
        found = [it for it in others if "summoner" in f"{it.role} {it.name}".lower()]
    return found[0] if len(found) == 1 and found[0].characteristics else None


def _worded(text: str, summoner: Sheet | None) -> str:
    if not summoner:
        return re.sub(_POTENCY, r"< the summoner's \1\2", text)
    text = text.replace("the summoner's level", str(summoner.level))
    for name in CHARACTERISTICS:
        text = text.replace(f"the summoner's {name.title()}", str(summoner.score(name)))

    def as_number(potency: re.Match[str]) -> str:
        raised = int(potency[2][-1]) if potency[2] else 0
        return f"< {summoner.highest - BELOW_HIGHEST[potency[1].lower()] + raised}"

    return re.sub(_POTENCY, as_number, text)


def _rules(rules: tuple[Rule, ...], summoner: Sheet | None) -> tuple[Rule, ...]:
    return tuple(rule.but(do=_worded(rule.do, summoner)) for rule in rules)


def _lent(ability: Ability, summoner: Sheet | None) -> Ability:
    lent = ability.but(
        roll=str(summoner.score("reason")) if summoner and ability.roll_unknown else ability.roll,
        tiers=tuple(_worded(tier, summoner) for tier in ability.tiers),
        effect=_worded(ability.effect, summoner),
        rules=_rules(ability.rules, summoner),
        conditions=tuple(it.but(rules=_rules(it.rules, summoner)) for it in ability.conditions),
    )
    if lent == ability:
        return ability
    before = ability.attached or Attached(runs=runs(lent))
    printed = ability.model_dump(mode="json", include={"roll", "tiers", "effect"}) | before.printed
    extent = "part" if before.runs == "whole" and not summoner else before.runs
    return lent.but(attached=before.but(runs=extent, printed=printed))


def with_signature_minions(abilities: list[Ability]) -> list[Ability]:
    """A row's `summon 1 signature minion` is a choice among the summoner's own, which cost 1 to call."""
    kinds = [it.name.removeprefix("Call ") for it in abilities if "call" in it.keywords and it.cost == 1]
    asking = [it for it in abilities if it.attached and any(rule.do == _ANY_SIGNATURE for rule in it.rules)]
    if not (kinds and asking):
        return abilities
    choice = Ability(
        name="Signature Minion",
        action="free",
        rules=tuple(
            Rule(name=f"Summon {it}", to=("self",), either=True, do=f"summon 1 {it}") for it in kinds
        ),
        attached=Attached(runs="whole", part_of=f"Call {kinds[0]}"),
    )

    def choosing(rule: Rule) -> Rule:
        return rule.but(do=f"use {choice.name}") if rule.do == _ANY_SIGNATURE else rule

    changed = (it.but(rules=tuple(map(choosing, it.rules))) if it in asking else it for it in abilities)
    return [*changed, choice]


def summoner_of(state: State, sheet: Sheet) -> Sheet | None:
    """Of a minion or a champion whose stat block names nobody."""
    is_theirs = re.fullmatch(r"(?:Minion|Champion)\b.*? of a summoner", sheet.role)
    return _summoner(state, "a summoner") if is_theirs else None


def with_summoners_numbers(state: State, sheet: Sheet, abilities: list[Ability]) -> list[Ability]:
    if not (summon := re.fullmatch(_SUMMON, sheet.role)):
        return abilities
    summoner = _summoner(state, sheet.master or summon[1])
    return [_lent(ability, summoner) for ability in abilities]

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
_POTENCY = r"< (?:the summoner's )?(WEAK|AVERAGE|STRONG)\b"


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
        return re.sub(_POTENCY, r"< the summoner's \1", text)
    text = text.replace("the summoner's level", str(summoner.level))
    for name in CHARACTERISTICS:
        text = text.replace(f"the summoner's {name.title()}", str(summoner.score(name)))
    return re.sub(_POTENCY, lambda it: f"< {summoner.highest - BELOW_HIGHEST[it[1].lower()]}", text)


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


def summoner_of(state: State, sheet: Sheet) -> Sheet | None:
    """Of a minion or a champion whose stat block names nobody."""
    is_theirs = re.fullmatch(r"(?:Minion|Champion)\b.*? of a summoner", sheet.role)
    return _summoner(state, "a summoner") if is_theirs else None


def with_summoners_numbers(state: State, sheet: Sheet, abilities: list[Ability]) -> list[Ability]:
    if not (summon := re.fullmatch(_SUMMON, sheet.role)):
        return abilities
    summoner = _summoner(state, sheet.master or summon[1])
    return [_lent(ability, summoner) for ability in abilities]

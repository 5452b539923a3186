"""The Summoner book's stat blocks, which leave some numbers to whoever summons them."""

import re

from tracker.library.formats.compendium_shapes import StatBlock
from tracker.library.formats.features import Feature, TierTable, prose
from tracker.library.formats.wording import SCORE_IN_A_TIER
from tracker.model.ability import UNKNOWN_ROLL
from tracker.model.terms import CHARACTERISTIC_BY_LETTER, Side


def is_summoned(block: StatBlock) -> bool:
    priced = re.search(r"(?i)\bessence\b|summoned|for \w+ minions?", block.cost)
    return bool(priced) or "|" in block.stamina or (block.level == 0 and "summoner" in source(block))


def source(block: StatBlock) -> str:
    """The unified generation's id, which tells one summoner's Skeleton from another's."""
    return str(block.metadata.get("scc", ""))


def side(block: StatBlock) -> Side:
    return "foes" if "malice" in block.cost.lower() else "heroes"


def summoner(block: StatBlock) -> str:
    if rival := re.search(r"rival\.(\w+)-echelon", source(block)):
        return f"a {rival[1]}-echelon rival"
    return "a retainer" if "retainer" in source(block) else "a summoner"


def stamina(block: StatBlock) -> tuple[str | None, str]:
    """Each one's Stamina, and words for the card. `4 | 4 | 4` is three with 4 each."""
    if block.stamina.strip().lower() == "special":
        return None, "Its Stamina is its summoner's maximum: set max_health"
    each = [part.strip() for part in block.stamina.replace("\\", "").split("|")]
    if len(set(each)) > 1:
        return block.stamina, ""
    return each[0], f"{len(each)} are summoned at once" if each[1:] else ""


def left_to_the_summoner(feature: Feature) -> Feature:
    """Scores and potencies are the summoner's, whom the file does not know: they are asked for or shown."""
    sections = [
        _table(section) if isinstance(section, TierTable) else section for section in feature.sections
    ]
    return feature._replace(sections=sections)


def _table(table: TierTable) -> TierTable:
    tiers = (re.sub(SCORE_IN_A_TIER, _theirs, prose(tier)) for tier in table.tiers)
    tiers = (re.sub(r"< (WEAK|AVERAGE|STRONG)\b", r"< the summoner's \1", tier) for tier in tiers)
    return TierTable(tuple(tiers), UNKNOWN_ROLL if re.search(r"\+ [MARIP]$", table.roll) else table.roll)


def _theirs(letter: re.Match[str]) -> str:
    return f"the summoner's {CHARACTERISTIC_BY_LETTER[letter[0].lower()].title()}"

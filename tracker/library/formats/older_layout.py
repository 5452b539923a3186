"""Stat blocks as Obsidian's plugin wrote them before 4.0. Hand-edited blocks mix it with today's layout."""

import re
from functools import lru_cache
from typing import Any

from tracker.model.words import unpunctuated

_TIERS = {
    "tier1": r"t(?:ier)?_?1|11_or_(?:lower|less)|(?:≤|<=)_?11",
    "tier2": r"t(?:ier)?_?2|12[_–]+16",
    "tier3": r"t(?:ier)?_?3|17_?\+|17_or_(?:higher|more)",
}
_EFFECT = ("roll", "tier1", "tier2", "tier3")
_CRITICAL = r"crit|nat_19[_–]20"


def features(block: dict[str, Any]) -> list[Any]:
    """All of a block's features, whichever lists they are in."""
    lists = (block.get(key) or [] for key in ("abilities", "features", "traits"))
    return [feature for listed in lists for feature in (listed if isinstance(listed, list) else [listed])]


def upgraded(written: dict[str, Any]) -> dict[str, Any]:
    """A feature in today's layout."""
    feature = _renamed(written)
    kind = str(feature.pop("type", ""))
    if unpunctuated(kind) not in ("", "feature", "trait", "ability"):
        feature.setdefault("usage", kind)
    own = {key: feature.pop(key) for key in list(feature) if key in _EFFECT or re.fullmatch(_CRITICAL, key)}
    effects = [own, feature.pop("effect", None)]
    for key in ("effects", "additional_effects"):
        listed = feature.pop(key, None)
        effects += listed if isinstance(listed, list) else [listed]
    return feature | {"effects": [part for effect in effects if effect for part in _effects(effect)]}


def _effects(written: Any) -> list[dict[str, Any]]:
    if not isinstance(written, dict):
        return [{"effect": written}]
    effect = _renamed(written)
    known = {key: effect.pop(key) for key in (*_EFFECT, "name", "cost", "effect") if key in effect}
    # What is left is `Some Name: text`, or the result of a critical hit.
    return [known, *({"name": key.replace("_", " ").title(), "effect": text} for key, text in effect.items())]


def _renamed(written: dict[str, Any]) -> dict[str, Any]:
    return {_field(key): value for key, value in written.items() if value is not None}


@lru_cache(maxsize=256)
def _field(written: str) -> str:
    key = "_".join(written.lower().replace("-", " ").split())
    return next((tier for tier, spelt in _TIERS.items() if re.fullmatch(spelt, key)), key)

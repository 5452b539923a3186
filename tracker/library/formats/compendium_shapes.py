"""The fields of Steel Compendium files, in both generations."""

from difflib import get_close_matches
from functools import lru_cache
from typing import Annotated, Any

from pydantic import BeforeValidator, ConfigDict, Field, model_validator

from tracker.library.formats.oddities import spelt_out
from tracker.model.base import Count, Frozen, Name, Number

_FILING = (
    *("type", "feature_type", "featureblock_type", "icon", "metadata", "kind", "source", "scc", "scdc"),
    *("item_id", "item_index", "item_name", "file_basename", "file_dpath", "abilities", "traits", "flavor"),
)

Words = Annotated[
    tuple[str, ...], BeforeValidator(lambda value: value.split(",") if isinstance(value, str) else value)
]


@lru_cache(maxsize=1024)
def _meaning(shape: type[Frozen], key: str) -> str:
    """The field that a key names. Other tools may add keys, but one that is nearly ours is a slip."""
    field = "_".join(key.lower().split())
    if field not in (*shape.model_fields, *_FILING) and (
        near := get_close_matches(field, shape.model_fields, 1, 0.82)
    ):
        raise ValueError(f'there is no field "{key}". Did you mean "{near[0]}"?')
    return field


class Shape(Frozen):
    model_config = ConfigDict(extra="allow", coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _stated(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        return {_meaning(cls, key): value for key, value in data.items() if value is not None}

    @property
    def other_words(self) -> str:
        """What it says in fields that we do not know."""
        return spelt_out(
            {key: value for key, value in (self.model_extra or {}).items() if key not in _FILING}
        )


class WrittenEffect(Shape):
    name: str = ""
    cost: str = ""
    effect: Annotated[str, BeforeValidator(spelt_out)] = ""
    roll: str = ""
    tier1: str = ""
    tier2: str = ""
    tier3: str = ""


class WrittenSection(Shape):
    label: str = ""
    text: str


class Tiers(Shape):
    low: str
    mid: str
    high: str


class PowerRoll(Shape):
    formula: str = ""
    tiers: Tiers


class WrittenFeature(Shape):
    name: str = ""
    ability_type: str = ""
    usage: str = ""
    cost: str = ""
    keywords: Words = ()
    distance: str = ""
    target: str = ""
    trigger: str = ""
    effects: tuple[WrittenEffect, ...] = ()

    # The unified generation's feature blocks have these in place of `effects`.
    intro: str = ""
    body: str = ""
    sections: tuple[WrittenSection, ...] = ()
    power_roll: PowerRoll | None = None
    trailing: str = ""


class FeatureBlock(Shape):
    name: Name
    level: Count = 0
    flavor: str = ""
    features: Any = None


class StatBlock(Shape):
    name: Name
    level: Count
    stamina: str
    ev: str = ""
    speed: str = ""
    movement: str = ""
    size: str = ""
    stability: str = "0"
    free_strike: Count | None = None
    might: Number
    agility: Number
    reason: Number
    intuition: Number
    presence: Number
    immunities: Words = ()
    weaknesses: Words = ()
    with_captain: str = ""
    cost: str = ""
    """The price of summoning it."""
    metadata: dict[str, Any] = Field(default_factory=dict)
    features: Any = None

    # Legacy, then unified.
    roles: Words = ()
    ancestry: Words = ()
    organization: str | None = None
    role: str = ""
    keywords: Words = ()

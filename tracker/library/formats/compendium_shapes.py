"""The fields of Steel Compendium files, in both generations. Only those that a fight can use."""

from difflib import get_close_matches
from functools import lru_cache
from typing import Annotated, Any

from pydantic import BeforeValidator, ConfigDict, model_validator

from tracker.model.base import Count, Frozen, Name, Number

Words = Annotated[
    tuple[str, ...], BeforeValidator(lambda value: value.split(",") if isinstance(value, str) else value)
]


@lru_cache(maxsize=1024)
def _meaning(shape: type[Frozen], key: str) -> str:
    """The field that a key names. Other tools may add keys, but one that is nearly ours is a slip."""
    field = "_".join(key.lower().split())
    if field not in shape.model_fields and (near := get_close_matches(field, shape.model_fields, 1, 0.82)):
        raise ValueError(f'there is no field "{key}". Did you mean "{near[0]}"?')
    return field


class Shape(Frozen):
    model_config = ConfigDict(extra="ignore", coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _stated(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        return {_meaning(cls, key): value for key, value in data.items() if value is not None}


class Effect(Shape):
    name: str = ""
    cost: str = ""
    effect: str = ""
    roll: str = ""
    tier1: str = ""
    tier2: str = ""
    tier3: str = ""


class Section(Shape):
    label: str = ""
    text: str


class Tiers(Shape):
    low: str
    mid: str
    high: str


class PowerRoll(Shape):
    formula: str = ""
    tiers: Tiers


class Feature(Shape):
    name: str
    ability_type: str = ""
    usage: str = ""
    cost: str = ""
    keywords: Words = ()
    distance: str = ""
    target: str = ""
    trigger: str = ""
    effects: tuple[Effect, ...] = ()

    # The unified generation's feature blocks have these in place of `effects`.
    intro: str = ""
    body: str = ""
    sections: tuple[Section, ...] = ()
    power_roll: PowerRoll | None = None
    trailing: str = ""


class FeatureBlock(Shape):
    name: Name
    level: Count = 0
    flavor: str = ""
    features: tuple[Feature, ...] = ()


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
    features: tuple[Feature, ...] = ()

    # Legacy, then unified.
    roles: Words = ()
    ancestry: Words = ()
    organization: str | None = None
    role: str = ""
    keywords: Words = ()

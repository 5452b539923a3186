"""A creature as written down: in an encounter file, in the library and in a save."""

import re
from collections.abc import Callable
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AliasChoices,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationInfo,
    WrapValidator,
    model_validator,
)
from pydantic_core import to_json

from tracker.model import limits
from tracker.model.ability import Ability
from tracker.model.armor_types import with_armor_type
from tracker.model.base import (
    AnyCase,
    Count,
    Faces,
    Frozen,
    Name,
    Number,
    OrWithCommas,
    Positive,
    Text,
    is_stored,
)
from tracker.model.dice import formula
from tracker.model.errors import TrackerError
from tracker.model.rule import Condition, Counters, StandingRules
from tracker.model.terms import CAPACITIES, CHARACTERISTICS, ArmorType, Capacity, Characteristic, DamageType
from tracker.model.words import fold

DEFAULT_DIE = 8
SIX_DICE = "six dice, for Endure, Navigate, Influence, Glean, Manifest and Attack in that order"


def _gain(value: object) -> str:
    try:
        formula(str(value))
    except TrackerError as error:
        raise ValueError(str(error)) from error
    return str(value).strip().lower()


def _dice(value: object) -> object:
    """All six in a row, as `d8 d6 d4 d10 d12 d8`, or some by name, as `endure d4, attack d6`."""
    words = re.findall(r"[^\s,;:]+", value) if isinstance(value, str) else value
    if not isinstance(words, list):
        return value
    names = [str(word).lower() for word in words[::2]]
    if len(words) % 2 == 0 and all(map(str.isalpha, names)) and len(set(names)) == len(names):
        return dict(zip(names, words[1::2], strict=True))
    if len(words) != len(CAPACITIES):
        raise ValueError(f"give {SIX_DICE}, or name each once, as in: endure d4, attack d6")
    return dict(zip(CAPACITIES, words, strict=True))


Gain = Annotated[str, BeforeValidator(_gain)]
DamageKind = Annotated[Literal[DamageType, "all"], AnyCase]


class Trigger(Frozen):
    """A way to gain the resource. The GM says when it has happened."""

    when: Text
    gain: Gain = "1"
    once: Annotated[Literal["round", "encounter", "unlimited"], AnyCase] = "round"


class Resource(Frozen):
    name: Name = "resource"
    value: Number = 0
    per_turn: Gain | None = None
    tracked: bool = True
    negative: bool = False
    """May be spent down to -(1 + Reason), and hurts while it is below zero."""
    edge_discount: Count = 0
    triggers: tuple[Trigger, ...] = ()


_SHARED_AT_MOST = 256
_shared: dict[bytes, tuple[Ability, ...]] = {}


def _read_once(written: Any, read: Callable[[Any], tuple[Ability, ...]], info: ValidationInfo) -> Any:
    """A save repeats a creature's abilities, most of its sheet, for every copy. The copies share them."""
    if not is_stored(info):
        return read(written)
    if len(_shared) > _SHARED_AT_MOST:
        _shared.clear()
    key = to_json(written)
    return _shared.get(key) or _shared.setdefault(key, read(written))


class Sheet(Frozen):
    model_config = ConfigDict(defer_build=False)  # built once, here, for all the models that hold one

    name: Name
    level: Count = 1
    role: Text = ""
    keywords: Annotated[tuple[Name, ...], OrWithCommas] = ()
    """What kind of creature it is, such as Undead."""
    health: Positive | None = Field(None, validation_alias=AliasChoices("health", "stamina", "life"))
    armor: Count = 0
    armor_type: ArmorType | None = None
    characteristics: dict[Annotated[Characteristic, AnyCase], Number] = Field(default_factory=dict)
    capacities: Annotated[dict[Annotated[Capacity, AnyCase], Faces], BeforeValidator(_dice)] = Field(
        default_factory=dict
    )
    immunities: dict[DamageKind, Annotated[Count | Literal["all"], AnyCase]] = Field(default_factory=dict)
    weaknesses: dict[DamageKind, Count] = Field(default_factory=dict)
    size: Text = ""
    speed: Text = ""
    stability: Count = 0
    save_on: Annotated[int, Field(ge=1, le=11), AnyCase] = 6

    resource: Resource | None = None
    recoveries: Count | None = None
    recovery_bonus: Number = 0
    victories: Count = 0
    xp: Count = 0

    minion: bool = False
    follower: bool = False
    """On the heroes' side, but no hero: a summon or a companion."""
    master: Annotated[Text, Field(max_length=limits.NAME_LENGTH)] = ""
    """The hero whose turn and pools it shares: a companion's beastheart, or a minion's summoner."""
    max_minions: Count | None = None
    """How many a summoner may have at once."""
    object: bool = False
    """A trap, a door or a ballista: it takes no turn and counts for nothing."""
    with_captain: Text = ""
    elite: bool = False
    turns: Annotated[int, Field(ge=1, le=limits.TURNS), AnyCase] = 1
    reactions: Annotated[int, Field(ge=0, le=limits.TURNS), AnyCase] = 1
    """Triggered actions a round."""
    end_effect: Count | None = None
    """The damage that it may take to shed save-ends effects, and how many that buys."""
    end_effect_count: Positive = 1
    ev: Count | None = None
    """Encounter value. A minion's is for four of them."""
    free_strike: Count | None = None

    # How it stands when it joins.
    wounds: Count = 0
    temp: Count = 0
    surges: Count = 0
    recoveries_used: Count = 0

    text: Text = ""
    rules: StandingRules = ()
    counters: Counters = ()
    conditions: Annotated[tuple[Condition, ...], Field(max_length=limits.RULES)] = ()
    """Those that only this creature imposes, such as a stance or a zone."""
    abilities: Annotated[
        tuple[Ability, ...], Field(max_length=limits.ABILITIES), WrapValidator(_read_once)
    ] = ()

    @model_validator(mode="before")
    @classmethod
    def _armor_may_be_a_type(cls, fields: Any) -> Any:
        return with_armor_type(fields) if isinstance(fields, dict) else fields

    @model_validator(mode="after")
    def _abilities_differ(self) -> Self:
        seen = set()
        for ability in self.abilities:
            if fold(ability.name) in seen:
                raise ValueError(f'two abilities are named "{ability.name}"')
            seen.add(fold(ability.name))
        return self

    def as_printed(self) -> Self:
        """Without what the tracker has attached, which it attaches afresh whenever the sheet is used."""
        if not any(it.attached for it in self.abilities):
            return self
        own = (it for it in self.abilities if not (it.attached and it.attached.part_of))
        return self.but(abilities=tuple(it.as_printed() for it in own))

    @property
    def own_conditions(self) -> list[Condition]:
        return [*self.conditions, *(it for ability in self.abilities for it in ability.conditions)]

    def recovery_value(self, most_health: int) -> int:
        return max(0, most_health // 3 + self.recovery_bonus)

    def score(self, characteristic: Characteristic) -> int:
        return self.characteristics.get(characteristic, 0)

    def best(self, *among: Characteristic) -> Characteristic:
        return max(among, key=self.score)

    @property
    def highest(self) -> int:
        return max(map(self.score, CHARACTERISTICS))

    @property
    def squares(self) -> int | None:
        """The number in its speed, which may go on, as in `6 (fly)`."""
        return int(match[0]) if (match := re.search(r"[0-9]{1,6}", self.speed)) else None

    @property
    def is_follower(self) -> bool:
        return self.minion or self.follower or self.object or self.is_retainer

    @property
    def is_retainer(self) -> bool:
        return "retainer" in self.role.lower()

    @property
    def is_companion(self) -> bool:
        return "companion" in self.role.lower().split()[:1] or "companion" in map(fold, self.keywords)

    def base_die(self, capacity: Capacity) -> int:
        return self.capacities.get(capacity, DEFAULT_DIE)

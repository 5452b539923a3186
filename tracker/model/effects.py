"""What is on a creature or the scene for a time: effects, and the running abilities that may hold them."""

from typing import Any, Literal

from pydantic import model_validator

from tracker.model.base import Frozen, Name, Text
from tracker.model.modifiers import Modifier, read_modifier
from tracker.model.rule import Condition
from tracker.model.terms import DamageType, EarlyEnd, Until

KNOWN_BY_NAME = ("speed 0", "speed halved")
"""Saves hold these without their modifier."""


class Effect(Frozen):
    """A condition or status on a creature, or on the scene."""

    id: int
    name: Text
    source: int | None = None
    origin: Text = ""
    """The ability that imposed it."""
    until: Until | None = None
    early_ends: tuple[EarlyEnd, ...] = ()
    last_round: int = 0
    """For one that lasts `two-rounds`."""
    held_by: int | None = None
    """The `Sustained` that it ends with."""
    link: int = 0
    """Shared by effects that one saving throw ends together."""
    turn: int = 0
    """The table's turn count when it began."""
    damage: int = 0
    """Damage that it holds in store."""
    damage_type: DamageType | None = None
    area: bool = False
    """Whether that damage is an area's."""
    minions: int | None = None
    """How many of a squad bear it, if not all."""
    secret: bool = False
    """Kept from the players."""
    once: bool = False
    """It ends when its modifier has been used."""
    armor: tuple[int, int] | None = None
    """The Armor Points that its bearer had, and those that it added."""
    modifier: Modifier | None = None
    condition: Condition | None = None
    """What it is, where only its source's sheet says."""

    def is_own_doing_of(self, who: int) -> bool:
        """By an ability. One that the GM types has whoever is acting as its source, which says less."""
        return self.source == who and bool(self.origin)

    @model_validator(mode="before")
    @classmethod
    def _its_name_may_be_a_modifier(cls, fields: Any) -> Any:
        """A single word, such as `edge`, is a status of the GM's own."""
        name = fields.get("name") if isinstance(fields, dict) else None
        modifies = isinstance(name, str) and " " in name and name not in KNOWN_BY_NAME
        return {"modifier": read_modifier(name), **fields} if modifies else fields


class Sustained(Frozen):
    """An ability that is still running."""

    id: int
    name: Name
    kind: Literal["focus", "persistent", "timed"]
    upkeep: int = 0
    turn: int = 0
    """The table's turn count when it began."""
    expires: int | None = None
    """A round on the table's clock."""

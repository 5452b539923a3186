"""What is on a creature or the scene for a time: effects, and the running abilities that may hold them."""

from typing import Literal

from tracker.model.base import Frozen, Name, Text
from tracker.model.terms import DamageType, Until


class Effect(Frozen):
    """A condition or status on a creature, or on the scene."""

    id: int
    name: Text
    source: int | None = None
    origin: Text = ""
    """The ability that imposed it."""
    until: Until | None = None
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


class Sustained(Frozen):
    """An ability that is still running."""

    id: int
    name: Name
    kind: Literal["focus", "persistent", "timed"]
    upkeep: int = 0
    expires: int | None = None
    """A round on the table's clock."""

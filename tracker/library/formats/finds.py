"""What an importer can find in a file."""

from collections.abc import Callable
from typing import Any, NamedTuple

from tracker.library.catalog import Library
from tracker.model.ability import Ability
from tracker.model.encounter import Recruit
from tracker.model.sheet import Sheet
from tracker.model.terms import Side


class Creature(NamedTuple):
    sheet: Sheet
    side: Side
    format: str
    keywords: tuple[str, ...] | None = None
    """Given where the format keeps a family's features in files of their own, to be matched with these."""
    owner: str = ""
    """The hero or the file that it belongs to. Another owner's namesake is another creature."""
    place: tuple[tuple[str, object], ...] = ()
    """Fields of its `Recruit`, such as `hidden`."""
    remarks: tuple[str, ...] = ()
    """What the GM should hear about how it was read."""

    @property
    def recruit(self) -> Recruit:
        return Recruit(sheet=self.sheet, side=self.side).but(**dict(self.place))


class FamilyFeatures(NamedTuple):
    """Features that the monsters of one family share, from some level on."""

    name: str
    level: int
    abilities: tuple[Ability, ...]
    remarks: tuple[str, ...] = ()


class Unusable(NamedTuple):
    """Something that is not a creature, or (`broken`) one that could not be read."""

    why: str
    broken: bool = False


class ForgeIds(NamedTuple):
    """The name and level behind each of Forge Steel's ids, by which alone its encounters name monsters."""

    named: dict[str, tuple[str, int]]
    alone: bool = False
    """Whether they came without their monsters."""


class Plan(NamedTuple):
    document: dict[str, Any]
    remarks: tuple[str, ...] = ()
    """What could not be carried over."""
    as_exported: bool = False
    """Whether it is still Forge Steel's file, for want of its monsters."""


class Fight(NamedTuple):
    """An encounter. It is planned last, since its creatures may come in the same import."""

    name: str
    plan: Callable[[Library, dict[str, str]], Plan]
    """From the library, and the name of the creature in each note that came with it."""
    format: str


Find = Creature | FamilyFeatures | ForgeIds | Fight | Unusable

"""What an importer can find in a file."""

from typing import NamedTuple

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


Find = Creature | FamilyFeatures | Unusable

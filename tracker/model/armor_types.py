"""Enigma's types of armor, and reading one where a sheet's `armor` would be a number."""

from typing import Any, NamedTuple

from tracker.model.errors import TrackerError
from tracker.model.terms import ARMOR_TYPES, ArmorType
from tracker.model.words import find


class Armor(NamedTuple):
    points: int
    speed: int
    least_endure: int


ARMOR_FIGURES: dict[ArmorType | None, Armor] = {
    "unarmored": Armor(0, 2, 4),
    "ballistic weave": Armor(1, 1, 6),
}
"""A sheet states those of the other types."""


def with_armor_type(fields: dict[str, Any]) -> dict[str, Any]:
    points, name = fields.get("armor"), fields.get("armor_type")
    if isinstance(points, str) and points.strip()[:1].isalpha():
        points, name = None, points
    if not isinstance(name, str):
        return fields
    try:
        kind = find(" ".join(name.replace("_", " ").replace("-", " ").split()), ARMOR_TYPES, "type of armor")
    except TrackerError as error:
        raise ValueError(str(error).removesuffix(".")) from error
    if not points and kind not in ARMOR_FIGURES:
        raise ValueError(
            f"the tracker does not know the figures of {kind}: give its Armor Points as armor, "
            f'its Speed as speed, and "{kind}" as armor_type'
        )
    return {**fields, "armor_type": kind, "armor": points or ARMOR_FIGURES[kind].points}

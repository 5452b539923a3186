"""The rules for treasures that Forge Steel leaves to the player: which work, and which add up."""

from collections import defaultdict
from collections.abc import Callable

from tracker.library.formats.forge.choices import Json

_EQUIPMENT = {
    *("Light Armor", "Medium Armor", "Heavy Armor", "Shield"),
    *("Light Weapon", "Medium Weapon", "Heavy Weapon", "Ensnaring Weapon"),
    *("Bow", "Polearm", "Whip", "Unarmed Strike"),
}
# The book says that these add to other treasures, and the export has lost the sentence.
_ADDING = ("Bastion Belt", "Bracers of Strife")


def is_a(kind: str, item: Json | None) -> bool:
    """Whether a treasure is a Weapon, an Armor, an Implement or a Consumable."""
    return kind in (item or {}).get("type", "")


def suits(item: Json, equipment: set[str]) -> bool:
    """A weapon or armor works only for a hero whose kit or training covers it."""
    needed = _EQUIPMENT.intersection(item.get("keywords", []))
    return not (needed and (is_a("Weapon", item) or is_a("Armor", item))) or bool(needed & equipment)


def stacked(bonuses: list[Json], value: Callable[[Json], int]) -> list[Json]:
    """The bonuses that count: of treasures that do not add up, only the best one's."""
    counting: list[Json] = []
    rivals: defaultdict[int, list[Json]] = defaultdict(list)
    for bonus in bonuses:
        item = bonus.get("treasure")
        if item and not _adds(item) and value(bonus) > 0:
            rivals[id(item)].append(bonus)
        else:
            counting.append(bonus)
    return counting + max(rivals.values(), key=lambda rival: sum(map(value, rival)), default=[])


def _adds(item: Json) -> bool:
    return (
        is_a("Consumable", item)
        or "Shield" in item.get("keywords", [])
        or item.get("name") in _ADDING
        or "other treasures" in item.get("effect", "")
    )

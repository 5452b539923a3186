"""Other programs' encounters. The library holds creatures, so only those that they define come in."""

import re
from collections.abc import Iterator
from typing import Any

from tracker.library.encounter_file import Lookup
from tracker.library.formats.finds import Creature, Find, Unusable
from tracker.library.schema import build
from tracker.model.errors import TrackerError
from tracker.model.sheet import Sheet
from tracker.model.terms import Side
from tracker.model.words import clean, fold, listed

INITIATIVE = "an Obsidian initiative block"
FORGE_ENCOUNTER = Unusable(
    "a Forge Steel encounter, which names its monsters only by id and cannot be imported as a fight. "
    "Import the monsters' group or sourcebook, and list them in an encounter file"
)


def is_forge_encounter(document: dict[str, Any]) -> bool:
    groups = document.get("groups")
    return isinstance(groups, list) and all(isinstance(group, dict) and "slots" in group for group in groups)


def forge_monsters(encounter: dict[str, Any]) -> list[Any]:
    slots = [slot for group in encounter["groups"] for slot in group["slots"]]
    return [monster for slot in slots for monster in slot.get("monsters", [])]


def is_initiative(document: dict[str, Any]) -> bool:
    heroes = document.get("heroes")
    return "enemy_groups" in document or (
        isinstance(heroes, list) and any(isinstance(hero, dict) and "max_stamina" in hero for hero in heroes)
    )


def read_initiative(block: dict[str, Any], file: str, lookup: Lookup) -> Iterator[Find]:
    foes = [foe for group in block.get("enemy_groups") or [] for foe in group.get("creatures") or []]
    sides: dict[Side, list[Any]] = {"heroes": block.get("heroes") or [], "foes": foes}
    elsewhere = []
    for side, entries in sides.items():
        for entry in entries:
            defined = entry.get("name") and entry.get("max_stamina")
            if defined and not (side == "foes" and _is_shelved(entry, lookup)):
                fields = {"name": entry["name"], "health": entry["max_stamina"]}
                sheet = build(Sheet, fields | {"minion": entry.get("squad_role") == "minion"}, entry)
                yield Creature(sheet, side, INITIATIVE, owner=file if side == "foes" else "")
            else:
                elsewhere.append(re.sub(r"^@|\.md$", "", str(entry.get("name") or entry.get("statblock"))))
    what = f"the fight in {INITIATIVE} (its groups, counts, wounds and Malice), which cannot be imported"
    others = f". It only names {listed(dict.fromkeys(elsewhere))}" if elsewhere else ""
    yield Unusable(clean(what + others))


def _is_shelved(entry: dict[str, Any], lookup: Lookup) -> bool:
    """Whether the library has the whole stat block of what the block only names."""
    try:
        sheet = lookup(str(entry["name"])).sheet
    except TrackerError:
        return False
    same = (fold(sheet.name), str(sheet.health)) == (fold(str(entry["name"])), entry["max_stamina"])
    return same and bool(sheet.abilities)

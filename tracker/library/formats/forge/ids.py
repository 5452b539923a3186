"""Forge Steel's ids, as imports have taught them to the library."""

import json
from typing import Any

from tracker.library.catalog import Library
from tracker.library.files import BadInput, decode, load_json, read_bytes, reading
from tracker.library.formats.finds import ForgeIds
from tracker.library.formats.oddities import WRONG_SHAPE
from tracker.library.listing import Listing
from tracker.library.writing import write_all
from tracker.model import limits
from tracker.model.words import clean

Named = dict[str, tuple[str, int]]

_FILE = "forge-steel-ids.json"
_IN_THE_COMPENDIUM = {
    "Civilian": "Noncombatant",
    "Demolition Eye": "Demolition",
    "Dwarf Marauder Lord": "Dwarf Marauder",
    "Kobold Artifax": "Kobold Artifex",
    "Kobold Signifier": "Kobold Signifer",
    "Lokratix the Morningstar": "Locratix the Morningstar",
    "Orc Garroter": "Orc Garotter",
    "War Dog Frog": "War Dog War Frog",
    "Wode Elf Guerilla": "Wode Elf Guerrilla",
}
_LEVEL_IN_THE_COMPENDIUM = {"Dwarf Launcher": 1, "Field of Growth": 3}


def is_list(document: dict[str, Any]) -> bool:
    return isinstance(document.get("monsters"), dict)


def read_list(document: dict[str, Any]) -> ForgeIds:
    return ForgeIds(_named(document["monsters"] | (document.get("terrain") or {})), alone=True)


def _named(by_id: dict[str, Any]) -> Named:
    return {key: (clean(it["name"]), int(it["level"])) for key, it in by_id.items()}


def known(library: Library) -> Named:
    path = library.folder / _FILE
    if not path.exists():
        return {}
    with reading(path):
        try:
            return _named(load_json(decode(read_bytes(path, limits.FILE_BYTES))))
        except WRONG_SHAPE as error:
            raise BadInput("this is no list of ids. Delete it, and import the sourcebooks again.") from error


def learn(library: Library, named: Named) -> None:
    if (after := (before := known(library)) | named) != before:
        by_id = {key: {"name": name, "level": level} for key, (name, level) in after.items()}
        write_all({library.folder / _FILE: json.dumps(by_id)})


def entry_for(name: str, level: int, library: Library) -> Listing | None:
    """Under Forge Steel's name and level, or else as the Compendium has the same monster."""
    theirs = _IN_THE_COMPENDIUM.get(name, name), _LEVEL_IN_THE_COMPENDIUM.get(name, level)
    found = (
        it
        for each, at in dict.fromkeys([(name, level), theirs])
        for it in library.called(each)
        if it.level == at
    )
    return next((it for it in found if it.origin != "starter"), None)

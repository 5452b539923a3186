"""Obsidian's `ds-initiative` block: the creatures that it defines, and its fight."""

import re
from collections.abc import Iterator
from functools import partial
from pathlib import PurePosixPath
from typing import Any

from tracker.library.catalog import Library
from tracker.library.draft import Draft, Slot
from tracker.library.files import BadInput
from tracker.library.formats.finds import Creature, Fight, Find, Plan
from tracker.library.listing import Listing
from tracker.library.lookup import Lookup
from tracker.library.schema import build, line_of
from tracker.model.encounter import Recruit
from tracker.model.errors import TrackerError
from tracker.model.sheet import Sheet
from tracker.model.terms import Side
from tracker.model.words import clean, fold, listed

FORMAT = "an Obsidian initiative block"

Entry = dict[str, Any]


def recognizes(document: Entry) -> bool:
    heroes = document.get("heroes")
    return "enemy_groups" in document or (
        isinstance(heroes, list) and any(isinstance(hero, dict) and "max_stamina" in hero for hero in heroes)
    )


def read(block: Entry, title: str, owner: str, lookup: Lookup) -> Iterator[Find]:
    foes = [foe for group in block.get("enemy_groups") or [] for foe in group.get("creatures") or []]
    sides: dict[Side, list[Entry]] = {"heroes": block.get("heroes") or [], "foes": foes}
    for side, entries in sides.items():
        for entry in entries:
            if not (entry.get("name") or _note(entry)):
                raise BadInput("a creature needs a name or a statblock.", line_of(entry, []))
            defined = entry.get("name") and entry.get("max_stamina")
            if defined and not (side == "foes" and (_note(entry) or _is_stocked(entry, lookup))):
                yield Creature(_bare_sheet(entry), side, FORMAT, owner=owner if side == "foes" else "")
    if foes:
        yield Fight(title, partial(_plan, block, title), FORMAT)


def _is_minion(entry: Entry) -> bool:
    return fold(str(entry.get("squad_role"))) == "minion"


def _bare_sheet(entry: Entry) -> Sheet:
    fields = {"name": entry.get("name") or _note(entry), "health": entry.get("max_stamina")}
    return build(Sheet, fields | {"minion": _is_minion(entry)}, entry)


def _note(entry: Entry) -> str:
    """The note that its `statblock` names, without the folder and the suffix."""
    link = entry.get("statblock") or ""
    link = link.get("name") or "" if isinstance(link, dict) else link
    return clean(re.sub(r"(?i)^@|\.md$", "", PurePosixPath(str(link).partition("#")[0]).name))


def _is_stocked(entry: Entry, lookup: Lookup) -> bool:
    """Whether the library has the whole stat block of what the block only names."""
    try:
        sheet = lookup.creature(str(entry["name"]), "foes").sheet
    except TrackerError:
        return False
    return fold(sheet.name) == fold(str(entry["name"])) and bool(sheet.abilities)


def _plan(block: Entry, title: str, library: Library, notes: dict[str, str]) -> Plan:
    draft, bare = Draft({"name": title, "rules": "draw-steel"}), []
    for nth, group in enumerate(block["enemy_groups"], 1):
        first, entries = len(draft.slots), group.get("creatures") or []
        roles = [fold(str(entry.get("squad_role"))) for entry in entries]
        for entry in entries:
            slot = _slot(entry, library, notes)
            place = {"count": entry.get("amount") or 1, "group": group.get("name") or f"Group {nth}"}
            led = _is_minion(entry) and "captain" in roles
            recruit = build(Recruit, dict(slot.recruit) | place, entry)
            draft = draft.plus(Slot(slot.written, recruit, first + roles.index("captain") if led else None))
            bare += [] if "from" in slot.written else [recruit.sheet.name]
        if roles.count("minion") > 1 and "captain" in roles:
            raise BadInput("a squad has one minion entry, and at most one captain.", line_of(group, []))
    remarks = (
        [f"the library has no stat block for {listed(dict.fromkeys(bare), 'or')}, only Stamina"]
        if bare
        else []
    )
    if played := _played(block):
        remarks.append(f"not carried over, since the shelf holds a fight before it begins: {listed(played)}")
    return Plan(draft.document(), tuple(remarks))


def _stat_block(name: str, entry: Entry, library: Library) -> Listing | None:
    """Of namesakes, the one with this Stamina. One that is only a name and Stamina is no stat block."""
    whole = [it for it in library.called(name) if library.sheet(it).abilities]
    alike = [it for it in whole if str(it.health) == str(entry.get("max_stamina"))]
    if not alike and len({it.level for it in whole}) > 1:
        raise BadInput(f'"{name}" comes at several levels. Give its max_stamina.', line_of(entry, []))
    return next(iter(alike or whole), None)


def _slot(entry: Entry, library: Library, notes: dict[str, str]) -> Slot:
    sheet, note = _bare_sheet(entry), _note(entry)
    names = [notes.get(fold(note), note), sheet.name] if note else [sheet.name]
    listing = next(filter(None, (_stat_block(name, entry, library) for name in names)), None)
    stated: Entry = {"name": entry.get("name"), "health": sheet.health, "minion": sheet.minion}
    stated = {field: value for field, value in stated.items() if value}
    if not listing:
        is_all_there = sheet.health and not note
        return Slot(stated if is_all_there else {"from": names[0], **stated}, Recruit(sheet=sheet))
    made = Slot.of(listing, library)
    changes = {field: value for field, value in stated.items() if value != getattr(listing, field)}
    if fold(sheet.name) == fold(listing.name):
        changes.pop("name", None)
    return Slot(made.written | changes, made.recruit.but(sheet=made.recruit.sheet.but(**changes)))


def _played(block: Entry) -> list[str]:
    """What the plugin has written back into the block."""
    groups = block["enemy_groups"]
    heroes, foes = (
        block.get("heroes") or [],
        [foe for group in groups for foe in group.get("creatures") or []],
    )
    ones = [*heroes, *(foe | instance for foe in foes for instance in foe.get("instances") or [{}])]
    pool = block.get("malice") or block.get("villain_power") or {}
    found = {
        "Stamina lost": any(it.get("current_stamina") not in (None, it.get("max_stamina")) for it in ones)
        or any(_is_true(it.get("isdead")) for it in ones),
        "temporary Stamina": any(str(it.get("temp_stamina") or 0) != "0" for it in ones),
        "conditions": any(it.get("conditions") for it in ones),
        "turns taken": any(_is_true(it.get("has_taken_turn")) for it in [*heroes, *groups]),
        "Malice": str((pool.get("value") if isinstance(pool, dict) else pool) or 0) != "0",
    }
    return [what for what, holds in found.items() if holds]


def _is_true(value: object) -> bool:
    return str(value).lower() == "true"

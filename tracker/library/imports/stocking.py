"""Putting imported creatures into the library without doubling any, or losing a namesake or an edit."""

import re
import zlib
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from tracker.library.catalog import Library
from tracker.library.entries import entry_text
from tracker.library.files import decode, free_path, read_bytes, reading
from tracker.library.formats.features import arranged, family_features
from tracker.library.formats.finds import Creature
from tracker.library.imports.report import Report
from tracker.library.listing import Listing
from tracker.library.writing import write_all
from tracker.model import limits
from tracker.model.sheet import Sheet
from tracker.model.terms import Side
from tracker.model.words import fold

Name = tuple[str, Side, int]


class _Entry(NamedTuple):
    path: Path
    creature: Creature
    edited: bool


def stock(creatures: list[Creature], library: Library, report: Report) -> None:
    stocked: defaultdict[Name, list[Listing]] = defaultdict(list)
    for listing in library.search():
        if listing.origin == "imported":
            stocked[_name(listing.name, listing.side, listing.level)].append(listing)
    written: dict[Path, Creature] = {}
    beside: list[str] = []
    for name, namesakes in _distinct(creatures, report).items():
        entries = [_entry(listing, library) for listing in stocked[name]]
        for nth, (new, entry) in enumerate(zip(namesakes, _matched(namesakes, entries), strict=True)):
            if not entry:
                path = free_path(library.imported, new.sheet.name, new.sheet.level, written)
                written[path] = new
                report.added.append(new.sheet.name)
                if entries or nth:
                    beside.append(str(path))
            elif replacement := _replacement(new, entry, report):
                written[entry.path] = replacement
    write_all({path: _sealed(creature) for path, creature in written.items()})
    library.note_written({path: (creature.sheet, creature.side) for path, creature in written.items()})
    report.namesakes += [listing.key for listing in library.search() if listing.file in beside]


def _name(name: str, side: Side, level: int) -> Name:
    """A hero is the same hero at any level. Monsters of one name come at several."""
    return fold(name), side, 0 if side == "heroes" else level


def _distinct(creatures: list[Creature], report: Report) -> dict[Name, list[Creature]]:
    """Of each name, the different creatures that came, each in its fullest version."""
    distinct: defaultdict[Name, list[Creature]] = defaultdict(list)
    for creature in creatures:
        new = creature._replace(owner=_checksum(creature.owner) if creature.owner else "")
        namesakes = distinct[_name(new.sheet.name, new.side, new.sheet.level)]
        # Where one owner has two of a name, both are meant.
        rivals = (it for it in namesakes if _is_copy(it, new) or (_is_version(it, new) and not new.owner))
        if rival := next(rivals, None):
            if _own(rival.sheet) != _own(new.sheet):
                report.skipped["another of the same name, as full or fuller, came too"].append(new.sheet.name)
            namesakes[namesakes.index(rival)] = _merged(*sorted((rival, new), key=_fullness, reverse=True))
        else:
            namesakes.append(new)
    return distinct


def _matched(namesakes: list[Creature], entries: list[_Entry]) -> list[_Entry | None]:
    """The entry that each creature already has, if any. No entry serves two."""
    free = sorted(entries, key=lambda entry: entry.edited)
    matched: list[_Entry | None] = [None] * len(namesakes)
    for fits in (_is_copy, _is_version):
        for nth, new in enumerate(namesakes):
            if not matched[nth] and (entry := next((it for it in free if fits(it.creature, new)), None)):
                matched[nth] = entry
                free.remove(entry)
    return matched


def _is_copy(one: Creature, other: Creature) -> bool:
    return one.recruit == other.recruit


def _is_version(one: Creature, other: Creature) -> bool:
    """Whether namesakes are one creature. Those that share neither health nor an ability are not."""
    if one.owner or other.owner:
        return one.owner == other.owner
    ours, theirs = _moves(one.sheet), _moves(other.sheet)
    return one.sheet.health == other.sheet.health or bool(ours & theirs) or not (ours and theirs)


def _moves(sheet: Sheet) -> set[str]:
    own = (ability for ability in _own(sheet).abilities if ability.action != "passive")
    return {fold(ability.name) for ability in own if not ability.name.endswith("Free Strike")}


def _replacement(new: Creature, entry: _Entry, report: Report) -> Creature | None:
    name, old = new.sheet.name, entry.creature
    if entry.edited:
        report.edited.append(str(entry.path))
        return None
    # A file from the same source is a newer version. One from elsewhere has to say more.
    newer = new.format == old.format and new.sheet.level >= old.sheet.level
    outline = not new.owner and _substance(new) < _substance(old)
    wins = (newer and not outline) or _fullness(new) > _fullness(old)
    merged = _merged(new, old) if wins else _merged(old, new)
    if not _is_copy(merged, old):
        report.updated.append(name)
        return merged
    (report.unchanged if _own(new.sheet) == _own(old.sheet) else report.fuller).append(name)
    return None


def _own(sheet: Sheet) -> Sheet:
    shared = family_features(sheet.abilities)
    return sheet.but(abilities=tuple(ability for ability in sheet.abilities if ability not in shared))


def _substance(creature: Creature) -> tuple[bool, bool]:
    """An encounter file often gives no more of a hero than a name, or a name and health."""
    return bool(_own(creature.sheet).abilities), creature.sheet.health is not None


def _fullness(creature: Creature) -> tuple[int, ...]:
    words = re.findall(r"\w+", _own(creature.sheet).model_dump_json(exclude_defaults=True))
    return *_substance(creature), creature.sheet.level, len(words)


def _merged(winner: Creature, loser: Creature) -> Creature:
    """A stat block that comes without its family's features does not cost the entry those it has."""
    kept = family_features(loser.sheet.abilities)
    if winner.owner or not kept or family_features(winner.sheet.abilities):
        return winner
    return winner._replace(sheet=winner.sheet.but(abilities=arranged([*winner.sheet.abilities, *kept])))


def _entry(listing: Listing, library: Library) -> _Entry:
    path = Path(listing.file)
    with reading(path):
        text = decode(read_bytes(path, limits.FILE_BYTES))
    heading, _, body = text.partition("\n")
    source = heading.removeprefix("# From ").partition(".")[0]
    format, _, owner = source.partition(" #")
    recruit = library.recruit(listing)
    place = tuple(recruit.model_dump(exclude={"sheet", "side"}, exclude_defaults=True).items())
    creature = Creature(recruit.sheet, recruit.side, format, owner=owner, place=place)
    return _Entry(path, creature, edited=text != _seal(source, body))


def _checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode(errors='replace')):08x}"


def _seal(source: str, body: str) -> str:
    return f"# From {source}. Once you edit this file, imports leave it alone. {_checksum(body)}\n{body}"


def _sealed(creature: Creature) -> str:
    source = f"{creature.format} #{creature.owner}" if creature.owner else creature.format
    return _seal(source, entry_text(creature.recruit))

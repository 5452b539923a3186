"""Putting imported creatures into the library without doubling any or losing an edit."""

import re
import zlib
from collections import defaultdict
from pathlib import Path

from tracker.library.catalog import Library, Listing
from tracker.library.entries import entry_text
from tracker.library.files import decode, free_path, read_bytes, reading
from tracker.library.formats.features import arranged, malice_features
from tracker.library.formats.finds import Creature
from tracker.library.report import Report
from tracker.library.writing import write_all
from tracker.model import limits
from tracker.model.sheet import Sheet
from tracker.model.terms import Side
from tracker.model.words import fold

Identity = tuple[str, Side, int]


def shelve(creatures: list[Creature], library: Library, report: Report) -> None:
    shelved: defaultdict[Identity, list[Listing]] = defaultdict(list)
    for listing in library.search():
        if listing.origin == "imported":
            shelved[_identity(listing.name, listing.side, listing.level)].append(listing)
    texts: dict[Path, str] = {}
    written: dict[Path, tuple[Sheet, Side]] = {}
    for identity, creature in _distinct(creatures, report).items():
        if shelved[identity]:
            path, taken = _against_shelf(creature, shelved[identity], library, report)
        else:
            path, taken = (
                free_path(library.imported, creature.sheet.name, creature.sheet.level, texts),
                creature,
            )
            report.added.append(creature.sheet.name)
        if taken:
            texts[path], written[path] = _sealed(taken), (taken.sheet, taken.side)
    write_all(texts)
    library.note_written(written)


def _identity(name: str, side: Side, level: int) -> Identity:
    """A hero is the same hero at any level. Monsters of one name come at several."""
    return fold(name), side, 0 if side == "heroes" else level


def _distinct(creatures: list[Creature], report: Report) -> dict[Identity, Creature]:
    best: dict[Identity, Creature] = {}
    for creature in creatures:
        identity = _identity(creature.sheet.name, creature.side, creature.sheet.level)
        if rival := best.get(identity):
            if _own(rival.sheet) != _own(creature.sheet):
                report.skipped["another of the same name, as full or fuller, came too"].append(
                    creature.sheet.name
                )
            fuller, other = sorted((rival, creature), key=_fullness, reverse=True)
            creature = _merged(fuller, other)
        best[identity] = creature
    return best


def _against_shelf(
    new: Creature, listings: list[Listing], library: Library, report: Report
) -> tuple[Path, Creature | None]:
    """The entry that a creature already has, and what is to replace it, if anything."""
    name = new.sheet.name
    texts = {listing: _text(Path(listing.file)) for listing in listings}
    listing = max(texts, key=lambda each: bool(_format(texts[each])))
    path, old_format = Path(listing.file), _format(texts[listing])
    if texts[listing] == _sealed(new):
        report.unchanged.append(name)
    elif not old_format:
        report.edited.append(str(path))
    else:
        old = Creature(library.sheet(listing), listing.side, old_format)
        # A file from the same source is a newer version. One from elsewhere has to say more.
        newer = new.format == old.format and new.sheet.level >= old.sheet.level
        wins = newer or _fullness(new) > _fullness(old)
        merged = _merged(new, old) if wins else _merged(old, new)
        if merged.sheet != old.sheet:
            report.updated.append(name)
            return path, merged
        (report.unchanged if _own(new.sheet) == _own(old.sheet) else report.fuller).append(name)
    return path, None


def _own(sheet: Sheet) -> Sheet:
    shared = malice_features(sheet.abilities)
    return sheet.but(abilities=tuple(ability for ability in sheet.abilities if ability not in shared))


def _fullness(creature: Creature) -> tuple[int, int]:
    words = re.findall(r"\w+", _own(creature.sheet).model_dump_json(exclude_defaults=True))
    return creature.sheet.level, len(words)


def _merged(winner: Creature, loser: Creature) -> Creature:
    """A stat block that comes without its family's Malice features does not cost the entry those it has."""
    if malice_features(winner.sheet.abilities):
        return winner
    abilities = arranged([*winner.sheet.abilities, *malice_features(loser.sheet.abilities)])
    return winner._replace(sheet=winner.sheet.but(abilities=abilities))


def _text(path: Path) -> str:
    with reading(path):
        return decode(read_bytes(path, limits.FILE_BYTES))


def _seal(source: str, body: str) -> str:
    checksum = zlib.crc32(body.encode())
    return f"# From {source}. Once you edit this file, imports leave it alone. {checksum:08x}\n{body}"


def _sealed(creature: Creature) -> str:
    return _seal(creature.format, entry_text(creature.sheet, creature.side))


def _format(text: str) -> str:
    """The format that an entry was imported from, or nothing if it has been edited since."""
    heading, _, body = text.partition("\n")
    source = heading.removeprefix("# From ").partition(".")[0]
    return source if text == _seal(source, body) else ""

"""Importing files and folders into the library, and checking one without importing it."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from pathlib import Path, PurePath

from tracker.library.archives import is_archive, unpacked
from tracker.library.catalog import Library
from tracker.library.encounter_file import Lookup, read_encounter
from tracker.library.families import with_family_features
from tracker.library.files import read_bytes, reading
from tracker.library.formats import detect
from tracker.library.formats.finds import Creature, FamilyFeatures, Find, Unusable
from tracker.library.report import Report
from tracker.library.shelving import shelve
from tracker.model import limits
from tracker.model.ability import Ability
from tracker.model.effect_text import reminders
from tracker.model.errors import TrackerError
from tracker.model.words import clean

Progress = Callable[[int, int], None]
"""Told how much is done, and of how much."""
Source = tuple[PurePath, Callable[[], bytes]]


def import_paths(paths: Iterable[Path], library: Library, progress: Progress) -> Report:
    report = Report()
    files = dict.fromkeys(file for path in paths for file in _files(path, report))
    return import_sources([(file, partial(_content, file)) for file in files], library, progress, report)


def import_sources(sources: Sequence[Source], library: Library, progress: Progress, report: Report) -> Report:
    """Read everything first, so that the library changes once, at the end."""
    creatures: list[tuple[PurePath, Creature]] = []
    blocks: list[tuple[PurePath, FamilyFeatures]] = []
    lookup, steps = _lookup(library), len(sources) + 1
    for done, source in enumerate(sources):
        progress(done, steps)
        for path, find in _found(*source, lookup):
            if isinstance(find, Creature):
                creatures.append((path, find))
            elif isinstance(find, FamilyFeatures):
                blocks.append((path, find))
            elif find.broken:
                report.errors.append(find.why)
            else:
                report.skipped[find.why].append(path.name)
    complete, unclaimed = with_family_features(creatures, blocks)
    for path in unclaimed:
        report.skipped["features without their monsters; import them together"].append(path.name)
    if complete:
        shelve(complete, library, report)
    progress(steps, steps)
    return report


def check_file(path: Path, library: Library) -> list[str]:
    """The wording in a file that will be shown rather than applied. A bad file is an error."""
    finds = _finds(path, partial(_content, path), _lookup(library))
    if errors := [find.why for find in finds if isinstance(find, Unusable) and find.broken]:
        raise TrackerError("\n".join(errors))
    if finds == [detect.UNKNOWN]:
        read_encounter(path, library)  # Most likely meant for one, and this says what is wrong with it.
    lines: list[str] = []
    for find in finds:
        if isinstance(find, Creature):
            lines += _shown(find.sheet.name, find.sheet.abilities)
        elif isinstance(find, FamilyFeatures):
            lines += _shown(find.name, find.abilities)
        elif find not in (detect.UNKNOWN, detect.BORROWED):
            raise TrackerError(clean(f"{path}: this is {find.why}."))
    return list(dict.fromkeys(lines))


def _shown(owner: str, abilities: Iterable[Ability]) -> Iterator[str]:
    for ability in abilities:
        lines = {f"tier {tier}": line for tier, line in enumerate(ability.tiers, 1)}
        lines |= {"effect": ability.effect, "again": ability.again}
        lines |= {"spend": ability.spend.effect} if ability.spend else {}
        for place, line in lines.items():
            yield from (f"{owner}, {ability.name}, {place}: {words}" for words in reminders(line))


def _found(path: PurePath, read: Callable[[], bytes], lookup: Lookup) -> list[tuple[PurePath, Find]]:
    """What a file holds, each with the file that it is in. An archive counts as a folder."""
    try:
        content = read()
    except TrackerError as error:
        return [(path, Unusable(str(error), broken=True))]
    files = {path: content}
    if is_archive(content):
        try:
            files = {path / name: member for name, member in unpacked(content).items()}
        except TrackerError as error:
            return [(path, Unusable(f"{path}: {error}.", broken=True))]
    found = [(file, find) for file in files for find in detect.read(str(file), files[file], lookup)]
    return found if any(find != detect.UNKNOWN for _, find in found) else [(path, detect.UNKNOWN)]


def _finds(path: PurePath, content: Callable[[], bytes], lookup: Lookup) -> list[Find]:
    try:
        return detect.read(str(path), content(), lookup)
    except TrackerError as error:
        return [Unusable(str(error), broken=True)]


def _lookup(library: Library) -> Lookup:
    return cache(lambda name: library.sheet(library.find(name)))


def _content(path: Path) -> bytes:
    with reading(path):
        return read_bytes(path, limits.IMPORT_BYTES)


def _files(path: Path, report: Report) -> Iterator[Path]:
    """The file itself, or all that a folder holds but for what is hidden."""
    if not os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
        yield path
        return
    for folder, folders, names in os.walk(
        path.resolve(), onerror=lambda error: report.errors.append(f"{error.filename}: {error.strerror}.")
    ):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        files = (Path(folder, name) for name in sorted(names) if not name.startswith("."))
        yield from filter(os.path.isfile, files)

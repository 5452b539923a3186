"""Importing files and folders into the library, and onto the shelf."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path, PurePath

from tracker.library.catalog import Library
from tracker.library.encounter_file import lookup_in
from tracker.library.files import read_bytes, reading
from tracker.library.formats import detect
from tracker.library.formats.finds import Creature, FamilyFeatures, Fight, Find, ForgeIds, Unusable
from tracker.library.formats.forge import ids
from tracker.library.imports.archives import is_archive, unpacked
from tracker.library.imports.families import with_borrowed_features, with_family_features
from tracker.library.imports.report import Report
from tracker.library.imports.shelving import shelve
from tracker.library.imports.stocking import stock
from tracker.library.lookup import Lookup
from tracker.model import limits
from tracker.model.errors import TrackerError
from tracker.model.words import fold

Progress = Callable[[int, int], None]
"""Told how much is done, and of how much."""
Source = tuple[PurePath, Callable[[], bytes]]


def import_paths(paths: Iterable[Path], library: Library, progress: Progress) -> Report:
    report = Report()
    files = dict.fromkeys(file for path in paths for file in _files(path, report))
    return import_sources([(file, partial(_content, file)) for file in files], library, progress, report)


def finds_in(paths: Iterable[Path], library: Library) -> list[Find]:
    """All that an import would find, with nothing shelved."""
    report, lookup = Report(), lookup_in(library)
    files = dict.fromkeys(file for path in paths for file in _files(path, report))
    found = [find for file in files for _, find in _found(file, partial(_content, file), lookup)]
    return [*found, *(Unusable(error, broken=True) for error in report.errors)]


def import_sources(sources: Sequence[Source], library: Library, progress: Progress, report: Report) -> Report:
    """Read everything first, so that the library changes once, at the end."""
    creatures: list[tuple[PurePath, Creature]] = []
    blocks: list[tuple[PurePath, FamilyFeatures]] = []
    fights: list[tuple[PurePath, Fight]] = []
    named: ids.Named = {}
    lookup, steps = lookup_in(library), len(sources) + 1
    for done, source in enumerate(sources):
        progress(done, steps)
        for path, find in _found(*source, lookup):
            if isinstance(find, Creature):
                creatures.append((path, find))
            elif isinstance(find, FamilyFeatures):
                blocks.append((path, find))
            elif isinstance(find, Fight):
                fights.append((path, find))
            elif isinstance(find, ForgeIds):
                named |= find.named
                report.ids += len(find.named) if find.alone else 0
            elif find.broken:
                report.errors.append(find.why)
            else:
                report.skipped[find.why].append(path.name)
    complete, unclaimed = with_family_features(creatures, blocks)
    for path in unclaimed:
        report.skipped["features without their monsters; import them together"].append(path.name)
    complete = with_borrowed_features(complete, [block for _, block in blocks], library)
    for block in (block for _, block in blocks):
        report.remarks += [f"{block.name}: {remark}." for remark in block.remarks]
    for creature in complete:
        report.remarks += [f"{creature.sheet.name}: {remark}." for remark in creature.remarks]
    if complete:
        stock(complete, library, report)
    try:
        if named:
            ids.learn(library, named)
    except TrackerError as error:  # The creatures are in by now, and the report must say so.
        report.ids = 0
        report.errors.append(f"Forge Steel's ids. {error}")
    if fights:
        shelve(fights, {fold(path.stem): it.sheet.name for path, it in reversed(creatures)}, library, report)
    progress(steps, steps)
    return report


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

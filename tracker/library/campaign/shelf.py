"""The shelf: a folder of encounter files, beside the library, that wait for a party."""

import glob
import json
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from tracker.library import yaml_text
from tracker.library.catalog import Library
from tracker.library.draft import Draft
from tracker.library.encounter_file import lookup_in, read_encounter, to_encounter
from tracker.library.files import BadInput, decode, load_json, read_bytes, reading
from tracker.library.lookup import Lookup
from tracker.library.writing import write_all
from tracker.model import limits
from tracker.model.encounter import Encounter
from tracker.model.errors import TrackerError
from tracker.model.words import clean, fold, listed, matching, suggest

EXPORT = ".ds-encounter"
"""A Forge Steel encounter that came before its monsters lies on the shelf as it was exported."""
_SUFFIXES = (".yaml", ".yml", EXPORT)


class Shelved(NamedTuple):
    name: str
    file: Path


class Work(NamedTuple):
    """A draft in hand."""

    draft: Draft
    kept: Draft
    """As the shelf has it."""
    item: Shelved | None


class Shelf:
    """Every call looks at the folder again, so a file edited by hand is noticed at once."""

    def __init__(self, library: Library) -> None:
        self.library = library
        self.folder = library.folder.with_name("encounters")

    def listed(self) -> list[Shelved]:
        """Where two files give one name, the later goes by its file's."""
        found: dict[str, Shelved] = {}
        for file in sorted(_files(self.folder), key=lambda file: (len(file.parts), len(file.stem), file)):
            names = (_name(file), clean(file.stem), clean(str(file.relative_to(self.folder))))
            name = next((name for name in names if name and fold(name) not in found), names[-1])
            found[fold(name)] = Shelved(name, file)
        return [found[name] for name in sorted(found)]

    def find(self, name: str) -> Shelved:
        """By its name or its file's, or else by the start of just one name."""
        everything = self.listed()
        whole = [it for it in everything if fold(name) == fold(it.name)]
        filed = [it for it in everything if fold(name) == fold(it.file.stem)]
        found = whole or filed or matching(name, everything, lambda it: it.name)
        if len(found) == 1:
            return found[0]
        if found:
            raise TrackerError(f'"{name}" could be {listed([it.name for it in found[:8]], "or")}.')
        raise TrackerError(f'The shelf has no "{name}".{suggest(name, [it.name for it in everything])}')

    def document(self, item: Shelved) -> Any:
        """Its fields, as an encounter file has them."""
        with reading(item.file):
            document = _stored(item.file)
            if item.file.suffix.lower() != EXPORT:
                return document
            from tracker.library.formats.forge.encounter import settled

            return settled(document, self.library)

    def encounter(self, item: Shelved, lookup: Lookup | None = None) -> Encounter:
        document = self.document(item)
        with reading(item.file):
            encounter = to_encounter(document, lookup or lookup_in(self.library))
        return encounter.but(name=item.name[: limits.NAME_LENGTH])

    def holder(self, name: str) -> Shelved | None:
        return next((it for it in self.listed() if fold(it.name) == fold(name)), None)

    def put(self, document: dict[str, Any], replacing: Shelved | None = None, suffix: str = ".yaml") -> Path:
        """A file that it replaces is kept, as by `discard`."""
        content = text_of(document, suffix)
        if len(content.encode()) > limits.FILE_BYTES:
            raise TrackerError(f"{document['name']} is larger than an encounter file may be.")
        if replacing and replacing.file.suffix.lower() == suffix:
            with reading(replacing.file):
                write_all(
                    {_aside(replacing.file): decode(replacing.file.read_bytes()), replacing.file: content}
                )
            return replacing.file
        stem = re.sub(r"[\W_]+", "-", fold(document["name"]))[:40].strip("-")
        if not stem or re.fullmatch(r"con|prn|aux|nul|(?:com|lpt)\d", stem):  # Windows' devices
            stem = f"{stem}-encounter".strip("-")
        paths = (
            self.folder / (f"{stem}{suffix}" if nth == 1 else f"{stem}-{nth}{suffix}") for nth in count(1)
        )
        path = next(path for path in paths if not os.path.lexists(path))
        write_all({path: content})
        if replacing:
            self.discard(replacing)
        return path

    def discard(self, item: Shelved) -> Path:
        """Returns the name under which its file is kept, where the shelf passes it over."""
        with reading(item.file):
            return item.file.rename(_aside(item.file))


def file_or_shelved(file: Path, name: str, library: Library) -> Encounter:
    """A file wins."""
    file = _with_its_own_spaces(file)
    if os.path.exists(file) and not file.is_dir():  # noqa: PTH110 (Path.exists raises on a name that is too long)
        return read_encounter(file, library)
    shelf = Shelf(library)
    try:
        item = shelf.find(name)
    except TrackerError as error:
        raise TrackerError(clean(f"{file}: No such file. {error}")) from error
    return shelf.encounter(item)


def _with_its_own_spaces(file: Path) -> Path:
    """In a command, a run of spaces or a no-break one has become one plain space."""
    pattern = glob.escape(str(file)).replace(" ", "*")
    alike = [Path(it) for it in glob.glob(pattern) if clean(it) == str(file)]  # noqa: PTH207 (it may be absolute)
    if len(alike) > 1 and file not in alike:
        raise TrackerError(
            f"{file} could be {len(alike)} files whose names differ only in spaces. Rename one."
        )
    return alike[0] if len(alike) == 1 else file


def text_of(document: dict[str, Any], suffix: str) -> str:
    return json.dumps(document) if suffix == EXPORT else yaml_text.dump(_stated(document))


def _stated(value: Any) -> Any:
    if isinstance(value, dict):
        # Beside `from`, an empty field overrules the library's.
        unsaid: list[Any] = [None] if "from" in value else [None, "", [], ()]
        return {key: _stated(part) for key, part in value.items() if part not in unsaid}
    return [_stated(part) for part in value] if isinstance(value, list | tuple) else value


def _aside(file: Path) -> Path:
    return next(path for nth in count(1) if not (path := file.with_name(f"{file.name}.old-{nth}")).exists())


def _files(folder: Path) -> Iterator[Path]:
    for here, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".")]
        files = (Path(here, name) for name in names if name.lower().endswith(_SUFFIXES) and name[0] != ".")
        yield from filter(os.path.isfile, files)


def _name(file: Path) -> str:
    with suppress(BadInput, OSError):
        if isinstance(document := _stored(file), dict) and isinstance(document.get("name"), str):
            return clean(document["name"])
    return ""


def _stored(file: Path) -> Any:
    status = file.stat()
    return _parsed(file, status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=1024)
def _parsed(file: Path, *_stamp: int) -> Any:
    text = decode(read_bytes(file, limits.FILE_BYTES))
    return load_json(text) if file.suffix.lower() == EXPORT else yaml_text.load(text)

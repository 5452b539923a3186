"""When a save was last played, and where the GM went from it.

A file's own time cannot say: a backup is newer than what it copies. So a hidden note lies beside the save.
"""

import json
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from tracker.session.beside import beside

_NOTES = ".*.played"


class Departure(NamedTuple):
    to: Path
    size: int
    """The size of that save when the GM came to it."""


def _stamp(save: Path) -> list[int]:
    """What a renaming keeps."""
    found = save.stat()
    return [found.st_size, found.st_mtime_ns]


def _read(file: Path) -> dict[str, Any]:
    with suppress(OSError, ValueError, LookupError, TypeError):
        fields = json.loads(file.read_bytes())
        return {**fields, "at": int(fields["at"])}
    return {}


def _write(save: Path, fields: dict[str, Any]) -> None:
    beside(save, "played").write_text(json.dumps(fields), encoding="utf-8")


def note(save: Path) -> None:
    """The save is being played now."""
    with suppress(OSError):
        _write(save, {"at": time.time_ns(), "stamp": _stamp(save)})


def note_move(left: Path, to: Path) -> None:
    with suppress(OSError):
        move = [str(to.absolute()), to.stat().st_size]
        _write(left, {"at": 0} | _read(beside(left, "played")) | {"move": move})  # A renaming leaves none.


def move_from(save: Path) -> Departure | None:
    """Where the GM is, if they have left this save for another and not come back."""
    with suppress(ValueError, LookupError, TypeError):
        to, size = _read(beside(save, "played"))["move"]
        return Departure(Path(to), int(size))
    return None


def has_notes(folder: Path) -> bool:
    return any(folder.glob(_NOTES))


def times(saves: Iterable[Path]) -> dict[Path, int]:
    """In nanoseconds, for those of one folder's saves that have been played there."""
    found: dict[Path, int] = {}
    orphans: list[dict[str, Any]] | None = None
    for save in saves:
        if (fields := _read(beside(save, "played"))).get("at"):
            found[save] = fields["at"]
            continue
        orphans = _orphans(save.parent) if orphans is None else orphans
        stamp = _stamp(save)
        if before_renaming := [fields["at"] for fields in orphans if fields.get("stamp") == stamp]:
            found[save] = max(before_renaming)
        elif beside(save, "checkpoint").exists():  # played here before notes were kept
            found[save] = save.stat().st_mtime_ns
    return found


def _orphans(folder: Path) -> list[dict[str, Any]]:
    """The notes of saves that have gone."""
    return [_read(file) for file in folder.glob(_NOTES) if not (folder / file.stem[1:]).exists()]

"""A cache of what each library file holds, so that a search reads no YAML. Losing it loses nothing."""

import json
import os
import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from tracker import __version__
from tracker.library.writing import write_all
from tracker.model.errors import TrackerError
from tracker.model.sheet import Sheet
from tracker.model.terms import RulesName, Side

Stamps = dict[str, list[int]]

CAPACITY_DICE, POWER_ROLLS = 1, 2
_LAYOUT = 4
"""Raise it whenever `row` changes."""
_KEYWORD = r"[A-Z][\w-]*+(?: [A-Z][\w-]*+)?"


class Summary(NamedTuple):
    """One file, as it was when it had this stamp."""

    stamp: list[int]
    rows: list[list[Any]]
    problem: str = ""
    conditions: list[dict[str, Any]] = []  # noqa: RUF012 (never changed, and equal to what JSON gives back)
    abilities: list[dict[str, int]] = []  # noqa: RUF012
    """For each row: see `abilities_of`."""
    powers: list[dict[str, Any]] = []  # noqa: RUF012


def stamps(folder: Path) -> Stamps:
    """When each YAML file under a folder last changed, and its size."""
    return dict(_stamps(str(folder)))


def _stamps(folder: str) -> Iterator[tuple[str, list[int]]]:
    with suppress(OSError), os.scandir(folder) as children:
        for child in children:
            if child.name.startswith("."):
                continue
            if child.is_dir(follow_symlinks=False):
                yield from _stamps(child.path)
            elif child.name.lower().endswith((".yaml", ".yml")) and child.is_file():
                status = child.stat()
                yield child.path, [status.st_mtime_ns, status.st_size]


def refreshed(cache: Path, current: Stamps, known: dict[str, Summary]) -> dict[str, Summary]:
    """A summary of each file. Only those that neither `known` nor the cache has up to date are read."""
    cached = _load(cache)
    summaries = {}
    for path, stamp in sorted(current.items()):
        fresh = (found for found in (known.get(path), cached.get(path)) if found and found.stamp == stamp)
        summaries[path] = next(fresh, None) or _summarize(path, stamp)
    if summaries != cached:
        body = json.dumps(summaries)
        with suppress(TrackerError):  # A read-only library is only slower.
            write_all({cache: f"{_seal(body.encode())}\n{body}"})
    return summaries


def row(sheet: Sheet, side: Side) -> list[Any]:
    """The first fields of a `Listing`."""
    first = [sheet.name, sheet.level, sheet.health, sheet.role, side, sheet.minion, sheet.ev, _suits(sheet)]
    return [*first, _keywords(sheet), sheet.object, sheet.elite, sheet.turns]


def _keywords(sheet: Sheet) -> list[str]:
    """An entry that the first release imported has them at the head of its text."""
    head = re.match(rf"{_KEYWORD}(?:, {_KEYWORD})*(?=\. |$)", sheet.text)
    return list(sheet.keywords) or (head[0].split(", ") if head else [])


def abilities_of(sheet: Sheet) -> dict[str, int]:
    """By name, the dice that each needs. One that rolls none needs those of its sheet."""
    enigma, draw_steel = _games(sheet)
    return {
        it.name: _dice(it.is_power or it.rolls_capacity, bool(it.tiers)) or _dice(enigma, draw_steel)
        for it in sheet.abilities
    }


def _dice(capacities: bool, power_rolls: bool) -> int:
    return (CAPACITY_DICE if capacities else 0) | (POWER_ROLLS if power_rolls else 0)


def _games(sheet: Sheet) -> tuple[bool, bool]:
    enigma = bool(sheet.capacities) or any(ability.is_power for ability in sheet.abilities)
    return enigma, bool(sheet.characteristics) or sheet.ev is not None


def _suits(sheet: Sheet) -> RulesName:
    enigma, draw_steel = _games(sheet)
    return "hybrid" if enigma == draw_steel else "enigma" if enigma else "draw-steel"


def _seal(body: bytes) -> str:
    return f"{__version__} {_LAYOUT} {zlib.crc32(body)}"


def _load(cache: Path) -> dict[str, Summary]:
    with suppress(OSError):
        seal, _, body = cache.read_bytes().partition(b"\n")
        if seal == _seal(body).encode():
            return {path: Summary(*summary) for path, summary in json.loads(body).items()}
    return {}


def _summarize(path: str, stamp: list[int]) -> Summary:
    from tracker.library.entries import read_library_file  # A search that the cache answers never loads YAML.

    try:
        found, powers = read_library_file(Path(path))
        conditions = [it.model_dump(mode="json", exclude_defaults=True) for it in found.conditions]
        rows = [row(entry.sheet, entry.side) for entry in found.recruits]
        abilities = [abilities_of(entry.sheet) for entry in found.recruits]
        listed = [it.model_dump(mode="json", exclude_defaults=True) for it in powers]
        return Summary(stamp, rows, "", conditions, abilities, listed)
    except TrackerError as error:
        return Summary(stamp, [], str(error))

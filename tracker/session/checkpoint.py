"""A cache that spares a save its full replay. It is believed only while its hash matches the log."""

import json
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from tracker import __version__
from tracker.session import checksum
from tracker.session.beside import beside
from tracker.session.trail import Swap, Trail

_LAYOUT = 2
"""Of the file. Raising it has every checkpoint made anew."""
_UNREADABLE = (OSError, ValueError, TypeError, LookupError, RecursionError)


class Reach(NamedTuple):
    """How far a save went. That stays known when its last lines are lost, and the hash no longer matches."""

    name: str
    seed: int
    last_number: int


class Checkpoint(NamedTuple):
    lines: int
    last_number: int
    trail: Trail
    states: dict[int, bytes]
    """Packed, by the address of the command that they follow. Few are needed, so none is parsed here."""


def _digest(lines: list[bytes], parts: list[bytes]) -> str:
    digest = sha256(f"{__version__} {_LAYOUT}".encode())
    for line in (*parts, *lines):
        digest.update(line)
    return digest.hexdigest()


def load(save: Path, lines: list[bytes]) -> Checkpoint | None:
    with suppress(*_UNREADABLE), beside(save, "checkpoint").open("rb") as file:
        cover, summary, *states = file
        count, last_number, trail, followed = json.loads(summary)
        if json.loads(cover)["digest"] == _digest(lines[:count], [summary, *states]):
            swaps = {name: tuple(Swap(*swap) for swap in trail[name]) for name in ("applied", "undone")}
            return Checkpoint(
                count, last_number, Trail(**trail | swaps), dict(zip(followed, states, strict=True))
            )
    return None


def reach(save: Path) -> Reach | None:
    with suppress(*_UNREADABLE), beside(save, "checkpoint").open("rb") as file:
        if checksum.holds(cover := file.readline()):
            return Reach(*json.loads(cover)["reach"])
    return None


def store(save: Path, lines: list[bytes], checkpoint: Checkpoint, reached: Reach) -> None:
    facts = [checkpoint.lines, checkpoint.last_number, vars(checkpoint.trail), list(checkpoint.states)]
    summary = json.dumps(facts, separators=(",", ":")).encode()
    parts = [part.rstrip() + b"\n" for part in (summary, *checkpoint.states.values())]
    cover = json.dumps({"digest": _digest(lines, parts), "reach": reached}).encode()
    with suppress(OSError), beside(save, "checkpoint").open("wb") as file:
        file.writelines([checksum.added(cover), *parts])


def forget(save: Path) -> None:
    with suppress(OSError):
        beside(save, "checkpoint").unlink()


def vouches_for(save: Path) -> bool:
    """Whether a save is, to the byte, one that was sound when it was last closed."""
    with suppress(OSError), save.open("rb") as file:
        lines = file.readlines()
        return (found := load(save, lines)) is not None and found.lines == len(lines)
    return False

"""A cache that spares a save its full replay. It is believed only while its hash matches the log."""

import json
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from tracker import __version__


class Checkpoint(NamedTuple):
    lines: int
    last_number: int
    trail: list[int]
    position: int
    states: dict[int, bytes]
    """As JSON, by the line that they follow. Few are ever needed, so none is parsed here."""


def _path(save: Path) -> Path:
    return save.with_name(f".{save.name}.checkpoint")


def _digest(lines: list[bytes], parts: list[bytes]) -> bytes:
    digest = sha256(__version__.encode())
    for line in (*parts, *lines):
        digest.update(line)
    return digest.hexdigest().encode() + b"\n"


def load(save: Path, lines: list[bytes]) -> Checkpoint | None:
    with suppress(OSError, ValueError, TypeError, RecursionError), _path(save).open("rb") as file:
        digest, summary, *states = file
        count, last_number, trail, position, followed = json.loads(summary)
        if digest == _digest(lines[:count], [summary, *states]):
            return Checkpoint(count, last_number, trail, position, dict(zip(followed, states, strict=True)))
    return None


def store(save: Path, lines: list[bytes], checkpoint: Checkpoint) -> None:
    facts = checkpoint[:-1]
    summary = json.dumps([*facts, list(checkpoint.states)], separators=(",", ":")).encode()
    parts = [part.rstrip() + b"\n" for part in (summary, *checkpoint.states.values())]
    with suppress(OSError), _path(save).open("wb") as file:
        file.writelines([_digest(lines, parts), *parts])


def vouches_for(save: Path) -> bool:
    """Whether a save is, to the byte, one that was sound when it was last closed."""
    with suppress(OSError), save.open("rb") as file:
        lines = file.readlines()
        return (found := load(save, lines)) is not None and found.lines == len(lines)
    return False

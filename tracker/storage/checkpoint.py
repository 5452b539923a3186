"""A cache that spares a long save its full replay. It is believed only while its hash matches the log."""

from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from tracker import __version__
from tracker.model.base import Frozen
from tracker.model.state import State


class Checkpoint(Frozen):
    lines: int
    last_number: int
    trail: list[int]
    position: int
    states: dict[int, State]
    """By the line that they follow."""


def _path(save: Path) -> Path:
    return save.with_name(f".{save.name}.checkpoint")


def _digest(lines: list[bytes], body: bytes) -> bytes:
    digest = sha256(__version__.encode() + body)
    for line in lines:
        digest.update(line)
    return digest.hexdigest().encode()


def load(save: Path, lines: list[bytes]) -> Checkpoint | None:
    try:
        digest, body = _path(save).read_bytes().split(b"\n", 1)
        checkpoint = Checkpoint.model_validate_json(body)
    except (OSError, ValueError):
        return None
    return checkpoint if digest == _digest(lines[: checkpoint.lines], body) else None


def store(save: Path, lines: list[bytes], checkpoint: Checkpoint) -> None:
    body = checkpoint.model_dump_json(exclude_defaults=True).encode()
    with suppress(OSError):
        _path(save).write_bytes(_digest(lines, body) + b"\n" + body)

"""Pasted text as abilities."""

from pathlib import Path
from typing import Any

from pydantic import ValidationError

from tracker.library.files import BadInput, decode, read_bytes, reading
from tracker.library.powers.page import NO_HEADER, Printed, powers_on
from tracker.library.powers.prose import power_fields
from tracker.model import limits
from tracker.model.ability import Ability
from tracker.model.causes import cause
from tracker.model.errors import TrackerError


def read_powers(text: str) -> list[Ability]:
    """Every power in the text, which may hold none."""
    if len(text) > limits.FILE_BYTES or len(found := powers_on(text)) > limits.POWERS:
        raise TrackerError(f"That is too much at once: give at most {limits.POWERS} powers.")
    return [_ability(it) for it in found]


def read_power_file(path: Path) -> list[Ability]:
    with reading(path):
        if not (powers := read_powers(decode(read_bytes(path, limits.FILE_BYTES)))):
            raise BadInput(NO_HEADER)
        return powers


def unread(power: Ability) -> list[str]:
    """What of its text is only shown."""
    shown = [rule.text for rule in power.rules] if power.text_runs else [power.text]
    return list(filter(None, shown))


def one_power(text: Any, name: str = "") -> Ability:
    """`name` is for a text that starts with its header, or for a power with a new flavour."""
    found = powers_on(text) if isinstance(text, str) else []
    if len(found) > 1:
        raise TrackerError(f"This holds {len(found)} powers. Give each an entry of its own.")
    if not found:
        raise TrackerError(NO_HEADER)
    return _ability(found[0]._replace(name=name or found[0].name))


def _ability(power: Printed) -> Ability:
    if not power.name:
        raise TrackerError("The power's name is missing: it goes on the line above the header.")
    if sum(map(len, power.lines)) > limits.POWER_LENGTH:
        raise TrackerError(
            f"{power.name[:40]}: a pasted power has at most {limits.POWER_LENGTH:,} characters."
        )
    try:
        return Ability.model_validate(power_fields(power))
    except ValidationError as invalid:
        raise TrackerError(f"{power.name[:40]}: {cause(invalid)}") from invalid

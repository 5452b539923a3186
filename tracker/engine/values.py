"""Reading the value of a correction."""

import re

from tracker.model import limits
from tracker.model.errors import TrackerError
from tracker.model.words import did_you_mean, fold, plain

_CHANGE = r"(=?)([+-]?)([0-9]{1,9})"


def is_a_change(text: str) -> bool:
    return bool(re.fullmatch(r"[+-]\d+", plain(text)))


def number(text: str, current: int, least: int = 0, most: int = limits.NUMBER) -> int:
    """`7` sets and `+2` or `-4` changes; `=-4` sets a negative."""
    match = re.fullmatch(_CHANGE, plain(text))
    if not match:
        advice = did_you_mean(re.search(_CHANGE, plain(text)))
        raise TrackerError(f'"{text}" is not a number such as 7, +2, -4 or =-4.{advice}')
    value = int(match[2] + match[3])
    if is_a_change(text):
        return min(max(current + value, least), most)
    if not least <= value <= most:
        raise TrackerError(f"{value} is out of range: it goes from {least:,} to {most:,}.")
    return value


def yes_or_no(text: str) -> bool:
    if fold(text) not in ("yes", "true", "on", "1", "no", "false", "off", "0"):
        raise TrackerError(f'"{text}" is not yes or no.')
    return fold(text) in ("yes", "true", "on", "1")


def as_yes_or_no(value: bool) -> str:
    return "yes" if value else "no"

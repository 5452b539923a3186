"""The number that tells a creature from its copies."""

import re
from functools import lru_cache
from typing import NamedTuple


class Numbered(NamedTuple):
    kind: str
    number: int | None


@lru_cache(maxsize=4096)
def split_number(name: str) -> Numbered:
    """`Bandit 2` is the Bandit with the number 2."""
    match = re.fullmatch(r"(.+) ([1-9][0-9]{0,5})", name)
    return Numbered(match[1], int(match[2])) if match else Numbered(name, None)

"""What `from:` draws on."""

from collections.abc import Callable
from typing import NamedTuple

from tracker.model.ability import Ability
from tracker.model.encounter import Recruit


class Lookup(NamedTuple):
    creature: Callable[[str], Recruit]
    """With its place."""
    power: Callable[[str], Ability]

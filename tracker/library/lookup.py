"""What `from:` draws on."""

from collections.abc import Callable
from typing import NamedTuple

from tracker.model.ability import Ability
from tracker.model.encounter import Recruit
from tracker.model.terms import Side


class Lookup(NamedTuple):
    creature: Callable[[str, Side], Recruit]
    """With its place. The side tells namesakes apart."""
    power: Callable[[str], Ability]

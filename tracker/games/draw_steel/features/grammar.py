"""Features that have no row: what is regular in them is read, and the rest comes up at its moment."""

from tracker.games.draw_steel.features.table import Row
from tracker.games.draw_steel.features.wording import Wording
from tracker.model.ability import Ability


def read(ability: Ability, wording: Wording) -> Row | None:
    return None

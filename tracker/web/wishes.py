"""What a phone sends, and how it is read against the players' projection."""

from typing import Annotated, NamedTuple

from pydantic import BaseModel, ConfigDict, Field

from tracker.model import limits as table_limits
from tracker.model.combatant import Combatant
from tracker.model.commands import Command
from tracker.model.errors import TrackerError
from tracker.views.players.foresight import Foresight, foresee
from tracker.views.players.forms import Filling, check_filling, described
from tracker.web import limits
from tracker.web.pictures import Picture

MOVED_ON = "The table has moved on. Look again."

_Number = Annotated[int, Field(ge=0, le=table_limits.NUMBER)]


class Sent(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    run: str
    """Which start of the server gave out the handles."""


class Sitting(Sent):
    hero: int


class Withdrawal(Sent):
    number: int


class Wish(Sent):
    move: int
    moment: str
    number: int = 0
    targets: list[tuple[int, dict[str, _Number]]] = Field([], max_length=limits.TARGETS)
    numbers: list[_Number] = []
    dials: dict[str, _Number] = {}
    choice: str = ""


class Reading(NamedTuple):
    command: Command
    title: str
    foresight: Foresight


def read(wish: Wish, picture: Picture, hero: Combatant) -> Reading:
    """A creature that the players cannot see has no handle, so it is the same as one that never was."""
    move, creatures = picture.moves(hero).get(wish.move), picture.creatures
    if not move or wish.moment != picture.moment or any(who not in creatures for who, _ in wish.targets):
        raise TrackerError(MOVED_ON)
    targets = {creatures[who].id: dials for who, dials in wish.targets}
    filling = Filling(targets, tuple(wish.numbers), wish.dials, wish.choice)
    check_filling(picture.known, move, filling)
    command = move.build(filling)
    title = described(picture.known, move, filling)
    foresight = foresee(picture.known, hero.id, move, command)
    return Reading(command.but(meant=command.meant or foresight.meant), title, foresight)

"""What a hero's own player may ask for, beside abilities and owed rolls. Each mechanic names its own."""

from collections.abc import Callable
from typing import NamedTuple

from tracker.engine.ruleset import Question
from tracker.model.combatant import Combatant
from tracker.model.commands import Command
from tracker.model.dice import Throw


class Deed(NamedTuple):
    title: str
    build: Callable[[int | None], Command]
    """From what its dice showed, if the player rolled them."""
    dice: Throw | None = None
    text: str = ""
    alone: bool = True
    """Whether it is the hero's business alone, and so needs no word from the GM."""


class Deeds(Question[Deed]):
    """What may this hero's player do now? It is asked of the table as the players see it."""

    def __init__(self, who: Combatant) -> None:
        self.who = who


def plain_deed(title: str, command: Command, text: str = "", alone: bool = True) -> Deed:
    return Deed(title, lambda _: command, None, text, alone)

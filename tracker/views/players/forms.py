"""A move: one thing that a seat can ask for, as a form to fill in."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple

from tracker.model.commands import Command
from tracker.model.errors import TrackerError
from tracker.model.lines import Line, line, words
from tracker.model.state import State

Group = Literal["owed", "offer", "decline", "turn", "pool", "ability", "deed"]


class Dial(NamedTuple):
    """A small number to set. One that goes up to 1 is a switch."""

    name: str
    title: str
    most: int


class Blank(NamedTuple):
    """A number to type: what real dice showed or, if it is `needed`, one that our dice cannot give."""

    title: str
    needed: bool = False


class Filling(NamedTuple):
    """A form as the player has filled it in."""

    targets: Mapping[int, Mapping[str, int]] = {}
    """Each with its own dials."""
    numbers: tuple[int, ...] = ()
    dials: Mapping[str, int] = {}
    choice: str = ""


class Move(NamedTuple):
    key: tuple[object, ...]
    """The same for as long as the move means the same."""
    group: Group
    title: str
    build: Callable[[Filling], Command]
    alone: bool | None = True
    """Whether it needs no word from the GM. With None, that follows from what it would do."""
    heading: Line = ()
    text: tuple[Line, ...] = ()
    aims: bool = False
    blanks: tuple[Blank, ...] = ()
    dials: tuple[Dial, ...] = ()
    target_dials: tuple[Dial, ...] = ()
    choices: tuple[str, ...] = ()
    otherwise: tuple[object, ...] = ()
    """The key of the move that turns this one down."""


MINIONS = "minions"
"""The dial that every squad has, as a target."""


def check_filling(known: State, move: Move, filling: Filling) -> None:
    """A form takes what it asks for, and nothing else."""

    def within(set_to: Mapping[str, int], dials: tuple[Dial, ...]) -> bool:
        most = {dial.name: dial.most for dial in dials}
        return all(0 <= value <= most.get(name, -1) for name, value in set_to.items())

    def minions(who: int) -> Dial:
        return Dial(MINIONS, "", known.combatants[who].minions or 0)

    if not (
        (move.aims or not filling.targets)
        and len(filling.numbers) <= len(move.blanks)
        and filling.choice in ("", *move.choices)
        and within(filling.dials, move.dials)
        and all(within(dials, (*move.target_dials, minions(who))) for who, dials in filling.targets.items())
    ):
        raise TrackerError(f"That does not fit {move.title}.")


def described(known: State, move: Move, filling: Filling) -> str:
    names = ", ".join(known.combatants[who].name for who in filling.targets)
    typed = ", ".join(map(str, filling.numbers))
    return words(line(move.title, names and f" on {names}", typed and f" ({typed})"))

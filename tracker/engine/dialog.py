"""What a mechanic's key asks the GM, step by step. It names no screen: a front end draws each step."""

from collections.abc import Callable, Sequence
from string import ascii_letters
from typing import Literal, NamedTuple

from tracker.engine.ruleset import Declarations, Situation
from tracker.model.ability import Ability
from tracker.model.combatant import Combatant
from tracker.model.commands import Adjustment, Command
from tracker.model.lines import Line


class Choice(NamedTuple):
    key: str
    label: str | Line
    then: Callable[[], "Dialog"]


class Choose(NamedTuple):
    """One of a list, by its key."""

    title: str
    choices: Sequence[Choice]
    lead: str | Line = ""


class ForEach(NamedTuple):
    """A command for each creature named. Where only one is `likely`, it need not be named."""

    title: str
    build: Callable[[int], Command]
    likely: Sequence[Combatant] = ()


class InOrder(NamedTuple):
    """One command for the creatures named, in the order in which they were."""

    title: str
    build: Callable[[tuple[int, ...]], Command]


class WhichCreature(NamedTuple):
    title: str
    then: Callable[[Combatant], "Dialog"]


class WhichAbility(NamedTuple):
    """One of these abilities, and then its targets and dice."""

    title: str
    user: Combatant
    abilities: Sequence[Ability]


class WhatNumber(NamedTuple):
    """A command with a number that may be left out, such as a die."""

    title: Line
    meaning: str
    build: Callable[[int | None], Command]


class WhatWords(NamedTuple):
    title: str
    then: Callable[[str], "Dialog"]


class WhoRolls(NamedTuple):
    """Who rolls, what the dice showed, and what helps or hinders them."""

    title: str
    helps: tuple[str, str]
    """The game's words for `+` and `-`."""
    build: Callable[["Rolling"], Command]
    needs_difficulty: bool = False
    most: int = 1
    """How often help, or hindrance, can count."""
    roller: int | None = None
    """Who rolls, where that is known already."""
    opposed: bool = False
    """Another rolls to resist."""


class Rolling(NamedTuple):
    who: int
    difficulty: int
    roll: int | None
    helped: int
    hindered: int
    resisted: Adjustment


class Approve(NamedTuple):
    """A whole command, shown before it happens."""

    title: str
    command: Command


Dialog = (
    Command
    | Choose
    | ForEach
    | InOrder
    | WhichCreature
    | WhichAbility
    | WhatNumber
    | WhatWords
    | WhoRolls
    | Approve
)
Begin = Callable[[Situation, Combatant], Dialog]
"""From the fight, and the creature under the cursor."""


KeySection = Literal["Turns", "Powers and resources", "Combatants"]
SharedMenu = Literal["start", "rest", "focus"]


class Key(NamedTuple):
    name: str
    """What `config.toml` calls it."""
    keys: str
    does: str
    section: KeySection
    mechanic: Declarations
    begin: Begin


class MenuEntry(NamedTuple):
    """One more choice under a key that every ruleset has."""

    menu: SharedMenu
    key: str
    label: str
    begin: Begin


class Award(NamedTuple):
    """What the end of a fight asks for a number of."""

    title: str


PICKING_KEYS = "123456789" + ascii_letters

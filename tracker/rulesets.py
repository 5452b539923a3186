"""The three games. All that lies above this file reaches a game through it, and imports none."""

from typing import TypeVar

from tracker.engine.decide import Outcome, decide_in
from tracker.engine.decision import Occasion
from tracker.engine.library_visit import Library
from tracker.engine.ruleset import Ruleset, Situation
from tracker.games.draw_steel.ruleset import DRAW_STEEL
from tracker.games.enigma.ruleset import ENIGMA
from tracker.games.hybrid import HYBRID
from tracker.model.commands import Command, Rollable
from tracker.model.dice import Dice, SeededDice, Throw
from tracker.model.errors import TrackerError
from tracker.model.state import State

T = TypeVar("T")

RULESETS = {rules.name: rules for rules in (HYBRID, ENIGMA, DRAW_STEEL)}


def declared_anywhere(kind: type[T]) -> list[T]:
    """By any game's mechanics: what one game lacks is still named, as null or as not in these rules."""
    return list({id(thing): thing for rules in RULESETS.values() for thing in rules.declared(kind)}.values())


def rules_of(state: State) -> Ruleset:
    return RULESETS[state.rules]


def situation(state: State) -> Situation:
    return Situation(rules_of(state), state)


def decide(
    state: State,
    command: Command,
    dice: Dice | None,
    serial: int | None = None,
    replaying: bool = False,
    library: Library | None = None,
) -> Outcome:
    """What a command does. Without dice it is a preview, which stops at the first roll."""
    return decide_in(situation(state), command, dice, Occasion(serial, replaying, library))


def typed_for(state: State, command: Command) -> tuple[Throw, ...]:
    """The capacity dice that its numbers are taken to come from. Any others are rolled, only to get there."""
    if not (isinstance(command, Rollable) and command.rolls):
        return ()
    try:
        return decide(state.with_offers_answered(), command, SeededDice(0, 0)).typed_for
    except TrackerError:  # That is told when the command is given.
        return ()

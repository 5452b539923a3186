"""The one way from a command to events."""

from typing import NamedTuple

from pydantic import ValidationError

from tracker.model.causes import cause
from tracker.model.commands import Command
from tracker.model.dice import Dice, Throw
from tracker.model.errors import TrackerError
from tracker.model.events import Event
from tracker.model.state import State
from tracker.rules.engine import Fight
from tracker.rules.rulesets import rules_of


class Outcome(NamedTuple):
    events: tuple[Event, ...]
    state: State
    unrolled: Throw | None = None
    """The dice at which a preview stopped."""


class _Unrolled(Exception):
    def __init__(self, throw: Throw) -> None:
        self.throw = throw


class _NoDice:
    def roll(self, throw: Throw, purpose: str) -> int:
        raise _Unrolled(throw)


def decide(state: State, command: Command, dice: Dice | None) -> Outcome:
    """What a command does. Without dice it is a preview, which stops at the first roll."""
    rules = rules_of(state)
    if not rules.handles(type(command)):
        raise TrackerError(f'The {rules.name} rules have no "{type(command).__name__.lower()}".')
    fight = Fight(state, rules, dice or _NoDice(), command.force)
    try:
        fight.tell(command)
    except _Unrolled as stop:
        return Outcome(tuple(fight.events), fight.state, stop.throw)
    except ValidationError as error:
        # Text that was within the limit can pass it once its numbers are spelt out.
        if error.errors()[0]["type"] != "string_too_long":
            raise
        raise TrackerError(cause(error)) from error
    if not fight.events:
        raise TrackerError("That would change nothing.")
    return Outcome(tuple(fight.events), fight.state)

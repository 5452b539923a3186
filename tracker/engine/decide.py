"""The one way from a command to events."""

from typing import NamedTuple

from pydantic import ValidationError

from tracker.engine.decision import IDS_A_COMMAND, Decision
from tracker.engine.ruleset import Situation
from tracker.model.causes import cause
from tracker.model.commands import Command
from tracker.model.dice import Dice, Purpose, Throw
from tracker.model.errors import TrackerError
from tracker.model.events import Event
from tracker.model.state import State


class Outcome(NamedTuple):
    events: tuple[Event, ...]
    state: State
    command: Command
    """As it was settled: see `Command.meant` and `Command.overruled`."""
    unrolled: Throw | None = None
    """The dice at which a preview stopped."""


class _Unrolled(Exception):
    def __init__(self, throw: Throw) -> None:
        self.throw = throw


class _NoDice:
    def roll(self, throw: Throw, purpose: Purpose) -> int:
        raise _Unrolled(throw)


def decide_in(
    now: Situation, command: Command, dice: Dice | None, serial: int | None = None, replaying: bool = False
) -> Outcome:
    if not now.rules.handles(type(command)):
        raise TrackerError(f'The {now.rules.name} rules have no "{command.kind}".')
    serial = now.state.next_id // IDS_A_COMMAND + 1 if serial is None else serial
    decision = Decision(now, command, dice or _NoDice(), serial, replaying)
    try:
        decision.tell(command)
    except _Unrolled as stop:
        return Outcome(tuple(decision.events), decision.state, decision.command, stop.throw)
    except ValidationError as error:
        # Text that was within the limit can pass it once its numbers are spelt out.
        if error.errors()[0]["type"] != "string_too_long":
            raise
        raise TrackerError(cause(error)) from error
    if not decision.events:
        raise TrackerError("That would change nothing.")
    return Outcome(tuple(decision.events), decision.state, decision.command)

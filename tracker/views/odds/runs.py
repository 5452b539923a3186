"""Deciding a command with chosen dice, within a budget of work."""

from collections.abc import Mapping
from typing import NamedTuple

from tracker.model.commands import Command, Roll
from tracker.model.dice import Throw
from tracker.model.events import Event
from tracker.model.state import State
from tracker.rulesets import decide

Script = Mapping[str, int]
"""By a roll's purpose, how far above its lowest result it comes up."""

# In events decided. Counting work, not time, gives the same figures on every machine.
_BUDGET = 330
_EACH_RUN = 2


class TooMuchWork(Exception):
    pass


class Run(NamedTuple):
    before: State
    events: tuple[Event, ...]
    state: State
    asked: dict[str, Throw]
    """The dice that the rules called for, by purpose and in order."""


class _ScriptedDice:
    def __init__(self, script: Script) -> None:
        self.script = script
        self.asked: dict[str, Throw] = {}

    def roll(self, throw: Throw, purpose: str) -> int:
        self.asked.setdefault(purpose, throw)
        return throw.results[self.script.get(purpose, 0)]


class Runs:
    """Remembers each run, since targets and figures share most of them."""

    def __init__(self) -> None:
        self._left = _BUDGET
        self._known: dict[object, tuple[Command, Run]] = {}

    def spend(self, work: int) -> None:
        if work > self._left:
            raise TooMuchWork
        self._left -= work

    def run(self, state: State, command: Command, script: Script) -> Run:
        raised = frozenset(choice for choice in script.items() if choice[1])
        key = id(state), command if isinstance(command, Roll) else id(command), raised
        if key not in self._known:
            self.spend(_EACH_RUN)
            dice = _ScriptedDice(script)
            events, after, *_ = decide(state, command, dice)
            self._left -= len(events)
            self._known[key] = command, Run(state, events, after, dice.asked)  # held, so that ids stay unique
        return self._known[key][1]

"""Deciding a command with chosen dice, within a budget of work, and what the odds ask of the games."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from tracker.engine.decide import decide_in
from tracker.engine.decision import Occasion
from tracker.engine.library_visit import Visit
from tracker.engine.ruleset import Question, Ruleset, Situation
from tracker.model.ability import Ability
from tracker.model.commands import Command, Roll, Take, Use
from tracker.model.dice import Purpose, Throw
from tracker.model.events import Event, PowerRolled
from tracker.model.state import State

Script = Mapping[Purpose, int]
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
    asked: dict[Purpose, Throw]
    """The dice that the rules called for, by purpose and in order."""


class _ScriptedDice:
    def __init__(self, script: Script) -> None:
        self.script = script
        self.asked: dict[Purpose, Throw] = {}

    def roll(self, throw: Throw, purpose: Purpose) -> int:
        self.asked.setdefault(purpose, throw)
        return throw.results[self.script.get(purpose, 0)]


class Runs:
    """Remembers each run, since targets and figures share most of them."""

    def __init__(self, rules: Ruleset, library: Visit | None) -> None:
        self.rules = rules
        self.library = library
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
            occasion = Occasion(library=self.library, trial=True)
            events, after, *_ = decide_in(Situation(self.rules, state), command, dice, occasion)
            self._left -= len(events)
            self._known[key] = command, Run(state, events, after, dice.asked)  # held, so that ids stay unique
        return self._known[key][1]


Case = tuple[Fraction, Script]
"""A chance, and dice that stand for all that comes out alike."""


class AlikeResults(Question[range]):
    """Which results of the dice come to the same tier as one another?"""

    def __init__(self, run: Run, rolled: PowerRolled, thorough: bool = False) -> None:
        self.run = run
        self.rolled = rolled
        self.thorough = thorough
        """Whether a critical hit stands apart, since a rule may act on it."""


class ContestCases(Question[Case]):
    """In which ways can the dice of a contest fall for one target?"""

    def __init__(self, runs: Runs, command: Use | Take, ability: Ability, target: int) -> None:
        self.runs = runs
        self.command = command
        self.ability = ability
        self.target = target


class PotencyRemedies(Question[tuple[str, str]]):
    """Which key would land a potency that misses by 1, and at what price?"""

    def __init__(self, command: Use, target: int) -> None:
        self.command = command
        self.target = target


class WinningChance(Question[Fraction]):
    """How likely is whoever rolls to win, if the command is a contest?"""

    def __init__(self, command: Command) -> None:
        self.command = command

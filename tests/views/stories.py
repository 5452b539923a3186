"""A fight in memory that keeps its story, for the views that retell it."""

from tests.playing import command, encounter
from tracker.model.commands import Add
from tracker.model.dice import SeededDice
from tracker.model.evolve import steps
from tracker.model.state import State
from tracker.rulesets import decide


class Story:
    def __init__(self, text, *commands):
        prepared = encounter(text)
        self.state = State(name=prepared.name or "Fight", rules=prepared.rules)
        self.commands = []
        self._give(Add(recruits=prepared.recruits))
        self.do(*commands)

    def do(self, *commands):
        for text in commands:
            self._give(command(self.state, text))
        return self

    def _give(self, order):
        outcome = decide(self.state, order, SeededDice(1, len(self.commands)))
        self.commands.append(list(steps(self.state, outcome.events)))
        self.state = outcome.state

"""A fight in memory that keeps its story, for the views that retell it."""

from tests.playing import command, encounter
from tracker.model.commands import Add
from tracker.model.dice import SeededDice
from tracker.model.evolve import steps
from tracker.model.lines import words
from tracker.model.state import State
from tracker.rulesets import decide
from tracker.tui.watch_frame import Picture, draw
from tracker.views.narration import narrate
from tracker.views.players import project
from tracker.views.recap import recap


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

    def with_events(self, changed):
        """The story as it would be had each event been stored otherwise."""
        self.state = self.commands[0][0].before
        for nth, taken in enumerate(self.commands):
            self.commands[nth] = list(steps(self.state, [changed(step.event) for step in taken]))
            self.state = self.commands[nth][-1].after
        return self

    def _give(self, order):
        outcome = decide(self.state, order, SeededDice(1, len(self.commands)))
        self.commands.append(list(steps(self.state, outcome.events)))
        self.state = outcome.state


def log(story):
    return [
        words(told).strip()
        for command in project(story.state, story.commands).story
        for told in narrate(command)
    ]


def screen(state):
    return "\n".join(map(words, draw(Picture(project(state).state, []), 200, 60)))


def everything(state, commands):
    return screen(state) + "\n".join(recap(*project(state, commands)))

"""A fight in memory, for tests: an encounter as YAML, then table commands."""

import tempfile
import textwrap
from pathlib import Path

import pytest

from tracker.commands.language import parse
from tracker.commands.verbs import Scope
from tracker.library.catalog import Library
from tracker.library.encounter_file import read_encounter
from tracker.model.commands import Add
from tracker.model.dice import SeededDice
from tracker.model.errors import Refusal, TrackerError
from tracker.model.evolve import steps
from tracker.model.lines import words
from tracker.model.state import State
from tracker.rulesets import decide
from tracker.session import folders
from tracker.views.narration import narrate
from tracker.views.snapshot import snapshot


def library():
    return Library(folders.library_folder())


def encounter(text):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "fight.yaml")
        path.write_text(textwrap.dedent(text), encoding="utf-8")
        return read_encounter(path, library())


def command(state, text):
    return parse(text, Scope(state, library))


class Play:
    def __init__(self, text, *commands):
        prepared = encounter(text)
        empty = State(rules=prepared.rules, rulings=prepared.rulings)
        self.state = decide(empty, Add(recruits=prepared.recruits, briefing=prepared.briefing), None).state
        self.given = 0
        self.do(*commands)

    def do(self, *commands):
        """Returns what the log says of them."""
        told = []
        for text in commands:
            self.given += 1
            outcome = decide(self.state, command(self.state, text), SeededDice(1, self.given))
            told += map(words, narrate(steps(self.state, outcome.events)))
            self.state = outcome.state
        return "\n".join(told)

    def refuses(self, text, why):
        """A rule says no, and forcing it would go through and show in the log."""
        with pytest.raises(Refusal, match=why):
            self.do(text)
        before = self.state
        assert "Forced: " in self.do(f"{text} --force")
        self.state = before

    def rejects(self, text, why):
        """Bad input, which no force helps."""
        with pytest.raises(TrackerError, match=why):
            self.do(f"{text} --force")

    @property
    def shown(self):
        """The table as `show --json` gives it."""
        return snapshot(self.state)

    @property
    def pending(self):
        return [(owed["kind"], owed["who"]) for owed in self.shown["pending"]]

    def __getitem__(self, name):
        return next(one for one in self.shown["combatants"] if one["name"] == name)

    def effects(self, name):
        return [effect["name"] for effect in self[name]["effects"]]

"""Mangled input gets an answer or a message, never a traceback."""

from random import Random

import pytest

from tests.playing import command
from tests.random_play import LINES, opening, random_command
from tracker.commands.language import completions
from tracker.model import limits
from tracker.model.dice import SeededDice, formula
from tracker.model.errors import TrackerError
from tracker.model.evolve import steps
from tracker.model.state import State
from tracker.model.terms import RULES_NAMES
from tracker.model.words import clean
from tracker.rulesets import decide
from tracker.views.narration import narrate

JUNK = [
    *"\"'*=-+<;,()[]~ \t\x00\x1b\ud800−“²٣İß竜d0",
    *(
        "--",
        '""',
        "9" * 12,
        "1000000",
        "x" * 90,
        " and ",
        " or ",
        "(EoT)",
        "--force",
        " ~nobody/x",
        "1d0",
        " E ",
    ),
]


def mangled(random, text):
    for _ in range(random.randint(1, 3)):
        at, kind = random.randint(0, len(text)), random.random()
        if kind < 0.6:
            text = text[:at] + random.choice(JUNK) + text[at:]
        elif kind < 0.8:
            text = text[:at] + text[at + random.randint(1, 4) :]
        else:
            words = text.split(" ")
            words[random.randrange(len(words))] = random.choice(JUNK)
            text = " ".join(words)
    return text


@pytest.mark.parametrize("rules", RULES_NAMES)
def test_table_commands(rules, seed=0, tries=500):
    random, state, answered = Random(seed), opening(rules), 0
    for line in range(tries):
        called = f'hit "{random.choice(LINES)}" Ogre --force'
        text = mangled(random, called if line % 4 == 0 else random_command(random, state))
        try:
            completions(text, state)
            outcome = decide(state, command(state, text), SeededDice(seed, line))
            narrate(steps(state, outcome.events))
            state, answered = outcome.state, answered + 1
        except TrackerError as error:
            assert str(error).endswith((".", "?")) or "Usage: " in str(error) or "such as: " in str(error), (
                text
            )
        except Exception as error:
            error.add_note(repr(text))
            raise
    assert answered > tries / 20
    assert State.model_validate_json(state.model_dump_json()) == state


def test_dice(seed=0, tries=3000):
    random, read = Random(seed), 0
    for line in range(tries):
        try:
            dice = formula(mangled(random, random.choice(["7", "2d6+1", "d4 - 3", "100d1000", "1D3"])))
        except TrackerError:
            continue
        shown = dice.throw.results if dice.throw else [0]
        rolled = dice.roll(SeededDice(seed, line), "")
        assert max(0, shown[0] + dice.flat) <= rolled <= max(0, shown[-1] + dice.flat)
        assert abs(dice.flat) <= limits.NUMBER
        read += 1
    assert read > tries / 20


def test_cleaning_twice_is_cleaning_once():
    random = Random(0)
    for text in ["a \x00 b", *(mangled(random, "a b c") for _ in range(500))]:
        assert clean(clean(text)) == clean(text)

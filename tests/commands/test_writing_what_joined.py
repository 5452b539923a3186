"""`history` words an addition with no option that its verb lacks."""

import pytest

from tests.playing import encounter
from tracker.commands.writing import written
from tracker.model.commands import Add
from tracker.model.state import State

IMP = "{name: Imp, health: 5, effects: prone, surprised: true, waiting: true, hidden: true}"


@pytest.mark.parametrize(
    ("file", "text"),
    [
        (f"foes: [{IMP}]", "load (Imp)"),
        (f"foes: [{IMP}, {{name: Ogre, health: 9}}]", 'load "(Imp, Ogre)"'),
        (f"name: Den\nfoes: [{IMP}]", "load Den"),
        (f"heroes: [{IMP}]", "add Imp --side heroes --health 5 --hidden"),
    ],
)
def test_a_file_that_was_loaded(file, text):
    assert written(Add.of(encounter(file)), State()) == text


def test_an_entry_that_brings_its_own_effects():
    assert (
        written(Add(recruits=encounter(f"foes: [{IMP}]").recruits), State()) == "add Imp --health 5 --hidden"
    )

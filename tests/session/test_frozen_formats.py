"""Files of each released format must open for ever. If this fails, mend the code: never remake the files.

Beside each save is what it opens as: the header, then for each command its events with every default spelt
out, and what it changed in the table and in each combatant. Later releases may add fields, but these must
keep their values. A new format's are made by `freezing.py`.
"""

import json
import shutil
from pathlib import Path
from typing import get_args

import pytest

from tests.session.saving import lines_of, play
from tracker.library.catalog import Library
from tracker.model.events import Event
from tracker.model.terms import RULES_NAMES
from tracker.session.history import History
from tracker.views.narration import narrate
from tracker.views.overview import overview

KEPT = Path(__file__).parent
SAVES = [f"format_{version}/{rules}" for version in (1, 2) for rules in RULES_NAMES]


def expectations(name):
    return [json.loads(line) for line in lines_of(KEPT / f"{name}.expected.jsonl")]


def as_far_as(expected, actual):
    """What is there, without the fields that the expectation does not know."""
    if isinstance(expected, dict) and "bonuses" in expected:  # A bonus is stored as a row, which may grow.
        width = len(expected["bonuses"][0])
        actual = actual | {"bonuses": [row[:width] for row in actual["bonuses"]]}
    if isinstance(expected, dict) and expected and isinstance(actual, dict):
        return {key: as_far_as(expected[key], actual[key]) for key in expected if key in actual}
    if isinstance(expected, list) and isinstance(actual, list) and len(expected) == len(actual):
        return list(map(as_far_as, expected, actual))
    return actual


def assert_holds(expected, model):
    assert as_far_as(expected, model.model_dump(mode="json")) == expected


@pytest.mark.parametrize("name", SAVES)
def test_a_save_opens_as_it_always_did(name):
    history = History.read(KEPT / f"{name}.jsonl")
    first, *commands = expectations(name)
    assert_holds(first["header"], history.header)
    assert (history.position, len(history.trail)) == (first["position"], first["commands"])
    table, present = {}, {}
    story = history.story(0, len(history.trail))
    for position, (expected, steps) in enumerate(zip(commands, story, strict=True)):
        if expected.get("command"):
            assert_holds(expected["command"], history.record(position).asked())
        for event, step in zip(expected["events"], steps, strict=True):
            assert_holds(event, step.event)
        table |= expected["table"]
        present = {who: present.get(who, {}) | changes for who, changes in expected["combatants"].items()}
        assert_holds(table | {"combatants": present}, steps[-1].after)
        assert list(map(str, steps[-1].after.combatants)) == list(present)


@pytest.mark.parametrize("name", SAVES)
def test_it_can_be_told_and_played_on(name, tmp_path):
    path = Path(shutil.copy(KEPT / f"{name}.jsonl", tmp_path))
    state = play(path, "redo", "add Heron --health 9 --force", "damage 2 Heron --force")
    assert state.find("Heron").health == 7 and overview(state)
    assert sum(len(narrate(steps)) for steps in History.read(path).story()) > 100


def test_the_saves_hold_every_event_type():
    stories = (History.read(KEPT / f"{name}.jsonl").story() for name in SAVES)
    used = {type(step.event) for story in stories for steps in story for step in steps}
    assert set(get_args(Event)) - used == set()


def test_a_library_entry_opens_as_it_always_did(tmp_path):
    library = Library(shutil.copytree(KEPT / "format_1/library", tmp_path / "library"))
    [expected] = expectations("format_1/library")
    listing = library.find("Reed Warden")
    assert listing.side == expected["side"]
    assert_holds(expected["sheet"], library.sheet(listing))

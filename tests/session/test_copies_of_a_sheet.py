"""A save repeats a sheet for every copy of a creature."""

import json

import pytest

from tests.playing import encounter
from tracker.model import limits
from tracker.model.errors import TrackerError
from tracker.session.history import History
from tracker.session.open_save import new_save


def horde(*foes):
    return encounter(json.dumps({"foes": foes}))


def test_copies_share_their_abilities_and_others_keep_their_own(tmp_path):
    bite, claw = ({"name": "Bite", "effect": f"{amount} damage"} for amount in (3, 4))
    fight = horde(
        {"name": "Wolf", "health": 5, "count": 2, "abilities": [bite]},
        {"name": "Bear", "health": 5, "abilities": [claw]},
    )
    new_save(tmp_path / "den.jsonl", fight)
    first, second, bear = (one.sheet for one in History.read(tmp_path / "den.jsonl").state.side("foes"))
    assert first.abilities[0] is second.abilities[0]
    assert [sheet.abilities[0].effect for sheet in (first, bear)] == ["3 damage", "4 damage"]


def test_many_copies_of_a_huge_sheet_are_refused(tmp_path):
    speeches = [{"name": f"Speech {nth}", "text": "x" * 9000} for nth in range(100)]
    bore = {"name": "Bore", "health": 5, "abilities": speeches}
    with pytest.raises(TrackerError, match=f"With Bore, .* more than {limits.SHEET_BYTES:,} bytes"):
        new_save(tmp_path / "hall.jsonl", horde(bore | {"count": 499}))
    assert not (tmp_path / "hall.jsonl").exists()
    new_save(tmp_path / "hall.jsonl", horde(bore | {"count": 2}))
    assert len(History.read(tmp_path / "hall.jsonl").state.combatants) == 2

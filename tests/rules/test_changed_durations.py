"""Durations that change, or that hang on a source."""

import pytest

from tests.rules.with_rules import Fight
from tracker.model.errors import TrackerError

FIGHT = """
rules: draw-steel
heroes:
  - name: Ada
    health: 30
    resource: {name: essence, value: 9, per_turn: 2}
    conditions: [{name: singed, rules: [{when: turn start, do: 2 fire}]}]
    abilities:
      - {name: Chill, persistent: 1, effect: "slowed (user's start); dazed (save ends)"}
      - {name: Ease, action: free, rules: [{do: shorten all effects}]}
      - {name: Blame, action: free, rules: [{when: landed, do: "singed (by other)"}]}
foes: [{name: Ogre, health: 90, rules: [{name: Sulks, when: [gains slowed, gains dazed], do: 3 damage}]}]
"""


@pytest.mark.parametrize(
    ("given", "borne"), [("use Ada Ease Ogre", ["slowed", "dazed"]), ("drop Ada", ["slowed"])]
)
def test_a_status_is_not_gained_again_when_its_duration_changes(given, borne):
    fight = Fight(FIGHT, "start", "next Ada", "use Ada Chill Ogre", given)
    assert fight.health("Ogre") == [84]
    assert [it.name for it in fight.state.find("Ogre").effects] == borne


def test_a_duration_by_its_sources_turns_needs_a_source():
    fight = Fight(FIGHT, "start")
    with pytest.raises(TrackerError, match="whose turn ends it"):
        fight.do("condition prone Ogre --until user-next")
    fight.do("condition prone Ogre --until user-next --source Ada", "next Ada", "next Ogre")
    assert not fight.state.find("Ogre").effects


def test_a_sheets_own_condition_keeps_its_rules_under_another_source():
    fight = Fight(FIGHT, "start", "next Ada", "use Ada Blame Ogre", "next Ogre")
    assert fight.health("Ogre") == [88]

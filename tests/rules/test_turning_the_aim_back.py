import pytest

from tests.rules.with_rules import Fight
from tracker.model.errors import TrackerError

DUEL = """
rules: draw-steel
heroes: [{name: Ada, health: 20, abilities: [{name: Jab, effect: 4 damage}]}]
foes:
  - name: Mirror
    health: 20
    rules: [{name: Glint, when: targeted, to: enemies, pick: 1, do: redirect}]
"""


def test_a_use_is_turned_on_its_user_only_when_they_are_named():
    fight = Fight(DUEL, "start heroes", "next Ada", "use Ada Jab Mirror")
    with pytest.raises(TrackerError, match="needs a target"):
        fight.do("take Glint")
    fight.do("take Glint Ada")
    assert fight.health("Ada", "Mirror") == [16, 20]

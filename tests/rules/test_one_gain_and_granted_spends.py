import pytest

from tests.rules.with_rules import Fight
from tracker.model.errors import TrackerError

TABLE = """
rules: draw-steel
heroes:
  - {name: Ada, health: 40, rules: [{name: Brittle, when: gains prone, do: 5 damage}]}
foes:
  - name: Wasp
    health: 20
    abilities:
      - {name: Sting, effect: 2 damage, spend: {cost: 1, effect: slowed}}
      - {name: Dart, rules: [{do: use Sting}]}
      - {name: Swoop, spend: {cost: 2, effect: dazed}, rules: [{do: use Sting}]}
      - {name: Drop, effect: fall 2; prone}
"""


def begun(*commands):
    return Fight(TABLE, "start foes", "malice 9", "next Wasp", *commands)


def test_one_who_is_knocked_down_twice_at_once_falls_prone_once():
    assert begun("use Wasp Drop Ada").health("Ada") == [40 - 4 - 5]


@pytest.mark.parametrize(("ability", "bought", "left"), [("Dart", "slowed", 8), ("Swoop", "dazed", 7)])
def test_a_spend_is_the_granted_uses_only_where_the_grant_has_none(ability, bought, left):
    fight = begun(f"use Wasp {ability} Ada --spend")
    assert (fight.effects("Ada"), fight.state.count("malice")) == ([bought], left)


def test_a_spend_that_nothing_has_is_refused():
    with pytest.raises(TrackerError, match="no optional spend"):
        begun("use Wasp Drop Ada --spend")

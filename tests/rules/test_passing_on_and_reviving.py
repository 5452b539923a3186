"""Damage passed on with its types, picks that are tested, and minions who come and go."""

import pytest

from tests.rules.with_rules import Fight
from tracker.model.errors import TrackerError

YARD = """
rules: draw-steel
heroes:
  - {name: Ada, health: 30}
  - name: Bo
    health: 30
    immunities: {fire: 4}
    rules:
      - {name: Shoulder, when: damaged, of: ally, may: true, do: reduce all; the damage taken in kind (self)}
      - {name: Share, when: damaged, of: ally, may: true, do: halve; the damage taken in kind}
foes:
  - name: Witch
    health: 40
    abilities:
      - {name: Brand, effect: 6 damage; 2 fire}
      - {name: Hex, rules: [{to: pick, if: recipient has prone, do: dazed}]}
      - {name: Raise, rules: [{to: pick, pick: 1, if: recipient dead or bereft, do: revive 3}]}
      - {name: Mend, effect: revive 3}
  - {name: Wolf, health: 9}
  - name: Rat
    minion: true
    health: 5
    count: 3
    abilities: [{name: Bolt, rules: [{to: self, do: one minion leaves}]}]
"""


def yard(*commands):
    return Fight(YARD, "start", *commands)


@pytest.mark.parametrize(
    ("hit", "offer", "left"),
    [
        ("damage 10 Ada --type fire", "Shoulder", [30, 24]),
        ("damage 10 Ada", "Shoulder", [30, 20]),
        ("use Witch Brand Ada", "Shoulder", [30, 24]),
        ("damage 10 Ada --type fire", "Share", [25, 29]),
        ("use Witch Brand Ada", "Share", [26, 27]),
    ],
)
def test_damage_in_kind_meets_its_new_takers_immunity(hit, offer, left):
    assert yard(hit, f"take {offer}").health("Ada", "Bo") == left


def test_a_pick_is_among_those_who_pass_its_tests():
    assert yard("use Witch Hex").offers == []
    fight = yard("condition prone Ada Wolf", "use Witch Hex")
    with pytest.raises(TrackerError, match="is for Ada or Wolf, not Bo"):
        fight.do("take Hex Bo")
    fight.do("take Hex Ada Wolf")
    assert [one.name for one in fight.state.combatants.values() if one.has("dazed")] == ["Ada", "Wolf"]


def test_the_dead_can_be_picked_to_be_revived():
    assert yard("damage 9 Wolf", "use Witch Raise", "take Raise").health("Wolf") == [3]


@pytest.mark.parametrize(("damage", "pool", "minions"), [(2, 13, 3), (5, 13, 3), (9, 9, 2), (15, 3, 1)])
def test_a_revived_minion_has_only_the_health_that_is_given(damage, pool, minions):
    rats = yard(f"damage {damage} Rat", "use Witch Mend Rat")["Rat"]
    assert (rats["health"], rats["minions"]) == (pool, minions)


def test_a_minion_that_leaves_has_not_fallen():
    fight = yard("use Rat Bolt", "use Witch Raise")
    assert (fight["Rat"]["minions"], fight.offers) == (2, [])


def test_too_little_to_count_another_minion_is_owned_up_to():
    assert "counts another only from 11" in yard("damage 9 Rat").do("use Witch Mend Rat")

import pytest

from tests.rules.with_rules import Fight

FIGHT = """
rules: draw-steel
heroes:
  - name: Ada
    health: 30
    abilities:
      - {name: Net, effect: restrained}
      - {name: Thorns, rules: [{to: enemies, if: recipient has restrained from self, do: 2 damage}]}
      - {name: Glare, effect: 1 damage, rules: [{to: enemies, if: recipient targeted, do: slowed}]}
      - {name: Bolt, rules: [{to: enemies, pick: 1, do: 7 damage}]}
      - {name: Blast, rules: [{to: enemies, pick: any, do: 7 damage}]}
foes: [{name: Rat, minion: true, count: 4, health: 5}]
"""


@pytest.mark.parametrize(("netted", "left"), [("Rat", 18), ("Rat*2", 16), ("Rat*4", 12)])
def test_a_test_of_a_status_picks_out_the_minions_who_bear_it(netted, left):
    fight = Fight(FIGHT, "start", f"use Ada Net {netted}", "use Ada Thorns")
    assert fight.health("Rat") == [left]


def test_only_the_minion_that_was_named_is_targeted():
    fight = Fight(FIGHT, "start", "use Ada Glare Rat")
    assert [it.minions for it in fight.state.find("Rat").effects] == [1]


@pytest.mark.parametrize(("ability", "left"), [("Bolt", 13), ("Blast", 15)])
def test_damage_to_one_chosen_minion_is_no_area(ability, left):
    fight = Fight(FIGHT, "start", f"use Ada {ability}", f"take {ability} Rat*1")
    assert fight.health("Rat") == [left]

"""An area kills only the minions in it, however many parts its damage has."""

import pytest

from tests.rules.with_rules import Fight

FIGHT = """
rules: draw-steel
heroes:
  - name: Ada
    health: 30
    abilities:
      - {name: Storm, keywords: [area], effect: 3 damage; 3 lightning}
      - {name: Breeze, keywords: [area], effect: 1 damage; 2 lightning}
      - {name: Sparks, keywords: [area], effect: 3 damage, rules: [{when: landed, do: 3 fire}]}
foes: [{name: Rat, minion: true, count: 8, health: 4}]
"""


@pytest.mark.parametrize(("ability", "left"), [("Storm", 24), ("Breeze", 26), ("Sparks", 24)])
def test_the_parts_of_a_hit_share_one_cap(ability, left):
    fight = Fight(FIGHT, "start heroes", "next Ada", f"use Ada {ability} Rat*2")
    assert fight.health("Rat") == [left]

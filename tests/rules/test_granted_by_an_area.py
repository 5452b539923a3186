"""A strike that an area makes against each of its targets kills only the minions in it."""

import pytest

from tests.rules.with_rules import Fight

FIGHT = """
rules: draw-steel
heroes:
  - name: Ada
    health: 30
    abilities:
      - {name: Jab, roll: 0, keywords: [melee, strike], tiers: [12, 12, 12]}
      - {name: Whirl, keywords: [area], rules: [{do: use Jab}]}
      - {name: Lunge, rules: [{do: use Jab}]}
foes: [{name: Rat, minion: true, count: 6, health: 4}]
"""


@pytest.mark.parametrize(("ability", "left"), [("Whirl", 20), ("Lunge", 12)])
def test_only_an_areas_strike_is_capped(ability, left):
    fight = Fight(FIGHT, "start heroes", "next Ada", f"use Ada {ability} Rat --tier 1")
    assert fight.health("Rat") == [left]

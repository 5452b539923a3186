"""A granted use is a critical where the ability's own would be."""

import pytest

from tests.rules.with_rules import Fight

FIGHT = """
rules: draw-steel
heroes:
  - name: Ada
    health: 30
    abilities:
      - {name: Jab, roll: 0, tiers: [1, 2, 3]}
      - {name: Kick, action: maneuver, roll: 0, tiers: [1, 2, 3]}
      - {name: Riposte, action: reaction, rules: [{when: damaged, to: other, do: GRANTED}]}
foes: [{name: Ogre, health: 40}]
"""


@pytest.mark.parametrize(
    ("granted", "critical"), [("use Jab", True), ("free strike", True), ("use Kick", False)]
)
def test_a_granted_main_action_can_be_a_critical(granted, critical):
    fight = Fight(FIGHT.replace("GRANTED", granted), "start foes", "next Ogre", "damage 1 Ada")
    told = fight.do("take Riposte --roll 19")
    assert "tier 3" in told
    assert ("Critical" in told) == critical

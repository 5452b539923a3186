from tests.rules.with_rules import Fight

WHIP = """
rules: draw-steel
heroes:
  - name: Ada
    health: 30
    abilities:
      - name: Whip
        roll: 0
        tiers: [4 cold or fire damage, 5 cold or fire damage, 6 cold or fire damage]
        rules: [{do: +2 damage}]
foes: [{name: Ogre, health: 40}]
"""


def test_a_bonus_is_in_the_damage_that_waits_for_its_type():
    assert "then: damage 6 " in Fight(WHIP, "start", "next Ada").do("use Ada Whip Ogre --tier 1")

from tests.rules.with_rules import Fight

GRANTS = """
rules: draw-steel
heroes:
  - name: Ada
    health: 20
    abilities:
      - {name: Go, rules: [{do: free strike}]}
      - {name: Stretch, rules: [{do: use Limber}]}
  - {name: Bo, health: 20, abilities: [{name: Limber, effect: 3 temporary stamina}]}
  - {name: Cy, health: 20}
foes: [{name: Ogre, health: 40}]
"""


def test_a_heros_granted_free_strike_is_melee_or_ranged():
    fight = Fight(GRANTS, "start", "next Ada", "use Ada Go Bo")
    assert fight.offers == ["Melee Free Strike", "Ranged Free Strike"]
    fight.do("take Ranged Ogre --tier 3")
    assert (fight.health("Ogre"), fight.offers) == ([34], [])


def test_an_ally_who_lacks_a_granted_ability_is_passed_by():
    fight = Fight(GRANTS, "start", "next Ada")
    assert "passes Cy by" in fight.do("use Ada Stretch Cy Bo")
    assert fight["Bo"]["temp"] == 3

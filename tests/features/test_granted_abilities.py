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


def test_an_offered_strike_is_its_users_whoever_is_named():
    fight = Fight(GRANTS, "start", "next Ada", "use Ada Go Bo", "take Ranged Cy --tier 3 --force")
    assert (fight.health("Cy"), fight.offers) == ([14], [])


MIXED = """
rules: hybrid
heroes:
  - {name: Ada, health: 20, abilities: [{name: Loose, rules: [{do: use Ranged Free Strike}]}]}
foes:
  - {name: Imp, health: 40, abilities: [{name: Nip, effect: 2 damage, rules: [{to: self, do: use Hide}]}]}
"""


def test_a_maneuver_that_the_ruleset_lacks_does_not_stop_the_ability_that_grants_it():
    fight = Fight(MIXED, "start foes")
    assert "passes Imp by" in fight.do("use Imp Nip Ada")
    assert fight.health("Ada") == [18]


def test_the_basic_attack_stands_in_for_a_named_free_strike():
    assert "Ada: Ranged Attack on Imp" in Fight(MIXED, "start").do("use Ada Loose Imp")


def test_the_basic_attack_stands_in_for_an_owed_free_strike():
    fight = Fight(MIXED, "start", 'hit "owes free strike (EoT)" Ada')
    assert fight.offers == ["Melee Attack", "Ranged Attack"]


PIT = """
rules: draw-steel
heroes: [{name: Ada, health: 20}]
foes:
  - {name: Ogre, health: 40}
  - name: Pit
    object: true
    health: 9
    abilities:
      - name: Swallow
        action: free reaction
        effect: 3 damage
        rules: [{when: force moved, of: anyone, ask: "Into it?", to: subject}]
"""


def test_a_trap_is_not_offered_against_itself():
    fight = Fight(PIT, "start", "next Ada", 'hit "push 2" Pit')
    assert "Swallow" not in fight.offers
    fight.do('hit "push 2" Ogre')
    assert "Swallow" in fight.offers

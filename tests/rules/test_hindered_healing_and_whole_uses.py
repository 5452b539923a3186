"""Rules that hinder healing, and a reaction that answers a whole use."""

from tests.rules.with_rules import Fight

BLIGHT = """
rules: draw-steel
heroes:
  - {name: Ada, health: 30, wounds: 20}
  - {name: Bo, health: 30}
foes:
  - name: Blight
    health: 40
    rules: [{name: Miasma, of: enemy, ask: "Near it?", do: healing halved}]
    abilities:
      - {name: Fester, effect: no healing (save ends)}
      - {name: Sweep, roll: 0, tiers: [1 damage, 4 damage, 9 damage]}
      - {name: Strain, action: reaction, rules: [{when: uses, if: rolled, do: edge}]}
"""


def test_halved_healing_is_offered_and_then_counted_in():
    fight = Fight(BLIGHT, "start", "heal 9 Ada")
    assert fight.health("Ada") == [19]
    fight.do("take Miasma")
    assert fight.health("Ada") == [14]


def test_no_healing_stops_all_of_it():
    assert Fight(BLIGHT, "start", "use Blight Fester Ada", "heal 9 Ada").health("Ada") == [10]


def test_a_reaction_to_a_use_changes_the_roll_for_every_target():
    fight = Fight(BLIGHT, "start", "use Blight Sweep Ada Bo --roll 10")
    assert fight.health("Ada", "Bo") == [9, 29]
    fight.do("take Strain")
    assert fight.health("Ada", "Bo") == [6, 26]

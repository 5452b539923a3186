"""The targets, dice and choices of the uses that rules grant. Also spends, and ending effects."""

from tests.rules.with_rules import Fight

FIGHT = """
rules: draw-steel
heroes:
  - name: Ada
    health: 60
    resource: {name: grit}
    rules: [{name: Brim, when: uses, if: [named Slash, resource >= 4], do: 5 temporary health}]
    abilities:
      - {name: Chop, signature: true, roll: 0, tiers: [1 damage, 2 damage, 3 damage]}
      - {name: Stab, signature: true, roll: 0, tiers: [4 damage, 5 damage, 6 damage]}
      - {name: Slash, cost: 3, effect: 1 damage}
      - {name: Now, rules: [{do: use signature}]}
      - {name: Sweep, keywords: [area], roll: 0, tiers: [1 damage, 2 damage, 3 damage]}
      - {name: Whirl, rules: [{do: use Sweep}]}
      - {name: Glow, effect: lit (EoT)}
      - {name: Point, rules: [{to: pick, do: use Glow}]}
      - {name: Strain, effect: "slowed (self, EoT)"}
      - {name: Mend, effect: end one effect}
      - name: Quake
        effect: 1 damage
        spend: {cost: 1, effect: "The floor caves in, and each target is also knocked over."}
        rules: [{if: spend, do: prone}]
foes:
  - name: Ogre
    health: 50
    abilities:
      - {name: Rally, rules: [{to: [self, allies], do: 4 temporary health}]}
      - {name: Go, rules: [{to: allies, do: free strike}]}
  - {name: Mite, minion: true, count: 4, health: 5, free_strike: 2}
"""


def fight():
    return Fight(FIGHT, "start heroes", "set Ada resource 4")


def borne(played, name):
    return next(
        [it.name for it in one.effects] for one in played.state.combatants.values() if one.name == name
    )


def test_the_gm_chooses_among_signatures():
    for on, named in (("Ogre", ""), ("", "Ogre")):
        played = fight()
        played.do(f"use Ada Now {on}")
        assert (played.health("Ogre"), played.offers) == ([50], ["Chop", "Stab"])
        played.do(f"take Stab {named} --tier 2")
        assert (played.health("Ogre"), played.offers) == ([45], [])


def test_the_dice_and_the_minions_reach_a_granted_use():
    for tier in (1, 2, 3):
        played = fight()
        assert "no use for" not in played.do(f"use Ada Whirl Ogre Mite*3 --tier {tier}")
        assert played.health("Ogre", "Mite") == [50 - tier, 20 - 3 * tier]


def test_a_harmless_use_goes_to_the_enemy_who_was_picked():
    played = fight()
    played.do("use Ada Point", "take Point Ogre")
    assert (borne(played, "Ada"), borne(played, "Ogre")) == ([], ["lit"])


def test_a_squad_strikes_with_as_many_as_the_gm_says():
    played = fight()
    played.do("use Ogre Go", "take Free Ada*3")
    assert played.health("Ada") == [54]


def test_healing_passes_over_a_squad():
    played = fight()
    played.do("use Ogre Rally")
    assert (played["Ogre"]["temp"], played["Mite"]["temp"]) == (4, 0)


def test_uses_tests_the_resource_before_it_is_paid():
    played = fight()
    played.do("use Ada Slash Ogre")
    assert (played["Ada"]["resource"], played["Ada"]["temp"]) == (1, 5)


def test_its_own_condition_can_be_ended_but_a_boon_is_left_to_the_gm():
    played = fight()
    played.do("use Ada Strain", "use Ada Glow", "use Ada Mend")
    assert borne(played, "Ada") == ["lit"]
    played.do("use Ada Mend")
    assert "End lit" in played.offers
    assert borne(played, "Ada") == ["lit"]


def test_a_spend_that_is_shown_says_how_much_of_it_is_done():
    assert "applies or offers: prone" in fight().do("use Ada Quake Ogre --spend")
    assert "applies or offers" not in fight().do("use Ada Quake Ogre")

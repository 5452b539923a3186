"""Choices that shut one another out, damage that joins a hit, and forced movement that fails."""

from tests.rules.with_rules import Fight

FIGHT = """
rules: draw-steel
heroes:
  - name: Ada
    health: 40
    stability: 2
    characteristics: {might: 1}
    rules: [{name: Rooted, when: holds ground, do: 3 temporary}]
    abilities:
      - {name: Duck, action: reaction, rules: [{when: damaged, do: halve}]}
      - name: Shake
        rules:
          - {name: Legs, either: true, do: end slowed}
          - {name: Arms, either: true, do: end weakened}
          - {name: Breath, may: true, do: 1 temporary}
foes:
  - name: Imp
    health: 20
    abilities:
      - {name: Jab, effect: 6 damage, rules: [{when: hit, do: 4 fire}]}
      - {name: Swipe, roll: 0, tiers: [1 damage, 2 damage, 3 damage]}
      - {name: Lash Out, action: reaction, rules: [{when: damaged, to: other, do: use Swipe}]}
      - name: Pinch
        effect: 2 damage
        spend: {cost: 2, effect: ""}
        rules: [{when: hit, if: spend, do: M < 2 3 damage}]
"""


def test_taking_one_choice_drops_the_others():
    fight = Fight(FIGHT, "start heroes", "use Ada Shake")
    assert {"Legs", "Arms", "Breath"} <= {*fight.offers}
    fight.do("take Legs")
    assert {"Legs", "Arms", "Breath"} & {*fight.offers} == {"Breath"}


def test_damage_added_at_the_hit_is_halved_with_it():
    fight = Fight(FIGHT, "start foes", "use Imp Jab Ada")
    assert fight.health("Ada") == [30]
    assert fight.offers.count("Duck") == 1
    fight.do("take Duck")
    assert fight.health("Ada") == [35]


def test_a_spend_that_adds_damage_behind_a_potency_is_refunded_when_resisted():
    fight = Fight(FIGHT, "start foes", "malice 5")
    assert "refunded" in fight.do("use Imp Pinch Ada --spend --potency -1")
    assert "(5 damage)" in fight.do("use Imp Pinch Ada --spend")


def test_holding_ground_is_for_movement_that_comes_to_nothing():
    fight = Fight(FIGHT, "start foes")
    assert "Rooted" not in fight.do('hit "push 3" Ada')
    assert "Rooted" in fight.do('hit "push 2" Ada')


def test_a_tier_given_to_a_reaction_is_for_the_ability_that_it_uses():
    fight = Fight(FIGHT, "start heroes", "damage 1 Imp --source Ada")
    assert "no use for" not in fight.do("take Lash --tier 3")
    assert fight.health("Ada") == [37]


def test_a_hero_whom_a_rule_kills_stays_dead_though_a_rule_waits_for_its_fall():
    fight = Fight(
        """
        rules: draw-steel
        heroes:
          - {name: Ada, health: 20, rules: [{when: zero, do: 1 surge}, {when: dies, of: ally, do: die}]}
          - {name: Bo, health: 20}
        foes: [{name: Imp, health: 9}]
        """,
        "start foes",
        "damage 99 Bo",
    )
    assert fight.state.find("Ada").dead

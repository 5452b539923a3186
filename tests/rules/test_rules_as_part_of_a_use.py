"""What an ability's rules do is judged with the rest of that use."""

import pytest

from tests.rules.with_rules import Fight
from tracker.model.errors import TrackerError

TABLE = """
rules: draw-steel
heroes:
  - name: Ada
    health: 40
    characteristics: {agility: 2}
    abilities: [{name: Duck, action: reaction, rules: [{when: damaged, do: halve}]}]
  - {name: Bo, health: 40}
  - name: Cy
    health: 40
    rules: [{name: Shell, do: automatic tier 1 on strikes against it}]
    abilities: [{name: Step In, action: reaction, rules: [{when: targeted, of: ally, do: redirect}]}]
  - name: Di
    health: 40
    rules:
      - {name: Spines, when: damaged, if: melee, to: other, do: 1 damage}
      - {name: Sparks, when: damaged, if: melee or ranged, to: other, do: 2 damage}
foes:
  - name: Ogre
    health: 40
    abilities:
      - {name: Club, effect: 15 damage, rules: [{when: landed, do: 3 damage}]}
      - {name: Sleet, effect: 3 cold; 3 lightning}
      - {name: Stomp, effect: 1 damage, rules: [{to: pick, do: A < 2 prone}]}
      - {name: Trip, rules: [{do: A < 2 prone}]}
      - {name: Spear, roll: 0, keywords: [melee, ranged, strike], tiers: [2 damage, 4 damage, 6 damage]}
      - {name: Rally, rules: [{when: landed, may: true, do: 2 temporary health}]}
      - name: Dart
        roll: 0
        tiers: [2 damage, 4 damage, 6 damage]
        rules: [{if: target ally, do: negate; 5 temporary health}]
  - {name: Imp, health: 10}
  - name: Bat
    health: 4
    minion: true
    count: 3
    rules: [{name: Drop, when: round start, to: pick, do: prone}]
"""


@pytest.mark.parametrize(("ability", "health"), [("Club", 31), ("Sleet", 37)])
def test_a_halved_hit_is_rounded_once(ability, health):
    assert Fight(TABLE, "start foes", f"use Ogre {ability} Ada", "take Duck").health("Ada") == [health]


@pytest.mark.parametrize("commands", [["use Ogre Trip Ada"], ["use Ogre Stomp Bo", "take Stomp Ada"]])
def test_brutal_effectiveness_raises_a_rules_potency_and_is_used_up(commands):
    fight = Fight(TABLE, "start foes", "use Ogre Brutal", *commands)
    assert (fight.effects("Ada"), fight.effects("Ogre")) == (["prone"], [])


def test_no_roll_is_made_for_a_target_that_the_use_negates():
    fight = Fight(TABLE, "start foes")
    assert "Critical" not in fight.do("use Ogre Dart Imp --roll 19")
    assert (fight.health("Imp"), fight["Imp"]["temp"]) == ([10], 5)


def test_its_other_targets_are_rolled_for():
    fight = Fight(TABLE, "start foes", "use Ogre Dart Ada Imp --roll 19")
    assert (fight.health("Ada", "Imp"), fight["Ada"]["temp"], fight["Imp"]["temp"]) == ([34, 10], 0, 5)


def test_a_squad_gives_a_status_to_as_many_of_its_own_as_are_picked():
    fight = Fight(TABLE, "start foes", "take Drop Bat*1")
    assert [effect.minions for _, effect in fight.state.effects()] == [1]


def test_a_called_tier_gives_way_to_the_automatic_one_of_whoever_steps_in():
    fight = Fight(TABLE, "start foes", "use Ogre Spear Bo --tier 3", "take Step")
    assert fight.health("Bo", "Cy") == [40, 38]
    assert "overrules the automatic tier 1" in fight.do("use Ogre Spear Cy --tier 3")


def test_a_modifier_for_melee_is_offered_on_a_strike_that_may_be_ranged():
    fight = Fight(TABLE, "start foes", "condition prone Bo", "use Ogre Spear Bo --roll 10")
    assert fight.health("Bo") == [38]
    fight.do("take prone")
    assert fight.health("Bo") == [36]


def test_so_is_a_rule_that_tests_for_melee_alone():
    fight = Fight(TABLE, "start foes", "use Ogre Spear Di --roll 10")
    assert fight.health("Ogre") == [38] and "Spines" in fight.offers


def test_an_offer_for_another_is_not_taken_by_naming_its_user():
    with pytest.raises(TrackerError, match="for Imp, not Ogre"):
        Fight(TABLE, "use Ogre Rally Imp", "take Rally Ogre")


PRICES = """
rules: draw-steel
heroes:
  - name: Ada
    health: 40
    recoveries: 1
    rules:
      - {name: Fury, when: drained, do: 5 temporary health}
      - {name: Lure, when: targeted, of: [self, ally], may: true, do: redirect}
    abilities: [{name: Gift, rules: [{do: spend recovery (self); 3 temporary health}]}]
  - {name: Bo, health: 40}
foes: [{name: Ogre, health: 40, abilities: [{name: Club, effect: 4 damage}]}]
"""


def test_an_ability_whose_price_is_a_recovery_is_refused_with_none_left():
    with pytest.raises(TrackerError, match="no Recoveries left"):
        Fight(PRICES, "use Ada Gift Bo").do("use Ada Gift Bo")


def test_a_rule_is_not_offered_on_the_hit_that_it_has_turned():
    fight = Fight(PRICES, "use Ogre Club Bo", "take Lure")
    assert (fight.health("Ada", "Bo"), fight.offers) == ([36, 40], [])


@pytest.mark.parametrize(("effect", "temp"), [("lose 3", 5), ("3 damage", 0)])
def test_health_lost_without_damage_is_a_moment(effect, temp):
    assert Fight(PRICES, f'hit "{effect}" Ada')["Ada"]["temp"] == temp


def test_a_sheets_condition_can_lead_to_another_of_that_sheet():
    table = """
rules: draw-steel
heroes:
  - name: Ada
    health: 40
    abilities: [{name: Chill, effect: chilled (encounter)}]
    conditions:
      - {name: chilled, rules: [{when: damaged, do: end chilled; brittle (encounter)}]}
      - {name: brittle, rules: [{do: damage weakness 5}]}
foes: [{name: Ogre, health: 40}]
"""
    assert Fight(table, "use Ada Chill Ogre", "damage 1 Ogre", "damage 1 Ogre").health("Ogre") == [33]

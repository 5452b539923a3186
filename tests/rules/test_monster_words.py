"""The words that trolls, siege engines and nets need."""

import pytest

from tests.rules.with_rules import Fight

FIGHT = """
rules: draw-steel
heroes:
  - name: Ada
    health: 40
    characteristics: {might: 2}
    abilities: [{name: Trip, effect: 4 damage; prone}]
  - {name: Bo, health: 40, immunities: {all: 2}}
foes:
  - name: Hulk
    health: 30
    wounds: 20
    rules:
      - {name: Tough, do: cannot die}
      - {name: Burns, when: damaged, if: [dying, fire], do: die}
    abilities:
      - {name: Smash, effect: 1 damage, rules: [{if: target object, do: +5 damage}]}
      - {name: Splash, effect: 5 damage; prone, rules: [{when: hit, if: target is bo, do: reduce all}]}
      - {name: Drain, effect: end surges}
      - {name: Pounce, effect: 1 damage, rules: [{if: target has prone or winded, do: +5 damage}]}
      - {name: Toll, effect: 1 damage, rules: [{if: target recoveries < 1, do: weakened}]}
      - {name: Shrug, action: reaction, rules: [{when: damaged, do: damage only}]}
      - name: Net
        effect: M < 1 slowed (save ends)
        spend: {cost: 2, effect: Whoever is caught this way is also set alight.}
        rules: [{when: landed, if: [spend, target has slowed from self], do: alight}]
  - {name: Door, health: 20, object: true}
"""


def _hulk(fight):
    return next(one for one in fight.state.combatants.values() if one.name == "Hulk")


def test_one_that_cannot_die_stands_at_zero_until_a_rule_kills_it():
    fight = Fight(FIGHT, "start", "damage 50 Hulk")
    hulk = _hulk(fight)
    assert (hulk.health, hulk.dead) == (0, False)
    fight.do("damage 1 Hulk --type fire")
    assert _hulk(fight).dead


def test_a_rule_can_tell_an_object():
    assert Fight(FIGHT, "start", "use Hulk Smash Door Ada").health("Door", "Ada") == [14, 39]


def test_damage_only_sheds_the_rest_of_the_hit():
    fight = Fight(FIGHT, "start", "use Ada Trip Hulk", "take Shrug")
    hulk = _hulk(fight)
    assert (hulk.health, hulk.effects) == (6, ())


@pytest.mark.parametrize(("target", "left"), [("Ada", 5), ("Bo", 3)])
def test_a_spend_that_rests_on_what_landed_is_refunded_when_nothing_did(target, left):
    assert Fight(FIGHT, "start", "malice 5", f"use Hulk Net {target} --spend").state.malice == left


def test_reduce_all_leaves_the_rest_of_the_hit():
    fight = Fight(FIGHT, "start", "use Hulk Splash Ada Bo")
    assert fight.health("Ada", "Bo") == [35, 40]
    assert [one.name for one in fight.state.combatants.values() if one.has("prone")] == ["Ada", "Bo"]


def test_surges_can_be_taken_away():
    assert "surges 2 → 0" in Fight(FIGHT, "start", "set Ada surges 2").do("use Hulk Drain Ada")


def test_winded_is_no_status_though_it_follows_one():
    fight = Fight(FIGHT, "start", "use Hulk Pounce Ada", "damage 19 Ada", "use Hulk Pounce Ada")
    assert fight.health("Ada") == [14]


def test_recoveries_that_are_not_counted_are_asked_about():
    fight = Fight(FIGHT, "start", "use Hulk Toll Ada")
    assert (fight.effects("Ada"), fight.offers) == ([], ["Toll"])

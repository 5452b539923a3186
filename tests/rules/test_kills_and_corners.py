"""Rules as a creature falls, as a status spreads or comes twice, and as a type is dealt."""

import pytest

from tests.rules.with_rules import Fight

FIGHT = """
rules: draw-steel
heroes:
  - name: Ivo
    health: 20
    conditions:
      - name: alight
        rules: [{when: turn end, to: pick, do: alight (EoT)}]
    abilities:
      - {name: Reap, effect: 12 damage, rules: [{when: landed, if: target dead, to: self, do: gloating}]}
      - name: Drain
        effect: 12 damage
        rules: [{when: landed, to: self, do: heal 10}, {when: landed, if: target dead, do: ashes (scene)}]
      - {name: Share, target: One ally, effect: blessed, text: You may target yourself.}
      - {name: Kindle, effect: alight (EoT)}
      - {name: Stance, effect: "braced (self, encounter, user falls)"}
      - {name: Bless, target: One ally, effect: blessed}
      - {name: Flood, effect: 7 cold or fire damage, rules: [{do: ignore immunity}]}
      - {name: Jolt, roll: 2, tiers: [1 lightning, 1 lightning, 1 lightning]}
      - {name: Jab, roll: 2, tiers: [1 damage, 1 damage, 1 damage]}
    rules:
      - {name: Crackle, when: uses, if: lightning, do: charged}
      - {name: Pity, when: dies, of: enemy, if: subject ailing, do: pitying}
foes:
  - {name: Rat, minion: true, count: 2, health: 2}
  - {name: Bomb, health: 10, rules: [{when: zero, to: other, do: 20 damage}]}
  - {name: Ogre, health: 10}
  - {name: Puffball, health: 10, rules: [{when: zero, do: spores (scene)}]}
  - {name: Husk, health: 10, immunities: {cold: 5}, rules: [{when: zero, once: fight, do: revive 5}]}
"""


@pytest.mark.parametrize(("foe", "gains"), [("Ogre", ["gloating"]), ("Puffball", ["gloating"]), ("Husk", [])])
def test_a_kill_is_judged_after_the_rules_at_zero(foe, gains):
    assert Fight(FIGHT, "start", f"use Ivo Reap {foe}").effects("Ivo") == gains


@pytest.mark.parametrize(("before", "after"), [(5, -5), (-5, -15)])
def test_only_the_rule_that_asks_of_a_kill_waits_and_it_outlives_its_user(before, after):
    fight = Fight(FIGHT, "start", f"set Ivo health ={before}", "use Ivo Drain Bomb")
    assert (fight.health("Ivo"), [it.name for it in fight.state.scene]) == ([after], ["ashes"])


def test_a_sheets_condition_keeps_its_rules_from_bearer_to_bearer():
    fight = Fight(FIGHT, "start", "use Ivo Kindle Ogre")
    for bearer, following in (("Ogre", "Puffball"), ("Puffball", "Husk"), ("Husk", "Ogre")):
        fight.do(f"next {bearer} --force", "done", f"take alight {following}")
        assert (fight.effects(bearer), fight.effects(following)) == ([], ["alight"])


def test_one_who_falls_as_a_status_ends_starts_to_bleed_once():
    assert Fight(FIGHT, "start", "use Ivo Stance").do("damage 22 Ivo").count("Ivo: bleeding") == 1


def test_an_ability_for_an_ally_warns_of_its_own_user():
    assert "Ivo is not their own" in Fight(FIGHT, "start").do("use Ivo Bless Ivo")
    assert "Ivo is not their own" not in Fight(FIGHT, "start").do("use Ivo Share Ivo")


def test_a_hit_that_ignores_immunity_is_not_left_to_bare_damage():
    fight = Fight(FIGHT, "start")
    assert "repeat it with --type cold" in fight.do("use Ivo Flood Husk")
    fight.do("undo", "use Ivo Flood Husk --type cold")
    assert fight.health("Husk") == [3]


@pytest.mark.parametrize(("ability", "gains"), [("Jolt", ["charged"]), ("Jab", [])])
def test_what_answers_a_use_knows_the_types_that_it_dealt(ability, gains):
    assert Fight(FIGHT, "start", f"use Ivo {ability} Ogre --tier 1").effects("Ivo") == gains


@pytest.mark.parametrize(("foe", "damage"), [("Ogre", 10), ("Rat", 2), ("Rat", 4)])
def test_the_dead_are_tested_by_the_effects_that_they_bore(foe, damage):
    fight = Fight(FIGHT, "start", f"condition slowed {foe} --until save", f"damage {damage} {foe}")
    assert fight.effects("Ivo") == ["pitying"]


def test_hiding_again_in_one_turn_is_no_second_edge():
    fight = Fight(FIGHT, "start", "next Ivo --force", "condition hiding Ivo", "use Ivo Jab Ogre --roll 10")
    assert fight.do("condition hiding Ivo", "use Ivo Jab Ogre --roll 10").count("edge (Ivo: hiding)") == 1

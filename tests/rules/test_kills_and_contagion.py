"""Rules whose outcome must not hang on what else happens to be at the table."""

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
      - {name: Kindle, effect: alight (EoT)}
      - {name: Stance, effect: "braced (self, encounter, user falls)"}
      - {name: Bless, target: One ally, effect: blessed}
      - {name: Flood, effect: 7 cold or fire damage, rules: [{do: ignore immunity}]}
foes:
  - {name: Ogre, health: 10}
  - {name: Puffball, health: 10, rules: [{when: zero, do: spores (scene)}]}
  - {name: Husk, health: 10, immunities: {cold: 5}, rules: [{when: zero, once: fight, do: revive 5}]}
"""


@pytest.mark.parametrize(("foe", "gains"), [("Ogre", ["gloating"]), ("Puffball", ["gloating"]), ("Husk", [])])
def test_a_kill_is_judged_after_the_rules_at_zero(foe, gains):
    assert Fight(FIGHT, "start", f"use Ivo Reap {foe}").effects("Ivo") == gains


def test_a_sheets_condition_keeps_its_rules_from_bearer_to_bearer():
    fight = Fight(FIGHT, "start", "use Ivo Kindle Ogre")
    for bearer, following in (("Ogre", "Puffball"), ("Puffball", "Husk"), ("Husk", "Ogre")):
        fight.do(f"next {bearer} --force", "done", f"take alight {following}")
        assert (fight.effects(bearer), fight.effects(following)) == ([], ["alight"])


def test_one_who_falls_as_a_status_ends_starts_to_bleed_once():
    assert Fight(FIGHT, "start", "use Ivo Stance").do("damage 22 Ivo").count("Ivo: bleeding") == 1


def test_an_ability_for_an_ally_warns_of_its_own_user():
    assert "Ivo is not their own" in Fight(FIGHT, "start").do("use Ivo Bless Ivo")


def test_a_hit_that_ignores_immunity_is_not_left_to_bare_damage():
    fight = Fight(FIGHT, "start")
    assert "repeat it with --type cold" in fight.do("use Ivo Flood Husk")
    fight.do("undo", "use Ivo Flood Husk --type cold")
    assert fight.health("Husk") == [3]

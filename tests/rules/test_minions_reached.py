"""How many minions a rule reaches, whom a use is for, and what one action costs the bleeding."""

import pytest

from tests.rules.with_rules import Fight
from tracker.model.errors import Refusal, TrackerError

FIGHT = """
rules: draw-steel
conditions:
  - {name: alight, rules: [{when: turn start, do: 7 fire}]}
  - {name: fumes, rules: [{when: turn start, of: enemy, ask: "In it?", to: subject, do: 2 poison}]}
heroes:
  - name: Ada
    health: 30
    size: 1M
    characteristics: {might: 1}
    abilities:
      - {name: Cut, signature: true, target: One creature, roll: might, tiers: [2 damage, 5 damage, 9 damage]}
      - {name: Twice, rules: [{name: One, to: self, do: use Cut}, {name: Two, to: self, do: use Cut}]}
      - {name: Whirl, target: Self, rules: [{to: enemies, pick: any, do: use Cut}]}
      - {name: Sweep, keywords: [area], rules: [{to: self, do: use Cut}]}
      - {name: Trample, rules: [{to: pick, singly: true, do: 8 damage}]}
      - {name: Burst, rules: [{to: pick, do: 8 damage}]}
      - {name: Sear, effect: 5 damage, rules: [{when: landed, do: 1 fire; slowed}]}
      - {name: Jab, keywords: [area], effect: 3 damage, rules: [{when: deals damage, to: other, do: dazed}]}
      - {name: Drop, keywords: [area], effect: 3 damage; fall 2}
      - {name: Cheer, target: One ally, effect: 3 temporary stamina}
      - {name: Jeer, target: Each enemy in the area, effect: taunted}
      - {name: Fume, effect: fumes (scene)}
      - {name: Rally, effect: 1 damage, rules: [{when: landed, if: recipient ally, to: pick, do: 1 surges}]}
  - {name: Bo, health: 30}
foes:
  - {name: Rat, health: 5, minion: true, count: 8}
  - {name: King, health: 50, size: 1M, abilities: [{name: Clutch, effect: grabbed}]}
  - {name: Ox, health: 50, size: 4}
"""


def fight(*commands):
    return Fight(FIGHT, "start heroes", "next Ada", *commands)


def test_a_condition_hurts_each_minion_that_bears_it():
    assert fight("condition alight Rat*2", "next Rat").health("Rat") == [26]


@pytest.mark.parametrize(("ability", "left"), [("Trample", 24), ("Burst", 30)])
def test_only_an_areas_damage_stops_at_the_minions_picked(ability, left):
    assert fight(f"use Ada {ability}", f"take {ability} Rat*2").health("Rat") == [left]


def test_a_status_beside_damage_passes_to_no_other_minion():
    it = fight("use Ada Sear Rat")
    assert (it.health("Rat"), it.effects("Rat")) == ([34], [])


def test_a_status_for_damage_dealt_is_for_the_struck_who_live():
    assert [it.minions for it in fight("use Ada Jab Rat*3").state.find("Rat").effects] == [2]


def test_each_minion_falls_that_lives_through_the_hit():
    assert fight("use Ada Drop Rat*3").health("Rat") == [40 - 9 - 2 * 4]


def test_an_offer_for_a_squads_turn_asks_how_many():
    it = fight("use Ada Fume", "next Rat")
    with pytest.raises(TrackerError, match="how many minions"):
        it.do("take fumes")
    it.do("take fumes Rat*3")
    assert it.health("Rat") == [34]


def test_an_offer_of_the_scene_outlives_its_source():
    it = fight("use Ada Fume", "next King", "damage 99 Ada", "take fumes")
    assert it.health("King") == [48]


def test_one_action_bleeds_once_however_many_strikes_it_grants():
    it = fight("condition bleeding Ada", "use Ada Twice", "roll 1")
    for _ in range(2):
        it.do("take Cut King --tier 1")
        assert not it.pending
    it.do("use Ada Cut King --tier 1")
    assert it.pending


def test_a_use_on_any_who_are_picked_has_no_limit():
    assert "are named" not in fight("use Ada Whirl").do("take Whirl King Ox --tier 1")


def test_an_areas_offered_strike_kills_only_the_minions_in_it():
    assert fight("use Ada Sweep", "take Cut Rat*2 --tier 3").health("Rat") == [30]


def test_each_target_has_its_own_offer_for_a_tested_pick():
    assert fight("use Ada Rally King Ox").offers == ["Rally", "Rally"]


@pytest.mark.parametrize("command", ["use Ada Cheer King", "use Ada Jeer King Bo"])
def test_the_wrong_side_is_refused_unless_forced(command):
    it = fight()
    with pytest.raises(Refusal, match="is for Ada's"):
        it.do(command)
    it.do(f"{command} --force")
    assert it["King"]["temp"] or it.effects("Bo")


def test_what_is_for_another_does_not_land_on_its_user():
    with pytest.raises(TrackerError, match="needs a target"):
        fight("use Ada Cheer")


def test_a_monsters_grab_of_something_huge_is_warned_of():
    it = fight()
    assert "too big" in it.do("use King Clutch Ox")
    assert "too big" not in it.do("use King Clutch Bo")


def test_a_use_given_to_an_object_is_made_against_it():
    text = FIGHT.replace("foes:", "  - {name: Crate, health: 9, object: true}\nfoes:")
    text = text.replace("rules: [{to: enemies, pick: any,", "rules: [{to: pick, pick: any,")
    it = Fight(text, "start heroes", "next Ada", "use Ada Whirl", "take Whirl Crate King --tier 1")
    assert it.health("Crate", "King") == [7, 48]


def test_a_status_given_twice_by_one_hit_is_on_one_minion():
    text = FIGHT.replace("effect: fumes (scene)", "effect: slowed (EoT); slowed (save ends)")
    assert [it.minions for it in Fight(text, "use Ada Fume Rat").state.find("Rat").effects] == [1]


def test_an_object_takes_a_condition_only_from_the_gm():
    it = Fight(FIGHT + "  - {name: Door, health: 50, object: true}\n", "use Ada Sear Door")
    assert (it.health("Door"), it.effects("Door")) == ([44], [])
    it.do("condition slowed Door")
    assert it.effects("Door") == ["slowed"]

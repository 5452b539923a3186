"""Humans, time raiders, trolls and lightbenders: whom a feature may reach, and what ends with what."""

import pytest

from tests.features.test_war_dogs_undead_and_humans import begun
from tracker.model.errors import Refusal, TrackerError


def statuses(bout, name):
    return {it["name"] for it in bout[name]["effects"]}


def test_bloodstones_lift_the_target_whose_tier_is_lower():
    bout = begun("Human Bandit Chief")
    bout.do("use X Whip Ada Bo --roll 13 --edges Ada=1", "take Bloodstones")
    assert bout.health("Ada", "Bo", "Human Bandit Chief") == [185, 185, 115]


@pytest.mark.parametrize(
    ("name", "commands", "offer"),
    [
        ("Human Death Acolyte", ["damage 5 Pal Bo", "use X Necrotic Ada --tier 1"], "Necrotic"),
        ("Human Brawler", ["use X Haymaker Bo --tier 3", "use Ada Sword X --tier 1"], "Shoot"),
        ("Time Raider Archon", ['use X "Brutal Flail" Ada --tier 3'], '"Brutal Flail"'),
        ("Troll Glutton", ["use X Crash"], "Crash"),
        ("Troll Glutton", ["next Ada", "damage 200 X"], "Spiteful"),
    ],
)
def test_what_is_for_one_creature_is_refused_for_two(name, commands, offer):
    bout = begun(name)
    bout.do(*commands)
    with pytest.raises(Refusal, match="1 at most"):
        bout.do(f"take {offer} Bo Pal")


def test_a_new_kinetic_lane_hurts_only_enemies():
    bout = begun("Time Raider Helix")
    bout.do("use X Kinetic")
    with pytest.raises(TrackerError, match="is for"):
        bout.do("take Kinetic Pal")
    bout.do("take Kinetic Ada Bo")
    assert bout.health("Ada", "Bo", "Pal") == [197, 197, 200]


@pytest.mark.parametrize(
    ("name", "ability", "condition"),
    [("Time Raider Hijack", "Golden", "bleeding"), ("Time Raider Nemesis", "Kinetic", "slowed")],
)
def test_a_rider_ends_with_its_condition(name, ability, condition):
    bout = begun(name)
    bout.do(f"use X {ability} Ada --tier 3", f"clear {condition} Ada")
    assert statuses(bout, "Ada") == set()


def test_crash_through_hurts_one_no_larger_and_does_not_fell_it_too():
    bout = begun("Troll Glutton")
    bout.do("set Bo size 4", "use X Crash")
    with pytest.raises(TrackerError, match="is for"):
        bout.do('take "Crash Through (damage)" Bo')
    bout.do('take "Crash Through (damage)" Ada')
    assert bout.health("Ada") == [190]
    assert "Crash Through (prone)" not in bout.offers


def test_a_gourmet_bite_must_be_paid_for_and_keeps_its_condition_without_a_type():
    bout = begun("Troll Butcher")
    with pytest.raises(Refusal, match="Gourmet Flesh"):
        bout.do('use X "Gourmet Bite" Ada --tier 2 --type acid')
    bout.do('use X "Gourmet Flesh"', 'use X "Gourmet Bite" Ada --tier 2', "take Acid")
    assert statuses(bout, "Ada") == {"restrained"}
    assert "Corruption dazes" not in bout.offers


@pytest.mark.parametrize(("health", "pools"), [(160, False), (80, True)])
def test_only_a_winded_troll_leaves_a_pool(health, pools):
    bout = begun("Troll Butcher", "Troll Glutton")
    bout.do(f"set Y health {health}", 'take "Bloody Banquet"', "next Ada")
    assert ("bloody banquet" in bout.offers) == pools


def test_silent_prowl_lets_the_rest_of_the_group_hide():
    bout = begun("Lightbender Pouncer", "Lightbender")
    bout.do("take Silent", "take Others Y", "next Y --force", "take prowling")
    assert "hiding" in statuses(bout, "Lightbender")

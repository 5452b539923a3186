"""What the undead do only once, only to one creature, or only for as long as they hold it."""

import pytest

from tests.features.test_war_dogs_undead_and_humans import begun, next_round
from tracker.model.errors import Refusal, TrackerError


def test_breath_returns_as_the_grab_ends():
    bout = begun("Koptourok")
    bout.do("use X Choking Ada --tier 2", "next Ada", "use Ada Escape --tier 3")
    assert bout.effects("Ada") == []


@pytest.mark.parametrize(
    ("name", "use", "offer", "left"),
    [
        ("Ghoul", "Leap", "Leap", 199),
        ("Decrepit Skeleton", '"Bone Bow" Ada --tier 1', "Bone", 199),
        ("Haunt", "Lash Ada --tier 1", "Lash", 196),
    ],
)
def test_a_rider_for_one_creature_reaches_one(name, use, offer, left):
    bout = begun(name)
    bout.do(f"use X {use}")
    with pytest.raises(Refusal, match="1 at most"):
        bout.do(f"take {offer} Ada Bo")
    bout.do(f"take {offer} Bo")
    assert bout.health("Bo") == [left]


def test_a_ghoul_cannot_fell_a_large_enemy():
    bout = begun("Ghoul")
    with pytest.raises(TrackerError, match="not Bo"):
        bout.do("set Bo size 2", "use X Leap", "take Leap Bo")


def test_bone_shards_cut_once():
    bout = begun("Skeleton")
    bout.do('use X "Bone Shards" Ada --tier 1', "next Ada", "take splintered")
    assert (bout.health("Ada"), bout.effects("Ada")) == ([194], [])


def test_an_embrace_heals_half_of_all_its_damage():
    bout = begun("Vampire Lord")
    bout.do("damage 100 X", "use X Crimson Ada Bo --tier 1 --spend")
    assert bout.health("Vampire Lord") == [113]


def test_a_bonecage_resists_its_captives_abilities_but_not_a_fall():
    bout = begun("Bonecage")
    bout.do("use X Ribcage Ada --tier 3", "next Ada", "use Ada Sword X --tier 2", "fall X 8")
    assert bout.health("Bonecage") == [55 - 3 - 16]


def test_a_mummy_lord_surfaces_once():
    bout = begun("Mummy Lord")
    next_round(bout)
    bout.do("done", "use X Land", "next X --force", "take tunnelling Ada --tier 2")
    assert "tunnelling" not in bout.offers


def test_a_wail_outlasts_the_fight_only_for_those_it_still_frightens():
    bout = begun("Flesh Mournling")
    bout.do("use X Horrid Ada Bo --tier 2", "next Ada", "done", "roll 9", "end")
    assert (bout.effects("Ada"), bout.effects("Bo")) == ([], ["unnerved"])

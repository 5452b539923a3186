"""Dragons and the lich, held to the asides of their features."""

import pytest

from tests.features.bestiary import Bout
from tracker.model.errors import TrackerError


def fight(name, *then):
    bout = Bout(name)
    bout.do("start foes", "malice 50", *then)
    return bout


def test_swordfall_ends_on_the_ground():
    bout = fight(
        "Crucible Dragon",
        "next Cru",
        "use Cru Thermo Ada",
        "use Cru Swordfall Bo",
        "take Swordfall --number 3",
    )
    assert bout.health("Bo") == [181]
    assert "aloft" not in bout.effects("Crucible Dragon")


def test_the_heat_buffer_lifts_only_the_dragon():
    bout = fight("Crucible Dragon", "next Cru", "use Cru Thermo Ada", "take Heat Ada", "take Steam Bo")
    assert bout.effects("Ada") == []
    assert bout.health("Bo") == [193]


def test_the_field_collapses_whoever_is_named():
    bout = fight("Meteor Dragon", *["use Ada Sword Met --tier 1"] * 2, "take Field Ada")
    assert bout["Meteor Dragon"]["counters"] == {}


def test_each_possessed_target_has_its_own_roll():
    bout = fight("Omen Dragon")
    assert bout.do("use Omen Souls Ada Bo --tier 1").count("Soul Fragment on") == 2
    assert bout.effects("Ada") == bout.effects("Bo") == ["frightened"]


def test_the_cage_of_thorns_holds_one():
    bout = fight("Thorn Dragon", "use Tho Virulent Ada Bo --tier 1", "next Tho")
    with pytest.raises(TrackerError, match="number of targets"):
        bout.do("take Cage Ada Bo")
    bout.do("take Cage Ada")
    assert "restrained" in bout.effects("Ada")


def test_the_lich_sips_one_soul():
    bout = fight("Lich", "next Lich", "take Soul")
    with pytest.raises(TrackerError, match="1 at most"):
        bout.do("take Soul Ada Bo")


def test_the_glare_spares_last_rounds_victim():
    a_round = [f"next {name} --force" for name in ("Lich", "Bo", "Pal", "Lich", "Ada")]
    bout = fight("Lich", "take Glare Ada", "next Ada --force", *a_round)
    with pytest.raises(TrackerError, match="not Ada"):
        bout.do("take Glare Ada")
    bout.do(*a_round, "take Glare Ada")
    assert "restrained" in bout.effects("Ada")

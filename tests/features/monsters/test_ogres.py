import pytest

from tests.features.steps import acting, facing
from tracker.model.errors import Refusal, TrackerError


def test_the_juggernaut_strikes_back_at_one_creature():
    bout = acting("Ogre Juggernaut", malice=40)
    bout.do("use Ada Zap Ogre --tier 1")
    with pytest.raises(Refusal, match="1 at most"):
        bout.do("take Hrr Ada Bo")


@pytest.mark.parametrize(
    ("dice", "tier"),
    [("3", 3), ("12 --banes 1", 2), ("12 --banes 2", 2), ("19 --banes 1", 3), ("3 --edges 1 --banes 1", 3)],
)
def test_a_fixed_total_still_meets_banes(dice, tier):
    assert f"tier {tier} on Ada" in facing("Cyclops", malice=20).do(f"use Cyclops Wild Ada --roll {dice}")


def test_ogres_lose_their_edge_once_another_frightens_the_target():
    bout = acting("Ogre Juggernaut")
    bout.do("use Ogre Horrible Ada --tier 1", "condition frightened Ada --source Pal")
    assert "edge" not in bout.do("use Ogre Pitchfork Ada --roll 10")


def test_a_rampage_covers_a_latecomer_and_adds_nothing_to_a_malice_feature():
    bout = acting("Ogre Goon", malice=40)
    bout.do('use "Ogre Goon" Rampage', 'use "Ogre Goon" Shockwave Ada --force', "roll 3")
    bout.do('add "Stray Ogre" --health 80', "damage 10 Stray")
    assert bout.health("Ada", "Stray Ogre") == [195, 75]


def test_a_bane_takes_a_wild_slam_down_a_tier():
    bout = acting("Cyclops")
    bout.do("use Cyclops Wild Ada --roll 10 --banes 1")
    assert (bout.health("Ada"), bout.effects("Ada")) == ([190], [])


def test_a_clubs_extra_damage_is_not_offered_on_the_next_strike():
    bout = acting("Ogre Goon")
    bout.do("use X Club Ada --tier 1", "use X Grabby Ada --tier 1")
    assert "clubbed" not in bout.offers
    bout.do("slam Ada 1")
    assert "clubbed" in bout.offers


def test_a_clubs_extra_damage_meets_immunity_with_the_slam():
    bout = acting("Ogre Goon")
    bout.do('hit "damage immunity 2" Ada', "use Ogre Club Ada --tier 1", "slam Ada 3", "take clubbed")
    assert bout.health("Ada") == [200 - (7 - 2) - (5 + 4 - 2)]


@pytest.mark.parametrize(
    ("condition", "name", "ability"),
    [("grabbed", "Ogre Goon", "Grabby"), ("frightened", "Ogre Juggernaut", "Horrible")],
)
def test_a_rider_needs_its_condition(condition, name, ability):
    bout = acting(name, then=[f'hit "immune {condition}" Ada', f"use X {ability} Ada --tier 3"])
    assert bout.effects("Ada") == [f"immune {condition}"]


def test_a_shockwave_kills_only_the_minions_in_it():
    bout = acting("Ogre Goon", then=["add Rat --minion --health 3 --count 6 --side heroes"])
    bout.do("use X Shockwave Rat*2 --tier 1")
    assert bout.health("Rat") == [12]


def test_each_swing_of_the_club_adds_to_its_own_slam():
    bout = acting("Ogre Goon", then=["use X Club Ada --tier 1", "slam Ada 1", "take clubbed"] * 2)
    assert bout.health("Ada") == [200 - 2 * (7 + 3 + 4)]


def test_a_tantrum_throws_nothing_large():
    bout = acting("Ogre Tantrum", then=["set Bo size 2", "use X Throw Ada --tier 1"])
    with pytest.raises(TrackerError, match="not Bo"):
        bout.do("take Throw Bo")

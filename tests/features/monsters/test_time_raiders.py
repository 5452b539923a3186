import pytest

from tests.features.steps import acting, skip_to_next_round
from tracker.model.errors import TrackerError


def test_one_who_cannot_be_slowed_is_not_crushed():
    bout = acting("Time Raider Nemesis")
    bout.do('hit "immune slowed" Ada', "use Time Kinetic Ada --tier 1", "use Time Kinetic Bo --tier 1")
    assert (bout.effects("Ada"), bout.effects("Bo")) == (["immune slowed"], ["slowed", "crushed"])


def test_the_buffer_can_halve_an_area_for_allies_too():
    bout = acting("Time Raider Cannonfall")
    bout.do("use Bo Boom Time Pal --tier 2", "take Buffer")
    assert bout.health("Time Raider Cannonfall", "Pal") == [36, 196]


def test_the_psi_cage_reaches_a_whole_squad():
    bout = acting("Time Raider Armiger", "Kobold Tiro")
    bout.do("set Kobold reason =-5", "use Time Psi-Cage")
    skip_to_next_round(bout)
    assert bout.health("Kobold Tiro") == [0]


def test_the_psi_cage_catches_allies_of_other_kinds():
    bout = acting("Time Raider Helix")
    bout.do("use Time Psi-Cage", 'hit "automatic tier 1 on tests (encounter)" Pal')
    skip_to_next_round(bout)
    assert bout.health("Pal") == [190]


def test_a_new_kinetic_lane_hurts_only_enemies():
    bout = acting("Time Raider Helix", malice=30)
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
    bout = acting(name)
    bout.do(f"use X {ability} Ada --tier 3", f"clear {condition} Ada")
    assert set(bout.effects("Ada")) == set()


def test_a_squads_psi_cage_reaches_a_whole_squad():
    bout = acting("Time Raider Archon", "Dwarf Driver")
    bout.do("set Dwarf reason =-5", "use Time Psi-Cage")
    skip_to_next_round(bout)
    assert bout.health("Dwarf Driver") == [0]


def test_the_buffer_is_paid_for_once():
    bout = acting("Time Raider Cannonfall", malice=40)
    bout.do("use Bo Boom Time Pal --tier 2", "take Buss", "take Buffered")
    assert (bout.health("Time Raider Cannonfall", "Pal"), bout.shown["malice"]) == ([36, 196], 39)


def test_the_psi_cage_can_fall_with_its_maker():
    bout = acting("Time Raider Tyrannis")
    bout.do("use Time Psi-Cage", "damage 999 Time", "take psi-cage")
    assert not bout.state.scene

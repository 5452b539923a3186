import pytest

from tests.features.steps import acting, skip_to_next_round
from tracker.model.errors import TrackerError


def test_one_who_cannot_be_slowed_is_not_crushed():
    bout = acting("Time Raider Nemesis")
    bout.do('hit "immune slowed" Ada', "use Time Kinetic Ada --tier 1", "use Time Kinetic Bo --tier 1")
    assert (bout.effects("Ada"), bout.effects("Bo")) == (["immune slowed"], ["slowed", "crushed"])


def test_the_buffer_can_halve_an_area_for_allies_too():
    bout = acting("Time Raider Cannonfall")
    bout.do("use Bo Boom Time Pal --tier 2", "take Buss", "take Buffered")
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


def test_the_buffer_spares_no_enemy():
    bout = acting("Time Raider Cannonfall")
    bout.do("use Bo Boom X Pal Ada --tier 2", "take Buss", "take Buffered")
    assert bout.health("Time Raider Cannonfall", "Pal", "Ada") == [36, 196, 192]


def test_one_who_cannot_be_weakened_does_not_bleed_from_the_saber():
    bout = acting("Time Raider Armiger", malice=9)
    bout.do('hit "immune weakened" Ada', "use X Serrated Ada --tier 3 --spend")
    assert (bout.effects("Ada"), bout.shown["malice"]) == (["immune weakened"], 9)


@pytest.mark.parametrize("again", ["", " --spend"])
def test_the_sabers_wound_has_one_save_and_ends_with_the_weakness(again):
    bout = acting("Time Raider Armiger")
    bout.do("use X Serrated Ada --tier 3 --spend", f"use X Serrated Ada --tier 3{again}", "next Ada", "done")
    assert len(bout.pending) == 1 and "bleeding" in bout.effects("Ada")
    bout.do("roll 1", "damage 999 X", "clear weakened Ada")
    assert bout.effects("Ada") == []


def test_the_saber_wounds_one_minion():
    bout = acting("Time Raider Armiger")
    bout.do("add Rat --health 30 --minion --count 4 --side heroes", "use X Serrated Rat --tier 3 --spend")
    assert [it["minions"] for it in bout["Rat"]["effects"]] == [1, 1, 1]


def test_the_hijack_is_not_hidden_from_one_who_cannot_bleed():
    bout = acting("Time Raider Hijack")
    bout.do('hit "immune bleeding" Ada', "use X Golden Ada --tier 3")
    assert bout.effects("Ada") == ["immune bleeding"]


def test_a_sickle_thrown_at_nobody_asks_whom_it_pulls():
    bout = acting("Time Raider Hijack")
    assert "pull 4" not in bout.do("use X Psi-Sickle")
    assert "Ada: pull 4" in bout.do("take Psi-Sickle Ada")


def test_a_fall_shares_no_sickness():
    bout = acting("Time Raider Armiger", who="Ada")
    bout.do("fall Pal 4")
    assert "Shared Sickness" not in bout.offers


def test_the_flails_strike_is_no_enemys():
    bout = acting("Time Raider Archon")
    bout.do('use X "Brutal Flail" Ada --tier 3')
    with pytest.raises(TrackerError, match="is for"):
        bout.do('take "Brutal Flail" Bo')


def test_an_air_raid_is_for_time_raiders():
    bout = acting("Time Raider Tyrannis", "Time Raider Helix")
    bout.do("use X Air Y Pal Ada")
    assert (bout.offers.count("Free Strike"), bout.health("Ada")) == (1, [200])


def test_a_rallying_cry_passes_over_enemies():
    bout = acting("Time Raider Tyrannis", who="Ada")
    bout.do("done", "use X We Pal Ada --force")
    assert (bout.effects("Pal"), bout.effects("Ada")) == (["speed doubled"], [])


def test_a_portal_frees_whom_it_takes():
    bout = acting("Time Raider Vertex")
    bout.do("use X Split", 'hit "restrained (save ends)" Ada', "next Ada", "take portal")
    assert bout.effects("Ada") == []


def test_a_lane_slides_one_who_is_pushed_into_it():
    bout = acting("Time Raider Helix")
    bout.do("use X Kinetic", "decline Kinetic", 'hit "push 2" Ada')
    assert "Ada: slide 3" in bout.do("take kinetic")


def test_a_mine_kills_only_the_minion_that_treads_on_it():
    bout = acting("Time Raider Tyrannis", who="Ada")
    bout.do("add Rat --health 1 --minion --count 6 --side heroes", "done", "use X Armageddon")
    bout.do("next Rat --force", "take sensor")
    assert bout.health("Rat") == [5]


def test_there_is_only_one_psi_cage():
    bout = acting("Time Raider Helix", "Time Raider Vertex")
    bout.do("use X Psi-Cage", "use Y Psi-Cage --force")
    assert len(bout.state.scene) == 1

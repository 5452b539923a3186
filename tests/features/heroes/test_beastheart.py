import pytest

from tests.features.bestiary import CHOOSY, MORE_HEROES, Bout
from tests.features.steps import hero_acting, party, pregens, sourced_effects, started
from tracker.model.errors import TrackerError


def pair(hero="beastheart-01 0", companion="Basilisk"):
    bout = Bout(hero, companion, source=CHOOSY)
    bout.do(f'set "{hero}" name Hero', f"set {companion} name Beast", "set Beast master Hero", "track")
    bout.do("start heroes", "next Hero", "roll 1", "set Hero resource 12")
    return bout


def test_the_swallowed_are_spat_out_as_they_escape():
    bout = pair()
    bout.do("use Hero Omnomnom Ada --tier 1", "done", "next Ada", 'use Ada "Escape Grab" --tier 3')
    assert bout.effects("Ada") == ["prone"]


def test_cutting_the_stone_ends_the_slowness_that_came_with_it():
    bout = pair()
    bout.do("use Beast Petrify Ada --spend", "use Beast Cut Ada")
    assert bout.effects("Ada") == []


def test_one_that_petrify_kills_is_said_to_be_stone():
    assert "Beast, Stoned" in pair().do("set Ada health 1", "use Beast Petrify Ada")


@pytest.mark.parametrize("first", ["Hero", "Beast"])
def test_partners_catch_their_breath_together(first):
    bout = pair()
    bout.do("damage 20 Hero Beast", f"recover {first}", "take Catch")
    assert bout.health("Hero", "Beast") == [52, 52] and "Catch Breath Together" not in bout.offers


def test_the_beastheart_does_not_taunt_those_in_the_companions_burst():
    bout = pair()
    bout.do('use Hero "All of" Ada Bo --spend', 'take "In the Second" Bo')
    assert (bout.effects("Ada"), bout.effects("Bo")) == (["taunted"], [])


def test_blood_frenzy_answers_damage_that_is_no_strike():
    bout = pair("beastheart-07 3", "Deinonychus")
    bout.do("use Beast Terrible Ada")
    assert "Blood Frenzy" not in bout.offers
    assert "surges 0 → 1" in bout.do("damage 3 Ada --source Beast", "take Blood")


def test_the_companion_taunts_with_its_feral_strike():
    bout = party("beastheart-01 0", "Basilisk")
    bout.do("start", 'use Hero "Feral Strike" Ada Pal --tier 1')
    assert (sourced_effects(bout, "Ada"), sourced_effects(bout, "Pal")) == ([("taunted", "Basilisk")], [])


def test_a_companion_has_the_shared_abilities_and_not_the_kits():
    names = {it.name for it in party("beastheart-01 1", "Basilisk").state.find("Basilisk").sheet.abilities}
    assert names & {"Heart of the Beast", "Pushover", "Two Shot", "Bodyswap"} == {
        "Heart of the Beast",
        "Pushover",
    }


def test_a_beastheart_alone_is_warned():
    assert "companion is not in the fight" in party("beastheart-01 0").do("start")


def test_heart_of_the_beast_needs_no_target():
    bout = party("beastheart-01 0", "Basilisk")
    bout.do("start", 'use Hero "Heart of" --cost 2')
    assert (bout["Basilisk"]["temp"], bout["Hero"]["recoveries"]) == (bout["Hero"]["max_health"] // 3 + 4, 11)


@pytest.mark.parametrize(("rampage", "taken"), [(11, 5), (12, 3)])
def test_rampage_hardens_the_companion_alone(rampage, taken):
    bout = party("beastheart-01 0", "Basilisk")
    most = bout["Hero"]["health"]
    bout.do("start", f"set Basilisk rampage {rampage}", "damage 5 Basilisk Hero")
    assert bout.health("Basilisk", "Hero") == [most - taken, most - 5]


def test_one_save_ends_all_of_petrify():
    bout = party("beastheart-01 0", "Basilisk")
    bout.do("start foes", "use Basilisk Petrify Ada --spend", "next Ada", "done", "roll 10")
    assert (sourced_effects(bout, "Ada"), bout.state.owed) == ([], ())


def test_blood_frenzy_is_for_one_who_bled_before_the_hit():
    bout = party("beastheart-07 0", "Deinonychus")
    bout.do("start", "use Deinonychus Terrible Ada")
    assert bout["Hero"]["surges"] == 0
    bout.do("use Deinonychus Terrible Ada")
    assert bout["Hero"]["surges"] == 1


def test_the_strike_that_starts_a_rampage_is_part_of_it():
    bout = hero_acting("beastheart-01 0", "Basilisk")
    bout.do("set Basilisk rampage 4", "use Hero Herd Ada --tier 1", "set Basilisk rampage 5")
    bout.do("use Hero Herd Bo --tier 1")
    assert "stoned" in bout.effects("Bo") and "stoned" not in bout.effects("Ada")


def test_the_surges_of_a_broken_shield_can_go_on_the_hit_that_earns_them():
    bout = hero_acting("beastheart-01 0")
    bout.do("use Hero Shieldbreaker Ada --tier 1", 'use Hero "Melee Free Strike" Ada --tier 1')
    (before,) = bout.health("Ada")
    bout.do("take Through")
    assert (bout.health("Ada"), bout["Hero"]["surges"], bout.effects("Ada")) == ([before - 6], 0, [])


@pytest.mark.parametrize("use", ['"Heart Restored"', '"Heart of" --cost 5'])
def test_a_beastheart_revives_their_partner_unnamed(use):
    bout = pregens("Beastheart L1x", "Basilisk", source=MORE_HEROES)
    bout.do("next Beast", "roll 2", "set Beast resource 9")
    with pytest.raises(TrackerError, match="would do nothing"):
        bout.do('use Beast "Heart Restored"')
    bout.do("damage 60 Basilisk", f"use Beast {use}")
    assert bout.health("Basilisk") == [1]


def test_a_pounce_pays_for_its_jump():
    bout = started("beastheart-10 0", "Panther")
    bout.do("use Panther Pounce Ada --spend")
    assert bout["Panther"]["counters"] == {"rampage": 1}


def test_a_spend_doubles_thunderclap():
    bout = started("beastheart-01 2", "Basilisk")
    bout.do("use Ada Sword Pal --tier 2")
    assert "Ada: push 6" in bout.do("take Thunderclap --who Hero --spend")
    assert bout.health("Pal", "Ada") == [196, 198]

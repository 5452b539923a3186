import pytest

from tests.features.bestiary import CHOOSY, MORE_HEROES, VETERANS, Bout
from tests.features.steps import hero_acting, party, pregens, sourced_effects, started
from tracker.model.errors import TrackerError


def pair(hero="beastheart-01 0", companion="Basilisk"):
    bout = Bout(hero, companion, source=CHOOSY)
    bout.do(f'set "{hero}" name Hero', f"set {companion} name Beast", "set Beast master Hero", "track")
    bout.do("start heroes", "next Hero", "roll 1", "set Hero resource 12")
    return bout


def test_the_swallowed_are_spat_out_as_they_escape():
    bout = pair()
    bout.do("hit grabbed Ada")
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


def with_rats(*names):
    bout = hero_acting(*names)
    bout.do("add Rat --minion --health 8 --count 5 --side foes")
    return bout


@pytest.mark.parametrize(("ability", "offer"), [("Covering", "Dive"), ("Pushover", "Pushover")])
def test_no_other_minion_falls_prone_for_one_that_is_killed(ability, offer):
    bout = with_rats("beastheart-01 0", "Basilisk")
    bout.do(f"use Hero {ability} Rat --tier 3")
    if offered := [it for it in bout.offers if it.startswith(offer)]:
        bout.do(f'take "{offered[0]}"')
    assert bout.effects("Rat") == []


def test_the_dazed_cannot_dive_for_cover():
    bout = pair()
    bout.do("hit dazed Ada", "use Hero Covering Ada --tier 1")
    assert "Dive for Cover" not in bout.offers and "Covering Fire" in bout.offers


@pytest.mark.parametrize("before", [["hit grabbed Ada", "set Ada size 2"], []])
def test_only_the_grabbed_and_small_are_swallowed(before):
    bout = pair()
    bout.do(*before, "use Hero Omnomnom Ada --tier 1")
    assert (bout.health("Ada"), bout["Hero"]["resource"]) == ([200], pair()["Hero"]["resource"])


@pytest.mark.parametrize(
    ("release", "left"),
    [
        ("damage 200 Beast", []),
        ("clear swallowed Ada", ["prone"]),
        ("use Hero Omnomnom Bo --tier 1", ["prone"]),
    ],
)
def test_one_who_is_out_of_the_companion_is_free(release, left):
    bout = pair()
    bout.do("hit grabbed Ada Bo", "use Hero Omnomnom Ada --tier 1", release)
    assert bout.effects("Ada") == left


def test_the_companions_fire_stays_within_the_rain():
    bout = with_rats("beastheart-01 0", "Basilisk")
    bout.do("use Hero Rain Ada Rat*2 --tier 3", 'take "Rain of"', 'take "Rain on"')
    assert bout.health("Ada", "Rat") == [190, 24]


def test_no_free_strike_follows_a_grab_that_fails():
    bout = pair()
    bout.do("set Ada size 4", "use Hero You Ada --tier 3")
    assert "You Let Me Get Too Close" not in bout.offers


@pytest.mark.parametrize(
    ("who", "commands"),
    [
        ("Beast", ["use Hero Living"]),
        ("Beast", ['use Hero "Heart of"']),
        ("Beast", ["use Hero Fetch Ada --tier 1", "take Blinks"]),
        ("Pal", ["use Hero Bodyswap Ada --tier 1", "take Swapped Pal"]),
    ],
)
def test_a_teleport_frees(who, commands):
    bout = pair()
    bout.do(f"hit restrained {who}", *commands)
    assert bout.effects(who) == []


def test_pyre_slips_a_grab():
    bout = hero_acting("beastheart-01 3")
    bout.do("hit grabbed Hero --source Ada", "use Ada Sword Hero --tier 1", "take Pyre")
    assert bout.effects("Hero") == []


def test_death_and_violence_frees_then_rolls_and_strikes_in_melee():
    bout = with_rats("beastheart-01 0", "Basilisk")
    bout.do("hit restrained Hero", "set Ada health 1", "use Basilisk Petrify Ada")
    bout.do("take Death Bo Rat*2 --roll 15 --extra 4")
    assert (bout.effects("Hero"), bout.health("Bo", "Rat")) == ([], [188, 24])
    assert "Melee Free Strike on Bo" in bout.do("take Violent Bo --tier 1")


def test_the_shadowing_companion_has_no_edge_itself():
    bout = hero_acting("beastheart-01 1", "Basilisk")
    bout.do('use Hero "On You" Ada --tier 1')
    assert "edge" not in bout.do("use Basilisk Feral Ada --roll 9")
    assert "edge (Hero: In Its Shadow)" in bout.do('use Hero "Melee Free" Ada --roll 9')


def test_a_fall_does_not_use_up_a_broken_shield():
    bout = pair()
    bout.do("use Hero Shieldbreaker Ada --tier 1", "fall Ada 3")
    assert "shield broken" in bout.effects("Ada")


def test_stone_creeps_on_each_minion_and_is_cut_from_the_stoned_only():
    bout = with_rats("beastheart-01 0", "Basilisk")
    bout.do("use Basilisk Cut Ada", "set Basilisk rampage 8", "use Basilisk Feral Rat*2 --tier 1")
    bout.do("done", "next Rat", "done", "roll 2", "take Stone --number 2")
    assert bout.health("Ada", "Rat") == [200, 30]


def test_the_parlor_asks_which_minions_are_restrained():
    bout = with_rats("beastheart-04 3", "Spider")
    bout.do("hit restrained Rat", "use Spider Feral Rat*2 --tier 1 --type fire")
    assert bout.health("Rat") == [34] and "Come Into My Parlor" in bout.offers


def test_blood_frenzy_counts_each_bleeding_minion():
    bout = with_rats("beastheart-07 0", "Deinonychus")
    bout.do("hit bleeding Rat*2", "use Deinonychus Feral Rat*2 --tier 1", "take Frenzy --number 1")
    assert bout["Hero"]["surges"] == 2


def test_a_dying_partner_cannot_catch_their_breath():
    bout = pair()
    bout.do("damage 20 Hero", "damage 56 Beast", "recover Hero")
    assert "Catch Breath Together" not in bout.offers


def veteran(*then, hero="beastheart-01 1", companion="Basilisk"):
    return hero_acting(hero, companion, resource=None, then=then, source=VETERANS)


@pytest.mark.parametrize(
    ("before", "target"),
    [("set Ada health =5", "Ada"), ("add Rat --minion --health 8 --count 5 --side foes", "Rat")],
)
def test_one_who_is_ripped_apart_frightens_those_nearby(before, target):
    bout = veteran('use Hero "Rip Them" Ada --tier 1')
    assert "Torn Apart" not in bout.offers
    bout.do(before, f'use Hero "Rip Them" {target} --tier 1', "take Torn Bo")
    assert bout.effects("Bo") == ["frightened"]


def test_a_soft_underbelly_closes_with_the_bleeding():
    bout = veteran("use Hero Soft Ada --tier 1", "clear bleeding Ada")
    assert "weakness" not in bout.do("damage 1 Ada")


def test_the_face_of_chaos_can_free_the_companion():
    bout = veteran("hit restrained Basilisk --source Bo", "use Hero Behold Ada --tier 1", "take Blinks")
    assert bout.effects("Basilisk") == []


def test_the_storm_ends_when_the_beastheart_dies():
    assert veteran("use Hero Let Ada", "damage 500 Hero").effects("Ada") == []


def test_thirst_is_slaked_once_for_each_ability():
    bout = veteran("set Deinonychus rampage 8", hero="beastheart-07 0", companion="Deinonychus")
    bout.do(
        "track", "set Hero resource 20", "hit bleeding Ada Bo", "use Hero Turn Ada Bo --tier 1 --type fire"
    )
    assert bout["Hero"]["surges"] == 2
    bout.do('use Hero "Melee Free" Ada --tier 1')
    assert (bout["Hero"]["surges"], bout.effects("Deinonychus")) == (4, [])


def test_built_for_violence_comes_up_at_a_push():
    assert "Built for Violence" in veteran(hero="beastheart-01 2").do("use Hero Knockback Ada --tier 2")


def test_a_deadshot_can_stay_hidden():
    assert "Still Hidden" not in veteran("use Hero Deadshot Ada --tier 1").offers
    bout = veteran("condition hiding Hero", "use Hero Deadshot Ada --tier 1", 'take "Still Hidden"')
    assert "hiding" in bout.effects("Hero")


def test_rock_smasher_comes_up_when_the_beastheart_hits_the_stoned_in_a_rampage():
    bout, strike = veteran("set Basilisk rampage 8"), 'use Hero "Melee Free" Ada --tier 1'
    assert "Rock Smasher" not in bout.do(strike, "use Basilisk Free Ada")
    assert "Rock Smasher" in bout.do(strike)
    assert "Rock Smasher" not in bout.do("set Basilisk rampage 0", strike)


def test_life_drinker_comes_up_in_a_rampage_and_not_at_a_free_strike():
    bout, shot = veteran(hero="beastheart-04 0", companion="Spider"), "use Spider Feral Ada --tier 1"
    assert "Life Drinker" not in bout.do(shot, "set Spider rampage 8", "use Spider Free Ada")
    assert "Life Drinker" in bout.do(shot)

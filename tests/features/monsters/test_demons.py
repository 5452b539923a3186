import pytest

from tests.features.steps import acting, begun
from tracker.model.errors import TrackerError


def test_the_stinger_can_be_pulled_in_the_turn_that_it_breaks_off():
    bout = acting(
        "Soulraker Praetorian", then=["condition grabbed Ada", "next Ada", "use Ada Escape --tier 3"]
    )
    bout.do("take Stinging", "take stinger")
    assert bout.health("Ada") == [200 - 3 - 6]
    assert "bleeding" not in bout.do("use Ada Sword Pal --tier 1")


def test_the_protectors_come_when_called_by_name():
    log = acting("Lumbering Egress").do('use Lumbering "Abyssal Protectors"')
    assert "8 minions" in log
    assert "applies nothing" not in log


def test_the_protectors_are_offered_to_an_egress_that_has_bled():
    bout = acting(
        "Lumbering Egress", then=["set Lumbering health 24", "condition bleeding Lumbering", "done"]
    )
    assert "Abyssal Protectors" in bout.offers


def test_each_tail_bite_brings_its_own_free_strikes():
    bout = acting("Tyburaki", then=["use Tyburaki Tail Ada Bo --tier 1", "take Tail Bo", "take Tail Ada"])
    assert bout.health("Ada", "Bo") == [192, 192]


def test_the_izyaks_victim_falls_once_freed():
    bout = acting("Izyak", then=["use Izyak Nostalgic Ada --tier 1 --spend"])
    assert "Let Fall" not in bout.offers
    bout.do("clear restrained Ada", "take Let --number 4")
    assert bout.health("Ada") == [200 - 9 - 8]


def test_flayed_comes_up_on_a_test():
    bout = acting("Vicisitator", then=['use Vicisitator "Soul Flay" Ada --tier 1'])
    assert "2d6" in bout.do("test Ada might --roll 5")


def test_a_fiktin_stays_hidden_until_it_next_acts():
    bout = begun("Fiktin", then=["next Fik", "use Fik Aggressive", "next Ada"])
    assert "hiding" in bout.effects("Fiktin")
    bout.do("use Fik Violent Ada --tier 1", "take Violent")
    assert (bout.health("Ada"), bout.effects("Fiktin")) == ([191], [])


def test_greed_ends_only_what_a_save_would():
    bout = begun("Aurumvas", then=['hit "slowed (EoT)" Aur --source Ada', 'use Aur "Greed Is"'])
    assert bout.effects("Aurumvas") == ["slowed"]


def test_aurumvas_absorbs_no_soul_of_his_own():
    assert "Absorb Soul" not in begun("Aurumvas", then=["damage 999 Aur"]).offers


def test_bullying_kills_one_minion_and_spurs_the_rest_of_its_squad():
    bout = begun("Chorogaunt", "Pitling", then=["use Choro Bully Pit", "use Pit Spit Bo --tier 1"])
    assert bout.health("Pitling", "Bo") == [9, 195]


def test_pain_adds_to_the_chorogaunts_tones():
    bout = begun("Chorogaunt", then=["use Ada Sword Choro --tier 1", 'take "I Thrive"'])
    bout.do("use Choro Frightening Ada", 'take "Frightening Tones (damage)"')
    assert bout.health("Ada") == [192]


def test_soulburn_lasts_through_a_group_and_no_longer():
    bout = begun("Ruinant", "Pitling", then=["next Rui", "use Rui Soulburn", "next Pit --force"])
    bout.do("use Pit Spit Bo --roll 5", "take soulburn", "next Ada --force")
    assert (bout.health("Bo"), bout.state.scene) == ([196], ())


def test_salt_spares_the_unhurt():
    bout = begun("Ruinant", then=["damage 1 Ada", "use Rui Salt Ada Bo --tier 3"])
    assert bout.health("Ada", "Bo") == [196, 200]


def test_an_earlier_restraint_is_not_slid():
    bout = begun("Izyak", then=["use Izyak Nostalgic Ada --tier 1"])
    assert (
        "slide 6" not in bout.do("use Izyak Nostalgic Ada --tier 1 --potency -9 --spend").split("Reminder")[0]
    )


def test_pulling_the_stinger_leaves_other_bleeding():
    bout = begun("Soulraker Praetorian", then=["use Soul Barbed Ada --tier 3", "use Ada Escape --tier 3"])
    bout.do("take Stinging", "condition bleeding Ada --source Pal", "next Ada --force", "take stinger")
    assert bout.effects("Ada") == ["bleeding"]


def test_a_fangling_bites_whoever_grabs_it():
    bout = begun("Fangling", then=["condition grabbed Fang --source Bo", "take Made"])
    assert bout.health("Bo") == [198]


def test_a_flare_ignores_immunity_at_its_best_only():
    bout = begun("Optacus", then=['hit "fire immunity 5" Ada Bo'])
    bout.do("use Opt Optical Ada --tier 3", "use Opt Optical Bo --tier 2")
    assert bout.health("Ada", "Bo") == [190, 197]


def test_aurumvas_strikes_along_with_those_he_hastens():
    bout = begun("Aurumvas", "Izyak", then=["use Aur Time Izy"])
    assert bout.offers.count("Free Strike") == 2


def test_each_host_hatches_a_handmaiden():
    bout = begun("Soulraker Hivequeen", then=["use Soul Stinging Ada Bo --tier 3", "use Soul Forced"])
    bout.do("take Forced Ada Bo")
    assert sum("Handmaiden" in it.name for it in bout.state.combatants.values()) == 2
    assert bout.effects("Ada") == bout.effects("Bo") == []


def test_a_plain_grab_does_not_gnaw():
    bout = begun("Tormenauk", then=["use Tor Many Ada --tier 3", "use Ada Escape --tier 3"])
    bout.do("use Tor Grab Ada --tier 3", "next Tor")
    assert (bout.health("Ada"), bout.effects("Ada")) == ([189], ["grabbed"])


def test_only_the_tormenauk_that_holds_gnaws():
    bout = begun("Tormenauk", "Tormenauk", then=[f'use "Tormenauk {it}" Many Ada --tier 3' for it in (2, 1)])
    bout.do('next "Tormenauk 2"')
    assert bout.health("Ada") == [178]
    bout.do('next "Tormenauk 1" --force')
    assert bout.health("Ada") == [174]


def test_a_praetorian_answers_the_end_of_its_own_grab_only():
    bout = begun("Soulraker Praetorian", then=["condition grabbed Bo --source Pal", "use Bo Escape --tier 3"])
    assert "Stinging Departure" not in bout.offers
    bout.do("use Soul Barbed Ada --tier 3", "clear grabbed Ada")
    assert "Stinging Departure" in bout.offers


def test_a_warped_roll_is_hindered_or_helped_but_not_both():
    bout = begun("Bale Eye", then=["use Bale Demonwarp Ada --tier 1", "use Ada Sword Bale --roll 12"])
    bout.do("take warped")
    assert "warped (low score)" not in bout.offers


def test_soulburn_does_not_follow_its_buyer_into_another_turn():
    bout = begun("Chorogaunt", then=["next Cho", "use Cho Soulburn", "next Pal --force"])
    assert "double edge" not in bout.do("use Cho Agonizing Ada --roll 2")


def test_no_rider_lands_on_one_who_is_immune_to_its_condition():
    for name, use in (
        ("Aurumvas", "Covetous Ada --spend"),
        ("Tormenauk", "Many Ada"),
        ("Vicisitator", '"Soul Flay" Ada'),
        ("Bendrak", "Warp Ada"),
    ):
        bout = begun(name)
        bout.do(*(f'hit "immune {it}" Ada' for it in ("dazed", "grabbed", "bleeding", "weakened")))
        before = bout.effects("Ada")
        bout.do(f"use X {use} --tier 3")
        assert bout.effects("Ada") == before, name


def test_one_minion_vanishes_and_not_its_squad():
    bout = begun("Bendrak", "Pitling", then=["use X Vanish Y"])
    assert "tier 2" in bout.do("use Ada Zap Y --roll 12")
    assert "bane, tier 1" in bout.do('take "one vanished"')


def test_a_bendrak_vanishes_and_may_hide():
    bout = begun("Bendrak", then=["use X Vanish", "take Vanish"])
    assert bout.effects("Bendrak") == ["invisible", "hiding"]


def test_flensing_spares_demons_and_is_an_area():
    bout = acting("Izyak", "Optacus", then=["add Rat --minion --count 4 --health 3 --side heroes"])
    bout.do('use X "Soul Flense" Rat*2 Y --tier 1')
    assert bout.health("Rat", "Optacus") == [6, 56]


def test_a_mimic_may_buy_malice_and_keep_its_shape():
    bout = acting("Fiktin", then=["use X Aggressive", "use X Soulburn"])
    assert "mimicking" in bout.effects("Fiktin")


def test_the_fleshy_floor_is_offered_for_whoever_starts_a_turn():
    bout = acting("Torlas", then=["use X Floor Ada --tier 1", "decline fleshy", "next Ada"])
    bout.do("take fleshy --number 2")
    assert bout.health("Ada", "Torlas") == [198, 10]


def test_a_pull_moves_those_named_and_never_its_user():
    bout = begun("Torlas")
    with pytest.raises(TrackerError, match="needs a target"):
        bout.do("use X Grasping")
    assert bout.do("use X Grasping Ada Bo").count("pull 3") == 2

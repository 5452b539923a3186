"""War dogs and the undead, in pairs, in squads and at death's door, where a row once gave a wrong result."""

import pytest

from tests.features.test_war_dogs_undead_and_humans import begun, next_round
from tracker.model.errors import Refusal


def test_a_spawn_drinks_only_the_corruption_that_gets_through():
    bout = begun("Vampire Spawn")
    bout.do("damage 20 X", 'condition "corruption immunity 2" Ada', "use X Exs Ada --tier 1 --spend")
    assert bout.health("Vampire Spawn") == [10]
    bout.do("take Exs --number 1")
    assert bout.health("Vampire Spawn") == [11]


@pytest.mark.parametrize("name", ["Ghoul", "Zombie"])
def test_one_that_bleeds_out_stays_down(name):
    bout = begun(name)
    bout.do("condition bleeding X", "set X health 1", 'use X "Free Strike" Ada', "roll 3")
    assert bout[name]["state"] == "dead"


@pytest.mark.parametrize("name", ["Ghoul", "Castellan Hoplon"])
def test_one_that_is_slain_outright_stays_down(name):
    bout = begun("War Dog Thanatite", name)
    bout.do("use X Snaking Y")
    assert bout[name]["state"] == "dead"


@pytest.mark.parametrize(
    ("names", "first", "offer"),
    [
        (("Vampire", "Ghoul"), ["use X Necrotic"], "rupturing"),
        (("Strategos Alkestis", "Castellan Hoplon"), [], "Artillery Enfilade"),
    ],
)
def test_one_that_gets_up_has_not_dropped(names, first, offer):
    bout = begun(*names)
    bout.do(*first, "damage 999 Y")
    assert offer not in bout.offers
    bout.do("damage 999 Y")
    assert offer in bout.offers


def test_each_mummy_spends_its_own_bindings():
    bout = begun("Ghoul", "Mummy", "Mummy")
    bout.do('use "Mummy 1" Accursed Ada --tier 1', 'use "Mummy 2" Accursed Ada --tier 1')
    bout.do('use "Mummy 2" "Free Strike" Ada')
    assert "+1 potency" in bout.do('use "Mummy 1" Eldritch Ada --tier 1')


def test_one_detonator_leaves_the_other():
    bout = begun("War Dog Crucibite", "War Dog Phosphorite", "War Dog Phosphorite")
    bout.do(*(f'use "War Dog Phosphorite {nth}" "Caustic Detonator" Ada' for nth in (1, 2)))
    bout.do('damage 99 "War Dog Phosphorite 2"')
    next_round(bout)
    bout.do("take Ticking --tier 1")
    assert "detonator" in bout.effects("Ada")
    bout.do("take Ticking --tier 1")
    assert "detonator" not in bout.effects("Ada")


def test_a_clobbered_hero_rots_in_a_later_grab():
    bout = begun("Zombie")
    bout.do("use X Clobber Ada --tier 1", "use X Grab Ada --tier 3", "next Ada", "take Festering")
    assert bout.health("Ada") == [194]


@pytest.mark.parametrize(("name", "feature"), [("Wraith Skulker", "Death"), ("War Dog Socialite", "Cry")])
def test_the_greatest_malice_is_not_for_minions(name, feature):
    with pytest.raises(Refusal, match="minion"):
        begun(name).do(f"use X {feature} Ada")


def test_a_stopped_heart_hinders_the_whole_ability():
    bout = begun("Lithgekh")
    bout.do("use X Heartstopper Ada --tier 1", "use Ada Boom X Pal --roll 12", "take heart")
    assert bout.health("Pal") == [196]


def test_heads_are_not_knocked_for_a_free_strike():
    bout = begun("Giant Zombie")
    bout.do("use X Rotten Ada Bo --tier 2", "decline Knocking", 'use X "Free Strike" Ada')
    assert "Knocking Heads" not in bout.offers


def test_each_sacrificed_minion_dies():
    bout = begun("Vampire Lord", "Blood-Starved Vampire")
    bout.do("use X Sacrifice Blood*2")
    next_round(bout)
    bout.do("take Sacrificed Blood*2")
    assert bout.health("Blood-Starved Vampire") == [24]


def test_fire_for_effect_hits_its_caller_too_and_nobody_twice():
    bout = begun("War Dog Subcommander")
    bout.do('use X "Fire for Effect" Ada X', "take Slow", "roll 2")
    assert (bout.health("Ada", "War Dog Subcommander"), bout.pending) == ([195, 15], [])


def test_one_yes_feeds_the_flames_on_every_target():
    bout = begun("War Dog Crucibite")
    bout.do("use X Flame Ada Bo Pal --tier 1 --spend", "take Flame")
    assert bout.health("Ada", "Bo", "Pal") == [196, 196, 196]


def test_a_resisted_conditioning_is_refunded():
    bout = begun("War Dog Ground Commander")
    bout.do("set Ada intuition 2", "use X Conditioning Ada --tier 1 --spend")
    assert bout.shown["malice"] == 30


def test_a_breaker_felled_on_its_own_turn_still_has_its_last():
    bout = begun("War Dog Breaker")
    bout.do("condition dazed X", "damage 300 X", "done")
    assert bout["War Dog Breaker"]["state"] != "dead"
    assert "dazed" not in bout.effects("War Dog Breaker")


def test_a_breaker_hit_in_its_last_turn_still_explodes():
    bout = begun("War Dog Crucibite", "War Dog Breaker")
    bout.do("damage 300 Y", "next Y --force", "damage 10 Y", "done", "take Loyalty Ada")
    assert bout.health("Ada") != [200]


def test_a_war_dog_can_blow_its_own_collar():
    bout = begun("War Dog Equivite")
    bout.do('use X "Loyalty Unto" X', 'take "Its own"')
    assert bout["War Dog Equivite"]["state"] == "dead"


def test_nobody_fears_the_minion_that_blew_the_collars():
    bout = begun("War Dog Sweeper", "War Dog Crucibite")
    bout.do('use X "Loyalty Unto" Y', "take Dread Ada", "roll 2")
    assert bout.effects("Ada") == []
    assert "Fears this one" not in bout.offers


def test_a_vortex_feeds_on_each_minion():
    bout = begun("War Dog Tormentite", "Ghoul Craver")
    bout.do("set X health 10", "use X Vortex Ada Ghoul*3 --tier 1")
    assert bout.health("War Dog Tormentite") == [18]


def test_the_restrained_are_not_whipped_into_a_grab():
    bout = begun("War Dog Eviscerite")
    bout.do("condition restrained Ada", "use X Chainsaw Ada --tier 2")
    assert "Chainsaw Whip" not in bout.offers


def test_a_dead_hypokrite_explodes_once():
    bout = begun("War Dog Hypokrite")
    bout.do("damage 99 X")
    assert "Feign Death" not in bout.offers


def test_only_those_whom_the_breath_hurts_are_weakened():
    bout = begun("Koptourok")
    bout.do('condition "corruption immunity 9" Bo', "damage 20 X", "take Exhale Ada Bo")
    assert ["weakened" in bout.effects(it) for it in ("Ada", "Bo")] == [True, False]


def test_a_war_doc_can_afford_its_cheaper_repair():
    bout = begun("War Dog Crucibite", "War Dog War Doc")
    bout.do("damage 30 Y", "malice 2", "next Y --force", "take Discount", "use Y Reconstitute")
    assert (bout.health("War Dog War Doc"), bout.shown["malice"]) == ([30], 0)

import pytest

from tests.features.bestiary import BOOKS, Bout
from tests.features.steps import acting, facing, next_round
from tracker.model.errors import Refusal


def test_an_ally_gets_the_syringe_without_a_roll():
    bout = acting("War Dog War Doc")
    assert "Critical" not in bout.do("use War Syringe Pal --roll 19")
    assert (bout["Pal"]["health"], bout["Pal"]["temp"]) == (200, 5)


def test_a_whirlwind_counts_the_winded_itself():
    bout = facing("Iron Champion Doru", malice=20)
    bout.do("use Iron Bloody Ada Bo --tier 1")
    assert (bout.health("Bo"), "Bloody Whirlwind" in bout.offers) == ([195], False)
    bout.do("damage 120 Ada", "use Iron Bloody Ada Bo --tier 1")
    assert bout.health("Ada", "Bo") == [65, 185]


def test_reconstitute_heals_the_one_named_by_its_own_level():
    bout = acting("War Dog Tormentite", "War Dog Crucibite")
    bout.do("set X health 5", "set Y health 2", "use X Reconstitute Y")
    assert bout.health("War Dog Tormentite", "War Dog Crucibite") == [5, 7]


def test_a_hit_that_fells_a_minion_brings_one_order_and_kills_no_other():
    bout = acting("War Dog Ground Commander", "War Dog Conscript")
    bout.do("next Ada", "use Ada Sword Y --tier 1")
    assert bout.offers.count("Final Orders") == 1
    bout.do("take Final", "next Pal")
    assert bout.health("War Dog Conscript") == [12]


def test_two_detonators_on_one_hero_both_explode():
    bout = acting("War Dog Phosphorite")
    bout.do(*['use X "Caustic Detonator" Ada'] * 2)
    next_round(bout)
    bout.do("take Ticking --tier 1", "take Second --tier 1")
    assert bout.health("Ada") == [192]
    assert set(bout.effects("Ada")) == {"bleeding"}


def test_forge_steels_champion_laughs_a_strike_off():
    bout = Bout("Iron Champion Doru", source=BOOKS)
    bout.do("start heroes", "next Ada", "use Ada Sword Iron --roll 12", "take Laugh")
    assert bout.health("Iron Champion Doru") == [256]


@pytest.mark.parametrize("name", ["Ghoul", "Castellan Hoplon"])
def test_one_that_is_slain_outright_stays_down(name):
    bout = acting("War Dog Thanatite", name)
    bout.do("use X Snaking Y")
    assert bout[name]["state"] == "dead"


def test_one_detonator_leaves_the_other():
    bout = acting("War Dog Crucibite", "War Dog Phosphorite", "War Dog Phosphorite")
    bout.do(*(f'use "War Dog Phosphorite {nth}" "Caustic Detonator" Ada' for nth in (1, 2)))
    bout.do('damage 99 "War Dog Phosphorite 2"')
    next_round(bout)
    bout.do("take Ticking --tier 1")
    assert "detonator" in bout.effects("Ada")
    bout.do("take Ticking --tier 1")
    assert "detonator" not in bout.effects("Ada")


def test_fire_for_effect_hits_its_caller_too_and_nobody_twice():
    bout = acting("War Dog Subcommander")
    bout.do('use X "Fire for Effect" Ada X', "take Slow", "roll 2")
    assert (bout.health("Ada", "War Dog Subcommander"), bout.pending) == ([195, 15], [])


def test_one_yes_feeds_the_flames_on_every_target():
    bout = acting("War Dog Crucibite")
    bout.do("use X Flame Ada Bo Pal --tier 1 --spend", "take Flame")
    assert bout.health("Ada", "Bo", "Pal") == [196, 196, 196]


def test_a_resisted_conditioning_is_refunded():
    bout = acting("War Dog Ground Commander", malice=30)
    bout.do("set Ada intuition 2", "use X Conditioning Ada --tier 1 --spend")
    assert bout.shown["malice"] == 30


def test_a_breaker_felled_on_its_own_turn_still_has_its_last():
    bout = acting("War Dog Breaker")
    bout.do("condition dazed X", "damage 300 X", "done")
    assert bout["War Dog Breaker"]["state"] != "dead"
    assert "dazed" not in bout.effects("War Dog Breaker")


def test_a_breaker_hit_in_its_last_turn_still_explodes():
    bout = acting("War Dog Crucibite", "War Dog Breaker")
    bout.do("damage 300 Y", "next Y --force", "damage 10 Y", "done", "take Loyalty Ada")
    assert bout.health("Ada") != [200]


def test_a_war_dog_can_blow_its_own_collar():
    bout = acting("War Dog Equivite")
    bout.do('use X "Loyalty Unto" X', 'take "Its own"')
    assert bout["War Dog Equivite"]["state"] == "dead"


def test_nobody_fears_the_minion_that_blew_the_collars():
    bout = acting("War Dog Sweeper", "War Dog Crucibite")
    bout.do('use X "Loyalty Unto" Y', "take Dread Ada", "roll 2")
    assert bout.effects("Ada") == []
    assert "Fears this one" not in bout.offers


def test_a_vortex_feeds_on_each_minion():
    bout = acting("War Dog Tormentite", "Ghoul Craver")
    bout.do("set X health 10", "use X Vortex Ada Ghoul*3 --tier 1 --force")
    assert bout.health("War Dog Tormentite") == [18]


def test_the_restrained_are_not_whipped_into_a_grab():
    bout = acting("War Dog Eviscerite")
    bout.do("condition restrained Ada", "use X Chainsaw Ada --tier 2")
    assert "Chainsaw Whip" not in bout.offers


def test_a_dead_hypokrite_explodes_once():
    bout = acting("War Dog Hypokrite")
    bout.do("damage 99 X")
    assert "Feign Death" not in bout.offers


def test_a_war_doc_can_afford_its_cheaper_repair():
    bout = acting("War Dog Crucibite", "War Dog War Doc", malice=30)
    bout.do("damage 30 Y", "malice 2", "next Y --force", "take Discount", "use Y Reconstitute")
    assert (bout.health("War Dog War Doc"), bout.shown["malice"]) == ([30], 0)


def test_a_grab_does_not_stop_doru():
    bout = acting("Iron Champion Doru")
    speed = bout["Iron Champion Doru"]["speed"]
    bout.do("condition grabbed X")
    assert bout["Iron Champion Doru"]["speed"] == speed != 0


@pytest.mark.parametrize(("offer", "effects"), [("Drop", ["prone"]), ("Some", [])])
def test_a_squad_of_jumpers_falls_prone_only_if_all_are_in_the_air(offer, effects):
    bout = acting("War Dog Blood Jumper")
    bout.do("done", f"take {offer}")
    assert [it["name"] for it in bout["War Dog Blood Jumper"]["effects"]] == effects


def test_enflame_needs_the_third_tier_on_one_who_was_seared():
    bout = acting("War Dog Firestarter")
    bout.do("use X Twin Bo --tier 1", "use X Twin Ada Bo --roll 11 --edges Ada=2")
    assert "Twin Flamebelchers" not in bout.offers
    bout.do("use X Twin Ada Bo --tier 3")
    assert bout.offers.count("Twin Flamebelchers") == 1


def test_a_hypokrite_can_feign_death_with_nobody_beside_it():
    bout = acting("War Dog Hypokrite")
    bout.do("next Ada", "damage 2 X", "take Feign")
    assert bout.health("Ada") == [200]
    bout.do("take Feigned Ada")
    assert 188 <= bout.health("Ada")[0] <= 198


def test_one_dropped_from_the_sky_falls():
    bout = acting("Logostician Vesper")
    bout.do("next Ada", 'take "Portal to the Sky"', "take Dropped Ada --number 7")
    assert bout.health("Ada") == [186]


def test_a_syringe_for_an_ally_earns_no_malice():
    bout = acting("War Dog War Doc", "Strategos Alkestis", malice=30)
    assert "Tactical Brilliance" not in bout.do("use X Syringe Y --roll 18")
    assert "Tactical Brilliance" in bout.do("use X Syringe Ada --roll 18")


@pytest.mark.parametrize(
    ("name", "first", "take"),
    [
        ("War Dog Blackcap", "use X Ashes", "take First Ada Bo"),
        ("Soulbinder Psyche", "damage 999 X", "take Immortal Y Pal"),
        ("War Dog Neuronite", 'use X "The Voice" Ada', 'take "Voice of warding" Y Pal'),
    ],
)
def test_what_is_for_one_creature_is_refused_for_two(name, first, take):
    bout = acting(name, "War Dog Crucibite", malice=30)
    bout.do(first)
    with pytest.raises(Refusal, match="1 at most"):
        bout.do(take)


def test_fire_for_effect_imposes_one_condition_on_all():
    bout = acting("War Dog Crucibite")
    bout.do('use X "Fire for Effect" Ada Bo', "take Slow", "roll 2", "roll 14")
    assert (bout.effects("Ada"), bout.effects("Bo")) == (["slowed"], ["slowed"])
    assert "Weaken them" not in bout.offers


def test_a_promoted_breaker_has_its_last_turn_and_then_dies():
    bout = acting("War Dog Crucibite", "War Dog Breaker")
    bout.do("use X Posthumous Y")
    assert "last gasp" in bout.effects("War Dog Breaker")
    bout.do("next Y --force", "done")
    assert bout["War Dog Breaker"]["state"] == "dead"


def test_a_squeeze_heals_only_what_it_deals():
    bout = acting("War Dog Amalgamite")
    bout.do("damage 15 X", 'condition "damage immunity 2" Ada', "use X Several Ada --tier 3 --spend")
    assert bout.health("War Dog Amalgamite") == [11]


def test_a_detonator_outlasts_its_thrower():
    bout = acting("War Dog Phosphorite")
    bout.do('use X "Caustic Detonator" Ada', "damage 99 X")
    next_round(bout)
    bout.do("take Ticking --tier 1")
    assert bout.health("Ada") == [196]


@pytest.mark.parametrize(
    ("name", "use", "offer", "status"),
    [
        ("War Dog Ground Commander", "Conditioning Ada Bo --tier 1 --spend", "Conditioned", "grabbed"),
        ("War Dog Ballistite", "Biokinetic Ada Bo --tier 1", "Biokinetic", "prone"),
        ("Logostician Vesper", '"Portal to the Firing Line" Ada Bo --tier 1', "Drop", "prone"),
    ],
)
def test_a_yes_for_one_target_leaves_the_other_alone(name, use, offer, status):
    bout = acting(name)
    bout.do(f"use X {use}", f"take {offer}")
    assert [status in bout.effects(it) for it in ("Ada", "Bo")] == [True, False]


@pytest.mark.parametrize(
    ("name", "status", "use"),
    [
        ("Logostician Vesper", "prone", '"Portal to the Firing Line" Ada --tier 1'),
        ("Soulbinder Psyche", "slowed", '"Command the Awakened" Ada'),
    ],
)
def test_one_who_is_no_target_is_unharmed(name, status, use):
    bout = acting(name)
    bout.do(f"condition {status} Ada", f"use X {use}")
    assert bout.health("Ada") == [200]


def test_the_tetrarch_pays_for_each_dolt():
    bout = acting("War Dog Tetrarch", "War Dog Crucibite", malice=30)
    bout.do('use X "Get Them" Pal Y')
    assert bout.shown["malice"] == 28


def test_ash_clones_can_all_strike_one_hero():
    bout = acting("War Dog Blackcap")
    bout.do("use X Ashes", "take First Ada", "take Second Ada", "take Third Ada")
    assert bout.health("Ada") == [188]


def test_the_restrained_are_not_carried_off():
    bout = acting("War Dog Aerocite", malice=30)
    bout.do("condition restrained Ada", "use X Dive Ada --tier 2 --spend")
    assert (bout.effects("Ada"), bout.shown["malice"]) == (["restrained"], 30)


def test_shield_warden_hinders_the_whole_ability():
    bout = acting("Castellan Hoplon")
    bout.do("use X Shield Bo --tier 1", "use Ada Boom X Pal --roll 12")
    assert bout.health("Pal") == [196]
    bout.do("use Ada Boom Pal --roll 12")
    assert bout.health("Pal") == [188]


def test_doru_sheds_nothing_unless_he_heals():
    bout = acting("Iron Champion Doru")
    bout.do("condition weakened X --until save --source Ada", "next Ada --force", "roll 2", "next X --force")
    assert "Scarless shrug" not in bout.offers


def test_a_war_dogs_best_test_earns_malice():
    bout = acting("Strategos Alkestis", malice=30)
    before = bout.shown["malice"]
    bout.do("test X might --roll 19", "test X might --roll 3")
    assert bout.shown["malice"] == before + 1


def test_an_older_wound_earns_no_strikes():
    bout = acting("Strategos Alkestis")
    bout.do("use X Houndgun Ada --tier 1", "set Ada might 6", "use X Houndgun Ada --tier 1 --spend")
    assert "Houndgun and Houndblade" not in bout.offers


def test_a_resisted_soulstorm_binds_nobody():
    bout = acting("Soulbinder Psyche")
    bout.do("use X Soulstorm Ada --tier 1", "set Ada presence 5", "use X Soulstorm Ada --tier 1 --spend")
    assert bout.effects("Ada") == ["weakened"]


def test_only_a_save_ends_a_conditioned_grab():
    bout = acting("War Dog Ground Commander", malice=30)
    bout.do("use X Conditioning Ada --tier 1 --spend", "take Conditioned", "next Ada")
    with pytest.raises(Refusal, match="conditioned"):
        bout.do('use Ada "Escape Grab"')
    bout.do("done", "roll 9")
    assert (bout.effects("Ada"), bout.pending) == ([], [])


def test_a_cry_of_havoc_ends_every_effect():
    bout = acting("Castellan Hoplon")
    bout.do("condition slowed X --until save --source Ada", "condition weakened X --until eot --source Ada")
    bout.do("use X Cry Ada --tier 1")
    assert bout.effects("Castellan Hoplon") == ["+15 damage on strikes"]


def test_focused_fire_goes_through_immunity():
    bout = acting("Strategos Alkestis", then=['hit "damage immunity 5" Ada Bo', "use X Focus Ada"])
    bout.do("use Pal Boom Ada Bo --tier 2")
    assert bout.health("Ada", "Bo") == [192, 197]


def test_hoplon_is_not_hit_twice_by_one_area():
    bout = facing("Castellan Hoplon", "War Dog Subcommander")
    bout.do("use Ada Boom X Y --tier 2", "take Timely")
    assert bout.health("Castellan Hoplon", "War Dog Subcommander", "Ada") == [255, 20, 190]


def test_a_dive_grabs_only_an_enemy_that_it_would_move():
    bout = acting("War Dog Aerocite", then=["use X Dive Ada --tier 2 --spend"])
    assert (bout["Ada"]["effects"], "Dive Bomb" in bout.offers) == ([], True)
    assert "Pal: vertical slide 2" in bout.do("use X Dive Pal --tier 2 --spend")


@pytest.mark.parametrize(
    ("name", "condition", "use"),
    [("War Dog Tetrarch", "taunted", "Houndblade"), ("War Dog Prismite", "grabbed", "Grasping")],
)
def test_the_immune_get_no_rider(name, condition, use):
    bout = acting(name, then=[f'hit "immune {condition}" Bo', f"use X {use} Ada Bo --tier 3"])
    assert [len(bout[it]["effects"]) for it in ("Ada", "Bo")] == [2, 1]


def test_a_teleport_frees_the_restrained_and_is_paid_for_either_way():
    bout = acting("War Dog Teletalite", then=["hit restrained Ada"])
    assert "Ada: slide 2" in bout.do('use X "Corrupted Ash Daggers" Ada --tier 2 --spend')
    assert "spends 1 Malice" in bout.do('use X "Corrupted Ash Daggers" Bo --tier 2 --spend')


def test_each_overcharged_minion_adds_its_lightning():
    bout = acting("War Dog Taxiarch", "War Dog Conscript")
    bout.do("use X Overcharge Y", "take Free Ada*3", "take More --number 2")
    assert bout.health("Ada") == [182]


def test_the_void_keeps_hurting_at_its_centre():
    bout = acting("Logostician Vesper", then=['use X "Portal to the Void" Ada --tier 1 --spend'])
    bout.do("next Bo", "take Enter", "take Void")
    assert bout.health("Bo") == [190]


def test_one_pushed_into_the_flames_burns():
    bout = acting("War Dog Crucibite", then=["use X Flamebelcher Bo --tier 1"])
    bout.do('hit "push 2" Ada', "take Into")
    assert bout.health("Ada") == [198]


def test_entrails_can_be_a_critical_hit():
    bout = acting("War Dog Thanatite", then=["use X Snaking Pal", "take Entrails Ada --roll 19"])
    assert "already taken" not in bout.do('use X "Free Strike" Bo')
    assert "already taken" in bout.do('use X "Free Strike" Bo')


def test_a_free_strike_into_the_kill_zone_hurts_more():
    bout = acting("War Dog Ballistite", "War Dog Arachnite", then=["use X Kill"])
    bout.do('use Y "Free Strike" Ada', "take kill")
    assert bout.health("Ada") == [188]


def test_a_dazed_firestarter_cannot_follow_up():
    bout = acting("War Dog Firestarter", then=["use X Twin Ada --tier 3", "hit dazed X"])
    bout.do("use X Twin Ada --tier 3 --force")
    assert "Twin Flamebelchers" not in bout.offers


def test_each_rocket_has_its_own_blast():
    bout = acting("War Dog Hunter-Killer", then=["use X Fuse Ada Bo --tier 1"])
    assert bout.offers.count("Fuse-Iron Rocket") == 2


def test_a_surge_slows_only_those_whom_it_hurts():
    bout = acting("War Dog Taxiarch", then=['hit "lightning immunity 20" Bo'])
    said = bout.do("use X Stunning Ada Bo --tier 1 --spend")
    assert ("Ada: slowed" in said, "Bo: slowed" in said, "spends 2 Malice" in said) == (True, False, True)

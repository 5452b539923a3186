import pytest

from tests.features.bestiary import Bout

BOOKS = "forge-steel-more/sourcebooks"


def begun(acting, *names, **options):
    bout = Bout(*names, **options)
    bout.do("start foes", "malice 50", f"next {acting} --force")
    return bout


def turn(bout, who):
    for command in ("done", f"next {who} --force"):
        while bout.pending:
            bout.do("skip")
        bout.do(command)


def lost(bout, name):
    return bout[name]["max_health"] - bout[name]["health"]


def test_guise_goes_to_the_talker_named_and_never_to_a_minion():
    bout = begun('"Mindkiller Whelp"', "Mindkiller Whelp", "Hulking Brain")
    bout.do("use Mind Guise Hulking", "use Mind Guise --force")
    assert (bout.effects("Hulking Brain"), bout.effects("Mindkiller Whelp")) == (["guise"], [])


def test_the_circuit_takes_in_a_latecomer():
    bout = begun("Hulking", "Hulking Brain", "Voiceless Talker Artillerist")
    bout.do("set Voice waiting yes", "use Hulking Evol", "arrive Voice")
    bout.do('use Voice "Psionic Rifle" Ada --tier 1')
    assert lost(bout, "Ada") == 16


def test_a_paid_meat_shield_spares_the_mindkiller_all():
    bout = begun("Ada", "Mindkiller")
    bout.do("use Mind Killer Bo --tier 3", "use Ada Sword Mind --tier 2", 'take "Meat Shield" --spend')
    assert lost(bout, "Mindkiller") == 0


def test_liquify_on_the_olothecs_own_turn_lasts_through_its_next():
    bout = begun("Olothec", "Olothec")
    bout.do("use Ada Sword Olothec --tier 1", "take Liquify")
    for who, weak in (("Ada", True), ("Olothec", True), ("Bo", False)):
        turn(bout, who)
        assert ("psychic weakness 3" in bout.effects("Ada")) is weak


def test_the_tentacles_offer_nothing_against_one_who_resists():
    bout = begun("Olothec", "Olothec")
    bout.do("set Bo might 5", "use Olothec Devolving Ada Bo --tier 1", 'take "Tentacles (slime"')
    assert bout.effects("Ada") == ["slimed"]
    assert not [name for name in bout.offers if name.startswith("Tentacles")]


def test_overdrive_takes_in_a_latecomer():
    bout = begun("Multivok", "Multivok Chief", "Servok Miner")
    bout.do("set Servok waiting yes", "use Multivok Rapid", "arrive Servok", "use Servok Drill Ada --tier 1")
    assert lost(bout, "Ada") == 18


def test_the_targeting_beam_helps_only_while_it_slows():
    bout = begun("Multivok", "Multivok Chief")
    bout.do("use Multivok Targeting Ada --tier 1")
    assert "double edge" in bout.do("use Multivok Pneumatic Ada --roll 5")
    assert "double edge" not in bout.do("clear slowed Ada", "use Multivok Pneumatic Ada --roll 5")


def test_maintenance_is_offered_only_for_a_hurt_servok():
    bout = begun("Multivok", "Multivok Chief", "Servok Miner")
    assert "Multivok Maintenance" not in bout.offers
    bout.do("damage 20 Servok Pal")
    turn(bout, "Multivok")
    bout.do("take Multivok")
    assert (lost(bout, "Servok Miner"), lost(bout, "Pal")) == (5, 20)


def test_rage_passes_over_allies_and_asks_about_a_fury():
    bout = begun("Ada", "Werewolf")
    bout.do("use Were Rampage Pal --tier 1", "set Bo name Fury", "set Fury rage 10")
    turn(bout, "Fury")
    assert [dict(one.counters) for one in bout.state.combatants.values() if one.counters] == [{"rage": 10}]
    assert "Accursed Rage" in bout.offers


def test_a_head_slam_leaves_the_strike_with_a_bane():
    bout = begun("Ada", "Werewolf")
    bout.do("use Ada Sword Were --roll 12", "take Facepalm")
    assert (lost(bout, "Werewolf"), lost(bout, "Ada")) == (4, 5)


def test_ajaxs_reason_adds_to_one_target():
    bout = begun("Ajax", "Ajax the Invincible")
    bout.do("use Ajax Reason", 'take "Reason (damage)"', "use Ajax Blade Ada Bo --tier 1")
    assert (lost(bout, "Ada"), lost(bout, "Bo")) == (27, 16)


def test_the_awed_cannot_stand_until_ajax_hurts_them():
    bout = begun("Ada", "Ajax the Invincible")
    bout.do("use Ajax Awe Ada")
    assert "can't stand" in bout.effects("Ada") and "Awe of the Iron Crown" not in bout.offers
    bout.do("damage 1 Ada --source Ajax")
    assert bout.effects("Ada") == ["prone"]


def test_ajaxs_answer_to_a_mark_ends_with_that_mark():
    bout = begun("Ada", "Ajax the Invincible")
    bout.do("condition marked Ajax", "take Is", "clear marked Ajax", "done")
    assert bout.effects("Ada") == []


def test_the_decree_fells_fliers_by_its_own_potency():
    bout = begun("Ajax", "Ajax the Invincible")
    bout.do("set Bo might 5", "use Ajax Decree Ada Bo --tier 1 --spend", "take Decree")
    assert ["prone" in bout.effects(name) for name in ("Ada", "Bo")] == [True, False]


def test_ajax_takes_one_stance():
    bout = Bout("Ajax the Invincible", source=BOOKS)
    bout.do("start foes", "take Insurgent")
    assert not {"Mastermind", "Vanguard"} & {*bout.offers}


def test_the_blade_and_the_claw_each_take_one_target():
    bout = begun("Ashen", "Ashen Hoarder")
    bout.do("use Ashen Claw Ada Bo --tier 1", 'take "The blade" Bo', 'take "The claw"')
    assert (bout.effects("Ada"), bout.effects("Bo")) == (["grabbed"], ["bleeding"])
    assert "The blade" not in bout.offers


def test_an_eruption_restrains_in_place_of_prone():
    bout = begun("Ada", "Ashen Hoarder")
    bout.do("use Ashen Skeletal Ada --tier 3", "fall Ada 3", "take Skeletal")
    assert bout.effects("Ada") == ["restrained"]


def test_a_declined_assault_gives_no_later_edge():
    bout = begun("Ada", "Ashen Hoarder")
    bout.do("use Ashen Ossuary", "decline Ossuary")
    assert "edge" not in bout.do("use Ashen Claw Ada --roll 10")


def test_each_overpower_test_replaces_the_last():
    bout = begun("Lord", "Lord Syuul")
    bout.do("use Lord Overpower --roll 15", "damage 10 Lord")
    bout.do('use Lord "Overpower (test)" Ada --resist 20', "damage 10 Lord")
    assert lost(bout, "Lord Syuul") == 5 + 15


def test_a_slipping_rhodar_is_not_hurt_by_a_slam():
    bout = begun("Count", "Count Rhodar von Glauer")
    bout.do("use Count Slip", "slam Count 8")
    assert lost(bout, "Count Rhodar von Glauer") == 0


def test_bloodthirst_passes_once_nobody_bleeds():
    bout = begun("Ada", "Count Rhodar von Glauer")
    bout.do("condition bleeding Bo")
    turn(bout, "Count")
    assert bout.effects("Count Rhodar von Glauer") == ["bloodthirst"]
    bout.do("clear bleeding Bo")
    turn(bout, "Count")
    assert bout.effects("Count Rhodar von Glauer") == []


def test_the_butchers_bonus_comes_after_its_free_strike():
    bout = begun("Ada", "Troll Butcher")
    bout.do("use Ada Sword Troll --roll 10 --edges 1", "take Acquired")
    assert lost(bout, "Ada") == 6 and "+3 damage on strikes" in bout.effects("Troll Butcher")


def test_a_breach_swallows_only_those_that_it_winds():
    bout = begun("Ada", "Kingfissure Worm")
    bout.do("set Ada health 105", "set Bo health 50", "use King Earth Ada Bo")
    assert ["swallowed" in bout.effects(name) for name in ("Ada", "Bo")] == [True, False]
    assert "Earth Breach" not in bout.offers


def test_the_swallowed_suffer_the_top_tier_though_unnamed():
    bout = begun("King", "Kingfissure Worm")
    bout.do("condition grabbed Bo", "use King Consume Bo", "use King Better Ada --tier 1")
    assert (lost(bout, "Ada"), lost(bout, "Bo"), bout.effects("Bo")) == (8, 17, ["weakened", "prone"])


def test_the_worm_counts_afresh_after_spitting_all_out():
    bout = begun("King", "Kingfissure Worm")
    bout.do("condition grabbed Ada Bo")
    bout.do("use King Consume Ada", "damage 25 King --source Ada", "use King Consume Bo", "damage 1 King")
    assert ["swallowed" in bout.effects(name) for name in ("Ada", "Bo")] == [False, True]


def test_the_cryptics_second_roll_is_offered():
    bout = begun("Ada", "Fossil Cryptic")
    bout.do('use Fossil "No Escape" Ada --tier 1', 'take "No Escape" Bo --tier 2')
    assert lost(bout, "Bo") == 3


def test_the_hag_lifts_only_those_who_fail_to_resist():
    bout = begun("Ada", "Wode Hag")
    told = bout.do("set Bo reason 5", "use Ada Sword Wode --tier 1", "take Turned Ada Bo --tier 2")
    assert "Ada: vertical slide 3" in told and "Bo: slide 3" in told
    assert (bout.effects("Ada"), bout.effects("Bo")) == (["restrained", "held aloft"], [])


def test_panoptibeam_is_for_eyestalks_alone():
    bout = begun("Ada", "Xorannox the Tyract", "Mover Eye", "Bale Eye")
    bout.do("use Xor Panoptibeam")
    assert "Telekinetic Beam" in bout.offers and "Wilting Visions" not in bout.offers


def test_the_stockade_holds_one_creature():
    bout = begun("Bred", "Bredbeddle")
    bout.do("use Bred Shadow")
    turn(bout, "Ada")
    bout.do("take stockade")
    turn(bout, "Bo")
    assert "restrained" in bout.effects("Ada") and "stockade" not in bout.offers


def test_being_slowed_between_two_petrifications_starts_the_count_again():
    bout = begun("Ada", "Medusa")
    bout.do("use Med Petrify Ada --tier 1", "done", "roll 10", "set Ada might 4")
    bout.do("use Med Petrify Ada --tier 3", "set Ada might 0", "use Med Petrify Ada --tier 3")
    assert bout.effects("Ada") == ["slowed", "stiffening", "restrained", "petrifying"]
    bout.do("next Ada --force", "done")
    assert "Turned to stone" not in bout.offers


def test_mass_petrify_keeps_to_those_named():
    bout = begun("Ada", "Medusa")
    bout.do("use Med Mass Bo", "take Mass --tier 1")
    assert ["restrained" in bout.effects(name) for name in ("Ada", "Bo")] == [False, True]


def test_the_wilds_heal_only_what_they_deal():
    bout = begun("Sham", "Shambling Mound")
    bout.do("damage 10 Sham", "use Sham Leeching", 'condition "acid immunity 3" Bo')
    turn(bout, "Bo")
    bout.do("take leeching")
    assert (lost(bout, "Bo"), lost(bout, "Shambling Mound")) == (1, 9)


def test_the_mound_cannot_engulf_the_large():
    bout = begun("Sham", "Shambling Mound", "Arixx")
    bout.do("use Sham Engulf Arixx Ada")
    assert ["engulfed" in bout.effects(name) for name in ("Arixx", "Ada")] == [False, True]


@pytest.mark.parametrize(
    ("name", "command"),
    [
        ("Hulking Brain", "use Hulking Four Ada --tier 2 --spend"),
        ("Count Rhodar von Glauer", "use Count Reactive Ada"),
        ("Medusa", "use Medusa Ssstop Ada --tier 1"),
        ("Servok Builder", "use Servok Sputter Ada --tier 1"),
        ("Shambling Mound", "use Shambling Engulf Ada"),
    ],
)
def test_malice_that_bought_only_a_resisted_potency_is_kept(name, command):
    bout = begun(f'"{name}"', name)
    bout.do("set Ada agility 5", "set Ada intuition 5", command)
    assert bout.state.count("malice") == 50


def test_a_recalled_spear_leaves_other_restraints():
    bout = begun("Ada", "Count Rhodar von Glauer")
    bout.do("use Count Spear Bo --tier 1", "condition restrained Bo --source Pal")
    turn(bout, "Count")
    bout.do("take Recall")
    assert bout.effects("Bo") == ["restrained"]


@pytest.mark.parametrize(
    ("name", "ability", "damage"),
    [
        ("Servok Miner", "Break", 14 + 10),
        ("Kingfissure Worm", "King's", 10 + 20),
        ("Fossil Cryptic", "Final", 9 + 4),
    ],
)
def test_a_fissure_deals_its_fall(name, ability, damage):
    bout = begun("Ada", name)
    bout.do(f'use "{name}" {ability} Ada --resist 2')
    assert lost(bout, "Ada") == damage


def test_the_prone_have_a_full_double_edge_on_the_arixx():
    bout = begun("Ada", "Arixx")
    bout.do("condition prone Ada", "use Ada Sword Arixx --roll 8")
    assert lost(bout, "Arixx") == 8


def test_transformations_add_up_and_end_together():
    bout = begun("Olothec", "Olothec")
    for part in ("Arms", "Legs"):
        bout.do("use Olothec Oozing Ada --tier 1", f"take {part}")
    turn(bout, "Ada")
    bout.do("use Ada Sword Olothec --roll 11 --edges 1")
    assert lost(bout, "Olothec") == 4 and "slowed" in bout.effects("Ada")
    bout.do("done", "roll 10", "next Bo --force")
    assert bout.effects("Ada") == []

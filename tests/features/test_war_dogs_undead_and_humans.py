"""War dogs, the undead, the lich, goblins, humans and animals, where a row once gave a wrong result."""

import pytest

from tests.features.bestiary import Bout
from tracker.model.errors import Refusal


def begun(*names):
    """On the turn of the first, which is `X` in a command. The second is `Y`."""
    bout = Bout(*names)
    do = bout.do

    def with_names(*commands):
        known = {letter: f'"{name}"' for letter, name in zip("XY", names, strict=False)}
        return do(*(" ".join(known.get(word, word) for word in it.split(" ")) for it in commands))

    bout.do = with_names
    bout.do("start foes", "malice 30", "next X")
    return bout


def next_round(bout):
    number = bout.state.round
    for one in list(bout.state.combatants.values()):
        if not (one.dead or bout.state.acted.get(one.id) or bout.state.active == one.id):
            bout.do(f'next "{one.name}" --force')
    bout.do("next Pal --force")
    assert bout.state.round == number + 1


def test_fire_for_effect_imposes_one_condition_on_all():
    bout = begun("War Dog Crucibite")
    bout.do('use X "Fire for Effect" Ada Bo', "take Slow", "roll 2", "roll 14")
    assert (bout.effects("Ada"), bout.effects("Bo")) == (["slowed"], ["slowed"])
    assert "Weaken them" not in bout.offers


def test_a_promoted_breaker_has_its_last_turn_and_then_dies():
    bout = begun("War Dog Crucibite", "War Dog Breaker")
    bout.do("use X Posthumous Y")
    assert "last gasp" in bout.effects("War Dog Breaker")
    bout.do("next Y --force", "done")
    assert bout["War Dog Breaker"]["state"] == "dead"


def test_a_squeeze_heals_only_what_it_deals():
    bout = begun("War Dog Amalgamite")
    bout.do("damage 15 X", 'condition "damage immunity 2" Ada', "use X Several Ada --tier 3 --spend")
    assert bout.health("War Dog Amalgamite") == [11]


def test_a_detonator_outlasts_its_thrower():
    bout = begun("War Dog Phosphorite")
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
    bout = begun(name)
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
    bout = begun(name)
    bout.do(f"condition {status} Ada", f"use X {use}")
    assert bout.health("Ada") == [200]


def test_the_tetrarch_pays_for_each_dolt():
    bout = begun("War Dog Tetrarch", "War Dog Crucibite")
    bout.do('use X "Get Them" Pal Y')
    assert bout.shown["malice"] == 28


def test_ash_clones_can_all_strike_one_hero():
    bout = begun("War Dog Blackcap")
    bout.do("use X Ashes", "take First Ada", "take Second Ada", "take Third Ada")
    assert bout.health("Ada") == [188]


def test_the_restrained_are_not_carried_off():
    bout = begun("War Dog Aerocite")
    bout.do("condition restrained Ada", "use X Dive Ada --tier 2 --spend")
    assert (bout.effects("Ada"), bout.shown["malice"]) == (["restrained"], 30)


def test_shield_warden_hinders_the_whole_ability():
    bout = begun("Castellan Hoplon")
    bout.do("use X Shield Bo --tier 1", "use Ada Boom X Pal --roll 12")
    assert bout.health("Pal") == [196]
    bout.do("use Ada Boom Pal --roll 12")
    assert bout.health("Pal") == [188]


def test_doru_sheds_nothing_unless_he_heals():
    bout = begun("Iron Champion Doru")
    bout.do("condition weakened X --until save --source Ada", "next Ada --force", "roll 2", "next X --force")
    assert "Scarless shrug" not in bout.offers


def test_a_war_dogs_best_test_earns_malice():
    bout = begun("Strategos Alkestis")
    before = bout.shown["malice"]
    bout.do("test X might --roll 19", "test X might --roll 3")
    assert bout.shown["malice"] == before + 1


def test_an_older_wound_earns_no_strikes():
    bout = begun("Strategos Alkestis")
    bout.do("use X Houndgun Ada --tier 1", "set Ada might 6", "use X Houndgun Ada --tier 1 --spend")
    assert "Houndgun and Houndblade" not in bout.offers


def test_a_resisted_soulstorm_binds_nobody():
    bout = begun("Soulbinder Psyche")
    bout.do("use X Soulstorm Ada --tier 1", "set Ada presence 5", "use X Soulstorm Ada --tier 1 --spend")
    assert bout.effects("Ada") == ["weakened"]


def test_grasping_arms_catch_the_undead_too():
    bout = begun("Zombie", "Ghoul")
    bout.do('use X "The Grasping"', "next Y --force", "next Ada --force", "take grasping")
    assert bout.health("Ghoul") == [10]


def test_rot_counts_only_the_damage_taken():
    bout = begun("Zombie")
    bout.do("use X Clobber Ada --tier 3", 'condition "corruption immunity 1" Ada', "next Ada")
    assert next(it for it in bout.state.combatants.values() if it.name == "Ada").count("flesh rot") == 1


def test_a_victim_rises_though_its_killer_is_gone():
    bout = begun("Wraith")
    bout.do("set Ada health =-98", "use X Chilling Ada --tier 1", "take Chilling", "damage 99 X")
    next_round(bout)
    assert bout.health("Ghoul Craver") == [8]


def test_the_horde_comes_though_its_caller_is_gone():
    bout = begun("Zombie")
    bout.do("use X Ravenous", "damage 99 X --type fire")
    next_round(bout)
    bout.do("take ravenous")
    assert bout["Rotting Zombie"]["side"] == "foes"


def test_both_heads_are_knocked_with_a_double_edge():
    bout = begun("Giant Zombie")
    bout.do("use X Rotten Ada Bo --tier 2", "take Knocking Ada Bo --roll 3")
    assert bout.health("Ada", "Bo") == [172, 172]


def test_bindings_are_spent_by_the_next_ability_with_or_without_a_potency():
    bout = begun("Mummy")
    assert "Blast of Mummy Dust" not in bout.offers
    bout.do('use X "Blood Hunger" Ada')
    assert "wrapped" in bout.effects("Ada")
    bout.do('use X "Free Strike" Ada')
    assert "wrapped" not in bout.effects("Ada")


def test_a_latecomer_ruptures():
    bout = begun("Vampire")
    bout.do("use X Necrotic", "add Undead --health 5", "damage 99 Undead", "take rupturing Ada")
    assert bout.health("Ada") == [192]


def test_fear_of_the_mournling_dies_with_it():
    bout = begun("Dirt Mournling")
    bout.do("use X Mourning Ada --tier 1", "damage 99 X --type fire")
    assert bout.effects("Ada") == []


def test_any_grab_of_the_bonecage_is_hard_to_escape():
    bout = begun("Bonecage")
    bout.do("use X Grab Ada --tier 3")
    assert "double bane" in bout.do('use Ada "Escape Grab" --roll 12')


def test_shamblers_shield_one_another():
    bout = begun("Giant Shambler Zombie")
    bout.do("use Ada Sword X --tier 2", "take Meat")
    assert bout.health("Giant Shambler Zombie") == [63]


def test_each_free_strike_of_a_knight_earns_one_more():
    bout = begun("Skeleton Knight")
    bout.do('use X "Free Strike" Ada', "take More Ada")
    assert "More Swings" not in bout.offers
    bout.do('use X "Free Strike" Bo', "take More Bo")
    assert bout.health("Ada", "Bo") == [192, 192]


def test_the_glare_ends_no_other_restraint():
    bout = Bout("Lich")
    bout.do("start foes", "take Glare Ada", "condition restrained Ada --until eot --source Pal")
    bout.do("next Lich", "done")
    assert bout.effects("Ada") == ["glared at", "restrained"]


def test_the_invisible_lich_is_hard_to_strike():
    bout = begun("Lich")
    bout.do("use X Cloud Ada", "use Bo Sword X --roll 12")
    assert bout.health("Lich") == [646]


def test_the_lich_feeds_only_on_the_frightened():
    bout = begun("Lich")
    bout.do("use X Arms Ada Bo --tier 1", "damage 100 X", "clear frightened Bo", "done")
    assert bout.health("Lich") == [560]


def test_goblins_stab_each_enemy_by_its_own_count():
    bout = begun("Goblin Warrior")
    bout.do('use X "Tiny Stabs"', 'take "Goblins Stab" --number 3', 'take "Goblins Stab" --number 1')
    assert bout.health("Ada", "Bo") == [197, 199]


def test_a_charging_worg_gives_its_rider_an_edge_on_any_melee_strike():
    bout = begun("Worg")
    bout.do("use X Bite Ada --tier 1", "take Mounted Pal", "use Pal Sword Bo --roll 10")
    assert bout.health("Bo") == [192]


def test_an_animal_negates_a_bane_target_by_target():
    bout = begun("Animal")
    bout.do(
        "condition restrained Bo", "condition weakened X", "use X Natural Ada Bo --roll 11", "take Nature"
    )
    assert bout.health("Ada", "Bo") == [191, 191]


def test_only_a_quick_strike_gains_from_hiding():
    bout = begun("Predator A")
    bout.do("use X Hide", "next Ada", 'use X "Free Strike" Ada')
    assert bout.health("Ada") == [195]


def test_only_the_artillery_named_shoots():
    bout = begun("Human Bandit Chief", "Human Trickshot", "Human Archer")
    bout.do("use X Shoot! Y")
    assert bout.offers.count("Free Strike") == 1


def test_a_latecomer_can_form_up():
    bout = begun("Human Bandit Chief")
    bout.do("use X Form", "add Straggler --health 50", "damage 5 Straggler", "take formed")
    assert bout.health("Straggler") == [47]


def test_kneel_as_a_burst_has_no_edge_against_the_prone():
    bout = begun("Human Bandit Chief")
    bout.do("condition prone Ada")
    assert "tier 1 on Ada" in bout.do("use X Kneel Ada --spend --roll 8")


def test_only_a_save_ends_a_conditioned_grab():
    bout = begun("War Dog Ground Commander")
    bout.do("use X Conditioning Ada --tier 1 --spend", "take Conditioned", "next Ada")
    with pytest.raises(Refusal, match="conditioned"):
        bout.do('use Ada "Escape Grab"')
    bout.do("done", "roll 9")
    assert (bout.effects("Ada"), bout.pending) == ([], [])


def test_leaving_the_spirits_ends_no_other_weakness():
    bout = begun("Faded Echo Spirit")
    bout.do(
        "condition weakened Ada --source Pal",
        "use X Hollow Ada --tier 2",
        "next Ada",
        "done",
        "take hollowed",
    )
    assert bout.effects("Ada") == ["weakened"]


def test_a_haunt_is_unharmed_by_walls():
    bout = begun("Haunt")
    bout.do("slam X 3")
    assert bout.health("Haunt") == [40]


def test_a_cry_of_havoc_ends_every_effect():
    bout = begun("Castellan Hoplon")
    bout.do("condition slowed X --until save --source Ada", "condition weakened X --until eot --source Ada")
    bout.do("use X Cry Ada --tier 1")
    assert bout.effects("Castellan Hoplon") == ["+15 damage on strikes"]


def test_the_vampire_lord_sheds_only_what_a_save_ends():
    bout = begun("Vampire Lord")
    bout.do("condition slowed X --until save --source Ada", "condition weakened X --until eot --source Ada")
    bout.do("use X Crimson Ada --tier 1", "take Shed")
    assert bout.effects("Vampire Lord") == ["weakened", "blood scent"]

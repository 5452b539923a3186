import pytest

from tests.features.bestiary import Bout
from tests.features.steps import acting, next_round
from tracker.model.errors import Refusal, TrackerError


def test_a_zombie_gets_up_once_and_never_from_fire():
    bout = Bout("Zombie")
    bout.do("start", "damage 99 Zombie")
    assert (bout.health("Zombie"), bout.effects("Zombie")) == ([10], ["prone"])
    bout.do("damage 99 Zombie")
    assert bout["Zombie"]["state"] == "dead"

    burnt = Bout("Zombie")
    burnt.do("start", "damage 99 Zombie --type fire")
    assert burnt["Zombie"]["state"] == "dead"


def test_a_free_strike_uses_up_celerity():
    bout = acting("Vampire Spawn")
    bout.do("use X Vampiric", 'use X "Free Strike" Bo', "use X Exs Ada --roll 7")
    assert bout.health("Ada") == [195]


def test_bloodthirst_is_offered_only_once_somebody_bleeds():
    bout = acting("Vampire Lord")
    bout.do("use X Crimson Ada --roll 6")
    assert "Lord's Bloodthirst" not in bout.offers
    bout.do("use X Crimson Bo --roll 6", "take Lord")
    assert bout.health("Ada", "Bo") == [187, 179]


def test_breath_returns_as_the_grab_ends():
    bout = acting("Koptourok")
    bout.do("use X Choking Ada --tier 2", "next Ada", "use Ada Escape --tier 3")
    assert bout.effects("Ada") == []


@pytest.mark.parametrize(
    ("name", "use", "offer", "left"),
    [
        ("Ghoul", "Leap", "Leap", 199),
        ("Decrepit Skeleton", '"Bone Bow" Ada --tier 1', "Bone", 199),
        ("Haunt", "Lash Ada --tier 1", "Lash", 196),
    ],
)
def test_a_rider_for_one_creature_reaches_one(name, use, offer, left):
    bout = acting(name, malice=30)
    bout.do(f"use X {use}")
    with pytest.raises(Refusal, match="1 at most"):
        bout.do(f"take {offer} Ada Bo")
    bout.do(f"take {offer} Bo")
    assert bout.health("Bo") == [left]


def test_a_ghoul_cannot_fell_a_large_enemy():
    bout = acting("Ghoul", malice=30)
    with pytest.raises(TrackerError, match="not Bo"):
        bout.do("set Bo size 2", "use X Leap", "take Leap Bo")


def test_bone_shards_cut_once():
    bout = acting("Skeleton")
    bout.do('use X "Bone Shards" Ada --tier 1', "next Ada", "take splintered")
    assert (bout.health("Ada"), bout.effects("Ada")) == ([194], [])


def test_an_embrace_heals_half_of_all_its_damage():
    bout = acting("Vampire Lord")
    bout.do("damage 100 X", "use X Crimson Ada Bo --tier 1 --spend")
    assert bout.health("Vampire Lord") == [113]


def test_a_bonecage_resists_its_captives_abilities_but_not_a_fall():
    bout = acting("Bonecage")
    bout.do("use X Ribcage Ada --tier 3", "next Ada", "use Ada Sword X --tier 2", "fall X 8")
    assert bout.health("Bonecage") == [55 - 3 - 16]


def test_a_mummy_lord_surfaces_once():
    bout = acting("Mummy Lord")
    next_round(bout)
    bout.do("done", "use X Land", "next X --force", "take tunnelling Ada --tier 2")
    assert "tunnelling" not in bout.offers


def test_a_wail_outlasts_the_fight_only_for_those_it_still_frightens():
    bout = acting("Flesh Mournling")
    bout.do("use X Horrid Ada Bo --tier 2", "next Ada", "done", "roll 9", "end")
    assert (bout.effects("Ada"), bout.effects("Bo")) == ([], ["unnerved"])


def test_a_spawn_drinks_only_the_corruption_that_gets_through():
    bout = acting("Vampire Spawn")
    bout.do("damage 20 X", 'condition "corruption immunity 2" Ada', "use X Exs Ada --tier 1 --spend")
    assert bout.health("Vampire Spawn") == [10]
    bout.do("take Exs --number 1")
    assert bout.health("Vampire Spawn") == [11]


@pytest.mark.parametrize("name", ["Ghoul", "Zombie"])
def test_one_that_bleeds_out_stays_down(name):
    bout = acting(name)
    bout.do("condition bleeding X", "set X health 1", 'use X "Free Strike" Ada', "roll 3")
    assert bout[name]["state"] == "dead"


def test_each_mummy_spends_its_own_bindings():
    bout = acting("Ghoul", "Mummy", "Mummy")
    bout.do('use "Mummy 1" Accursed Ada --tier 1', 'use "Mummy 2" Accursed Ada --tier 1')
    bout.do('use "Mummy 2" "Free Strike" Ada')
    assert "+1 potency" in bout.do('use "Mummy 1" Eldritch Ada --tier 1')


def test_a_clobbered_hero_rots_in_a_later_grab():
    bout = acting("Zombie")
    bout.do("use X Clobber Ada --tier 1", "use X Grab Ada --tier 3", "next Ada", "take Festering")
    assert bout.health("Ada") == [194]


def test_a_stopped_heart_hinders_the_whole_ability():
    bout = acting("Lithgekh")
    bout.do("use X Heartstopper Ada --tier 1", "use Ada Boom X Pal --roll 12", "take heart")
    assert bout.health("Pal") == [196]


def test_heads_are_not_knocked_for_a_free_strike():
    bout = acting("Giant Zombie")
    bout.do("use X Rotten Ada Bo --tier 2", "decline Knocking", 'use X "Free Strike" Ada')
    assert "Knocking Heads" not in bout.offers


def test_each_sacrificed_minion_dies():
    bout = acting("Vampire Lord", "Blood-Starved Vampire")
    bout.do("use X Sacrifice Blood*2")
    next_round(bout)
    bout.do("take Sacrificed Blood*2")
    assert bout.health("Blood-Starved Vampire") == [24]


def test_only_those_whom_the_breath_hurts_are_weakened():
    bout = acting("Koptourok")
    bout.do('condition "corruption immunity 9" Bo', "damage 20 X", "take Exhale Ada Bo")
    assert ["weakened" in bout.effects(it) for it in ("Ada", "Bo")] == [True, False]


def test_grasping_arms_catch_the_undead_too():
    bout = acting("Zombie", "Ghoul")
    bout.do('use X "The Grasping"', "next Y --force", "next Ada --force", "take grasping")
    assert bout.health("Ghoul") == [10]


def test_rot_counts_only_the_damage_taken():
    bout = acting("Zombie")
    bout.do("use X Clobber Ada --tier 3", 'condition "corruption immunity 1" Ada', "next Ada")
    assert next(it for it in bout.state.combatants.values() if it.name == "Ada").count("flesh rot") == 1


def test_a_victim_rises_though_its_killer_is_gone():
    bout = acting("Wraith")
    bout.do("set Ada health =-98", "use X Chilling Ada --tier 1", "take Chilling", "damage 99 X")
    next_round(bout)
    assert bout.health("Ghoul Craver") == [8]


def test_the_horde_comes_though_its_caller_is_gone():
    bout = acting("Zombie")
    bout.do("use X Ravenous", "damage 99 X --type fire")
    next_round(bout)
    bout.do("take ravenous")
    assert bout["Rotting Zombie"]["side"] == "foes"


def test_both_heads_are_knocked_with_a_double_edge():
    bout = acting("Giant Zombie")
    bout.do("use X Rotten Ada Bo --tier 2", "take Knocking Ada Bo --roll 3")
    assert bout.health("Ada", "Bo") == [172, 172]


def test_bindings_are_spent_by_the_next_ability_with_or_without_a_potency():
    bout = acting("Mummy")
    assert "Blast of Mummy Dust" not in bout.offers
    bout.do('use X "Blood Hunger" Ada')
    assert "wrapped" in bout.effects("Ada")
    bout.do('use X "Free Strike" Ada')
    assert "wrapped" not in bout.effects("Ada")


def test_a_latecomer_ruptures():
    bout = acting("Vampire")
    bout.do("use X Necrotic", "add Undead --health 5", "damage 99 Undead", "take rupturing Ada")
    assert bout.health("Ada") == [192]


def test_fear_of_the_mournling_dies_with_it():
    bout = acting("Dirt Mournling")
    bout.do("use X Mourning Ada --tier 1", "damage 99 X --type fire")
    assert bout.effects("Ada") == []


def test_any_grab_of_the_bonecage_is_hard_to_escape():
    bout = acting("Bonecage")
    bout.do("use X Grab Ada --tier 3")
    assert "double bane" in bout.do('use Ada "Escape Grab" --roll 12')


def test_shamblers_shield_one_another():
    bout = acting("Giant Shambler Zombie")
    bout.do("use Ada Sword X --tier 2", "take Meat")
    assert bout.health("Giant Shambler Zombie") == [63]


def test_each_free_strike_of_a_knight_earns_one_more():
    bout = acting("Skeleton Knight")
    bout.do('use X "Free Strike" Ada', "take More Ada")
    assert "More Swings" not in bout.offers
    bout.do('use X "Free Strike" Bo', "take More Bo")
    assert bout.health("Ada", "Bo") == [192, 192]


def test_leaving_the_spirits_ends_no_other_weakness():
    bout = acting("Faded Echo Spirit")
    bout.do(
        "condition weakened Ada --source Pal",
        "use X Hollow Ada --tier 2",
        "next Ada",
        "done",
        "take hollowed",
    )
    assert bout.effects("Ada") == ["weakened"]


def test_a_haunt_is_unharmed_by_walls():
    bout = acting("Haunt")
    bout.do("slam X 3")
    assert bout.health("Haunt") == [40]


def test_the_vampire_lord_sheds_only_what_a_save_ends():
    bout = acting("Vampire Lord")
    bout.do("condition slowed X --until save --source Ada", "condition weakened X --until eot --source Ada")
    bout.do("use X Crimson Ada --tier 1", "take Shed")
    assert bout.effects("Vampire Lord") == ["weakened", "blood scent"]


@pytest.mark.parametrize(
    ("name", "ability", "condition"),
    [
        ("Lithgekh", "Heartstopper", "frightened"),
        ("Mummy Lord", "Binding", "frightened"),
        ("Mummy Lord", "Accursed", "bleeding"),
        ("Dirt Mournling", "Mourning", "frightened"),
        ("Flesh Mournling", "Horrid", "frightened"),
        ("Faded Echo Spirit", "Hollow", "weakened"),
        ("Zombie", "Clobber", "grabbed"),
        ("Haunt", "Crushing", "prone"),
    ],
)
def test_a_rider_stays_only_with_its_condition(name, ability, condition):
    bout = acting(name)
    bout.do(f'hit "immune {condition}" Ada', f"use X {ability} Ada Bo --tier 3 --force")
    assert (bout.effects("Ada"), len(bout.effects("Bo"))) == ([f"immune {condition}"], 2)


@pytest.mark.parametrize(
    ("name", "ability"),
    [
        ("Lithgekh", "Heartstopper"),
        ("Flesh Mournling", "Horrid"),
        ("Koptourok", "Choking"),
        ("Zombie", "Clobber"),
    ],
)
def test_a_new_source_takes_over_the_rider_too(name, ability):
    bout = acting("Ghoul", name, name)
    bout.do(*(f'use "{name} {copy}" {ability} Ada --tier 3' for copy in (1, 2)), "next Ada")
    assert len(bout.effects("Ada")) == 2


def test_a_rider_needs_no_save_once_another_fear_replaces_its_own():
    bout = acting("Lithgekh")
    bout.do("use X Heartstopper Ada --tier 1", 'hit "frightened (EoT)" Ada --source Pal', "next Ada")
    assert bout.effects("Ada") == ["frightened"]


def test_a_specter_pays_to_raise_one_who_resists():
    bout = acting("Specter", malice=10)
    bout.do("set Bo presence 5", "set Bo health =-99", "use X Decaying Bo --tier 1 --spend")
    assert (bout.state.count("malice"), "Specter Rises" in bout.offers) == (8, True)


def test_a_squads_second_swings_earn_no_third():
    bout = acting("Skeleton Knight")
    bout.do('use X "Free Strike" Ada*2 Bo', "take More Ada*2 Bo")
    assert (bout.health("Ada", "Bo"), "More Swings" in bout.offers) == ([184, 192], False)


@pytest.mark.parametrize(
    ("name", "ability", "left"),
    [("Hollowbone Launcher", "Hollowbone", 196), ("Decrepit Skeleton", '"Bone Bow"', 198)],
)
def test_a_squads_shot_splashes_for_each_target(name, ability, left):
    bout = acting(name)
    bout.do(f"use X {ability} Ada Bo --tier 1", f"take {ability} Pal", f"take {ability} Pal")
    assert bout.health("Pal") == [left]


def test_a_blast_follows_the_bindings_and_spends_them():
    bout = acting("Mummy")
    bout.do("use X Accursed Ada --tier 3", "take Blast")
    assert (bout.health("Ada"), bout.effects("Ada")) == ([182], ["restrained"])


def test_a_moving_haunt_is_hard_to_strike():
    bout = acting("Haunt")
    bout.do("use Ada Sword X --roll 12", "take Invisible")
    assert bout.health("Haunt") == [36]


def test_each_shade_passes_through():
    bout = acting("Shade")
    bout.do("take Shadow Ada", "take Shadow Ada")
    assert bout.health("Ada") == [198]


def test_a_death_tax_kills_only_the_minions_that_it_catches():
    bout = acting("Bonecage")
    bout.do("add Rat --minion --count 4 --health 2 --side heroes", 'use X "Death Tax" Rat*2 --tier 1')
    assert bout.health("Rat") == [4]

"""Rivals, giants, hobgoblins, gnolls, orcs, bugbears and ogres."""

import pytest

from tests.features.bestiary import Bout
from tracker.model.errors import Refusal


def opened(*names, level=None):
    """In the first one's turn, with Malice to spend."""
    bout = Bout(*names, level=level)
    bout.do("start foes", "malice 40", f'next "{names[0]}"')
    return bout


@pytest.mark.parametrize(
    ("name", "ability", "status"),
    [
        ("Gnoll Abyssal Archer", "Archer's Cackletongue", "edge on strikes"),
        ("Gnoll Carnage", "Carnage's Cackletongue", "+3 damage on strikes"),
        ("Orc Godcaller", "Rallying Ostinato", "sure footed"),
        ("Orc Warleader", "Lockdown", "locking down"),
    ],
)
def test_what_is_for_self_and_allies_reaches_its_user(name, ability, status):
    bout = opened(name)
    bout.do(f'use "{name}" "{ability}" Pal')
    assert (bout.effects(name), bout.effects("Pal")) == ([status], [status])


@pytest.mark.parametrize(
    ("name", "ability"), [("Hobgoblin Bloodlord", "Advance!"), ("Hobgoblin War Mage", "Enchantments")]
)
def test_a_squad_among_the_targets_costs_nobody_their_temporary_stamina(name, ability):
    bout = opened(name, "Hobgoblin Recruit")
    bout.do(f'use "{name}" {ability} Pal "Hobgoblin Recruit"', "damage 11 Pal")
    assert bout.health("Pal") == [199]


def test_forward_assault_sharpens_only_the_ability_that_it_grants():
    bout = opened("Rival Tactician", level=10)
    bout.do("use Rival Forward Ada --tier 1 --spend", "take Forward Pal", "take Sword Bo --roll 10")
    bout.do("use Pal Sword Bo --roll 10")
    assert bout.health("Bo") == [200 - 8 - 4]


def test_a_shadows_spend_tells_of_its_teleport():
    assert "teleport 5" in opened("Rival Shadow", level=2).do("use Rival Swift Ada --tier 1 --spend")


def test_a_dazed_rival_does_not_work_as_one():
    bout = opened("Rival Fury", "Rival Null", level=2)
    bout.do('use "Rival Fury" Work', 'condition dazed "Rival Null"', 'use Ada Sword "Rival Fury" --roll 12')
    assert "as one" not in bout.offers


def test_aiding_an_attack_calls_no_shots():
    bout = opened("Rival Fury", "Rival Null", level=2)
    bout.do('use "Rival Fury" Calling', 'use "Rival Fury" Aid Ada')
    assert "calling shots" not in bout.offers


def test_vines_slow_at_once_and_between_turns():
    bout = opened("Rival Elementalist", level=10)
    bout.do('use Rival "The World Consumes" Ada')
    assert bout.effects("Ada") == ["slowed"]
    bout.do("next Ada", "done", "take caustic")
    assert bout.effects("Ada") == ["slowed", "restrained"]


def test_a_rune_pushes_less_far_whoever_resists_a_lowered_potency():
    bout = opened("Basalt Stone Giant")
    bout.do("use Ada Sword Basalt --tier 2")
    assert "Bo: push 3" in bout.do("take Resonate Bo --potency -9")


def test_those_set_alight_burn_on_after_the_chief_is_dead():
    bout = opened("Fire Giant Chief")
    bout.do("done", "use Fire Forward! Pal", "take Free Ada --who Pal", "damage 999 Fire", "next Ada")
    assert 191 <= bout["Ada"]["health"] <= 196


def test_a_mosstooth_swings_one_of_those_that_its_squad_holds():
    bout = opened("Hill Giant Mosstooth")
    bout.do("use Hill Swing Ada Bo --tier 3", "use Hill Swing Pal --tier 1 --force")
    bout.rejects("take Swung", "needs a target")
    bout.do("take Swung Bo")
    assert (bout.effects("Ada"), bout.effects("Bo")) == (["grabbed"], ["prone"])


def test_a_clobberers_spend_replaces_its_grab():
    bout = opened("Hill Giant Clobberer")
    bout.do("next Ada", "take You --spend", "roll 14", "take Smashed")
    assert (bout.health("Ada"), bout.effects("Ada")) == ([195], ["prone", "can't stand"])


def test_crags_hurt_whoever_is_pushed_through_them():
    bout = opened("Granite Stone Giant")
    bout.do("use Granite Crag Ada --tier 1", "take crags --number 2")
    assert bout.health("Ada") == [200 - 6 - 6]


def test_standing_up_is_no_ability_that_a_dare_punishes():
    bout = opened("Hobgoblin Hell Trooper")
    bout.do("use Hob Fight Ada", "condition prone Ada", "next Ada", "use Ada Stand")
    assert bout.health("Ada") == [200]


def test_one_already_judged_who_resists_the_glare_takes_its_damage():
    bout = opened("Hobgoblin Redglare")
    bout.do("use Hob Glare Ada --tier 3", "use Hob Glare Ada --tier 2 --potency -9 --force")
    assert bout.health("Ada") == [190]


def test_a_siphon_halves_the_damage_to_every_target():
    bout = opened("Hobgoblin War Mage")
    bout.do("damage 50 Hob", "use Ada Zap Bo Pal --tier 2", "take Magic")
    assert bout.health("Bo", "Pal", "Hobgoblin War Mage") == [196, 196, 78]


def test_a_stings_weakness_goes_with_its_condition():
    bout = opened("Slaughter Demon")
    bout.do("use Slaughter Tail Ada --tier 1", "damage 1 Ada", "clear weakened Ada", "damage 1 Ada")
    assert bout.health("Ada") == [200 - 10 - 4 - 1]


def test_a_soul_burn_stops_spreading_with_its_condition():
    bout = opened("Hobgoblin Burning Witch")
    bout.do("use Hob Soul Ada --tier 1 --spend --type fire", "clear weakened Ada", "next Bo")
    assert "soul burned" not in bout.offers


def test_ogres_lose_their_edge_once_another_frightens_the_target():
    bout = opened("Ogre Juggernaut")
    bout.do("use Ogre Horrible Ada --tier 1", "condition frightened Ada --source Pal")
    assert "edge" not in bout.do("use Ogre Pitchfork Ada --roll 10")


def test_allies_strike_after_a_shield_smash_only_at_the_prone():
    bout = opened("Hobgoblin Grandguard")
    bout.do("use Hob Tower Ada --tier 1 --spend")
    assert "Tower Shield Smash" not in bout.offers


def test_gnolls_felled_by_one_blast_do_not_avenge_each_other():
    bout = opened("Gnoll Marauder", "Gnoll Bonesplitter")
    both = '"Gnoll Marauder" "Gnoll Bonesplitter"'
    bout.do(f"damage 15 {both}", f"use Ada Boom {both} --tier 3")
    assert "Death Frenzy" not in bout.offers


def test_a_snare_outlasts_the_gnoll_that_set_it():
    bout = opened("Gnoll Marauder")
    bout.do('use Gnoll "Iron Jaws"', "damage 99 Gnoll", "next Ada")
    assert "iron snare" in bout.offers


def test_laughter_reaches_a_latecomer():
    bout = opened("Gnoll Marauder")
    bout.do("use Gnoll Echoes", "add Cy --side heroes", "next Cy")
    assert bout.effects("Cy") == ["echoing laughter"]


def test_a_rampage_covers_a_latecomer_and_adds_nothing_to_a_malice_feature():
    bout = opened("Ogre Goon")
    bout.do('use "Ogre Goon" Rampage', 'use "Ogre Goon" Shockwave Ada --force', "roll 3")
    bout.do('add "Stray Ogre" --health 80', "damage 10 Stray")
    assert bout.health("Ada", "Stray Ogre") == [195, 75]


def test_a_bane_takes_a_wild_slam_down_a_tier():
    bout = opened("Cyclops")
    bout.do("use Cyclops Wild Ada --roll 10 --banes 1")
    assert (bout.health("Ada"), bout.effects("Ada")) == ([190], [])


def test_a_motes_push_is_a_choice():
    bout = opened("Orc Bloodspark")
    assert "Ada: push" not in bout.do("use Orc Explosive Ada --tier 3")
    assert "Ada: push 4" in bout.do("take Explosive")


def test_the_great_fear_is_a_potency():
    bout = opened("Bugbear Channeler")
    bout.do("use Bugbear Show", "use Pal Sword Ada Bo --tier 1 --potency Bo=-9")
    assert (bout.effects("Ada"), bout.effects("Bo")) == (["frightened"], [])


def test_a_throw_lets_go():
    bout = opened("Bugbear Channeler")
    bout.do("condition grabbed Ada --source Bugbear", "use Bugbear Throw Ada", "take Throw")
    assert bout.effects("Ada") == []


def test_a_second_haymaker_in_a_turn_grabs_too():
    bout = opened("Bugbear Roughneck")
    for hero in ("Ada", "Bo"):
        bout.do(f"use Bugbear Haymaker {hero} --tier 2 --force", f'take "Haymaker (grab)" {hero}')
    assert bout.effects("Bo") == ["grabbed"]


def test_loot_frightens_one_whom_its_fire_does_not_hurt():
    bout = opened("Rival Fury", level=2)
    bout.do('condition "fire immunity 50" Ada', "use Rival Check Ada --type fire", "roll 3")
    assert (bout.health("Ada"), "frightened" in bout.effects("Ada")) == ([200], True)


def test_a_bursts_weakness_is_of_its_damage_type():
    bout = opened("Orc Eye of Grole")
    bout.do("use Orc Power Ada --tier 1 --type cold")
    assert bout.effects("Ada") == ["cold weakness 3"]


def test_a_guardian_inside_the_blast_is_hit_once():
    bout = opened("Fire Giant Red Fist")
    bout.do("use Ada Boom Fire Pal --tier 2", "take Guardian")
    assert bout.health("Fire Giant Red Fist", "Pal") == [232, 200]


def test_a_veil_on_one_minion_does_not_hide_its_squad():
    bout = opened("Bugbear Channeler", "Bugbear Mob")
    strike = 'use Ada Sword "Bugbear Mob" --tier 2 --force'
    bout.do(strike, 'take "Shadow Veil"', strike)
    assert bout.health("Bugbear Mob") == [40 - 4 - 8]


def test_a_furnace_adds_for_each_brandbearer():
    bout = opened("Hobgoblin Brandbearer")
    bout.do("use Hob Searing Ada --tier 1", "take Open --number 3")
    assert bout.health("Ada") == [200 - 2 - 3]


def test_the_strangled_use_no_magic():
    bout = opened("Orc Garotter")
    bout.do("use Orc Strangle Ada --tier 3")
    with pytest.raises(Refusal, match="strangled"):
        bout.do("use Ada Zap Orc --tier 1")

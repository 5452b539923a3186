"""Gnolls, orcs, ogres, humans, devils and beasts: in pairs, in squads, and after a status has ended."""

import pytest

from tests.features.bestiary import Bout
from tracker.model.errors import Refusal


def opened(*names):
    """In the first one's turn, with Malice to spend."""
    bout = Bout(*names)
    bout.do("start foes", "malice 40")
    bout.do(
        f'next "{next(it["name"] for it in bout.shown["combatants"] if it["name"].startswith(names[0]))}"'
    )
    return bout


def test_each_blitzer_that_falls_strikes():
    bout = opened("Orc Blitzer")
    bout.do("damage 8 Orc", "take Bloodfire Ada", "take Bloodfire Ada")
    assert bout.health("Ada") == [198]


def test_a_squad_that_buys_a_bloodpool_loses_one_minion():
    bout = opened("Abyssal Hyena")
    bout.do("use Abyssal Bloodpool", "take Bloodpool Abyssal")
    assert bout.health("Abyssal Hyena") == [21]


def test_a_second_snare_outlasts_the_first():
    bout = opened("Gnoll Marauder")
    bout.do('use Gnoll "Iron Jaws"', 'use Gnoll "Iron Jaws" --force', "next Ada", "take Iron --tier 3")
    bout.do("next Bo --force", "take Iron --tier 1")
    assert bout.health("Bo") == [194] and not bout.state.scene


def test_a_charge_is_for_both_targets_and_a_vengeful_one_needs_no_asking():
    bout = opened("Tusker Demon")
    bout.do("use Tusker Gore Ada Bo --tier 1", "take Gore")
    assert bout.health("Ada", "Bo") == [189, 189]
    bout.do("next Ada", "use Ada Sword Tusker --tier 1", "take Vengeful --tier 1")
    assert bout.health("Ada") == [178] and "Trample" in bout.offers and not bout.effects("Tusker Demon")


def test_a_cacklers_ally_is_spared_only_the_damage():
    bout = opened("Gnoll Cackler")
    bout.do("use Gnoll Moment Pal --tier 3")
    assert (bout.health("Pal"), bout.effects("Pal")) == ([200], ["owes signature"])


@pytest.mark.parametrize(
    ("name", "ability", "spared"),
    [
        ("Gnoll Carnage", "Deepest", "Ada"),
        ("Scyza", "Sandstorm", "Pal"),
        ("Ogre Goon", "Shockwave", "Ogre Goon"),
    ],
)
def test_an_area_passes_over_those_whom_it_is_not_for(name, ability, spared):
    bout = opened(name)
    before = bout.health(spared)
    bout.do(f'use "{name}" {ability} "{spared}" Bo --tier 1')
    assert (bout.health(spared), bout.effects(spared)) == (before, [])


def test_an_enemys_failed_test_is_no_cause_for_a_courtesy_call():
    bout = opened("Scyza", "Orc Warleader")
    bout.do("use Scyza Sandstorm Ada --tier 1")
    assert "Courtesy Call" not in bout.offers
    bout.do("use Scyza Whiptail Ada --tier 1")
    assert "Courtesy Call" in bout.offers


def test_a_clubs_extra_damage_meets_immunity_with_the_slam():
    bout = opened("Ogre Goon")
    bout.do('hit "damage immunity 2" Ada', "use Ogre Club Ada --tier 1", "slam Ada 3", "take clubbed")
    assert bout.health("Ada") == [200 - (7 - 2) - (5 + 4 - 2)]


def test_a_thrown_creature_is_no_longer_held():
    bout = opened("Human Brawler")
    bout.do("use Human Haymaker Ada --tier 3", "use Human Throw Ada", "take Throw")
    assert bout.effects("Ada") == []


def test_a_minion_has_no_alchemical_device():
    with pytest.raises(Refusal, match="cannot use"):
        opened("Human Guard").do("use Human Alchemical Ada --tier 1")


@pytest.mark.parametrize(
    ("name", "ability", "left"),
    [("Manticore", "Tail", "weakened"), ("Devil High Judge", "Infernal", "decreed")],
)
def test_a_spend_ends_with_the_save_and_does_not_come_back_unbought(name, ability, left):
    bout = opened(name)
    use = f'use "{name}" {ability} Ada --tier 2'
    bout.do(f"{use} --spend", "next Ada", "done", "roll 9", use)
    assert bout.effects("Ada") == [left]


def test_soured_poison_outlives_the_manticore():
    bout = opened("Manticore")
    bout.do(
        "use Manticore Tail Ada --tier 2", "use Manticore Debilitating", "damage 400 Manticore", "next Ada"
    )
    assert bout.health("Ada") == [200 - 15 - 3]


def test_two_fires_burn_once():
    bout = opened("Devil Jurist", "Gnoll Abyssal Summoner")
    bout.do("use Devil Fire Ada --tier 3", "use Gnoll Flame Ada --tier 3")
    assert bout.do("next Ada").count("fire, burning") == 1


def test_a_wyverns_rage_is_a_taunt_like_any_other():
    bout = opened("Wyvern Predator", "Devil Legate")
    bout.do("use Devil Law Ada", "use Wyvern Overflowing Ada --tier 1")
    assert bout.effects("Ada") == ["enraged", "reckless"]
    assert "double edge" in bout.do("use Pal Sword Ada --roll 5")
    bout.do("use Devil Law Ada")
    assert bout.effects("Ada") == ["taunted"]


def test_two_basilisks_petrify_no_sooner_than_one():
    bout = opened("Basilisk", "Basilisk")
    bout.do(*(f'use "Basilisk {nth}" Petrifying Ada --tier 1' for nth in (1, 2)), "next Ada", "done")
    assert "Petrified" not in bout.offers


def test_the_stone_can_be_cut_away_once_the_basilisk_is_dead():
    bout = opened("Basilisk")
    bout.do("use Basilisk Petrifying Ada --tier 1", "damage 99 Basilisk", "next Bo", "take Cut")
    assert (bout.health("Ada"), bout.effects("Ada")) == ([192], [])

"""Dragons, demons and draconians, where a feature is used twice, by two, or should not act at all."""

from tests.features.bestiary import Bout
from tests.features.test_dragons_and_demons import fight

BOOKS = "forge-steel-more/sourcebooks"


def lair(dragon, *then):
    bout = Bout(dragon, source=BOOKS)
    bout.do("start foes", f'take "{dragon}"', *then)
    return bout


def test_the_gloomy_lair_adds_nothing_to_the_hit_that_frightens():
    bout = lair("Gloom Dragon", 'hit "5 damage; frightened (save ends)" Bo --source Gloom')
    assert bout.health("Bo") == [195]
    bout.do("damage 5 Bo", "clear frightened Bo", "damage 5 Bo")
    assert (bout.health("Bo"), bout.effects("Bo")) == ([182], [])


def test_a_bladed_surface_is_part_of_the_slam():
    bout = lair("Crucible Dragon", 'hit "damage immunity 3" Bo', "slam Bo 2", "take Bladed")
    assert bout.health("Bo") == [200 - (4 + 5 - 3)]


def test_lightning_arcs_back_each_time():
    zap = 'hit "5 lightning" Cru --source Ada'
    assert "Arcing metal" in lair("Crucible Dragon", zap, "take Arcing", zap).offers


def test_the_thorny_lair_makes_the_restrained_bleed_until_they_are_free():
    bout = lair("Thorn Dragon", "use Thorn Briar Ada --tier 1", "take Biting")
    assert "bleeding" in bout.effects("Ada")
    bout.do("clear restrained Ada")
    assert bout.effects("Ada") == []


def test_the_hammer_earns_a_free_strike_only_as_it_fells():
    hammer = "use Cru Forge Ada --tier 1"
    bout = fight("Crucible Dragon", then=["use Cru Slag Ada --tier 1", hammer, "take Forge", hammer])
    assert "Forge Hammer Tail Slam" not in bout.offers


def test_thorns_answer_a_seal_however_it_ends_and_not_a_failed_save():
    bout = fight(
        "Thorn Dragon", then=["use Thorn Virulent Ada --tier 1", "next Ada --force", "done", "roll 1"]
    )
    assert "Prickly Situation" not in bout.offers
    bout.do("clear dragonsealed Ada", "take Prickly")
    assert bout.effects("Ada") == ["restrained"]


def test_the_winded_wither_when_pulled_in():
    bout = fight("Thorn Dragon", then=["damage 120 Bo", 'hit "pull 2" Bo --source Thorn'])
    assert "Withering Wyrmscale Aura" in bout.offers


def test_being_overtaken_can_run_a_deathcount_out():
    bout = fight("Omen Dragon", then=["use Omen Corroding Ada Bo --tier 1", "set Ada deathcount 1"])
    bout.do("set Bo deathcount 2", "next Bo --force", "take Don", "take Passing Ada Bo")
    assert (bout["Ada"]["state"], bout.state.find("Bo").count("deathcount")) == ("dead", 1)


def test_there_is_no_bargain_without_a_recovery():
    bout = fight("Omen Dragon", then=["set Ada deathcount 3", "set Ada recoveries 0", "next Omen"])
    assert "Death or Victory" not in bout.offers


def test_each_black_hole_takes_one():
    bout = fight("Meteor Dragon", then=["use Met Event", "use Met Event --force"])
    bout.do("next Ada --force", "take Into --tier 1", "next Bo --force", "take Into --tier 1")
    assert (bout.health("Ada", "Bo"), bout.state.scene) == ([175, 175], ())


def test_each_ice_mine_goes_off():
    bout = fight("Lydixavus the Deadeye", then=["use Lyd Parting", "use Lyd Parting", "next Bo --force"])
    bout.do("take ice Bo --tier 1 --potency -9", "next Ada --force", "take ice Ada --tier 1")
    assert (bout.health("Ada", "Bo"), bout.state.scene) == ([193, 193], ())


def test_each_host_hatches_a_handmaiden():
    bout = fight("Soulraker Hivequeen", then=["use Soul Stinging Ada Bo --tier 3", "use Soul Forced"])
    bout.do("take Forced Ada Bo")
    assert sum("Handmaiden" in it.name for it in bout.state.combatants.values()) == 2
    assert bout.effects("Ada") == bout.effects("Bo") == []


def test_a_plain_grab_does_not_gnaw():
    bout = fight("Tormenauk", then=["use Tor Many Ada --tier 3", "use Ada Escape --tier 3"])
    bout.do("use Tor Grab Ada --tier 3", "next Tor")
    assert (bout.health("Ada"), bout.effects("Ada")) == ([189], ["grabbed"])


def test_only_the_tormenauk_that_holds_gnaws():
    bout = fight("Tormenauk", "Tormenauk", then=[f'use "Tormenauk {it}" Many Ada --tier 3' for it in (2, 1)])
    bout.do('next "Tormenauk 2"')
    assert bout.health("Ada") == [178]
    bout.do('next "Tormenauk 1" --force')
    assert bout.health("Ada") == [174]


def test_a_praetorian_answers_the_end_of_its_own_grab_only():
    bout = fight("Soulraker Praetorian", then=["condition grabbed Bo --source Pal", "use Bo Escape --tier 3"])
    assert "Stinging Departure" not in bout.offers
    bout.do("use Soul Barbed Ada --tier 3", "clear grabbed Ada")
    assert "Stinging Departure" in bout.offers


def test_a_warped_roll_is_hindered_or_helped_but_not_both():
    bout = fight("Bale Eye", then=["use Bale Demonwarp Ada --tier 1", "use Ada Sword Bale --roll 12"])
    bout.do("take warped")
    assert "warped (low score)" not in bout.offers


def test_soulburn_does_not_follow_its_buyer_into_another_turn():
    bout = fight("Chorogaunt", then=["next Cho", "use Cho Soulburn", "next Pal --force"])
    assert "double edge" not in bout.do("use Cho Agonizing Ada --roll 2")


def test_ancient_armor_turns_all_of_a_mixed_hit():
    bout = fight("Phrrygalax the Subduer", then=["damage 50 Phr", 'hit "10 cold; 5 damage" Phr --source Ada'])
    bout.do("take Armor")
    assert bout.health("Phrrygalax the Subduer") == [145]

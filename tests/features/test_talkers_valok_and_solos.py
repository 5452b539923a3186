import pytest

from tests.features.test_solos_talkers_and_trolls import begun, lost, turn
from tracker.model.errors import Refusal

ARTILLERIST, GRAYWARPER = "Voiceless Talker Artillerist", "Voiceless Talker Graywarper"


def test_a_suplex_ends_only_the_brains_own_grab():
    bout = begun("Hulking", "Hulking Brain")
    bout.do("condition grabbed Ada", "condition grabbed Bo --source Pal", "use Hulk Cerebral Ada Bo --tier 1")
    assert (bout.effects("Ada"), bout.effects("Bo")) == ([], ["grabbed"])


def test_the_brain_does_not_spare_a_whole_squad_an_area():
    bout = begun("Ada", "Hulking Brain", "Mindkiller Whelp")
    bout.do("use Ada Boom Mind*3 --tier 1", "take Brawny")
    assert lost(bout, "Mindkiller Whelp") == 12


def test_a_mindkiller_grabs_by_its_reason():
    bout = begun("Mindkiller", "Mindkiller")
    bout.do("use Mind Grab Ada --roll 9")
    assert bout.effects("Ada") == ["grabbed"]


def test_a_meat_shield_takes_no_conditions():
    bout = begun("Ada", "Mindkiller")
    bout.do("use Mind Killer Bo --tier 3", "use Ada Sword Mind --tier 3")
    assert [name for name in bout.offers if "Meat" in name] == ["Meat Shield"]
    bout.do("take Meat --spend")
    assert (bout.effects("Mindkiller"), bout.effects("Bo")) == (["slowed"], ["grabbed"])


def test_a_minion_steals_no_memories():
    with pytest.raises(Refusal, match="cannot use"):
        begun("Mind", "Mindkiller Whelp").do("use Mind Memory Ada --tier 1")


def test_the_circuit_needs_two_talkers_and_its_swap_a_minion():
    bout = begun(f'"{ARTILLERIST}"', ARTILLERIST, GRAYWARPER)
    shot, blow = f'use "{ARTILLERIST}" "Psionic Rifle" Ada --tier 1', f'use Bo Sword "{ARTILLERIST}" --tier 1'
    bout.do(f'use "{ARTILLERIST}" Evol', shot, blow, "take Circuit")
    assert [lost(bout, name) for name in ("Ada", ARTILLERIST, GRAYWARPER)] == [16, 0, 4]
    bout.do(f'damage 99 "{GRAYWARPER}"', shot, blow)
    assert lost(bout, "Ada") == 16 + 11 and "Circuit swap" not in bout.offers


def test_a_magnetic_pull_heeds_a_change_of_potency():
    bout = begun("Multivok", "Multivok Bodyguard")
    told = bout.do("set Ada might 3", "set Bo might 3", "use Multivok Magnetic Ada Bo --potency Ada=1")
    assert "Ada: pull 15" in told and "Bo: pull 8" in told


def test_overdrives_add_up_and_end_only_what_a_save_would():
    bout = begun("Multivok", "Multivok Chief", "Servok Miner")
    bout.do("condition slowed Servok --until eot", "condition weakened Servok --until save")
    bout.do("use Multivok Rapid", "use Servok Rapid --force", "use Servok Drill Ada --tier 1")
    assert (lost(bout, "Ada"), bout.effects("Servok Miner")) == (23, ["slowed"])


def test_a_quick_shield_is_not_offered_for_what_has_no_end():
    bout = begun("Ada", "Multivok Chief")
    bout.do("condition weakened Multivok")
    assert "Quick Shield" not in bout.offers


def test_holy_damage_bars_the_werewolfs_bloodlust_for_a_turn():
    bout = begun("Ada", "Werewolf")
    bout.do("damage 3 Were --type holy")
    turn(bout, "Were")
    with pytest.raises(Refusal, match="cannot use"):
        bout.do("use Were Blood")
    turn(bout, "Bo")
    turn(bout, "Were")
    assert "temporary health 0 → 10" in bout.do("use Were Blood")


def test_a_rampage_leaves_an_allys_rage_as_it_was():
    bout = begun("Ada", "Werewolf")
    bout.do("set Pal rage 1", "use Were Rampage Ada Pal --tier 2")
    rage = {one.name: one.count("rage") for one in bout.state.combatants.values()}
    assert (rage["Ada"], rage["Pal"]) == (4, 1)


def test_a_little_healing_does_not_stop_ajaxs_bleeding():
    bout = begun("Ada", "Ajax the Invincible")
    bout.do("damage 800 Ajax", "heal 5 Ajax")
    assert bout.effects("Ajax the Invincible") == ["bleeding"]


def test_one_malice_buys_the_hoarders_armor_while_it_has_someone_impaled():
    bout = begun("Ashen", "Ashen Hoarder")
    bout.do("use Ashen Impale Ada --tier 1", "malice 1", "use Bo Zap Ashen --tier 2", "take Armor")
    assert (lost(bout, "Ashen Hoarder"), bout.state.count("malice")) == (4, 0)


def test_a_called_grab_meets_the_hoarders_blades():
    bout = begun("Ada", "Ashen Hoarder")
    bout.do("condition grabbed Ashen", "take Bladed")
    assert lost(bout, "Ada") == 3


def test_the_lich_swaps_with_neither_the_attacker_nor_one_who_resists():
    bout = begun("Ada", "Lich")
    bout.do("set Bo presence 4", "use Ada Sword Lich --tier 1")
    assert "Baleful Swap" not in bout.offers
    bout.do("set Bo presence 3", "use Ada Sword Lich --tier 2", "take Baleful")
    assert (lost(bout, "Lich"), lost(bout, "Bo")) == (4, 8)


def test_a_glare_taken_in_the_lichs_first_turn_ends_with_it():
    bout = begun("Lich", "Lich")
    bout.do("take Glare Ada")
    assert bout.effects("Ada") == ["glared at", "restrained"]
    turn(bout, "Bo")
    assert bout.effects("Ada") == ["glared at"]


@pytest.mark.parametrize("relief", ["heal 100 Bo", "damage 999 Lich"])
def test_the_heralds_bleeding_ends_with_its_cause(relief):
    bout = begun("Lich", "Lich")
    bout.do("damage 120 Bo", "take Herald")
    assert "bleeding" in bout.effects("Bo")
    bout.do(relief)
    assert bout.effects("Bo") == []


def test_the_soulstone_compels_and_its_test_has_a_bane():
    bout = begun("Ada", "Lich")
    bout.do("damage 999 Lich", "take Rejuvenation")
    turn(bout, "Bo")
    bout.do("take inhabited")
    assert bout.effects("Bo") == ["compelled"]
    assert "bane, tier 1" in bout.do("take Touch --resist 13")


def test_the_hags_wyrd_can_be_cold():
    bout = begun("Wode", "Wode Hag")
    assert "8 cold" in bout.do('use Wode "Hag Wyrd (cold)" Ada --roll 10')
    assert bout.effects("Ada") == ["slowed"]


def test_a_large_hag_adds_to_her_free_strike_and_her_oven_not_to_the_huts_kick():
    bout = begun("Wode", "Wode Hag")
    bout.do("use Wode Shapeshifter --spend", 'use Wode "Free Strike" Ada')
    bout.do("use Wode Open Bo --tier 1", "use Wode Kick Bo --tier 1")
    assert lost(bout, "Ada") == 10 and "roiling oven" not in bout.offers

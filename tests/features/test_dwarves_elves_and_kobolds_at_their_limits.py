import pytest

from tests.features.bestiary import Bout
from tests.features.test_dwarves_elves_and_other_folk import acting, new_round, scene, turn_of
from tracker.model.errors import Refusal


def test_each_daybringer_has_its_own_acid():
    bout = Bout("Angulotl Daybringer", "Angulotl Daybringer")
    first, second = '"Angulotl Daybringer 1"', '"Angulotl Daybringer 2"'
    bout.do("start", *(f"use {it} Acid Ada --tier 1 --potency -9" for it in (first, second)))
    for struck, left in ((first, 182), (first, 182), (second, 178)):
        bout.do(f"use Ada Zap {struck} --tier 1")
        assert bout.health("Ada") == [left]


def test_daylight_ends_hiding():
    bout = acting("Angulotl Daybringer")
    bout.do("condition hiding Bo", 'use Angulotl "It Is Day" --force')
    assert bout.effects("Bo") == ["illuminated"]


def test_the_daybringer_dries_nobody_who_is_dry():
    bout = acting("Angulotl Daybringer")
    bout.do("condition slowed Angulotl --until save", "done")
    assert "End Effect (wet)" not in bout.offers


def test_residue_outlives_the_slink():
    bout = acting("Angulotl Slink")
    turn_of(bout, "Bo")
    bout.do("damage 99 Angulotl")
    turn_of(bout, "Ada")
    bout.do("take sticky")
    assert bout.effects("Ada") == ["restrained"]


def test_rain_wets_one_who_comes_out_later():
    bout = acting("Angulotl Slink")
    bout.do("use Angulotl Rainfall", "take Rainfall Angulotl")
    turn_of(bout, "Ada")
    bout.do("done", "take downpour")
    assert bout.effects("Ada") == ["wet"]


def test_two_bubbles_burst_one_at_a_time():
    bout = acting("Angulotl Wave")
    bout.do("use Angulotl Noxious", "use Angulotl Noxious")
    for hero, left in (("Ada", ["noxious bubble"]), ("Bo", [])):
        turn_of(bout, hero)
        bout.do(f"take noxious {hero}", "roll 20")
        assert scene(bout) == left


def test_each_target_of_a_squad_earns_an_allys_strike():
    for name, ability in (("Dwarf Axethrower", "Whistling Axes"), ("Time Raider Archon", "Brutal Flail")):
        bout = acting(name)
        bout.do(f'use "{name}" "{ability}" Ada Bo --tier 3')
        assert bout.offers.count(ability) == 2


def test_minions_lay_no_line_and_read_no_tome():
    for name, ability in (("Dwarf Driver", "Snaring Line"), ("Soot Crow", "Gift")):
        with pytest.raises(Refusal, match="it is a minion"):
            acting(name).do(f'use "{name}" "{ability}" Ada')


def test_a_taunter_who_steps_in_is_struck_without_the_taunts_banes():
    bout = acting("Dwarf Shieldwall")
    bout.do("condition taunted Ada --source Dwarf")
    turn_of(bout, "Ada")
    bout.do("use Ada Sword Pal --roll 13", "take Intercepting")
    assert bout.health("Dwarf Shieldwall", "Pal") == [68, 200]


def test_regret_outlasts_the_fight_unless_it_was_shaken_off():
    bout = acting("High Elf Palinode")
    bout.do(*(f"use High Instill {hero} --tier 2 --spend" for hero in ("Ada", "Bo")))
    turn_of(bout, "Ada")
    bout.do("done", "roll 10", "end")
    assert (bout.effects("Ada"), bout.effects("Bo")) == ([], ["regretful"])


def test_a_knightfell_takes_its_half_whatever_the_allys_immunity():
    bout = acting("Shadow Elf Knightfell")
    bout.do('hit "fire immunity 3" Pal', "use Bo Zap Pal --tier 2", "take Trick --number 4")
    assert bout.health("Pal", "Shadow Elf Knightfell") == [199, 66]


def test_healing_an_area_passes_over_a_squad():
    bout = acting("Shadow Elf Luminator", "Shadow Elf Cloak")
    squad = '"Shadow Elf Cloak"'
    bout.do("damage 20 Pal", f"damage 3 {squad}", f'use "Shadow Elf Lum" Mourning Pal {squad} --tier 1')
    assert bout.health("Pal", "Shadow Elf Cloak") == [186, 29]
    assert bout.effects("Shadow Elf Cloak") == ["edge on strikes"]


def test_the_extra_dimension_serves_a_squad_that_shares_the_turn():
    bout = acting("Shadow Elf Panther", "Shadow Elf Cloak")
    bout.do('use "Shadow Elf Panther" Extra', 'take "Extra Dimension (shared)" "Shadow Elf Cloak"')
    turn_of(bout, "Shadow Elf Cloak")
    bout.do('use "Shadow Elf Cloak" Stick Ada --tier 1')
    assert "Extra Dimension (slowed)" in bout.offers


def test_splinters_add_damage_to_both_targets_or_to_none():
    bout = acting("Wode Elf Guerrilla")
    bout.do("use Wode Splinter Ada --tier 1 --spend")
    assert "Splinter Dagger" not in bout.offers
    bout.do("use Wode Splinter Ada Bo --tier 1 --spend", "take Splinter")
    assert bout.health("Ada", "Bo") == [183, 190]


def test_a_mark_gives_its_edge_to_allies():
    bout = acting("Wode Elf Sentry")
    bout.do("use Wode Tracer Ada --tier 3")
    assert "edge" not in bout.do("use Wode Tracer Ada --roll 8")
    assert "edge" in bout.do("use Pal Sword Ada --roll 8")


def test_wode_sickness_needs_an_enemy_who_has_not_acted():
    bout = acting("Wode Elf Warleader")
    for name in ("Ada", "Bo", "Pal"):
        turn_of(bout, name)
    bout.do("done")
    assert "Wode Sickness" not in bout.offers


def test_an_ally_in_the_way_does_not_spare_the_enemies():
    for name, ability, left in (
        ("Shieldscale Drangolin", "Drangolin", 193),
        ("Kobold Centurion", "Fire", 188),
    ):
        bout = acting(name)
        bout.do(f'use "{name}" {ability} Pal Ada --tier 1 --force')
        assert bout.health("Ada") == [left]


def test_a_plain_pilum_does_not_rekindle_the_firetail():
    bout = acting("Kobold Centurion")
    bout.do("use Kobold Firetail Ada --tier 1 --force", "clear weakened Ada", "use Kobold Pilum Ada --tier 1")
    turn_of(bout, "Ada")
    assert bout.health("Ada") == [181]


def test_the_testudo_takes_nothing_off_each_minion_in_an_area():
    bout = acting("Kobold Centurion", "Kobold Tiro")
    bout.do('use Bo Boom "Kobold Tiro"*3 --tier 1')
    assert "Reminder" in bout.do("take Testudo")
    assert bout.health("Kobold Tiro") == [8]


def test_the_buffer_can_halve_an_area_for_allies_too():
    bout = acting("Time Raider Cannonfall")
    bout.do("use Bo Boom Time Pal --tier 2", "take Buffer")
    assert bout.health("Time Raider Cannonfall", "Pal") == [36, 196]


def test_the_psi_cage_reaches_a_whole_squad():
    bout = acting("Time Raider Armiger", "Kobold Tiro")
    bout.do("set Kobold reason =-5", "use Time Psi-Cage")
    new_round(bout)
    assert bout.health("Kobold Tiro") == [0]


def test_a_dead_waves_bubbles_burst_once_each():
    bout = acting("Angulotl Wave")
    bout.do("use Angulotl Noxious", "use Angulotl Noxious", "damage 99 Angulotl")
    for hero, left in (("Ada", ["noxious bubble"]), ("Bo", [])):
        turn_of(bout, hero)
        bout.do(f"take noxious {hero}", "roll 20")
        assert scene(bout) == left


def test_two_brambleguards_prick_once():
    bout = Bout("Brambleguard", "Brambleguard")
    bout.do("start", "next Ada", "take Thicket")
    assert bout.health("Ada") == [196]
    assert "Thicket and Thorns" not in bout.offers

import pytest

from tests.features.steps import acting, begun, lost, lost_to, malice, turn
from tracker.model.errors import TrackerError


def test_the_stench_takes_only_what_the_excess_healing_does_not_cover():
    bout = acting("Myxovidan the Sintaker", who="Ada")
    bout.do("damage 4 Ada", "heal 5 Ada", "take Stench --number 2")
    assert lost(bout, "Ada") == 2


def test_an_ice_mine_bursts_once_after_its_maker_dies():
    bout = acting("Lydixavus the Deadeye")
    bout.do("use Lyd Parting", "damage 200 Lyd", "next Bo", "take ice Bo --tier 1")
    turn(bout, "Ada")
    assert "ice mine" not in bout.offers


def test_acid_adds_to_the_skewers_line():
    bout = begun("Locratix the Morningstar", then=["use Loc Acidic Ada --tier 1"])
    bout.do("use Loc Skewer Bo --tier 1", "take Skewer Ada Pal")
    assert bout.health("Ada", "Pal") == [200 - 7 - 12, 194]


def test_an_ice_mine_goes_off_once():
    bout = begun("Lydixavus the Deadeye", then=["use Lyd Parting", "next Bo --force", "take ice Bo --tier 1"])
    assert (bout.health("Bo"), bout.state.scene) == ([193], ())


def test_the_stench_takes_no_temporary_stamina():
    bout = begun("Myxovidan the Sintaker", then=["damage 9 Ada", "temp 5 Ada"])
    bout.do("heal 5 Ada", "take Stench")
    assert (bout.health("Ada"), bout.state.find("Ada").temp) == ([193], 5)


def test_the_ancient_armor_swaps_one_immunity_for_another():
    name = "Phrrygalax the Subduer"
    bout = begun(name, then=["damage 10 Phr --type cold", "take Armor"])
    assert [lost_to(bout, name, f"damage 10 Phr --type {it}") for it in ("cold", "fire")] == [4, 10]


def test_the_second_shot_is_for_one_creature():
    bout = begun("Lydixavus the Deadeye", then=["use Lyd Breathsnipe Ada --tier 1"])
    with pytest.raises(TrackerError, match="1 at most"):
        bout.do("take Wasn Ada Bo")


def test_each_ice_mine_goes_off():
    bout = begun("Lydixavus the Deadeye", then=["use Lyd Parting", "use Lyd Parting", "next Bo --force"])
    bout.do("take ice Bo --tier 1 --potency -9", "next Ada --force", "take ice Ada --tier 1")
    assert (bout.health("Ada", "Bo"), bout.state.scene) == ([193, 193], ())


def test_ancient_armor_turns_all_of_a_mixed_hit():
    bout = begun("Phrrygalax the Subduer", then=["damage 50 Phr", 'hit "10 cold; 5 damage" Phr --source Ada'])
    bout.do("take Armor")
    assert bout.health("Phrrygalax the Subduer") == [145]


def test_acid_burns_only_the_dazed():
    bout = acting("Locratix the Morningstar")
    bout.do('hit "immune dazed" Bo', "use X Acidic Ada Bo --tier 1", "clear dazed Ada")
    bout.do('hit "dazed (EoT)" Ada', "use X Skewer Ada Bo --tier 1")
    assert bout.health("Ada", "Bo") == [183, 183]


def test_the_skewers_line_kills_only_the_minions_in_it():
    bout = acting("Locratix the Morningstar", "Goblin Runner")
    bout.do("use X Skewer Ada --tier 1", 'take Skewer "Goblin Runner"*2')
    assert lost(bout, "Goblin Runner") == 8


def test_scales_absorb_one_called_strike():
    name = "Locratix the Morningstar"
    bout = acting(name, who="Ada", then=["damage 10 X --type acid", "damage 10 X", "take absorbing"])
    assert (lost(bout, name), lost_to(bout, name, "use Ada Sword X --tier 2")) == (8, 8)


def test_shattered_scales_count_once_the_fire_immunity_is_swapped():
    name = "Phrrygalax the Subduer"
    bout = acting(name, then=["damage 10 X --type cold", "take Armor", "use X Scaleshatter Ada --tier 1"])
    assert lost_to(bout, name, "damage 10 X --type fire") == 15


def test_an_ice_mine_catches_allies_and_gives_no_action():
    bout = acting("Lydixavus the Deadeye", then=["use X Parting", "next Ada"])
    assert "Critical" not in bout.do("take ice Ada Pal --roll 20")
    assert bout.health("Ada", "Pal") == [185, 185]


def test_the_mesh_shocks_each_minion_that_attacks():
    bout = acting("Dorzinuuth the Base", then=['add "Goblin Runner" --side heroes --count 4'])
    bout.do("use X Snap Pal --force", "use Goblin Club Pal*2 --tier 1", "take electrified Goblin*2")
    assert lost(bout, "Goblin Runner") == 12


def test_each_minion_knocked_down_is_an_opening():
    bout = acting("Aeolyxria the Uncanny", then=['add "Goblin Runner" --side heroes --count 4'])
    bout.do("use X Guarding Goblin*3 Ada", "take That --number 3")
    assert malice(bout) == 50 - 3 + 4

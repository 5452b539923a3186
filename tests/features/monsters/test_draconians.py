import pytest

from tests.features.steps import acting, begun, lost, lost_to, turn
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

import pytest

from tests.features.bestiary import Bout
from tests.features.steps import acting, begun, lost, turn
from tracker.model.errors import TrackerError


def test_the_lich_sips_one_soul():
    bout = begun("Lich", then=["next Lich", "take Soul"])
    with pytest.raises(TrackerError, match="1 at most"):
        bout.do("take Soul Ada Bo")


def test_the_glare_spares_last_rounds_victim():
    a_round = [f"next {name} --force" for name in ("Lich", "Bo", "Pal", "Lich", "Ada")]
    bout = begun("Lich", then=["take Glare Ada", "next Ada --force", *a_round])
    with pytest.raises(TrackerError, match="not Ada"):
        bout.do("take Glare Ada")
    bout.do(*a_round, "take Glare Ada")
    assert "restrained" in bout.effects("Ada")


def test_a_dead_lichs_soulstone_is_touched_with_a_bane():
    bout = acting("Lich")
    bout.do("damage 700 X", "take Rejuvenation", "next Ada", "take Touch")
    assert "bane, tier 1 for Ada" in bout.do("roll 14")


def test_a_soulstone_compels_nobody_once_the_lich_is_back():
    bout = acting("Lich")
    bout.do("damage 700 X", "take Rejuvenation", "set X health 300", "next Ada")
    assert not {"inhabited soulstone", "Touch the Soulstone"} & {*bout.offers}


def test_the_lich_swaps_with_neither_the_attacker_nor_one_who_resists():
    bout = acting("Lich", who="Ada")
    bout.do("set Bo presence 4", "use Ada Sword Lich --tier 1")
    assert "Baleful Swap" not in bout.offers
    bout.do("set Bo presence 3", "use Ada Sword Lich --tier 2", "take Baleful")
    assert (lost(bout, "Lich"), lost(bout, "Bo")) == (4, 8)


def test_a_glare_taken_in_the_lichs_first_turn_ends_with_it():
    bout = acting("Lich")
    bout.do("take Glare Ada")
    assert bout.effects("Ada") == ["glared at", "restrained"]
    turn(bout, "Bo")
    assert bout.effects("Ada") == ["glared at"]


@pytest.mark.parametrize("relief", ["heal 100 Bo", "damage 999 Lich"])
def test_the_heralds_bleeding_ends_with_its_cause(relief):
    bout = acting("Lich")
    bout.do("damage 120 Bo", "take Herald")
    assert "bleeding" in bout.effects("Bo")
    bout.do(relief)
    assert bout.effects("Bo") == []


def test_the_soulstone_compels_and_its_test_has_a_bane():
    bout = acting("Lich", who="Ada")
    bout.do("damage 999 Lich", "take Rejuvenation")
    turn(bout, "Bo")
    bout.do("take inhabited")
    assert bout.effects("Bo") == ["compelled"]
    assert "bane, tier 1" in bout.do("take Touch --resist 13")


def test_the_glare_ends_no_other_restraint():
    bout = Bout("Lich")
    bout.do("start foes", "take Glare Ada", "condition restrained Ada --until eot --source Pal")
    bout.do("next Lich", "done")
    assert bout.effects("Ada") == ["glared at", "restrained"]


def test_the_invisible_lich_is_hard_to_strike():
    bout = acting("Lich")
    bout.do("use X Cloud Ada", "use Bo Sword X --roll 12")
    assert bout.health("Lich") == [646]


def test_the_lich_feeds_only_on_the_frightened():
    bout = acting("Lich")
    bout.do("use X Arms Ada Bo --tier 1", "damage 100 X", "clear frightened Bo", "done")
    assert bout.health("Lich") == [560]


def test_the_lich_swaps_with_nobody_who_is_a_target_already():
    bout = acting("Lich", who="Ada", then=["use Ada Boom Lich Bo --tier 1"])
    assert "Baleful Swap" not in bout.offers


def test_an_attacker_out_of_turn_is_not_swapped_in_unasked():
    bout = acting("Lich", then=["set Bo presence 4", "use Ada Sword Lich --tier 1"])
    with pytest.raises(TrackerError, match="needs a target"):
        bout.do("take Baleful")


def test_my_power_alone_with_nobody_named_asks_for_enemies():
    bout = acting("Lich", then=["done", 'use Lich "My Power"', 'take "My Power" Ada'])
    assert [bout.effects(it) for it in ("Lich", "Ada", "Bo")] == [[], ["powerless"], []]

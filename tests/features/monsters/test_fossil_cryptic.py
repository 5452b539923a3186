import pytest

from tests.features.steps import acting, begun, facing, lost


def test_the_cryptics_aura_hurts_one_who_is_slid_into_it():
    bout = begun("Fossil Cryptic", then=["next Fossil", "use Fossil Stoneshift Ada", "take Churning"])
    assert bout.health("Ada") == [195]


def test_the_cryptics_second_roll_is_offered():
    bout = acting("Fossil Cryptic", who="Ada")
    bout.do('use Fossil "No Escape" Ada --tier 1', 'take "No Escape" Bo --tier 2')
    assert lost(bout, "Bo") == 3


@pytest.mark.parametrize(("ability", "squares"), [("Floor", 5), ("Stoneshift", 3)])
def test_a_slide_with_nobody_named_asks_for_whom(ability, squares):
    bout = acting("Fossil Cryptic")
    assert "Cryptic: slide" not in bout.do(f"use X {ability}")
    assert f"Ada: slide {squares}" in bout.do(f"take {ability} Ada")


def test_the_dust_lets_go_of_one_who_opens_the_round_as_that_turn_ends():
    bout = facing("Fossil Cryptic", malice=20)
    bout.do("next X", "use X Choking", "next Bo", "next Pal", "next X", "next Ada", "roll 2", "roll 2")
    assert "unmoored" in bout.effects("Ada")
    bout.do("done")
    assert ["unmoored" in bout.effects(name) for name in ("Ada", "Bo")] == [False, True]

import pytest

from tests.features.steps import acting, turn
from tracker.model.errors import Refusal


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
        turn(bout, name)
    bout.do("done")
    assert "Wode Sickness" not in bout.offers


def test_the_slide_of_regrowth_can_end_in_its_snare():
    bout = acting("Wode Elf Sentry")
    bout.do("use Wode Punishing", "use Wode Tracer Ada --tier 1", 'take "Regrowth slide"')
    bout.do('take "Regrowth snare"')
    assert bout.effects("Ada") == ["restrained"]


def test_the_second_swing_has_one_target():
    bout = acting("Wode Elf Chirurgeon", malice=40)
    bout.do("use Wode Wild Ada --tier 1 --spend")
    with pytest.raises(Refusal, match="1 at most"):
        bout.do("take Second Ada Bo")


def test_the_seer_punishes_an_opportunity_attack():
    bout = acting("Wode Elf Green Seer")
    turn(bout, "Pal")
    bout.do('use Ada "Free Strike" Pal', "take Foreseen")
    assert bout.health("Ada") == [197]


def test_the_seer_punishes_with_no_offer_standing():
    bout = acting("Wode Elf Green Seer")
    bout.do("use Wode Foreseen Bo")
    assert bout.health("Bo") == [197]


@pytest.mark.parametrize("banes", [0, 1])
def test_a_glamor_makes_a_double_bane_whether_or_not_the_first_was_typed(banes):
    bout = acting("Wode Elf Chirurgeon")
    bout.do(f"use Ada Zap Wode --roll 16 --banes {banes}", "take Masking")
    assert bout.health("Wode Elf Chirurgeon") == [36]

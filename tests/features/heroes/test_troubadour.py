import pytest

from tests.features.steps import hero_acting, with_feature
from tracker.model.errors import Refusal


@pytest.mark.parametrize("who", ["Hero", "Ada"])
def test_foils_have_a_double_edge_on_tests_against_each_other(who):
    bout = hero_acting("Lliarion (Troubadour) 1")
    bout.do("take Foil Ada", f"test {who} might --roll 8")
    assert f"double edge, tier 2 for {who}" in bout.do("take Foiled")


def test_thunder_mother_strikes_one_creature():
    bout = hero_acting("Lliarion (Troubadour) 2")
    bout.do("use Hero Thunder", "next Ada", "next Pal", "next Bo", "next Hero", "roll 2")
    with pytest.raises(Refusal, match="1 at most"):
        bout.do("take Thunder Ada Bo --tier 2")


def test_fire_up_the_night_lifts_the_bane_of_concealment():
    bout = hero_acting("Lliarion (Troubadour) 2")
    bout.do("use Hero Fire", 'use Hero "Melee Free" Ada --roll 10 --banes 1', 'take "Fire Up"')
    assert bout.health("Ada") == [200 - 9]


def test_a_chandelier_stunt_gives_no_ranged_strike():
    bout = hero_acting("troubadour-01 1")
    bout.do("use Hero Classic Pal")
    assert "Melee Free Strike" in bout.offers and "Ranged Free Strike" not in bout.offers


def test_star_power_lifts_only_the_next_roll():
    bout = with_feature("Star Power")
    bout.do('use Hero "Star Power"')
    assert "tier 2 on Ada" in bout.do('use Hero "Melee Free" Ada --roll 2')
    assert "tier 1 on Ada" in bout.do('use Hero "Melee Free" Ada --roll 2')


def test_witty_banter_is_for_an_ally_who_has_something_to_end():
    bout = with_feature("Witty Banter")
    bout.do("condition slowed Hero --until save", "use Hero Witty Ada --tier 1")
    assert "Witty Banter" not in bout.offers


def test_an_appeal_that_rolls_a_two_feeds_malice_where_the_player_keeps_the_count():
    bout = with_feature("Appeal to the Muses", resource=None)
    before = bout.state.malice
    bout.do('take "The Muses\' Toll"')
    assert bout.state.malice == before + 1
    assert "The Muses' Price" not in bout.offers


def test_an_instigator_can_hand_the_taunt_to_an_ally():
    bout = with_feature("Instigator")
    bout.do("use Hero Instigator Ada --tier 1", "take Shift Pal")
    assert "double bane" in bout.do("use Ada Sword Hero --roll 10")
    assert "double bane" not in bout.do("use Ada Sword Pal --roll 10")


def test_only_those_who_teleport_are_freed_by_flip_the_script():
    bout = with_feature("Flip the Script")
    bout.do("condition slowed Hero Pal", "use Hero Flip Pal", "take Flip Hero")
    assert (bout.effects("Hero"), bout.effects("Pal")) == ([], ["slowed"])

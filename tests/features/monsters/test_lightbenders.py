import pytest

from tests.features.steps import acting


def test_a_pounce_follows_up_only_on_those_that_it_fells():
    bout = acting("Lightbender Pouncer")
    bout.do("condition prone Bo", "use Light Pounce Ada Bo --tier 2")
    assert bout.offers.count("Pounce") == 1


def test_damage_ends_only_the_manes_own_daze():
    bout = acting("Lightbender")
    bout.do('hit "dazed (EoT)" Ada --source Pal', "use Lightbender Hypnotic Ada --tier 1", "damage 1 Ada")
    assert bout.effects("Ada") == ["dazed"]


def test_a_pounce_that_is_resisted_earns_no_strike_on_one_felled_before():
    bout = acting("Lightbender Pouncer")
    bout.do("use Lightbender Pounce Ada --tier 2", "take Pounce")
    bout.do("use Lightbender Pounce Ada --tier 2 --potency -9")
    assert "Pounce" not in bout.offers


def test_silent_prowl_lets_the_rest_of_the_group_hide():
    bout = acting("Lightbender Pouncer", "Lightbender")
    bout.do("take Silent", "take Others Y", "next Y --force", "take prowling")
    assert "hiding" in set(bout.effects("Lightbender"))


@pytest.mark.parametrize(
    ("creature", "ability"), [("Lightbender", "Hypnotic"), ("Lightbender Pouncer", "Illusory")]
)
def test_a_trance_holds_only_the_dazed_until_they_are_roused(creature, ability):
    bout = acting(creature)
    bout.do("set Ada speed 5", 'hit "immune dazed" Bo', f"use X {ability} Ada Bo --tier 1")
    assert (bout["Ada"]["speed"], bout.effects("Bo")) == (0, ["immune dazed"])
    bout.do("next Bo", "take Shaken")
    assert (bout["Ada"]["speed"], bout.effects("Ada")) == (5, [])


def test_the_tails_glare_needs_their_bleeding():
    bout = acting("Lightbender")
    bout.do('hit "immune bleeding" Ada', "use X Piercing Ada --tier 3")
    assert bout.effects("Ada") == ["immune bleeding"]


@pytest.mark.parametrize(
    ("creature", "ability"), [("Lightbender", "Stalker"), ("Lightbender Pouncer", "Striking")]
)
def test_an_afterimage_teleports_out_of_a_grab(creature, ability):
    bout = acting(creature, who="Ada")
    bout.do("condition grabbed X", "use Ada Sword X --tier 1", f"take {ability}", "take Teleport")
    assert bout.effects(creature) == []

"""The exceptions and asides in the features of elementalists, ancestries and complications."""

import pytest

from tests.features.bestiary import CHOOSY, Bout
from tracker.model.errors import Refusal


def on_turn(name):
    bout = Bout(name, source=CHOOSY)
    bout.do(f'set "{name}" name Hero', "start heroes", "next Hero")
    return bout


def test_the_erased_cannot_act():
    bout = on_turn("Bethell (Elementalist) 0")
    bout.do(
        "use Hero Erase Ada --tier 1", "next Ada", "done", "roll 1", "next Ada --force", "done", "take Erased"
    )
    with pytest.raises(Refusal, match="Ada"):
        bout.do("use Ada Sword Pal --tier 1")


@pytest.mark.parametrize(("roll", "health", "critical"), [(19, 191, True), (5, 196, False)])
def test_a_teleport_through_flame_has_one_roll(roll, health, critical):
    bout = on_turn("Bethell (Elementalist) 0")
    assert "tier" not in bout.do("use Hero Translated Pal")
    told = bout.do(f"take Flames Ada Bo --roll {roll}")
    assert bout.health("Ada", "Bo", "Pal") == [health, health, 200]
    assert ("Critical" in told) == critical


def test_a_green_acolyte_gains_from_a_swarm_kept_up():
    bout = on_turn("Bethell (Elementalist) 2")
    bout.do("use Hero Swarm Ada --tier 1", "decline Acolyte", "next Ada", "next Hero --force")
    bout.do("take Swarm Ada --tier 1", "take Acolyte Pal")
    assert bout["Pal"]["temp"] == 2


def test_a_green_acolyte_gains_from_the_field_of_flowers():
    bout = on_turn("Bethell (Elementalist) 2")
    bout.do('use Hero "O Flower"', "next Ada", "take Earth", "take Acolyte Pal")
    assert bout["Pal"]["temp"] == 2


def test_an_area_can_pass_over_a_shadow():
    bout = on_turn("Bellamy (Shadow) 0")
    bout.do("use Hero Shadowmeld", "next Ada", "use Ada Boom Hero Pal --tier 1", "take Flat")
    assert bout.health("Hero", "Pal") == [30, 196]


def test_only_a_missing_sigil_is_questioned():
    bout = on_turn("censor-07 0")
    bout.do("use Hero Detonate Bo --tier 1", 'take "No Sigil"')
    bout.do("use Hero Vengeance Ada", "use Hero Detonate Ada --tier 1")
    assert bout.health("Ada", "Bo") == [195, 200]
    assert "No Sigil" not in bout.offers


def test_the_gnoll_mauled_can_strike_at_range_instead():
    bout = on_turn("censor-04 0")
    bout.do("next Ada", "damage 200 Pal")
    assert "Ranged Free Strike on Ada" in bout.do("take Avenge Ada --tier 1")
    assert "Gnoll-Mauled Benefit" not in bout.offers


def test_a_lightning_soul_is_told_of_its_surges():
    bout = on_turn("beastheart-10 0")
    assert "can be lightning" in bout.do("set Hero surges 1", 'use Hero "Melee Free" Ada --tier 1 --surges 1')


def test_doom_comes_up_as_the_fight_ends():
    assert "it dies" in on_turn("talent-04 0").do("use Hero Become", "end")

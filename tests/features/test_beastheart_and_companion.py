"""What a beastheart and their companion share, and when what a companion imposes comes to an end."""

import pytest

from tests.features.bestiary import CHOOSY, Bout


def pair(hero="beastheart-01 0", companion="Basilisk"):
    bout = Bout(hero, companion, source=CHOOSY)
    bout.do(f'set "{hero}" name Hero', f"set {companion} name Beast", "set Beast master Hero", "track")
    bout.do("start heroes", "next Hero", "roll 1", "set Hero resource 12")
    return bout


def test_the_swallowed_are_spat_out_as_they_escape():
    bout = pair()
    bout.do("use Hero Omnomnom Ada --tier 1", "done", "next Ada", 'use Ada "Escape Grab" --tier 3')
    assert bout.effects("Ada") == ["prone"]


def test_cutting_the_stone_ends_the_slowness_that_came_with_it():
    bout = pair()
    bout.do("use Beast Petrify Ada --spend", "use Beast Cut Ada")
    assert bout.effects("Ada") == []


def test_one_that_petrify_kills_is_said_to_be_stone():
    assert "Beast, Stoned" in pair().do("set Ada health 1", "use Beast Petrify Ada")


@pytest.mark.parametrize("first", ["Hero", "Beast"])
def test_partners_catch_their_breath_together(first):
    bout = pair()
    bout.do("damage 20 Hero Beast", f"recover {first}", "take Catch")
    assert bout.health("Hero", "Beast") == [52, 52] and "Catch Breath Together" not in bout.offers


def test_the_beastheart_does_not_taunt_those_in_the_companions_burst():
    bout = pair()
    bout.do('use Hero "All of" Ada Bo --spend', 'take "In the Second" Bo')
    assert (bout.effects("Ada"), bout.effects("Bo")) == (["taunted"], [])


def test_blood_frenzy_answers_damage_that_is_no_strike():
    bout = pair("beastheart-07 3", "Deinonychus")
    bout.do("use Beast Terrible Ada")
    assert "Blood Frenzy" not in bout.offers
    assert "surges 0 → 1" in bout.do("damage 3 Ada --source Beast", "take Blood")

"""Published furies and troubadours: the asides and limits of their features."""

import pytest

from tests.features.test_heroes_of_the_first_levels import acting
from tracker.model.errors import Refusal


@pytest.mark.parametrize("health", [10, -1])
def test_the_uttermost_end_counts_ferocity_paid_as_a_higher_cost(health):
    bout = acting("Keth (Fury) 0")
    bout.do(f"set Hero health ={health}", 'use Hero "To the Uttermost" Ada --tier 1 --cost 8')
    bout.do('take "To the Uttermost" --number 9')
    assert bout.health("Ada") == [200 - 9 - 9]
    assert bout["Hero"]["health"] < health


def test_the_uttermost_end_refunds_the_spend_of_a_fury_who_is_not_winded():
    bout = acting("Keth (Fury) 0")
    bout.do('use Hero "To the Uttermost" Ada --tier 1 --spend')
    assert bout["Hero"]["resource"] == 12 - 5


def test_furious_change_answers_bleeding():
    bout = acting("Keth (Fury) 2")
    bout.do("condition bleeding Hero", 'use Hero "Melee Free" Ada --tier 1', "roll 3", "take Furious")
    assert bout["Hero"]["temp"] == 2


def test_a_wolf_is_faster_while_in_hybrid_form():
    bout = acting("fury-04 2")
    speed = bout["Hero"]["speed"]
    bout.do('use Hero "Aspect of"', 'take "Take Hybrid"')
    assert bout["Hero"]["speed"] == speed + 2
    bout.do('use Hero "Aspect of" --force', 'take "Leave Hybrid"')
    assert bout["Hero"]["speed"] == speed


@pytest.mark.parametrize("who", ["Hero", "Ada"])
def test_foils_have_a_double_edge_on_tests_against_each_other(who):
    bout = acting("Lliarion (Troubadour) 1")
    bout.do("take Foil Ada", f"test {who} might --roll 8")
    assert f"double edge, tier 2 for {who}" in bout.do("take Foiled")


def test_thunder_mother_strikes_one_creature():
    bout = acting("Lliarion (Troubadour) 2")
    bout.do("use Hero Thunder", "next Ada", "next Pal", "next Bo", "next Hero", "roll 2")
    with pytest.raises(Refusal, match="1 at most"):
        bout.do("take Thunder Ada Bo --tier 2")


def test_fire_up_the_night_lifts_the_bane_of_concealment():
    bout = acting("Lliarion (Troubadour) 2")
    bout.do("use Hero Fire", 'use Hero "Melee Free" Ada --roll 10 --banes 1', 'take "Fire Up"')
    assert bout.health("Ada") == [200 - 9]

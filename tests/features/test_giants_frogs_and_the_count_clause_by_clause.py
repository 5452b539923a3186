"""Giants, angulotls, Count Rhodar and the olothec: the exceptions and asides of their features."""

import pytest

from tests.features.bestiary import Bout
from tracker.model.errors import TrackerError

COUNT = "Count Rhodar von Glauer"


def on_turn_of(who, *names):
    bout = Bout(*names)
    bout.do("start foes", "malice 40", f'next "{who}" --force')
    return bout


def test_a_croak_spares_angulotls():
    bout = on_turn_of("Angulotl Needler", "Angulotl Needler", "Angulotl Wave")
    before = bout.health("Angulotl Wave")
    bout.do('use "Angulotl Needler" Resonating Ada "Angulotl Wave" --tier 1')
    assert bout.health("Ada", "Angulotl Wave") == [195, *before]


def test_a_clawfish_cannot_shock_the_dry():
    bout = on_turn_of("Ada", "Clawfish")
    bout.do("condition wet Bo", "next Clawfish")
    with pytest.raises(TrackerError, match="not Ada"):
        bout.do("take Shocking Ada Bo")
    bout.do("take Shocking Bo")
    assert bout.health("Ada", "Bo") == [200, 198]


def test_frozen_retribution_spoils_the_whole_strike():
    bout = on_turn_of("Ada", "Frost Giant Storm Hurler")
    bout.do("use Ada Zap Pal Frost --roll 14", "take Frozen")
    assert bout.health("Pal", "Frost Giant Storm Hurler") == [196, 176]


@pytest.mark.parametrize(
    "strike",
    [
        ["use Ada Zap Frost --roll 5 --edges 2"],
        ['hit "fire immunity 9" Frost', "use Ada Zap Frost --roll 14"],
    ],
)
def test_javelins_answer_tier_1_even_with_no_bane_left_or_no_damage(strike):
    bout = on_turn_of("Ada", "Frost Giant Storm Hurler")
    bout.do(*strike, "take Frozen", "take Javelins --tier 1")
    assert bout.health("Ada") == [187]


def test_javelins_do_not_answer_tier_2():
    bout = on_turn_of("Ada", "Frost Giant Storm Hurler")
    bout.do("use Ada Zap Frost --roll 18", "take Frozen")
    assert "Javelins in reply" not in bout.offers


@pytest.mark.parametrize(("partner", "strikes"), [("Hill", True), ("Pal", False)])
def test_an_ice_dance_is_for_giants(partner, strikes):
    bout = on_turn_of("Frost", "Frost Giant Storm Hurler", "Hill Giant Clobberer")
    bout.do(f'use Frost "Ice Dance" {partner}')
    assert ("Free Strike" in bout.offers) == strikes


def test_a_wind_sprinter_tramples_on_an_enemys_turn_too():
    bout = on_turn_of("Ada", "Frost Giant Wind Sprinter")
    bout.do("use Ada Sword Frost --tier 1", "take Begone Ada --tier 1", 'take "Crush Underfoot (damage)" Bo')
    assert bout.health("Bo") == [192]


def test_blood_quickens_the_count_and_gives_the_bleeding_away():
    bout = on_turn_of("Count", COUNT)
    bout.do("use Count Vermilion Ada --tier 1", "take Thirsty")
    assert "speed 15" in bout.effects(COUNT)
    bout.do("next Ada", "use Ada Hide", "take Scent", "use Bo Hide")
    assert ["hiding" in bout.effects(name) for name in ("Ada", "Bo")] == [False, True]
    assert "Scent of blood" not in bout.offers


def test_a_push_into_slime_may_trip():
    bout = on_turn_of("Olothec", "Olothec")
    bout.do('use Olothec "Slime Spew" Ada --tier 1 --spend', 'hit "push 2" Bo', 'take "slime slick"')
    assert bout.effects("Bo") == ["prone"]


def test_legs_of_ooze_go_with_the_transformation():
    bout = on_turn_of("Olothec", "Olothec")
    bout.do("use Olothec Oozing Ada --tier 1", "take Legs", "next Ada", "clear transformed Ada")
    assert bout.effects("Ada") == []


@pytest.mark.parametrize(("status", "warned"), [("slimed", False), ("prone", True)])
def test_an_envelopment_says_when_its_target_is_unchanged(status, warned):
    bout = on_turn_of("Olothec", "Olothec")
    assert (
        "must be slimed" in bout.do(f"condition {status} Ada", "use Olothec Writhing Ada --tier 1")
    ) == warned


def test_bare_damage_still_brings_up_frozen_retribution():
    bout = on_turn_of("Ada", "Frost Giant Storm Hurler")
    bout.do("damage 8 Frost")
    assert "Frozen Retribution" in bout.offers

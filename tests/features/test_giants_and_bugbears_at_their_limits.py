"""Giants, hobgoblins, bugbears and rivals: who is left out, and what is paid."""

import pytest

from tests.features.test_rivals_giants_and_goblins import opened


@pytest.mark.parametrize("feature", ["Grab Iron Ball", "Grab Javelin"])
def test_only_a_bugbear_who_is_no_minion_is_offered_a_missile(feature):
    assert feature in opened("Bugbear Sneak").offers
    assert feature not in opened("Bugbear Mob").offers


def test_a_fissure_spares_an_ogre():
    bout = opened("Hill Giant Clobberer", "Ogre Goon")
    bout.do("use Hill Titanic Ogre Ada --tier 2")
    assert bout.health("Ogre Goon", "Ada") == [100, 190]


def test_a_blizzard_past_an_ally_still_hits_the_enemy():
    bout = opened("Frost Giant Wind Sprinter")
    bout.do("use Frost Blizzard Ada Pal --tier 1")
    assert bout.health("Ada", "Pal") == [188, 200]


@pytest.mark.parametrize(("roll", "left"), [(3, 38), (19, 40)])
def test_a_toss_costs_nothing_when_its_target_gets_away(roll, left):
    bout = opened("Hill Giant Clobberer")
    bout.do("use Hill You Ada --spend", f"roll {roll}")
    assert bout.shown["malice"] == left


@pytest.mark.parametrize(
    ("name", "catch"),
    [
        ("Hill Giant Clobberer", ["use Hill You Ada --tier 1"]),
        ("Slaughter Demon", ["use Slaughter Free Ada", "take Drag"]),
    ],
)
def test_a_later_plain_grab_is_no_harder_to_escape(name, catch):
    bout = opened(name)
    bout.do(*catch)
    assert "double bane" in bout.do("use Ada Escape --roll 2")
    bout.do("clear grabbed Ada", f'use "{name}" Grab Ada --tier 3')
    assert "double bane" not in bout.do("use Ada Escape --roll 2")


def test_a_ricochet_is_no_target_too_many():
    assert "Warning" not in opened("Fire Giant Lightbearer").do("use Fire Living Ada Bo Pal --tier 1")


def test_venom_does_not_raise_its_own_potency():
    bout = opened("Rival Shadow", level=10)
    bout.do("set Bo might 4", "use Rival Envenomed", 'use Rival "A Hush" Ada Bo --tier 1')
    assert ["weakened" in bout.effects(name) for name in ("Ada", "Bo")] == [True, False]


def test_a_resisted_judgment_hurts_and_is_paid_for():
    bout = opened("Hobgoblin Redglare")
    bout.do("set Ada presence 4", "use Hobgoblin Glare Ada --tier 2")
    assert (bout.health("Ada"), bout.shown["malice"]) == ([190], 35)

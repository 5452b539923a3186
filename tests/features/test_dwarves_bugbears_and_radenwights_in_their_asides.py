"""Clauses of dwarves, bugbears, radenwights and the fossil cryptic that only sometimes bite."""

import pytest

from tests.features.bestiary import Bout
from tracker.model.errors import Refusal


def begun(name, *commands):
    bout = Bout(name)
    bout.do("start foes", "malice 30", *commands)
    return bout


def test_a_reel_winchs_line_restrains_only_the_already_slowed():
    bout = begun("Dwarf Reel Winch", "next Dwarf", "condition slowed Ada", 'use Dwarf "Snaring Line" Ada Bo')
    told = bout.do("roll 14")
    assert "Ada: restrained (save ends)" in told
    assert "Ada: slowed ends" in told
    assert "restrained" not in bout.do("roll 14")


@pytest.mark.parametrize(
    "order", [("condition slowed Ada", "next Ada"), ("next Ada", "condition slowed Ada")]
)
def test_the_harness_catches_one_who_walks_up_before_she_strikes(order):
    bout = begun("Servitor War Walker", "next Pal", *order, "take Mobile")
    assert "double bane" in bout.do("use Ada Sword Servitor --roll 12")
    assert "harnessed ends" in bout.do("clear restrained Ada")


@pytest.mark.parametrize(
    ("name", "ability", "condition", "rider"),
    [
        ("Dwarf Launcher", "Sleep", "dazed", "drowsy"),
        ("Bugbear Sneak", "Carving", "bleeding", "carved"),
        ("Bugbear Sneak", "Grab Javelin (throw)", "bleeding", "skewered"),
    ],
)
def test_a_rider_ends_with_its_condition(name, ability, condition, rider):
    bout = begun(name, f'next "{name}"', f'use "{name}" "{ability}" Ada')
    assert f"{rider} ends" in bout.do(f"clear {condition} Ada")


def test_a_bugbear_throws_and_drags_only_whom_it_holds():
    bout = begun("Bugbear Roughneck", "next Bugbear")
    with pytest.raises(Refusal, match="cannot use"):
        bout.do("use Bugbear Drag Bo")
    bout.do("condition grabbed Ada --source Bugbear")
    assert "Bo: vertical push" not in bout.do("use Bugbear Throw Bo")
    assert "Bo: prone" not in bout.do("use Bugbear Drag Bo")
    assert "Ada: prone" in bout.do("use Bugbear Drag Ada")


def test_an_area_haymaker_is_no_strike():
    bout = begun("Bugbear Roughneck", "next Bugbear", "use Bugbear Show")
    assert "frightened" not in bout.do("use Bugbear Haymaker Ada Bo --spend --roll 12")
    assert bout.health("Ada", "Bo") == [189, 189]


def test_a_rodent_is_ready_when_its_own_squad_deals_damage():
    bout = begun(
        "Radenwight Mischiever", "next Raden", "use Raden Dagger Ada Bo --tier 1", "take Ready", "take Ready"
    )
    assert bout.health("Ada", "Bo") == [196, 196]
    assert "Ready Rodent" not in bout.offers


def test_the_cryptics_aura_hurts_one_who_is_slid_into_it():
    bout = begun("Fossil Cryptic", "next Fossil", "use Fossil Stoneshift Ada", "take Churning")
    assert bout.health("Ada") == [195]

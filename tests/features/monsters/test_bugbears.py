import pytest

from tests.features.steps import acting, begun, facing
from tracker.model.errors import Refusal


def test_a_bugbear_throws_and_drags_only_whom_it_holds():
    bout = begun("Bugbear Roughneck", malice=30, then=["next Bugbear"])
    with pytest.raises(Refusal, match="cannot use"):
        bout.do("use Bugbear Drag Bo")
    bout.do("condition grabbed Ada --source Bugbear")
    assert "Bo: vertical push" not in bout.do("use Bugbear Throw Bo")
    assert "Bo: prone" not in bout.do("use Bugbear Drag Bo")
    assert "Ada: prone" in bout.do("use Bugbear Drag Ada")


def test_an_area_haymaker_is_no_strike():
    bout = begun("Bugbear Roughneck", then=["next Bugbear", "use Bugbear Show"])
    assert "frightened" not in bout.do("use Bugbear Haymaker Ada Bo --spend --roll 12")
    assert bout.health("Ada", "Bo") == [189, 189]


@pytest.mark.parametrize("movement", ["push", "vertical push"])
def test_a_sawblade_flies_only_when_thrown_upwards(movement):
    bout = facing("Bugbear Roughneck", malice=20)
    bout.do(f'hit "{movement} 5" Bugbear')
    assert ("Flying Sawblade" in bout.offers) == (movement == "vertical push")


@pytest.mark.parametrize("feature", ["Grab Iron Ball", "Grab Javelin"])
def test_only_a_bugbear_who_is_no_minion_is_offered_a_missile(feature):
    assert feature in acting("Bugbear Sneak").offers
    assert feature not in acting("Bugbear Mob").offers


def test_the_great_fear_is_a_potency():
    bout = acting("Bugbear Channeler")
    bout.do("use Bugbear Show", "use Pal Sword Ada Bo --tier 1 --potency Bo=-9")
    assert (bout.effects("Ada"), bout.effects("Bo")) == (["frightened"], [])


def test_a_throw_lets_go():
    bout = acting("Bugbear Channeler")
    bout.do("condition grabbed Ada --source Bugbear", "use Bugbear Throw Ada", "take Throw")
    assert bout.effects("Ada") == []


def test_a_second_haymaker_in_a_turn_grabs_too():
    bout = acting("Bugbear Roughneck")
    for hero in ("Ada", "Bo"):
        bout.do(f"use Bugbear Haymaker {hero} --tier 2 --force", f'take "Haymaker (grab)" {hero}')
    assert bout.effects("Bo") == ["grabbed"]


def test_a_veil_on_one_minion_does_not_hide_its_squad():
    bout = acting("Bugbear Channeler", "Bugbear Mob")
    strike = 'use Ada Sword "Bugbear Mob" --tier 2 --force'
    bout.do(strike, 'take "Shadow Veil"', strike)
    assert bout.health("Bugbear Mob") == [40 - 4 - 8]


def test_a_latecomer_frightens_before_its_first_turn():
    bout = acting("Bugbear Channeler")
    bout.do("use Bugbear Show", 'add "Goblin Warrior"', "use Goblin Spear Ada --tier 1")
    assert bout.effects("Ada") == ["frightened"]

import pytest

from tests.features.steps import acting, begun, facing
from tracker.model.errors import Refusal, TrackerError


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


def test_one_who_cannot_bleed_is_neither_carved_nor_skewered():
    bout = acting("Bugbear Sneak", then=['hit "immune bleeding" Bo', 'use X "Grab Javelin"'])
    bout.do("use X Carving Ada Bo --tier 3", 'use X "Grab Javelin (throw)" Bo')
    assert (bout.effects("Ada"), bout.effects("Bo")) == (["bleeding", "carved"], ["immune bleeding"])


def test_a_thrown_ally_lands_unhurt():
    bout = acting("Bugbear Channeler", then=["hit grabbed Pal", "use X Throw Pal"])
    bout.do("slam Pal 2 Ada", "fall Pal 3")
    assert bout.health("Pal", "Ada") == [200, 198]
    bout.do("next Ada", "slam Pal 2")
    assert bout.health("Pal") == [196]


def test_catcher_catches_one_minion():
    bout = facing("Bugbear Channeler", "Goblin Runner")
    bout.do("use Ada Knockback Y --tier 3", "take Catcher")
    assert [(it["name"], it["minions"]) for it in bout["Goblin Runner"]["effects"]] == [("grabbed", 1)]


@pytest.mark.parametrize(
    ("name", "cause", "taking"),
    [
        ("Bugbear Commander", "use X Inspiring Ada --tier 1", "take Inspiring Ada"),
        ("Bugbear Sneak", "use Ada Sword X --tier 1", "take Clever Pal"),
        ("Bugbear Sneak", "use Ada Sword X Bo --tier 1", "take Clever Bo"),
        ("Bugbear Roughneck", 'hit "vertical push 3" X --source Ada', "take Flying Pal"),
        ("Bugbear Mob", "note its turn has begun", "take Swarm Pal"),
    ],
)
def test_an_offer_refuses_one_whom_it_is_not_for(name, cause, taking):
    bout = acting(name, then=[cause])
    with pytest.raises(TrackerError, match=r"is for .*, not"):
        bout.do(taking)


def test_you_next_on_an_enemy_is_no_strike():
    assert acting("Bugbear Commander", then=["use X You Ada"]).health("Ada") == [200]


def test_dragging_one_who_is_not_held_costs_nothing():
    bout = acting("Bugbear Roughneck", then=["hit grabbed Ada"])
    assert "refunded" in bout.do("use X Drag Bo")

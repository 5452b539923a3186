import pytest

from tests.features.steps import hero_acting, pregens, turns, with_feature
from tracker.model.errors import Refusal

MAC = "M.A.C: Multifunctional Android Companion"


def test_an_area_can_pass_over_a_shadow():
    bout = hero_acting("Bellamy (Shadow) 0", resource=None)
    bout.do("use Hero Shadowmeld", "next Ada", "use Ada Boom Hero Pal --tier 1", "take Flat")
    assert bout.health("Hero", "Pal") == [30, 196]


def test_doom_comes_up_as_the_fight_ends():
    assert "it dies" in hero_acting("talent-04 0", resource=None).do("use Hero Become", "end")


def test_a_relentless_orc_may_strike_from_afar_instead():
    bout = hero_acting("Khettovek (Conduit) 0")
    turns(bout, "Ada", answer="roll 2")
    bout.do("set Hero health 2", "use Ada Sword Hero --tier 1")
    assert "Ranged Free Strike" in bout.do('take "Strike from Afar" Bo --tier 1')
    assert "Relentless" not in bout.offers


@pytest.mark.parametrize(
    "roll", ["test M.A might --roll 10 --banes 1", "use Pal Zap Ada --roll 10 --edges 1 --banes 1"]
)
def test_keeper_of_order_comes_up_once_a_round(roll):
    bout = pregens(MAC)
    bout.do("next Pal", roll, "take Keeper", roll)
    assert "Keeper of Order" not in bout.offers


def test_draconian_guard_takes_off_the_level():
    bout = with_feature("Draconian Guard")
    bout.do("use Ada Sword Pal --tier 2", "take Draconian")
    assert bout.health("Pal") == [200 - 8 + 3]


def test_a_shadow_on_the_wall_cannot_strike():
    bout = with_feature("Shadowmeld")
    bout.do("use Hero Shadowmeld")
    with pytest.raises(Refusal, match="cannot use"):
        bout.do('use Hero "Melee Free" Ada')


def test_determination_is_only_for_its_user():
    bout = hero_acting("Ashley (Null) 0", then=["hit slowed Hero Pal", "use Hero Determination Pal"])
    bout.do("take End")
    assert (bout.effects("Hero"), bout.effects("Pal")) == ([], ["slowed"])


def test_only_the_relentless_strike_earns_a_recovery_and_on_any_turn():
    bout = hero_acting("Khettovek (Conduit) 0", then=["set Hero health 2", "set Bo health 1"])
    bout.do("use Ada Sword Hero --tier 1", "take Relentless Bo --tier 1", "roll 1")
    bout.do("decline Relentless", "next Ada", "set Ada health 1", 'use Hero "Melee Free" Ada --tier 1')
    assert "Relentless Recovery" not in bout.offers


@pytest.mark.parametrize("feature", ["Relentless", "Glowing Eyes", "Glamor of Terror"])
def test_a_fall_is_no_creatures_damage(feature):
    bout = with_feature(feature)
    bout.do("next Ada", "set Hero health 2", "fall Hero 5")
    assert feature not in bout.offers


def test_keeper_of_order_adds_no_bane_to_a_target_who_had_one():
    bout = pregens(MAC)
    bout.do("next Pal", "use Pal Boom Ada Bo --roll 14 --edges Ada=1 --banes Bo=1", "take Keeper")
    assert bout.health("Bo") == [192]


def test_rubble_is_whole_again_after_a_respite():
    bout = hero_acting("talent-04 0", resource=None, then=["damage 60 Hero", "end", "respite"])
    assert (bout["Hero"]["health"], bout.effects("Hero")) == (bout["Hero"]["max_health"], [])


def test_minor_acceleration_offers_no_score_that_would_add_nothing():
    bout = with_feature("Minor Acceleration")
    assert "+2 speed" in bout.do("use Hero Minor Pal", "take Faster")


def test_wings_remind_of_their_limit_each_turn():
    bout = with_feature("Wings")
    bout.do('use Hero "Take Wing"')
    assert "It falls after" in turns(bout, "Ada", "Pal", "Bo", "Hero")


@pytest.mark.parametrize(("roll", "saved"), [(3, False), (4, True)])
def test_a_recited_oath_eases_saves(roll, saved):
    bout = hero_acting("beastheart-07 0", resource=None)
    bout.do("use Hero Remember", "condition slowed Hero --until save", "done", f"roll {roll}")
    assert ("slowed" not in bout.effects("Hero")) == saved

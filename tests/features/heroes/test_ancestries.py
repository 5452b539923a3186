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

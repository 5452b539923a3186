import pytest

from tests.features.bestiary import BOOKS, Bout
from tests.features.steps import acting, lost
from tracker.model.errors import Refusal, TrackerError


def test_gourmet_flesh_changes_one_bite():
    bout = acting("Troll Butcher")
    bout.do('use Troll "Gourmet Flesh"', 'use Troll "Gourmet Bite" Ada --tier 1 --type corruption')
    bout.do("use Troll Savoring Bo --tier 1")
    assert (lost(bout, "Ada"), bout.effects("Ada"), bout.effects("Bo")) == (9, ["dazed"], ["bleeding"])


def test_one_who_resists_the_roar_keeps_their_feet():
    bout = Bout("Troll Mercenary", source=BOOKS)
    bout.do("start", "set Ada presence 5", 'use Troll "Troll Roar" Ada Bo --tier 3')
    assert (bout.effects("Ada"), bout.effects("Bo")) == ([], ["frightened", "prone"])


def test_a_bite_whose_type_was_not_given_asks_what_it_dealt():
    bout = acting("Troll Butcher")
    bout.do("set Troll health 10", 'use Troll "Gourmet Flesh"', 'use Troll "Gourmet Bite" Ada --tier 3')
    bout.do("take Savor --number 17")
    assert bout.health("Troll Butcher") == [27]


def test_crash_through_hurts_one_no_larger_and_does_not_fell_it_too():
    bout = acting("Troll Glutton", malice=30)
    bout.do("set Bo size 4", "use X Crash")
    with pytest.raises(TrackerError, match="is for"):
        bout.do('take "Crash Through (damage)" Bo')
    bout.do('take "Crash Through (damage)" Ada')
    assert bout.health("Ada") == [190]
    assert "Crash Through (prone)" not in bout.offers


def test_a_gourmet_bite_must_be_paid_for_and_keeps_its_condition_without_a_type():
    bout = acting("Troll Butcher", malice=30)
    with pytest.raises(Refusal, match="Gourmet Flesh"):
        bout.do('use X "Gourmet Bite" Ada --tier 2 --type acid')
    bout.do('use X "Gourmet Flesh"', 'use X "Gourmet Bite" Ada --tier 2', "take Acid")
    assert set(bout.effects("Ada")) == {"restrained"}
    assert "Corruption dazes" not in bout.offers


@pytest.mark.parametrize(("health", "pools"), [(160, False), (80, True)])
def test_only_a_winded_troll_leaves_a_pool(health, pools):
    bout = acting("Troll Butcher", "Troll Glutton")
    bout.do(f"set Y health {health}", 'take "Bloody Banquet"', "next Ada")
    assert ("bloody banquet" in bout.offers) == pools


def test_a_glutton_can_feed_on_its_retort():
    bout = acting("Troll Glutton", malice=30)
    bout.do("use X Voracious Bo --tier 1")
    assert "Feed on it" not in bout.offers
    bout.do("next Ada", "damage 200 X", "take Spiteful Ada --tier 1", "take Feed")
    assert (bout.health("Troll Glutton"), bout.shown["malice"]) == ([10], 28)


def test_whelps_linger_when_two_fall_after_one_did():
    bout = acting("Troll Whelp")
    assert "Lingering Hunger" not in bout.do("damage 10 X")
    assert "Lingering Hunger" in bout.do("damage 20 X")


def test_the_butchers_bonus_comes_after_its_free_strike():
    bout = acting("Troll Butcher", who="Ada")
    bout.do("use Ada Sword Troll --roll 10 --edges 1", "take Acquired")
    assert lost(bout, "Ada") == 6 and "+3 damage on strikes" in bout.effects("Troll Butcher")


def test_foul_spew_kills_only_the_minions_in_its_line():
    bout = acting("Troll Glutton", then=['add "Goblin Runner" --side heroes --count 6'])
    bout.do("use X Foul Goblin*2 --tier 1")
    assert bout.health("Goblin Runner") == [16]


def test_a_meal_that_dealt_nothing_is_over():
    bout = acting("Troll Glutton", then=["set X health 50", 'hit "damage immunity 20" Bo'])
    bout.do("use X Emergency Bo", 'use X "Free Strike" Ada')
    assert bout.health("Troll Glutton") == [50]


def test_the_banquet_burns_one_pushed_in_once_a_round_and_no_troll():
    bout = acting("Troll Glutton", then=["set X health 20", 'use X "Bloody Banquet"'])
    bout.do('hit "push 2" Ada', "take bloody", 'hit "push 2" Ada', 'use X "Bloody Banquet (entered)" X')
    assert bout.health("Ada", "Troll Glutton") == [195, 20]
    assert "bloody banquet (moved in)" not in bout.offers


def test_a_retort_is_not_wasted_on_an_ally():
    bout = acting("Troll Glutton", then=["damage 500 X"])
    with pytest.raises(TrackerError, match="not Pal"):
        bout.do("take Spiteful Pal")


def test_an_allys_blow_is_no_acquired_taste():
    bout = acting("Troll Butcher", then=["use Pal Sword X --roll 5 --edges 1"])
    assert "Acquired Taste" not in bout.offers


def test_group_appetite_comes_up_for_fire_that_leaves_the_pool_standing():
    assert "Group Appetite" in acting("Troll Crack Trooper").do("damage 20 X --type fire")


def test_the_banquet_burns_minions_as_an_area():
    bout = acting("Troll Glutton", then=["set X health 20", 'add "Goblin Runner" --side heroes --count 6'])
    assert "minions in a pool" in bout.do('use X "Bloody Banquet"', "next Goblin")
    bout.do('use X "Bloody Banquet (entered)" Goblin')
    assert bout.health("Goblin Runner") == [20]

import pytest

from tests.features.bestiary import Bout
from tests.features.steps import acting
from tracker.model.errors import TrackerError


def test_a_worgs_charge_gives_its_rider_one_edge():
    bout = Bout("Worg", "Minotaur Lackey")
    bout.do("start foes", "next Worg", "use Worg Bite Ada --tier 1", "take Mounted Mino")
    assert ", edge, tier 1" in bout.do("use Mino Horn Ada --roll 5", "take charging")
    assert "Mounted Charger" not in bout.offers


def test_a_trample_through_an_ally_still_hurts_the_enemy():
    bout = acting("War Spider")
    bout.do("use War Trample Ada Pal --tier 2")
    assert bout.health("Ada") == [191]


def test_a_leap_from_a_spider_does_no_harm():
    bout = acting("War Spider")
    bout.do("fall Pal 4", "take Ride")
    assert (bout.health("Pal"), bout.effects("Pal")) == ([200], ["prone"])


def test_gas_hurts_whoever_is_slid_through_it():
    bout = acting("Goblin Stinker")
    bout.do('use Goblin "Swamp Gas"', "use Goblin Toxic Ada --tier 1", "take swamp --number 1")
    assert bout.health("Ada") == [197]


def test_goblins_stab_each_enemy_by_its_own_count():
    bout = acting("Goblin Warrior")
    bout.do('use X "Tiny Stabs"', 'take "Goblins Stab" --number 3', 'take "Goblins Stab" --number 1')
    assert bout.health("Ada", "Bo") == [197, 199]


def test_a_charging_worg_gives_its_rider_an_edge_on_any_melee_strike():
    bout = acting("Worg")
    bout.do("use X Bite Ada --tier 1", "take Mounted Pal", "use Pal Sword Bo --roll 10")
    assert bout.health("Bo") == [192]


@pytest.mark.parametrize("shield", ["Bo", "Pal"])
def test_a_meat_shield_is_an_ally_who_is_not_struck_already(shield):
    bout = acting("Goblin Monarch", "Goblin Warrior", who="Ada")
    bout.do("use Ada Sword X Pal --tier 1")
    with pytest.raises(TrackerError, match="is for"):
        bout.do(f"take Meat {shield}")
    bout.do("take Meat Y")
    assert bout.health("Goblin Monarch", "Goblin Warrior") == [80, 11]


def test_only_allies_get_reckless():
    bout = acting("Goblin Underboss")
    with pytest.raises(TrackerError, match="allies, not Ada"):
        bout.do("use X Get Pal Ada X")
    bout.do("use X Get Pal Ada X --force")
    assert [len(bout.effects(it)) for it in ("Pal", "Ada", "Goblin Underboss")] == [2, 0, 0]


def test_only_allies_stop_waiting():
    bout = acting("Goblin Monarch", who="Ada")
    bout.do("done", "use X What Pal Ada X --force")
    assert (bout.offers.count("Free Strike"), bout.health("Ada")) == (1, [200])


def test_a_worgs_rider_is_no_enemy():
    bout = acting("Worg")
    bout.do("use X Bite Ada --tier 1")
    with pytest.raises(TrackerError, match="is for"):
        bout.do("take Mounted Ada")


def test_stink_and_gas_kill_only_the_minions_in_them():
    bout = acting("Goblin Stinker")
    bout.do("add Rat --health 1 --minion --count 8 --side heroes", 'use X "Swamp Stink" Rat*2 --tier 1')
    assert bout.health("Rat") == [6]
    bout.do('use X "Swamp Gas"', "next Rat", "take swamp")
    assert bout.health("Rat") == [5]

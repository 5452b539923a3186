import pytest

from tests.features.bestiary import BOOKS
from tests.features.steps import acting, lost, turn
from tests.library.test_real_files import LEGACY, UNIFIED
from tracker.model.errors import Refusal, TrackerError


def rage(bout, *names):
    counts = {one.name: one.count("rage") for one in bout.state.combatants.values()}
    return [counts[name] for name in names]


@pytest.mark.parametrize("source", [LEGACY, UNIFIED, BOOKS])
@pytest.mark.parametrize(("ability", "gain"), [('"Accursed Bite"', 5), ("Berserker", 3), ("Rampage", 8)])
def test_rage_is_for_enemies_who_are_no_stormwights(source, ability, gain):
    bout = acting("Werewolf", source=source)
    bout.do("set Bo name Fury", f"use Were {ability} Ada Fury Pal --tier 3 --force")
    assert rage(bout, "Ada", "Fury", "Pal") == [gain, 0, 0]
    bout.do('take "Rage for a fury"')
    assert rage(bout, "Fury") == [gain]


def test_a_known_stormwight_gains_no_rage_from_the_wolf_or_its_curse():
    bout = acting("Werewolf")
    bout.do('set Bo name "Stormwight Fury"', "use Were Full --force", "use Were Ripping Ada Storm --tier 2")
    bout.do('use Were "Accursed Bite" Storm --tier 1 --spend --force')
    turn(bout, "Storm")
    turn(bout, "Pal")
    assert rage(bout, "Ada", "Stormwight Fury") == [2, 0]
    assert "Rage for a fury" not in bout.offers


def test_rage_passes_over_allies_and_asks_about_a_fury():
    bout = acting("Werewolf", who="Ada")
    bout.do("use Were Rampage Pal --tier 1", "set Bo name Fury", "set Fury rage 10")
    turn(bout, "Fury")
    assert [dict(one.counters) for one in bout.state.combatants.values() if one.counters] == [{"rage": 10}]
    assert "Accursed Rage" in bout.offers


def test_a_head_slam_leaves_the_strike_with_a_bane():
    bout = acting("Werewolf", who="Ada")
    bout.do("use Ada Sword Were --roll 12", "take Facepalm")
    assert (lost(bout, "Werewolf"), lost(bout, "Ada")) == (4, 5)


def test_holy_damage_bars_the_werewolfs_bloodlust_for_a_turn():
    bout = acting("Werewolf", who="Ada")
    bout.do("damage 3 Were --type holy")
    turn(bout, "Were")
    with pytest.raises(Refusal, match="cannot use"):
        bout.do("use Were Blood")
    turn(bout, "Bo")
    turn(bout, "Were")
    assert "temporary health 0 → 10" in bout.do("use Were Blood")


def test_a_rampage_leaves_an_allys_rage_as_it_was():
    bout = acting("Werewolf", who="Ada")
    bout.do("set Pal rage 1", "use Were Rampage Ada Pal --tier 2")
    rage = {one.name: one.count("rage") for one in bout.state.combatants.values()}
    assert (rage["Ada"], rage["Pal"]) == (4, 1)


@pytest.mark.parametrize("source", [LEGACY, BOOKS])
def test_rage_lasts_until_a_respite_and_a_lycanthropes_even_then(source):
    bout = acting("Werewolf", source=source)
    bout.do('use Were "Accursed Bite" Ada --tier 3 --spend', 'use Were "Accursed Bite" Bo --tier 3', "end")
    assert rage(bout, "Ada", "Bo") == [5, 5]
    bout.do("respite")
    assert rage(bout, "Ada", "Bo") == [5, 0]
    bout.do("add Rat --health 50", "start", "next Ada", "done")
    assert rage(bout, "Ada") == [7]


@pytest.mark.parametrize("foe", ["Werewolf", "Rat --health 50"])
def test_kept_rage_is_spent_once_in_a_later_fight(foe):
    bout = acting("Werewolf", then=["set Bo rage 10", "end", f"add {foe}", "start", "next Bo"])
    assert (rage(bout, "Bo"), bout.offers.count("Free Strike")) == ([0], 1)
    bout.do('use Bo "Free Strike" Ada')
    assert rage(bout, "Ada") == [1]


def test_rage_boils_over_after_the_werewolf_has_died():
    bout = acting("Werewolf", then=["set Ada rage 10", "damage 999 X", "next Ada", "take Free Bo"])
    assert (lost(bout, "Bo"), rage(bout, "Bo")) == (3, [1])


def test_a_full_wolf_is_still_sped_by_blood():
    bout = acting("Werewolf", then=["use X Full --force"])
    assert bout["Werewolf"]["speed"] == 10
    bout.do("use X Blood")
    assert bout["Werewolf"]["speed"] == 13


def test_wall_leap_fells_no_ally_and_no_minion_that_it_did_not_strike():
    bout = acting("Werewolf", then=['add "Goblin Runner" --side heroes --count 6', "use X Wall"])
    with pytest.raises(TrackerError, match="not Pal"):
        bout.do("take Wall Pal")
    bout.do('take "Wall Leap (minion)" Goblin')
    assert (bout.health("Goblin Runner"), bout.effects("Goblin Runner")) == ([19], [])
    assert "Wall Leap" not in bout.offers

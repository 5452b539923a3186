import pytest

from tests.features.bestiary import BOOKS, Bout
from tests.features.steps import acting, facing, lost, turn
from tests.library.test_real_files import LEGACY, UNIFIED


def test_the_nexus_jewels_winds_carry_those_who_cannot_fly():
    bout = acting("Ajax the Invincible")
    bout.do("set Ada stability 1", "use Ajax Nexus", "take High Ada")
    assert "Ada: push 5" in bout.do("use Pal Sword Ada --tier 3")
    assert "Swamp" not in bout.offers


def test_the_nexus_jewels_canyon_burns_for_each_square():
    bout = acting("Ajax the Invincible")
    bout.do("use Ajax Nexus", "take Volcanic", "next Ada", "done", "take volcanic --number 3")
    assert bout.health("Ada") == [185]


def test_ajax_is_healed_only_by_what_takes_him_above_zero():
    bout = acting("Ajax the Invincible", who="Ada")
    bout.do("damage 710 Ajax", "heal 30 Ajax")
    assert bout.health("Ajax the Invincible") == [0]
    bout.do('take "Ajax rallies" --number 20')
    assert (bout.health("Ajax the Invincible"), bout.effects("Ajax the Invincible")) == ([20], [])


def test_ajaxs_reason_adds_to_one_target():
    bout = acting("Ajax the Invincible")
    bout.do("use Ajax Reason", 'take "Reason (damage)"', "use Ajax Blade Ada Bo --tier 1")
    assert (lost(bout, "Ada"), lost(bout, "Bo")) == (27, 16)


def test_the_awed_cannot_stand_until_ajax_hurts_them():
    bout = acting("Ajax the Invincible", who="Ada")
    bout.do("use Ajax Awe Ada")
    assert "can't stand" in bout.effects("Ada") and "Awe of the Iron Crown" not in bout.offers
    bout.do("damage 1 Ada --source Ajax")
    assert bout.effects("Ada") == ["prone"]


def test_ajaxs_answer_to_a_mark_ends_with_that_mark():
    bout = acting("Ajax the Invincible", who="Ada")
    bout.do("condition marked Ajax", "take Is", "clear marked Ajax", "done")
    assert bout.effects("Ada") == []


def test_the_decree_fells_fliers_by_its_own_potency():
    bout = acting("Ajax the Invincible")
    bout.do("set Bo might 5", "use Ajax Decree Ada Bo --tier 1 --spend", "take Decree")
    assert ["prone" in bout.effects(name) for name in ("Ada", "Bo")] == [True, False]


def test_ajax_takes_one_stance():
    bout = Bout("Ajax the Invincible", source=BOOKS)
    bout.do("start foes", "take Insurgent")
    assert not {"Mastermind", "Vanguard"} & {*bout.offers}


def test_a_little_healing_does_not_stop_ajaxs_bleeding():
    bout = acting("Ajax the Invincible", who="Ada")
    bout.do("damage 800 Ajax", "heal 5 Ajax")
    assert bout.effects("Ajax the Invincible") == ["bleeding"]


@pytest.mark.parametrize("source", [LEGACY, UNIFIED])
def test_ajax_takes_one_stance_a_round(source):
    bout = facing("Ajax the Invincible", source=source)
    bout.do("take Vanguard", "use Ada Sword Ajax --roll 17")
    assert lost(bout, "Ajax the Invincible") == 8 - 5
    assert "Insurgent" not in bout.offers
    for who in ("Bo", "Pal", "Ajax", "Ajax", "Ajax", "Ada"):
        turn(bout, who)
    bout.do("take Insurgent")
    assert bout.effects("Ajax the Invincible") == ["insurgent"]
    assert "tier 3" in bout.do("use Ajax Blade Ada --roll 2")


def test_one_who_cannot_be_felled_is_not_awed_but_struck():
    bout = acting("Ajax the Invincible", who="Ada")
    bout.do('hit "immune prone" Bo', "use X Awe Ada Bo", "take Awe --tier 1", "clear prone Ada")
    assert (lost(bout, "Bo"), bout.effects("Bo"), bout.effects("Ada")) == (16, ["immune prone"], [])


def test_bleeding_can_finish_ajax():
    bout = acting("Ajax the Invincible")
    bout.do("damage 1045 X", 'decline "Ajax falls"', "use X Blade Ada --tier 1", "roll 1")
    assert "is dead" in bout.do('take "Ajax falls"')


def test_banes_count_against_an_insurgents_test():
    bout = acting("Ajax the Invincible", then=["take Insurgent"])
    assert "tier 3" in bout.do("test X might --roll 2")
    assert "tier 2" in bout.do("test X might --roll 2 --banes 2")


def test_hellfire_kills_only_the_minions_in_it():
    bout = acting("Ajax the Invincible", then=["add Rat --health 5 --minion --count 6 --side heroes"])
    bout.do("use X Bead", "next Ada", "next X", "next Rat", "take hellfire")
    assert lost(bout, "Rat") == 5

"""Cover that kobolds lend, what devils pay for and lose, and the ground that Ajax and Lord Syuul change."""

import pytest

from tests.features.bestiary import Bout
from tracker.model.errors import Refusal


def turn_of(who, *names):
    bout = Bout(*names)
    bout.do("start foes", "malice 30", f"next {who} --force")
    return bout


@pytest.mark.parametrize("ally", ["Pal", "Shieldscale Drangolin"])
def test_a_kobold_lends_its_cover_to_an_ally_without_a_shield(ally):
    bout = turn_of("Ada", "Kobold Legionary", "Shieldscale Drangolin")
    [before] = bout.health(ally)
    bout.do(f'use Ada Sword "{ally}" --roll 12', "take Shield?")
    assert bout.health(ally) == [before - 4]


@pytest.mark.parametrize(("cost", "devils"), [(5, 2), (7, 3)])
def test_underhanded_tactics_sends_only_the_devils_paid_for(cost, devils):
    bout = turn_of("Devil", "Devil Clerk")
    bout.do(f"use Devil Underhanded --cost {cost}")
    with pytest.raises(Refusal, match=f"for {devils} at most"):
        bout.do("take Underhanded Devil*4")


def test_a_true_name_takes_immunity_and_the_signatures_riders():
    bout = turn_of("Ada", "Devil Legate")
    bout.do('use Devil "True Name (spoken)"', "use Ada Zap Devil --tier 2", "next Devil")
    told = bout.do("use Devil Infernal Bo --tier 2")
    assert bout.health("Devil Legate", "Bo") == [152, 186]
    assert "slowed" not in told


def test_mind_blown_is_only_for_the_grabbed():
    bout = turn_of("Lord", "Lord Syuul")
    bout.do("use Lord Tentacle Ada --tier 1", 'use Lord "Mind Blown" Bo --tier 1 --force')
    bout.do("set Ada health 10", 'use Lord "Mind Blown" Ada --tier 1 --force')
    assert bout.health("Ada", "Bo") == [-2, 200]
    assert "Ada is dead" in bout.do("take Mind")


def test_a_dampening_field_helps_tests_until_it_fades():
    bout = turn_of("Lord", "Lord Syuul")
    bout.do("use Lord Dampening Ada --tier 1", "next Ada", "test Ada might --roll 12")
    assert "tier 2" in bout.do('take "dampening field (tests)"')
    assert "dampening field ends" in bout.do("take fading")


def test_the_nexus_jewels_winds_carry_those_who_cannot_fly():
    bout = turn_of("Ajax", "Ajax the Invincible")
    bout.do("set Ada stability 1", "use Ajax Nexus", "take High Ada")
    assert "Ada: push 5" in bout.do("use Pal Sword Ada --tier 3")
    assert "Swamp" not in bout.offers


def test_the_nexus_jewels_canyon_burns_for_each_square():
    bout = turn_of("Ajax", "Ajax the Invincible")
    bout.do("use Ajax Nexus", "take Volcanic", "next Ada", "done", "take volcanic --number 3")
    assert bout.health("Ada") == [185]

"""Whom a rival fury can hold, whom the worm can swallow, and what the bredbeddle leaves behind."""

import pytest

from tests.features.test_rivals_giants_and_goblins import opened
from tracker.model.errors import TrackerError


@pytest.mark.parametrize(("level", "grab"), [(2, "Let"), (5, "Roughed"), (8, "Steelfist"), (10, "Death")])
def test_a_fury_holds_nobody_larger(level, grab):
    bout = opened("Rival Fury", level=level)
    bout.do("set Bo size 2", f"use Rival {grab} Bo --tier 3", f"use Rival {grab} Ada --tier 3")
    assert (bout.health("Bo"), bout.effects("Bo")) == ([200], [])
    assert "grabbed" in bout.effects("Ada")


def test_loot_of_no_named_type_offers_its_conditions():
    bout = opened("Rival Fury", level=2)
    bout.do("use Rival Check Ada Bo --resist Ada=3 --resist Bo=19", "take Poison")
    assert (bout.effects("Ada"), bout.effects("Bo")) == (["weakened"], [])
    assert "Fire loot" not in bout.offers


def test_loot_of_a_named_type_asks_nothing():
    bout = opened("Rival Fury", level=2)
    bout.do("use Rival Check Ada --resist 3 --type fire")
    assert bout.effects("Ada") == ["frightened"]
    assert "Fire loot" not in bout.offers


@pytest.mark.parametrize("ability", ["Consume", '"Tongue Whip"'])
def test_the_worm_must_hold_someone_first(ability):
    bout = opened("Kingfissure Worm")
    with pytest.raises(TrackerError, match=ability.strip('"')):
        bout.do(f"use King {ability} Ada")
    bout.do("condition grabbed Ada")
    assert "Ada" in bout.do(f"use King {ability} Ada")


def test_the_swallowed_are_off_the_tongue():
    bout = opened("Kingfissure Worm")
    bout.do("condition grabbed Ada", "use King Maw Ada --tier 3", "damage 25 King --source Ada")
    assert bout.effects("Ada") == ["prone"]


def test_the_swallowed_suffer_the_top_tier_whatever_tier_is_given():
    bout = opened("Kingfissure Worm")
    bout.do("condition grabbed Ada", "use King Consume Ada", "use King Better Ada Bo --tier 1")
    assert bout.health("Ada", "Bo") == [200 - 17, 200 - 8]


def test_each_stockade_catches_one_who_is_pushed_in():
    bout = opened("Bredbeddle")
    bout.do("use Bred Shadow", "use Bred Shadow --force")
    for name in ("Ada", "Bo"):
        bout.do(f'hit "push 2" {name}', "take stockade")
        assert "restrained" in bout.effects(name)
    bout.do("next Ada")
    assert "stockade" not in bout.offers


def test_the_beheaded_are_offered_their_head_back():
    bout = opened("Bredbeddle")
    bout.do("use Bred Lop Ada --tier 1", "next Ada", "take Head")
    assert bout.effects("Ada") == []


def test_envenomed_steel_weakens_though_the_strike_deals_nothing():
    bout = opened("Rival Shadow", level=10)
    bout.do('condition "damage immunity 50" Ada Bo', "set Bo might 4", "use Rival Envenomed")
    bout.do('use Rival "A Hush" Ada Bo --tier 1')
    assert ["weakened" in bout.effects(name) for name in ("Ada", "Bo")] == [True, False]

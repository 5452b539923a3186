import pytest

from tests.features.steps import acting, lost
from tracker.model.errors import TrackerError


def test_being_spat_out_leaves_other_restraints():
    bout = acting("Kingfissure Worm")
    bout.do("condition restrained Ada --source Pal", "use King Maw Ada --tier 3", "use King Maw Bo --tier 3")
    bout.do("damage 25 King --source Ada")
    assert (bout.effects("Ada"), bout.effects("Bo")) == (["restrained", "prone"], ["prone"])


@pytest.mark.parametrize("held", ["slowed", "restrained", "slowed; restrained"])
def test_the_worm_crawls_on(held):
    bout = acting("Kingfissure Worm", who="Ada")
    speed = bout["Kingfissure Worm"]["speed"]
    bout.do(f'hit "{held}" King')
    assert bout["Kingfissure Worm"]["speed"] == speed - 2


@pytest.mark.parametrize("ability", ["Consume", '"Tongue Whip"'])
def test_the_worm_must_hold_someone_first(ability):
    bout = acting("Kingfissure Worm", malice=40)
    with pytest.raises(TrackerError, match=ability.strip('"')):
        bout.do(f"use King {ability} Ada")
    bout.do("condition grabbed Ada")
    assert "Ada" in bout.do(f"use King {ability} Ada")


def test_the_swallowed_are_off_the_tongue():
    bout = acting("Kingfissure Worm")
    bout.do("condition grabbed Ada", "use King Maw Ada --tier 3", "damage 25 King --source Ada")
    assert bout.effects("Ada") == ["prone"]


def test_the_swallowed_suffer_the_top_tier_whatever_tier_is_given():
    bout = acting("Kingfissure Worm")
    bout.do("condition grabbed Ada", "use King Consume Ada", "use King Better Ada Bo --tier 1")
    assert bout.health("Ada", "Bo") == [200 - 17, 200 - 8]


def test_a_breach_swallows_only_those_that_it_winds():
    bout = acting("Kingfissure Worm", who="Ada")
    bout.do("set Ada health 105", "set Bo health 50", "use King Earth Ada Bo")
    assert ["swallowed" in bout.effects(name) for name in ("Ada", "Bo")] == [True, False]
    assert "Earth Breach" not in bout.offers


def test_the_swallowed_suffer_the_top_tier_though_unnamed():
    bout = acting("Kingfissure Worm")
    bout.do("condition grabbed Bo", "use King Consume Bo", "use King Better Ada --tier 1")
    assert (lost(bout, "Ada"), lost(bout, "Bo"), bout.effects("Bo")) == (8, 17, ["weakened", "prone"])


def test_the_worm_counts_afresh_after_spitting_all_out():
    bout = acting("Kingfissure Worm")
    bout.do("condition grabbed Ada Bo")
    bout.do("use King Consume Ada", "damage 25 King --source Ada", "use King Consume Bo", "damage 1 King")
    assert ["swallowed" in bout.effects(name) for name in ("Ada", "Bo")] == [False, True]


def test_an_aftershock_kills_only_the_minions_near_it():
    bout = acting("Kingfissure Worm", then=["add Rat --health 2 --minion --count 6 --side heroes"])
    bout.do("use King Aftershock Rat*2")
    assert bout.health("Rat") == [8]


def test_a_fall_into_the_fissure_knocks_the_shaken_down_once():
    bout = acting("Kingfissure Worm", then=["use King Mega Ada --tier 1", "use King King Ada --tier 1"])
    assert lost(bout, "Ada") == 8 + 10 + 20 + 10


def test_nobody_is_held_fast_without_a_grab():
    bout = acting(
        "Kingfissure Worm", then=['hit "immune grabbed" Ada', 'use King "Tongue Grab" Ada --tier 3']
    )
    assert bout.effects("Ada") == ["immune grabbed"]


def test_the_worm_throws_only_one_that_it_holds():
    bout = acting("Kingfissure Worm", then=["condition grabbed Ada", 'use King "Tongue Whip" Bo'])
    with pytest.raises(TrackerError, match="not Bo"):
        bout.do("take Thrown Bo")


def test_a_hurt_tongue_offers_an_aftershock():
    bout = acting("Kingfissure Worm", who="Ada", then=["add Tongue --health 35", "damage 4 Pal"])
    assert "Aftershock" not in bout.offers
    bout.do("damage 4 Tongue", "take Aftershock Ada")
    assert (lost(bout, "Ada"), bout.effects("Ada")) == (5, ["prone"])

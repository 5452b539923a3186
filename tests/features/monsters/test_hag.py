import pytest

from tests.features.steps import acting, lost
from tests.library.test_real_files import UNIFIED


def test_the_hags_victim_falls_once_freed():
    bout = acting(
        "Wode Hag", then=["next Ada", "use Wode Turned Ada --tier 3", "done", "take Let --number 3"]
    )
    assert bout.health("Ada") == [194]


def test_a_cold_hag_wyrd_takes_the_main_action():
    bout = acting("Wode Hag", then=['use Wode "Hag Wyrd (cold)" Ada --tier 1'])
    assert "already taken a main action" in bout.do("use Wode Corrosive Ada --tier 1")


def test_the_hut_kicks_without_the_hags_banes_and_edges():
    bout = acting("Wode Hag", then=["condition weakened Wode", "condition frightened Bo"])
    bout.do("use Wode Kick Ada --roll 9", "use Wode Kick Bo --roll 8")
    assert bout.health("Ada", "Bo") == [190, 194]


def test_the_unified_pastries_are_not_rolled_as_an_attack():
    bout = acting("Wode Hag", source=UNIFIED)
    assert "tier" not in bout.do("use Wode Snackies Ada")


def test_the_hag_lifts_only_those_who_fail_to_resist():
    bout = acting("Wode Hag", who="Ada")
    told = bout.do("set Bo reason 5", "use Ada Sword Wode --tier 1", "take Turned Ada Bo --tier 2")
    assert "Ada: vertical slide 3" in told and "Bo: slide 3" in told
    assert (bout.effects("Ada"), bout.effects("Bo")) == (["restrained", "held aloft"], [])


def test_the_hags_wyrd_can_be_cold():
    bout = acting("Wode Hag")
    assert "8 cold" in bout.do('use Wode "Hag Wyrd (cold)" Ada --roll 10')
    assert bout.effects("Ada") == ["slowed"]


def test_a_large_hag_adds_to_her_free_strike_and_her_oven_not_to_the_huts_kick():
    bout = acting("Wode Hag")
    bout.do("use Wode Shapeshifter --spend", 'use Wode "Free Strike" Ada')
    bout.do("use Wode Open Bo --tier 1", "use Wode Kick Bo --tier 1")
    assert lost(bout, "Ada") == 10 and "roiling oven" not in bout.offers


@pytest.mark.parametrize(("status", "source"), [("taunted", "Bo"), ("grabbed", "Bo"), ("frightened", "Ada")])
def test_the_hut_ignores_who_holds_the_hags_attention(status, source):
    bout = acting(
        "Wode Hag", then=[f"condition {status} Wode --source {source}", "use Wode Kick Ada --roll 9"]
    )
    assert lost(bout, "Ada") == 10


def test_one_who_cannot_be_restrained_is_not_held_aloft():
    bout = acting("Wode Hag", who="Ada")
    bout.do('hit "immune restrained" Bo', "use Ada Sword Wode --tier 1", "take Turned Bo --tier 2")
    assert bout.effects("Bo") == ["immune restrained"]

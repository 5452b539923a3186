from tests.features.steps import acting, lost, turn


def test_composting_asks_whom_when_nobody_is_named():
    bout = acting("Shambling Mound", who="Ada")
    bout.do("use Sham Composting", "take Composting Bo")
    assert (bout.effects("Ada"), bout.effects("Bo")) == ([], ["engulfed", "restrained"])


def test_the_wilds_heal_only_what_they_deal():
    bout = acting("Shambling Mound")
    bout.do("damage 10 Sham", "use Sham Leeching", 'condition "acid immunity 3" Bo')
    turn(bout, "Bo")
    bout.do("take leeching")
    assert (lost(bout, "Bo"), lost(bout, "Shambling Mound")) == (1, 9)


def test_the_mound_cannot_engulf_the_large():
    bout = acting("Shambling Mound", "Arixx", who="Sham")
    bout.do("use Sham Engulf Arixx Ada")
    assert ["engulfed" in bout.effects(name) for name in ("Arixx", "Ada")] == [False, True]


def test_a_frenzy_kills_only_the_minions_in_reach():
    bout = acting("Shambling Mound", "Lizardfolk Grunt", then=["use X Frenzy Liz*2 --tier 1"])
    assert lost(bout, "Lizardfolk Grunt") == 8


def test_only_what_is_in_the_sack_hurts_the_engulfed():
    bout = acting("Shambling Mound", then=["use X Engulf Ada Bo", "use Pal Sword Ada --tier 1"])
    assert lost(bout, "Ada") == 0
    bout.do("use Bo Sword Ada --tier 1", "use X Leech")
    assert lost(bout, "Ada") == 4 + 5


def test_a_dead_mound_frees_an_ally_too():
    bout = acting("Shambling Mound", then=["use X Engulf Pal", "damage 999 X"])
    assert bout.effects("Pal") == []

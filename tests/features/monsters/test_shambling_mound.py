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

from tests.features.steps import acting, turn


def test_a_challenge_heeds_no_bane():
    bout = acting("Bredbeddle", who="Ada")
    bout.do("condition weakened Ada", "use Bred Challenge Ada", "roll 13")
    assert "beheaded" not in bout.effects("Ada")


def test_each_stockade_catches_one_who_is_pushed_in():
    bout = acting("Bredbeddle")
    bout.do("use Bred Shadow", "use Bred Shadow --force")
    for name in ("Ada", "Bo"):
        bout.do(f'hit "push 2" {name}', "take stockade")
        assert "restrained" in bout.effects(name)
    bout.do("next Ada")
    assert "stockade" not in bout.offers


def test_the_beheaded_are_offered_their_head_back():
    bout = acting("Bredbeddle")
    bout.do("use Bred Lop Ada --tier 1", "next Ada", "take Head")
    assert bout.effects("Ada") == []


def test_the_stockade_holds_one_creature():
    bout = acting("Bredbeddle")
    bout.do("use Bred Shadow")
    turn(bout, "Ada")
    bout.do("take stockade")
    turn(bout, "Bo")
    assert "restrained" in bout.effects("Ada") and "stockade" not in bout.offers


def test_the_stockade_stays_for_another_if_one_is_immune():
    bout = acting("Bredbeddle", then=["use X Shadow", 'hit "immune restrained" Bo'])
    for name in ("Bo", "Ada"):
        bout.do(f'hit "push 2" {name}', "take stockade")
    bout.do("clear restrained Ada")
    assert (bout.effects("Ada"), bout.effects("Bo")) == ([], ["immune restrained"])


def test_the_beheaded_bleed_unless_they_cannot():
    bout = acting("Bredbeddle", then=['hit "immune bleeding" Bo'])
    bout.do("use X Lop Ada --tier 1", "use X Lop Bo --tier 1")
    assert "bleeding" not in bout.do("use Bo Sword X --tier 1")
    assert "bleeding" in bout.do("use Ada Sword X --tier 1")

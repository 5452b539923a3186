from tests.features.steps import acting, facing


def test_a_bane_is_lifted_only_where_there_is_one():
    bout = facing("Big Animal A", malice=20)
    bout.do("use Big Natural Ada --roll 13 --edges 1")
    assert "Nature's Spirit" not in bout.offers
    bout.do("use Big Natural Ada --roll 13 --edges 1 --banes 1")
    assert "tier 3 on Ada" in bout.do("take Nature")
    bout.do("use Big Natural Ada --roll 13 --banes 2")
    assert "2, bane, tier 2" in bout.do("take Nature")


def test_a_tossed_ally_is_offered_no_fall():
    bout = acting("Big Animal A")
    bout.do("use Big Toss Pal")
    assert "Free Strike" in bout.offers and "Fall" not in bout.offers
    assert "Ada: vertical slide 3" in bout.do("use Big Toss Ada")


def test_an_animal_negates_a_bane_target_by_target():
    bout = acting("Animal")
    bout.do(
        "condition restrained Bo", "condition weakened X", "use X Natural Ada Bo --roll 11", "take Nature"
    )
    assert bout.health("Ada", "Bo") == [191, 191]


def test_only_a_quick_strike_gains_from_hiding():
    bout = acting("Predator A")
    bout.do("use X Hide", "next Ada", 'use X "Free Strike" Ada')
    assert bout.health("Ada") == [195]

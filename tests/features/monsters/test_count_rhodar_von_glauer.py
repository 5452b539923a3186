from tests.features.steps import acting, lost, turn

COUNT = "Count Rhodar von Glauer"


def test_blood_quickens_the_count_and_gives_the_bleeding_away():
    bout = acting(COUNT, who="Count")
    bout.do("use Count Vermilion Ada --tier 1", "take Thirsty")
    assert "speed 15" in bout.effects(COUNT)
    bout.do("next Ada", "use Ada Hide", "take Scent", "use Bo Hide")
    assert ["hiding" in bout.effects(name) for name in ("Ada", "Bo")] == [False, True]
    assert "Scent of blood" not in bout.offers


def test_a_slipping_rhodar_is_not_hurt_by_a_slam():
    bout = acting("Count Rhodar von Glauer")
    bout.do("use Count Slip", "slam Count 8")
    assert lost(bout, "Count Rhodar von Glauer") == 0


def test_bloodthirst_passes_once_nobody_bleeds():
    bout = acting("Count Rhodar von Glauer", who="Ada")
    bout.do("condition bleeding Bo")
    turn(bout, "Count")
    assert bout.effects("Count Rhodar von Glauer") == ["bloodthirst"]
    bout.do("clear bleeding Bo")
    turn(bout, "Count")
    assert bout.effects("Count Rhodar von Glauer") == []


def test_a_recalled_spear_leaves_other_restraints():
    bout = acting("Count Rhodar von Glauer", who="Ada")
    bout.do("use Count Spear Bo --tier 1", "condition restrained Bo --source Pal")
    turn(bout, "Count")
    bout.do("take Recall")
    assert bout.effects("Bo") == ["restrained"]

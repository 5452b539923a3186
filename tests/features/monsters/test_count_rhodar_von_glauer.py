import pytest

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


def test_the_mirror_frees_those_whom_it_swaps():
    bout = acting(COUNT, then=["condition restrained Ada", "condition grabbed Pal --source Bo"])
    bout.do('use X "The Mirror" Ada Bo', "take Left Pal")
    assert [bout.effects("Ada"), bout.effects("Pal")] == [["dazed"], []]


@pytest.mark.parametrize("ability", ["Fires", '"Sanguine Mist"'])
def test_rhodar_teleports_out_of_a_grab(ability):
    bout = acting(COUNT, who="Ada", then=["condition grabbed X", "done", f"use X {ability} Bo --tier 3"])
    assert "grabbed" not in bout.effects(COUNT)


def test_the_immune_are_neither_disarmed_nor_impaled():
    bout = acting(COUNT, then=['hit "immune frightened; immune restrained" Ada'])
    bout.do("use X Disarming Ada --tier 1", "use X Spear Ada --tier 1")
    assert bout.effects("Ada") == ["immune frightened", "immune restrained"]


def test_the_spirits_hurt_one_who_is_pushed_among_them():
    bout = acting(COUNT, then=['use X "Vengeance of Rhöl"', 'hit "push 2" Ada', "take vengeful"])
    assert lost(bout, "Ada") == 5

import pytest

from tests.features.steps import acting, facing, turn


def test_a_knightfell_takes_its_half_whatever_the_allys_immunity():
    bout = acting("Shadow Elf Knightfell")
    bout.do('hit "fire immunity 3" Pal', "use Bo Zap Pal --tier 2", "take Trick --number 4")
    assert bout.health("Pal", "Shadow Elf Knightfell") == [199, 66]


def test_healing_an_area_passes_over_a_squad():
    bout = acting("Shadow Elf Luminator", "Shadow Elf Cloak")
    squad = '"Shadow Elf Cloak"'
    bout.do("damage 20 Pal", f"damage 3 {squad}", f'use "Shadow Elf Lum" Mourning Pal {squad} --tier 1')
    assert bout.health("Pal", "Shadow Elf Cloak") == [186, 29]
    assert bout.effects("Shadow Elf Cloak") == ["edge on strikes"]


def test_the_extra_dimension_serves_a_squad_that_shares_the_turn():
    bout = acting("Shadow Elf Panther", "Shadow Elf Cloak")
    bout.do('use "Shadow Elf Panther" Extra', 'take "Extra Dimension (shared)" "Shadow Elf Cloak"')
    turn(bout, "Shadow Elf Cloak")
    bout.do('use "Shadow Elf Cloak" Stick Ada --tier 1')
    assert "Extra Dimension (slowed)" in bout.offers


def test_a_brush_stalker_frightens_nobody_once_dead():
    bout = acting("Brush Stalker", "Clawfish")
    turn(bout, "Clawfish")
    bout.do("take Wyrd", "damage 99 Brush")
    assert bout.effects("Clawfish") == []


@pytest.mark.parametrize("usual", [5, 6])
def test_a_save_that_needs_eight_needs_it_of_everybody(usual):
    bout = facing("Shadow Elf Assassin", malice=20)
    bout.do(
        f"set Ada save_on {usual}", "use Shadow Home --force", 'hit "slowed (save ends)" Ada --source Shadow'
    )
    assert "8+ ends it" in bout.do("next Pal")


@pytest.mark.parametrize(("source", "left"), [("Shadow", ["slowed"]), ("Pal", [])])
def test_the_manifold_hardens_saves_against_shadow_elves(source, left):
    bout = acting("Shadow Elf Assassin")
    bout.do("use Shadow Home", f"condition slowed Ada --until save --source {source}")
    turn(bout, "Ada")
    bout.do("done", "roll 7")
    assert bout.effects("Ada") == left

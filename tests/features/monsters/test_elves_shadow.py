import pytest

from tests.features.steps import acting, begun, facing, turn
from tracker.model.errors import TrackerError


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


def test_the_summoned_stalker_may_strike_but_the_eclipse_may_not():
    bout = facing("Shadow Elf Eclipse")
    bout.do("done", "take From")
    with pytest.raises(TrackerError, match="not Ada"):
        bout.do("take Shadows Ada")
    bout.do("take Shadows Brush", "take Free Ada")
    assert bout.health("Ada") == [195]


def test_only_the_dazed_are_exposed_to_the_panther():
    bout = acting("Shadow Elf Panther")
    bout.do('hit "immune dazed" Bo', "use Shadow Blade Ada Bo --tier 2", "clear dazed Ada")
    assert (bout.effects("Ada"), bout.effects("Bo")) == ([], ["immune dazed"])


def test_a_panther_cleaves_into_an_object():
    bout = acting("Shadow Elf Panther")
    bout.do("add Pillar", "use Shadow Dusk Ada --tier 1", "take Free Pillar")
    assert bout.health("Pillar") == [0]


def test_a_moondancer_dissolves_out_of_a_grab():
    bout = facing("Shadow Elf Moondancer")
    bout.do('hit "grabbed; restrained" Shadow', "use Ada Sword Shadow --tier 1", "take Dissolve")
    assert bout.effects("Shadow Elf Moondancer") == []


def test_a_knightfell_cannot_share_irreducible_damage():
    bout = facing("Shadow Elf Knightfell")
    bout.do('hit "10 irreducible damage" Pal')
    assert "Trick of the Eye" not in bout.offers


def test_an_animal_is_frightened_before_its_first_turn():
    bout = begun("Brush Stalker", "Clawfish", then=["take Wyrd"])
    assert bout.effects("Clawfish") == ["frightened"]


def test_a_forced_strike_is_not_owed_past_the_turn():
    bout = acting("Shadow Elf Noctis Mage", then=["use Shadow Enemies Ada --tier 1"])
    assert "Free Strike" in bout.offers
    turn(bout, "Ada")
    assert "Free Strike" not in bout.offers and bout.effects("Ada") == []

import pytest

from tests.features.steps import acting, turn
from tracker.model.errors import Refusal, TrackerError


def test_splinters_add_damage_to_both_targets_or_to_none():
    bout = acting("Wode Elf Guerrilla")
    bout.do("use Wode Splinter Ada --tier 1 --spend")
    assert "Splinter Dagger" not in bout.offers
    bout.do("use Wode Splinter Ada Bo --tier 1 --spend", "take Splinter")
    assert bout.health("Ada", "Bo") == [183, 190]


def test_a_mark_gives_its_edge_to_allies():
    bout = acting("Wode Elf Sentry")
    bout.do("use Wode Tracer Ada --tier 3")
    assert "edge" not in bout.do("use Wode Tracer Ada --roll 8")
    assert "edge" in bout.do("use Pal Sword Ada --roll 8")


def test_wode_sickness_needs_an_enemy_who_has_not_acted():
    bout = acting("Wode Elf Warleader")
    for name in ("Ada", "Bo", "Pal"):
        turn(bout, name)
    bout.do("done")
    assert "Wode Sickness" not in bout.offers


def test_the_slide_of_regrowth_can_end_in_its_snare():
    bout = acting("Wode Elf Sentry")
    bout.do("use Wode Punishing", "use Wode Tracer Ada --tier 1", 'take "Regrowth slide"')
    bout.do('take "Regrowth snare"')
    assert bout.effects("Ada") == ["restrained"]


def test_the_second_swing_has_one_target():
    bout = acting("Wode Elf Chirurgeon", malice=40)
    bout.do("use Wode Wild Ada --tier 1 --spend")
    with pytest.raises(Refusal, match="1 at most"):
        bout.do("take Second Ada Bo")


def test_the_seer_punishes_an_opportunity_attack():
    bout = acting("Wode Elf Green Seer")
    turn(bout, "Pal")
    bout.do('use Ada "Free Strike" Pal', "take Foreseen")
    assert bout.health("Ada") == [197]


def test_the_seer_punishes_with_no_offer_standing():
    bout = acting("Wode Elf Green Seer")
    bout.do("use Wode Foreseen Bo")
    assert bout.health("Bo") == [197]


@pytest.mark.parametrize("banes", [0, 1])
def test_a_glamor_makes_a_double_bane_whether_or_not_the_first_was_typed(banes):
    bout = acting("Wode Elf Chirurgeon")
    bout.do(f"use Ada Zap Wode --roll 16 --banes {banes}", "take Masking")
    assert bout.health("Wode Elf Chirurgeon") == [36]


@pytest.mark.parametrize(
    ("elf", "ability", "host"),
    [("Druid", "Entangling", "slowed"), ("Green Seer", '"The Forest"', "restrained")],
)
def test_the_immune_can_still_search(elf, ability, host):
    bout = acting(f"Wode Elf {elf}", then=[f'hit "immune {host}" Ada'])
    bout.do(f"use X {ability} Ada --tier 3")
    assert bout.effects("Ada") == [f"immune {host}"]


def test_the_wodeblade_bites_deeper_only_into_the_restrained():
    bout = acting("Wode Elf Warleader", then=['hit "immune restrained" Bo'])
    bout.do("use X Wodeblade Ada Bo --tier 1 --spend")
    assert bout.health("Ada", "Bo") == [189, 192]


def test_the_blade_is_witnessed_by_those_named():
    bout = acting("Wode Elf Warleader", who="Ada", then=["done"])
    with pytest.raises(TrackerError, match="needs a target"):
        bout.do("take You")
    bout.do("take You Ada Bo --roll 9")
    assert bout.health("Ada", "Bo", "Wode Elf Warleader") == [188, 188, 120]


def test_a_guerrilla_shares_the_edge_that_it_gives():
    bout = acting("Wode Elf Guerrilla", "Wode Elf Runner", who="Pal", then=["done"])
    bout.do("take Do Y")
    assert bout.effects("Wode Elf Guerrilla") == bout.effects("Wode Elf Runner") == ["edge on ability rolls"]


def test_a_guerrilla_teleports_out_of_a_grab():
    bout = acting("Wode Elf Guerrilla", then=["hit grabbed X --source Ada"])
    bout.do("use X Splinter Ada --tier 1", "take Teleport")
    assert bout.effects("Wode Elf Guerrilla") == []


def test_vines_kill_only_the_minions_that_they_catch():
    bout = acting("Wode Elf Druid", then=['add "Goblin Runner" --side heroes --count 6'])
    bout.do('use X Vines "Goblin Runner" --tier 1')
    assert bout.health("Goblin Runner") == [20]


@pytest.mark.parametrize(
    ("owner", "use", "take"),
    [
        ("Wodenelg", "Gore Ada --tier 1", "Gore Ada"),
        ("Wodenelg", "Where", "Where Ada"),
        ("Wode Elf Chirurgeon", "Wild Ada --tier 1", "Opening Pal"),
        ("Wode Elf Gweiadur", "Snare Ada --tier 3 --spend", "Snare Pal"),
    ],
)
def test_a_pick_keeps_to_its_side(owner, use, take):
    bout = acting(owner, then=[f"use X {use}"])
    with pytest.raises(TrackerError, match="is for"):
        bout.do(f"take {take}")

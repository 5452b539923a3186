import pytest

from tests.features.steps import acting, begun, facing, sourced_effects
from tracker.model.errors import TrackerError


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


def test_a_rallied_ally_stands_only_as_the_animals_turn_ends():
    bout = facing("Big Animal B")
    bout.do("hit prone Pal", "take Animal", "next X")
    assert "prone" in dict(sourced_effects(bout, "Pal"))
    bout.do("done", "take rallied")
    assert sourced_effects(bout, "Pal") == []


def test_a_quick_strike_asks_whether_it_came_from_hiding():
    bout = facing("Predator A")
    bout.do("take Quick")
    assert bout.health("Ada") == [195]
    bout.do("take From")
    assert bout.health("Ada") == [192]


def test_the_swarm_gives_no_ally_a_strike():
    with pytest.raises(TrackerError, match="not Pal"):
        acting("Animal Swarm").do("take Swarm Pal")


def test_the_animal_does_not_toss_itself():
    with pytest.raises(TrackerError, match="needs a target"):
        acting("Big Animal A").do("use X Toss")


def test_objects_are_tossed_struck_and_crushed(tmp_path):
    crate = tmp_path / "crate.yaml"
    crate.write_text("rules: draw-steel\nfoes: [{name: Crate, object: true, health: 20, size: 1M}]")
    bout = begun("Predator B", "Big Animal A", "Predator A")
    bout.do(f'load "{crate.as_posix()}"', "next X", 'use "Predator A" Quick Crate')
    assert "Crate: vertical slide 3" in bout.do("use Y Toss Crate")
    assert bout.health("Crate") == [15]
    bout.do("take Crushed Crate")
    assert bout.health("Crate") == [0]

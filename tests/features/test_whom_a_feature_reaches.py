"""Published features that count minions, take many targets, or are for one side."""

import pytest

from tests.features.bestiary import CHOOSY, published
from tests.features.steps import acting, facing, hero_acting, lost_to, malice
from tracker.model.errors import TrackerError

RUNNERS = 'add "Goblin Runner" --side heroes'


@pytest.mark.parametrize(
    ("name", "feature"), [("Frost Giant Wind Sprinter", "Blizzard"), ("Manticore", "Cornered")]
)
def test_a_strike_on_each_enemy_has_no_limit(name, feature):
    bout = acting(name, then=[RUNNERS, f"use X {feature} --force"])
    told = bout.do(f"take {feature} Ada Bo Goblin --tier 1")
    assert "on Ada, Bo, Goblin Runner" in told and "are named" not in told


def test_a_trample_may_fell_more_minions_than_it_crosses():
    bout = acting("Tusker Demon", then=[RUNNERS, "set Goblin minions 6"])
    assert lost_to(bout, "Goblin Runner", "take Trample Goblin*2") == 10


def test_the_lich_drains_each_frightened_minion():
    bout = acting("Lich", "Goblin Runner", then=["damage 100 X"])
    bout.do("condition frightened Goblin*3 --source X", "condition drained Goblin*3 --source X")
    assert lost_to(bout, "Lich", "done") == -30


def test_a_tail_bites_no_ally():
    with pytest.raises(TrackerError, match="not Pal"):
        acting("Tyburaki").do("use X Tail Ada --tier 1", "take Tail Pal")


def test_a_clawed_kick_frightens_its_target():
    bout = acting("Scyza", then=["use X Clawed Ada --tier 1"])
    assert bout.effects("Ada") == ["frightened"]


@pytest.mark.parametrize(("size", "held"), [(3, True), (4, False)])
def test_a_tongue_holds_nothing_past_size_3(size, held):
    bout = acting("Kingfissure Worm", then=[f"set Ada size {size}", 'use X "Tongue Grab" Ada --tier 3'])
    assert ("grabbed" in bout.effects("Ada")) == ("held fast" in bout.effects("Ada")) == held


def test_a_reactions_second_target_is_paid_for():
    bout = facing("Trained Gummy Brick", malice=9)
    bout.do("take You Ada Bo --tier 1")
    assert malice(bout) < 9


def test_a_bucked_rider_lands_prone_and_unhurt():
    bout = acting("Ceramic Horse", then=["use X Buck Pal", "fall Pal 3", "take Lands"])
    assert "prone" in bout.effects("Pal") and bout.health("Pal") == [200]


def test_a_clever_trick_turns_a_strike_on_no_ally():
    with pytest.raises(TrackerError, match="not Pal"):
        hero_acting("Bellamy (Shadow) 2").do("use Ada Sword Hero --tier 1", "take Clever Pal")


def test_a_twist_at_the_end_costs_nothing_on_the_living():
    assert hero_acting("Lliarion (Troubadour) 0", then=["use Hero Twist Ada"])["Hero"]["resource"] == 12


def test_a_strained_grip_pushes_in_place_of_its_slide():
    bout = hero_acting("Garrick (Talent) 0", resource=-1)
    told = bout.do('use Hero "Kinetic Grip" Ada --tier 3')
    assert "vertical push 8" in told and "slide" not in told


def test_a_frontal_assaults_push_is_the_strikers():
    bout = hero_acting("tactician-01 0", then=["use Hero Mark Ada", "use Hero Frontal"])
    assert "Pal: frontal assault\n  Ada: push 2" in bout.do("use Pal Sword Ada --tier 1", "take frontal")


def test_a_companions_shadow_gives_the_edge_to_its_master_alone():
    library = published(CHOOSY)
    sheets = (library.sheet(it) for it in library.search("Basilisk") if it.name == "Basilisk")
    master = next(it.master for it in sheets if any(a.name.startswith("On You") for a in it.abilities))
    bout = hero_acting(master, "Basilisk", then=['use Basilisk "On You" Ada --tier 1'])
    assert "edge" in bout.do("use Hero Melee Ada --roll 10")
    assert "edge" not in bout.do("use Pal Sword Ada --roll 10")


def test_an_area_on_two_allies_is_one_occasion_for_the_maestro():
    bout = facing("Radenwight Maestro", "Goblin Warrior", malice=9)
    bout.do("use Ada Boom Pal Y --tier 1")
    assert bout.offers.count("Ever-Ready Rodent") == 1
    assert bout.do("take Ever").count("Free Strike on Ada") == 1


def test_a_snare_spreads_to_another_than_its_target():
    bout = acting("Wode Elf Gweiadur", then=["use X Snare Ada --tier 3 --spend"])
    with pytest.raises(TrackerError, match="not Ada"):
        bout.do("take Snare Ada")
    bout.do("take Snare Bo")
    assert bout.effects("Bo") == ["restrained"]


@pytest.mark.parametrize(
    ("name", "ability"),
    [("War Dog Thanatite", "Snaking"), ("Chorogaunt", "Bully"), ("High Elf Palinode", "Recall")],
)
def test_what_needs_an_ally_brings_nothing_from_an_enemy(name, ability):
    bout = acting(name)
    with pytest.raises(TrackerError, match="allies, not Ada"):
        bout.do(f"use X {ability} Ada")


@pytest.mark.parametrize(("name", "ability"), [("War Dog Thanatite", "Snaking"), ("Chorogaunt", "Bully")])
def test_nobody_is_their_own_ally(name, ability):
    with pytest.raises(TrackerError, match="is not their own"):
        acting(name).do(f"use X {ability} X")


@pytest.mark.parametrize(("name", "ability"), [("War Dog Thanatite", "Snaking"), ("Chorogaunt", "Bully")])
def test_a_sacrifice_kills_only_an_ally_even_when_forced(name, ability):
    bout = acting(name, then=[f"use X {ability} Pal Ada --force"])
    assert bout.health("Pal", "Ada") == [0, 200]

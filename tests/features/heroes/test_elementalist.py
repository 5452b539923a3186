import pytest

from tests.features.bestiary import MORE_HEROES, VETERANS
from tests.features.steps import hero_acting, pregens, turns, with_feature
from tracker.model.errors import Refusal, TrackerError


def test_the_erased_cannot_act():
    bout = hero_acting("Bethell (Elementalist) 0", resource=None)
    bout.do(
        "use Hero Erase Ada --tier 1", "next Ada", "done", "roll 1", "next Ada --force", "done", "take Erased"
    )
    with pytest.raises(Refusal, match="Ada"):
        bout.do("use Ada Sword Pal --tier 1")


@pytest.mark.parametrize(("roll", "health", "critical"), [(19, 191, True), (5, 196, False)])
def test_a_teleport_through_flame_has_one_roll(roll, health, critical):
    bout = hero_acting("Bethell (Elementalist) 0", resource=None)
    assert "tier" not in bout.do("use Hero Translated Pal")
    told = bout.do(f"take Flames Ada Bo --roll {roll}")
    assert bout.health("Ada", "Bo", "Pal") == [health, health, 200]
    assert ("Critical" in told) == critical


def test_a_green_acolyte_gains_from_a_swarm_kept_up():
    bout = hero_acting("Bethell (Elementalist) 2", resource=None)
    bout.do("use Hero Swarm Ada --tier 1", "decline Acolyte", "next Ada", "next Hero --force")
    bout.do("take Swarm Ada --tier 1", "take Acolyte Pal")
    assert bout["Pal"]["temp"] == 2


def test_a_green_acolyte_gains_from_the_field_of_flowers():
    bout = hero_acting("Bethell (Elementalist) 2", resource=None)
    bout.do('use Hero "O Flower"', "next Ada", "take Earth", "take Acolyte Pal")
    assert bout["Pal"]["temp"] == 2


def test_explosive_assistance_names_one_bonus():
    bout = hero_acting("elementalist-01 1")
    said = bout.do("use Hero Distant Ada --tier 2", "take Explosive --spend")
    assert "4 squares" in said and "2 squares" not in said


def test_a_distant_knockback_has_the_limits_of_a_knockback():
    bout = pregens("Elementalist L1x", source=MORE_HEROES)
    bout.do("set Bo size 2")
    with pytest.raises(TrackerError, match="too big"):
        bout.do("use Elem Distant Bo --tier 3")
    bout.do("use Ada Grab Elem --tier 3")
    with pytest.raises(TrackerError, match="is grabbed"):
        bout.do("use Elem Distant Ada --tier 3")


def test_a_wall_that_is_not_kept_up_burns_until_its_makers_turn():
    bout = with_feature("Wall of Fire")
    bout.do('use Hero "Wall of Fire"', "drop Hero")
    turns(bout, "Ada")
    bout.do('take "In the Wall" --number 3')
    assert bout.health("Ada") == [200 - 3 * 2]
    turns(bout, "Ada", "Pal", "Bo", "Hero")
    assert bout.effects("Hero") == []


def test_the_web_still_restrains_once_it_is_dropped():
    bout = with_feature("Web of All That's Come Before", source=MORE_HEROES)
    bout.do("use Hero Web Ada --tier 1", "drop Hero")
    assert bout.effects("Ada") == ["restrained"]


def test_a_disciple_of_fire_ignores_fire_immunity():
    bout = with_feature("Disciple of Fire")
    bout.do('hit "fire immunity 50" Ada', "use Hero Bifurcated Ada --tier 1")
    assert bout.health("Ada") < [200]


@pytest.mark.parametrize(
    ("held", "commands"),
    [
        ("Hero", ["use Hero Grasp Ada --tier 1", "take Teleported"]),
        ("Hero", ["use Hero Practical", "take Teleported"]),
        ("Pal", ["use Hero Translated Pal"]),
        ("Pal", ["use Hero Translated Ada --tier 1", "take Teleported Pal"]),
        ("Pal", ["next Pal --force", "take Subtle"]),
    ],
)
def test_a_teleport_frees_only_the_one_who_goes(held, commands):
    bout = hero_acting("Bethell (Elementalist) 3", resource=None)
    bout.do("condition restrained Hero Pal --source Ada", *commands)
    assert [it for it in ("Hero", "Pal") if "restrained" not in bout.effects(it)] == [held]


def test_only_the_minions_that_faded_are_erased():
    bout = hero_acting("Bethell (Elementalist) 0", resource=None)
    bout.do("add Rat --health 5 --minion --count 6", "use Hero Erase Rat*2 --tier 2")
    bout.do("next Rat", "done", "roll 1", "next Rat --force", "done", "roll 1", "take Erased Rat*2")
    assert [(it.name, it.minions) for it in bout.state.find("Rat").effects] == [
        ("erased", 2),
        ("cannot act", 2),
    ]


def test_each_minion_over_a_hole_falls():
    bout = hero_acting("Bethell (Elementalist) 0", resource=None)
    bout.do("add Rat --health 10 --minion --count 4", "use Hero Instant Rat*2 --tier 2")
    assert bout.health("Rat") == [40 - 2 * 8]


def test_essence_paid_as_a_cost_buys_breaths_of_dawn():
    bout = hero_acting("Bethell (Elementalist) 2")
    bout.do("set Pal health 1", "next Pal --force", "take Breath --cost 2", "take Another", 'take "A Third"')
    assert (bout["Pal"]["recoveries"], bout["Hero"]["resource"]) == (8 - 3, 12 - 2)


def test_explosive_assistance_is_offered_against_stability():
    bout = hero_acting("Bethell (Elementalist) 1")
    bout.do("set Ada stability 3", "use Pal Sword Ada --tier 3")
    assert "Explosive Assistance" in bout.offers


@pytest.mark.parametrize(("zone", "take"), [("Wall", "Into --number 1"), ('"O Flower"', "Forced")])
def test_a_zone_hurts_an_enemy_who_is_pushed_in(zone, take):
    bout = hero_acting("Bethell (Elementalist) 0")
    bout.do(f"use Hero {zone}", 'hit "push 2" Ada', f"take {take}")
    assert bout.health("Ada") == [198]


def test_the_dying_take_no_animal_form():
    bout = hero_acting("Bethell (Elementalist) 2")
    bout.do("set Hero health =-1", "use Hero Disciple")
    assert "animal form" not in bout.effects("Hero")


EARTH, FIRE, GREEN, VOID = (f"elementalist-10 {n}" for n in range(4))


def veteran(name, *commands):
    return hero_acting(name, then=commands, source=VETERANS)


def test_combustion_goes_on_spreading():
    bout = veteran(GREEN, "use Hero Combustion Ada --tier 1", "next Ada", "next Bo --force")
    before = bout.health("Ada", "Bo")
    bout.do("take Spreading Bo", "done", "take Spreading Ada")
    assert bout.health("Ada", "Bo") == [it - 12 for it in before]
    assert (bout.effects("Ada"), bout.effects("Bo")) == (["combusting"], [])


@pytest.mark.parametrize("target", ["Ada", "Rat"])
def test_combustion_spreads_from_one_that_its_strike_kills(target):
    bout = veteran(GREEN, "add Rat --minion --count 8 --health 5", "set Ada health 5")
    bout.do(f"use Hero Combustion {target} --tier 1", "take Spreading Bo Rat*2")
    assert (bout.health("Bo"), bout.effects("Bo")) == ([188], ["combusting"])


@pytest.mark.parametrize(
    ("name", "moment"),
    [(EARTH, "done"), (FIRE, "done"), (GREEN, "done"), (VOID, "use Ada Sword Pal --roll 12")],
)
def test_a_mantle_of_quintessence_needs_no_essence(name, moment):
    assert any(it.startswith("Mantle") for it in veteran(name, "set Hero resource =0", moment).offers)


def test_a_lesser_mantle_needs_essence():
    bout = hero_acting("Elementalist L4x", resource=2, then=["done"], source=MORE_HEROES)
    assert not any(it.startswith("Mantle") for it in bout.offers)


def test_a_black_hole_ignores_the_stability_of_an_ally():
    bout = veteran(VOID, "set Pal stability 4", "done")
    assert "Pal: vertical pull 5" in bout.do('take "Black Hole Star" Pal')


def test_one_forced_into_the_vortex_falls_prone():
    bout = veteran(VOID, 'use Hero "Return to Oblivion"', 'hit "push 2" Ada', 'take "Into the Vortex"')
    assert bout.effects("Ada") == ["prone"]


def test_only_a_void_ability_pierces_the_veil():
    bout = hero_acting("elementalist-10 3", source=VETERANS)
    assert "Pierce the Veil" not in bout.do('use Hero "Melee Free" Ada --tier 1')
    assert "may teleport 6 squares" in bout.do("use Hero Meteor Ada --tier 1")


def test_the_mountain_is_offered_once():
    bout = hero_acting("elementalist-10 0", source=VETERANS, then=["use Ada Sword Pal --tier 3"])
    assert sum("Mountain" in it for it in bout.offers) == 1

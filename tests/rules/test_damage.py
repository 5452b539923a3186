"""Damage, temporary health, and Draw Steel's Stamina."""

import pytest

from tests.playing import Play

FIGHT = """
rules: draw-steel
heroes:
  - {name: Ada, health: 21, recoveries: 2}
  - {name: Bo, health: 20}
  - {name: Cy}
foes:
  - {name: Ogre, health: 40}
"""


@pytest.fixture
def play():
    return Play(FIGHT, "start")


def standing(play, name):
    return play[name]["health"], play[name]["state"]


@pytest.mark.parametrize(
    ("traits", "blow", "taken"),
    [
        ("immunities: {fire: 5}", "8 --type fire", 3),
        ("immunities: {fire: 5}", "8 --type fire --half", 0),
        ("immunities: {fire: 5}", "8 --type cold", 8),
        ("immunities: {all: 5, fire: 10}", "12 --type fire", 2),
        ("immunities: {all: 5}", "12", 7),
        ("immunities: {fire: all}, weaknesses: {all: 3}", "12 --type fire", 0),
        ("weaknesses: {fire: 5, all: 2}", "10 --type fire", 15),
        ("weaknesses: {fire: 5}, immunities: {fire: 3}", "10 --type fire", 12),
        ("weaknesses: {fire: 5}", "10 --type fire --half", 10),
        ("weaknesses: {fire: 5}", "0 --type fire", 0),
        ("immunities: {all: 5}", "8 --half --irreducible", 8),
        ("", "7 --half", 3),
        ("", "2d1+1", 3),
    ],
)
def test_halving_then_weakness_then_immunity(traits, blow, taken):
    assert (
        Play(f"foes: [{{name: Ogre, health: 40, {traits}}}]", f"damage {blow} Ogre")["Ogre"]["health"]
        == 40 - taken
    )


def test_then_temporary_health_armor_and_health():
    play = Play("heroes: [{name: Ada, health: 9, armor: 3, temp: 2, immunities: {all: 1}}]", "damage 5 Ada")
    assert [play["Ada"][key] for key in ("temp", "armor", "health")] == [0, 1, 9]


def test_temporary_health_soaks_and_does_not_add_up(play):
    play.do("damage 10 Bo", "temp 8 Bo")
    for text, left in [
        ("damage 3", (10, 5)),
        ("damage 9", (6, 0)),
        ("temp 5", (6, 5)),
        ("temp 3", (6, 5)),
        ("temp 10", (6, 10)),
        ("damage 16", (0, 0)),
        ("heal 99", (20, 0)),
    ]:
        play.do(f"{text} Bo")
        assert (play["Bo"]["health"], play["Bo"]["temp"]) == left


@pytest.mark.parametrize(
    ("name", "damage", "state"),
    [
        ("Ada", 10, "ok"),
        ("Ada", 11, "winded"),
        ("Ada", 30, "dying"),
        ("Ada", 31, "dead"),
        ("Bo", 20, "dying"),
        ("Bo", 29, "dying"),
        ("Bo", 30, "dead"),
        ("Ogre", 20, "winded"),
        ("Ogre", 40, "dead"),
    ],
)
def test_winded_dying_and_dead(play, name, damage, state):
    play.do(f"damage {damage} {name}")
    assert play[name]["state"] == state


def test_the_dying_act_and_bleed_until_they_are_above_0(play):
    play.do("damage 25 Ada", "next Ada")
    play.refuses("clear bleeding Ada", "dying")
    play.refuses("recover Ada", "cannot Catch Breath")
    play.do("next", "recover Ada")
    assert (standing(play, "Ada"), play.effects("Ada"), play["Ada"]["recoveries"]) == ((3, "winded"), [], 1)


def test_a_dying_hero_can_bleed_to_death(play):
    play.do("damage 25 Ada", "use Ada Melee Ogre", "roll 5")
    assert (standing(play, "Ada"), play.effects("Ada")) == ((-10, "dead"), [])


def test_a_wounds_own_bleeding_outlasts_the_dying_but_not_the_fight(play):
    play.do("condition bleeding Ada Bo", "damage 22 Ada Bo", "heal 5 Ada")
    assert play.effects("Ada") == ["bleeding"]
    play.do("end")
    assert (play.effects("Ada"), play.effects("Bo")) == ([], ["bleeding"])


def test_a_mark_ends_when_its_hero_is_dying(play):
    play.do("condition marked Ogre --source Ada", "damage 21 Ada")
    assert play.effects("Ogre") == []


def test_correcting_a_killing_blow_brings_a_hero_back(play):
    play.do("damage 40 Ada", "set Ada health =-4")
    assert (standing(play, "Ada"), play.effects("Ada")) == ((-4, "dying"), ["bleeding"])


def test_recoveries_run_out_and_a_foe_needs_none(play):
    play.do("damage 20 Ada Ogre", "recover Ada", "recover Ada", "recover Ogre")
    assert (play["Ada"]["health"], play["Ogre"]["health"]) == (15, 33)
    play.refuses("recover Ada", "no Recoveries")
    play.do("damage 9 Bo", "set Bo recoveries 3", "recover Bo")
    assert play["Bo"]["recoveries"] == 2


def test_a_knocked_out_foe_is_out_of_the_fight_and_more_damage_kills(play):
    play.rejects("knockout Ogre", "damage first")
    assert "Ogre is knocked out instead" in play.do("damage 50 Ogre", "knockout Ogre")
    assert (play.effects("Ogre"), play["Ogre"]["knocked_out"]) == (["unconscious", "prone"], True)
    assert "No foe is left" in play.do("next")
    assert "Ogre" not in play.shown["up_next"]
    play.do("damage 1 Ogre")
    assert (standing(play, "Ogre"), play["Ogre"]["knocked_out"]) == ((0, "dead"), False)


@pytest.mark.parametrize("waking", ["heal 1 Ogre", "set Ogre health 1", "clear unconscious Ogre --force"])
def test_a_knocked_out_foe_wakes_on_1(play, waking):
    play.do("damage 50 Ogre", "knockout Ogre", waking)
    assert (standing(play, "Ogre"), play.effects("Ogre")) == ((1, "winded"), ["prone"])


def test_a_knocked_out_hero_wakes_with_one_recovery_however_hard_the_blow(play):
    play.do("damage 99 Ada", "knockout Ada", "end")
    assert play.effects("Ada") == ["bleeding", "unconscious"]
    play.do("recover Ada")
    assert (standing(play, "Ada"), play.effects("Ada")) == ((-3, "dying"), ["bleeding"])


def test_a_bare_name_is_tracked_for_turns_and_conditions_alone(play):
    told = play.do(
        'hit "99 damage; slowed; M < 1 prone" Cy', "use Cy Melee Ogre --tier 1 --surges 2", "recover Cy"
    )
    assert (standing(play, "Cy"), play.effects("Cy"), "ask the player" in told) == (
        (None, "ok"),
        ["slowed"],
        True,
    )

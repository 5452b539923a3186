"""Correcting the past by keyboard, from the timeline."""

import pytest

from tests.seat import Seat

FIGHT = """
heroes: [{name: Cade, health: 24}, {name: Aria, health: 20}]
foes: [{name: Ogre, health: 40}, {name: Imp, health: 9}]
"""


@pytest.fixture
def seat():
    return Seat(FIGHT, " 7o⏎2i⏎ 3c⏎")


def healths(seat):
    return [seat[name]["health"] for name in ("Ogre", "Imp", "Cade")]


def test_a_command_reopens_in_its_prompt_and_shows_what_will_differ(seat):
    assert "4 back: damage 7 Ogre" in seat.type("Thhh")
    before = seat.desk.save.path.read_bytes()
    screen = seat.type("e9")
    assert "Damage 9 to Ogre" in screen and "Now: Ogre 33 → 31" in screen and "Imp takes" not in screen
    assert seat.desk.save.path.read_bytes() == before
    screen = seat.type("⏎")
    assert healths(seat) == [31, 7, 21] and "40 → 31" in screen and "40 → 33" not in screen
    assert "4 back: damage 9 Ogre" in seat.type("Thhh")
    assert "Undone: the correction" in seat.type("⎋u")
    assert healths(seat) == [33, 7, 21]


@pytest.mark.parametrize("typed", ["Thhhe9⎋", "Thhhe⏎", "Thhhe⌫⎋", "Thhhx⎋", "The⏎", "Tge⎋"])
def test_leaving_it_or_confirming_it_as_it_is_changes_nothing(seat, typed):
    before = seat.desk.save.path.read_bytes()
    seat.type(typed)
    assert (seat.desk.save.path.read_bytes(), seat.router.prompt, healths(seat)) == (
        before,
        None,
        [33, 7, 21],
    )


def test_one_with_no_prompt_reopens_on_the_command_line(seat):
    seat.type(":set Imp temp 3⏎ ")
    assert ":amend 2 set Imp temp 3" in seat.type("The")
    assert "Now: Imp temp 3 → 5" in seat.type("⌫5")
    seat.type("⏎")
    assert seat["Imp"]["temp"] == 5


def test_inserting_and_erasing(seat):
    assert "Now: Imp 7 → 9" in seat.type("Thhx")
    seat.type("⏎Thidamage 1 Imp⏎")
    assert healths(seat) == [33, 8, 21] and "3 back: damage 1 Imp" in seat.type("Thh")


@pytest.mark.parametrize("typed", ["Thhheoi9⏎", ":amend 4 damage 9 Imp⏎"])
def test_leaving_out_a_later_command_needs_a_yes(seat, typed):
    screen = seat.type(typed)
    assert "leave out 1 later command" in screen and "3 back, damage 2 Imp" in screen
    seat.type("⏎⎋")
    assert healths(seat) == [33, 7, 21]
    seat.type(f"{typed}«ctrl+y»")
    assert healths(seat) == [40, 0, 21]


def test_a_refused_command_stays_open_and_can_be_forced(seat):
    seat.type("7i⏎1o⏎ Theoi⏎")
    assert seat.desk.reopened and "Imp is dead" in seat.screen()
    assert "Forced" in seat.type("!") and seat["Ogre"]["health"] == 33


def test_going_back_in_the_timeline_keeps_the_correction(seat):
    seat.type("Thhhe9⏎Thh⏎")
    assert healths(seat) == [31, 7, 24]


def test_a_reopened_roll_is_the_one_that_it_meant(seat):
    seat.type(":escalation 3⏎:focus Cade Veil⏎:focus Aria Ward⏎9a⏎8⏎:insert 2 damage 9 Cade⏎")
    assert "Aria loses Ward" in seat.type("e1")
    seat.type("⏎")
    assert (seat["Aria"]["focus"], seat.shown["pending"]) == (None, [{"kind": "endure", "who": "Cade"}])


def test_a_correction_that_costs_a_creature_needs_a_yes(seat):
    assert "That will remove Wolf" in seat.type(":add Wolf --health 5⏎Tx⏎")
    seat.type("«ctrl+y»")
    assert len(seat.shown["combatants"]) == 4


def test_an_inserted_condition_can_be_kept_secret(seat):
    seat.type("Ticondition cursed Ogre«ctrl+t»⏎")
    assert [effect.secret for effect in seat.desk.state.find("Ogre").effects] == [True]

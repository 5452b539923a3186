import pytest

from tests.seat import Seat
from tests.tui.fights import VAULT


@pytest.fixture
def seat():
    return Seat(VAULT, " ")


def test_the_preview_shows_the_result_and_changes_nothing(seat):
    seat.type("@c1⏎")
    before = seat.desk.save.path.read_bytes()
    screen = seat.type("9c")
    assert "24 → 15" in screen and "Endure d8 against 1 to keep Mirror Veil" in screen
    assert seat.desk.save.path.read_bytes() == before


def test_with_no_label_harm_goes_to_the_cursor_row_but_never_to_the_actor(seat):
    assert "Type a label" in seat.type("7⏎")
    assert "Type a label" in seat.type("cpn⏎")
    assert (seat["Aria"]["health"], seat.effects("Aria")) == (24, [])
    seat.type("j7⏎7a⏎")
    assert (seat["Ogre"]["health"], seat["Aria"]["health"]) == (33, 17)


def test_a_label_typed_twice_is_taken_back(seat):
    seat.type("5oio⏎")
    assert (seat["Ogre"]["health"], seat["Imp"]["health"]) == (40, 25)


def test_a_copys_letter_takes_exactly_one_digit(seat):
    seat.type("a1w214⏎")
    assert (seat["Wolf 1"]["health"], seat["Wolf 2"]["health"]) == (15, 7)


@pytest.mark.parametrize(
    ("typed", "cause"), [("7x⏎", '"x"'), ("7xo⏎", '"x"'), ("7w3⏎", "w1 or w2"), ("7w⏎", "digit")]
)
def test_a_slip_is_named_and_lands_on_nobody(seat, typed, cause):
    seat.type("j")
    before = seat.shown
    assert cause in seat.type(typed)
    assert seat.shown == before
    seat.type("3o⏎")
    assert seat["Ogre"]["health"] == 37


def test_backspace_takes_back_one_key_and_then_cancels(seat):
    seat.type("78⌫x⌫i⌫o⏎")
    assert (seat["Ogre"]["health"], seat["Imp"]["health"]) == (33, 30)
    seat.type("7⌫")
    assert seat.router.prompt is None


def test_an_owed_roll_is_no_mode(seat):
    seat.type("@c1⏎3c⏎")
    assert "Owed: Cade rolls Endure d8 against 1" in seat.type("⏎7o⏎")
    assert (seat["Ogre"]["health"], len(seat.shown["pending"])) == (33, 1)
    assert "cannot show 9" in seat.type("9⏎")
    seat.type("j4⏎")
    assert (seat.shown["pending"], seat["Cade"]["focus"], seat["Ogre"]["health"]) == ([], "Mirror Veil", 33)


def test_an_area_catches_some_of_a_squad(seat):
    seat.type("7s*3⏎")
    assert (seat["Skulk"]["health"], seat["Skulk"]["minions"]) == (12, 3)


def test_tab_halves_it_for_one_target(seat):
    seat.type("12oi⇥⇥/⏎")
    assert (seat["Ogre"]["health"], seat["Imp"]["health"]) == (28, 24)


def test_a_potency_alone_is_judged_for_each_target(seat):
    screen = seat.type("<a1ssoi⏎")
    assert (seat.effects("Ogre"), seat.effects("Imp")) == (["slowed"], [])
    assert "if the Imp's Agility is less than 1" in screen


def test_any_status_can_be_typed_and_cleared(seat):
    seat.type("c/on fire⏎no⏎")
    assert seat.effects("Ogre") == ["on fire"]
    seat.type("xo⏎")
    assert seat.effects("Ogre") == []


def test_plus_twice_is_temporary_health(seat):
    seat.type("++5b⏎")
    assert seat["Bram"]["temp"] == 5


def test_a_reopened_amount_is_retyped(seat):
    seat.type("7o f⏎e12⏎")
    assert seat["Ogre"]["health"] == 30

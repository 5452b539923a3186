"""A late reaction and the change that it made to its hit stand or go together."""

import pytest

from tests.rules.with_rules import EXAMPLE
from tests.seat import Seat
from tests.session.saving import do


@pytest.fixture
def seat():
    seat = Seat(EXAMPLE, ":start⏎:damage 8 Bo⏎:damage 1 Husk⏎:take Cover⏎")
    assert seat["Bo"]["health"] == 16
    return seat


def test_going_back_to_between_them_offers_to_take_the_reaction_out_of_its_hit(seat):
    assert "Play on from here without Cover" in seat.type("Thh⏎")
    assert "Bo 16 → 12" in seat.type("«ctrl+y»")
    seat.type(":damage 2 Ada⏎")
    assert [seat[name]["health"] for name in ("Bo", "Husk", "Ada")] == [12, 20, 28]


def test_the_way_back_stays_open_until_then(seat):
    seat.type("Thh⏎⏎UU")
    assert (seat["Bo"]["health"], seat["Husk"]["health"]) == (16, 19)
    assert "No hit here counts a reaction" in seat.type(":untake⏎")


@pytest.mark.parametrize("there", ["Thhh⏎U", "Thhfside⏎"], ids=["redo", "fork"])
def test_play_does_not_go_on_from_between_them(seat, there):
    seat.type(there)
    assert "Cover is counted in its hit" in seat.type(":damage 2 Ada⏎")
    assert seat["Ada"]["health"] == 30
    assert do(seat.desk.save, "untake", "damage 2 Ada").startswith("Now: Bo 16 → 12")
    assert (seat["Ada"]["health"], seat["Bo"]["health"]) == (28, 12)


def test_a_correction_says_that_it_takes_the_reaction_out_and_redo_is_then_not_advised():
    seat = Seat(EXAMPLE, ":start⏎:damage 8 Bo⏎:take Cover⏎Th⏎⎋")
    assert "Cover is taken out of its hit" in seat.type("e9")
    assert 'later than this. Take it out with the command "untake"' in seat.type("⏎u3b⏎")

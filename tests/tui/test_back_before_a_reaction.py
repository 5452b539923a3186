"""A late reaction and the change that it made to its hit stand or go together."""

import pytest

from tests.rules.with_rules import EXAMPLE
from tests.seat import Seat


@pytest.fixture
def seat():
    seat = Seat(EXAMPLE, ":start⏎:damage 8 Bo⏎:damage 1 Husk⏎:take Cover⏎")
    assert seat["Bo"]["health"] == 16
    return seat


def test_going_back_to_between_them_takes_the_reaction_out_of_its_hit(seat):
    assert "Bo 16 → 12" in seat.type("Thh⏎")
    assert (seat["Bo"]["health"], seat["Husk"]["health"]) == (12, 20)
    seat.type("u")
    assert (seat["Bo"]["health"], seat["Husk"]["health"]) == (16, 19)


def test_play_does_not_go_on_from_a_redo_that_stops_between_them(seat):
    seat.type("Thhh⏎U")
    assert "Cover is counted in its hit" in seat.type(":damage 2 Ada⏎")
    assert seat["Ada"]["health"] == 30
    seat.type("⎋T⏎:damage 2 Ada⏎")
    assert (seat["Ada"]["health"], seat["Bo"]["health"]) == (28, 12)

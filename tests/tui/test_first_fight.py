"""What a GM who has read nothing is told by the screen."""

import pytest

from tests.playing import Play
from tests.seat import Seat
from tests.tui.fights import BRIDGE

FOUNDRY = """
rules: enigma
heroes:
  - name: Ivo
    health: 8
    abilities:
      - {name: Wall, level: 1, focus: true, effect: wall (scene), again: E fire damage}
      - {name: Keen Eye, action: passive, text: You have advantage on Glean checks in smoke.}
      - {name: Tall, action: passive, text: You reach the top shelf.}
  - name: Wren
    health: 6
    abilities: [{name: Haze, level: 1, focus: true, effect: hazy (self)}]
foes:
  - {name: Stoker, health: 4}
"""
CONTEST = "contest Stoker attack Ivo endure --roll 4"


@pytest.mark.parametrize(("rebound", "key"), [((), "R"), ([("waive", ["W"])], "W")])
def test_a_refusal_names_the_key_that_waives_a_roll(rebound, key):
    screen = Seat(FOUNDRY, f" :{CONTEST}⏎", rebound).type(" ")
    assert f"Ivo still owes a roll (contest).  {key} waives it  ! forces it" in screen
    assert "skip" not in screen


def test_a_script_is_told_the_verb():
    Play(FOUNDRY, "start", CONTEST).refuses("next", '"skip" waives it')


def test_the_die_owed_in_a_bare_contest_gives_the_chance_to_resist():
    screen = Seat(FOUNDRY, " ").type(f":{CONTEST}⏎")
    assert "resists 63%" in screen and "hit 3" not in screen


def test_a_passive_says_whether_its_text_is_offered():
    screen = Seat(FOUNDRY).screen(200, 50)
    assert "Offered as advantage on Glean: You have advantage" in screen
    assert "Only shown: You reach" in screen and "Only shown: You have" not in screen


def test_an_offer_to_trigger_a_power_again_has_its_number_worked_out():
    assert "Ivo's Wall: 1 fire" in Seat(FOUNDRY, " a1⏎").type(" ")


def test_the_keys_ask_whose_focus_holds_a_condition():
    seat = Seat(FOUNDRY, " a1⏎@w1⏎! ")
    assert "Whose Focus holds it?" in seat.type("caf")
    assert "Stoker has no Focus" in seat.type("s")
    seat.type("⎋cafws⏎")
    assert seat.effects("Stoker") == ["advantage"]
    seat.type(":break Wren⏎")
    assert seat.effects("Stoker") == []


def test_the_first_page_of_help_tells_how_to_clear_look_up_correct_and_end():
    screen = Seat(FOUNDRY, "?").screen(80, 24)
    assert all(it in screen for it in ("Clear advantage", "Look up", "Correct the last", "End the fight"))


def test_enter_on_a_menu_says_what_to_press():
    assert "Press the key beside your choice." in Seat().type("d⏎")


def test_an_offer_that_needs_a_number_names_no_verb():
    seat = Seat(BRIDGE, ' tb:hit "push 2" Marshal⏎')
    screen = seat.type(";1")
    assert "Say how many squares." in screen and "SQUARES" not in screen
    assert "SQUARES" not in seat.type("0")
    assert "slam WHO SQUARES" in seat.type("⎋:take slam")


def test_an_offer_of_advantage_previews_how_the_check_now_comes_out():
    screen = Seat(FOUNDRY, " :check Ivo glean 5 --roll 2⏎").type(";17")
    assert "7 against 5, succeeds" in screen

import re

import pytest

from tests.seat import Seat
from tests.tui.fights import BRIDGE, FOUNDRY, VAULT


@pytest.fixture
def seat():
    return Seat(VAULT, " ")


def test_the_card_shows_resolved_numbers(seat):
    assert "8 holy; A < 1 prone" in seat.screen()


@pytest.mark.parametrize(
    ("typed", "damage"),
    [
        ("9", 5),
        ("9+", 8),
        ("=17", 11),
        ("=17-", 8),
        ("#3", 11),
        ("19#1", 5),
        ("12/", 4),
        ("12&3", 11),
        ("12^^", 12),
        ("12$", 10),
    ],
)
def test_dice_and_adjustments(seat, typed, damage):
    seat.type(f"a1o{typed}⏎")
    assert seat["Ogre"]["health"] == 40 - damage


def test_potency_is_adjusted_for_one_target(seat):
    seat.type("a1oi12⇥[⇥]⏎")
    assert (seat.effects("Ogre"), seat.effects("Imp")) == ([], ["prone"])


def test_a_near_miss_offers_two_surges(seat):
    assert "surges" in seat.type("a1i12")
    seat.type("%⏎")
    assert (seat.effects("Imp"), seat["Aria"]["surges"]) == (["prone"], 1)


def test_enter_rolls_and_shows_and_then_applies_the_same_dice(seat):
    screen = seat.type("a1o")
    assert "%" in screen and "40→" not in screen
    screen = seat.type("⏎")
    assert seat["Ogre"]["health"] == 40
    seat.type("⏎")
    assert re.search(rf"Ogre  T\d  40→{seat['Ogre']['health']}", screen)


def test_reopening_keeps_the_dice_even_after_a_restart(seat):
    seat.type("a1o⏎⏎")
    rolled = 40 - seat["Ogre"]["health"]
    path = seat.desk.save.path
    seat.desk.close()
    seat = Seat(path=path, typed="e/⏎e&2⏎")
    assert (seat["Ogre"]["health"], seat["Aria"]["resource"]) == (40 - (rolled + 2) // 2, 2)


def test_a_refusal_says_why_and_can_be_forced(seat):
    assert "needs Escalation 3" in seat.type("a2o⏎")
    assert seat["Ogre"]["health"] == 40
    assert "Forced" in seat.type("!")
    assert seat["Ogre"]["health"] == 35
    assert "Nothing was just refused" in seat.type("!")


def test_the_cost_can_be_given_back(seat):
    seat.type("a1o12⏎$")
    assert seat["Aria"]["resource"] == 5


def test_f_starts_and_ends_a_focus(seat):
    seat.type("fb⏎Wall of Ash⏎")
    assert seat["Bram"]["focus"] == "Wall of Ash"
    seat.type("fb⏎")
    assert seat["Bram"]["focus"] is None


def test_a_contest_takes_both_sides_dice(seat):
    seat.type("a3o5~5⏎a3o6~5⏎")
    assert seat["Ogre"]["health"] == 39


def test_a_scene_power_shows_its_holder_and_can_be_triggered_again():
    seat = Seat(FOUNDRY, " ")
    assert "curtain ◆ held by Ivo" in seat.type("a1⏎")
    seat.type("As8~2⏎")
    assert seat["Stoker"]["health"] == 7


def test_several_attacks_take_a_die_each():
    seat = Seat(FOUNDRY, " a3s8,7~2⏎")
    assert seat["Stoker"]["health"] == 6


def test_a_heros_resisting_die_is_asked_for():
    seat = Seat(FOUNDRY, "  a0w6⏎")
    assert seat.shown["pending"] == [{"kind": "contest", "who": "Wren"}]
    seat.type("5⏎")
    assert seat["Wren"]["health"] == 7


def test_between_fights_strain_checks_and_a_breather():
    seat = Seat(FOUNDRY, "a2⏎2⏎yg5i1⏎")
    assert "Nd6↓" in seat.screen() and "Gd6↓" in seat.screen()
    seat.type("zbg⏎sm3w⏎3⏎")
    assert [seat["Ivo"]["capacities"][name] for name in ("navigate", "glean")] == ["d6", "d8"]
    assert seat["Wren"]["capacities"]["manifest"] == "d6"
    seat.type("zr⏎")
    assert "↓" not in seat.screen()


def test_an_ambush_reordering_and_counted_actions():
    seat = Seat(FOUNDRY, "JSf")
    assert seat.shown["order"] == ["Stoker", "Wren", "Ivo"]
    seat.type(",w⏎ .")
    assert seat["Wren"]["actions"] == 0


def test_a_sacrifice():
    seat = Seat(FOUNDRY, " 9w⏎Dw⏎")
    assert seat["Wren"]["state"] == "dead"


def test_in_a_free_order_space_stops_where_there_is_a_choice():
    seat = Seat(BRIDGE, " ")
    assert seat.shown["active"] is None
    screen = seat.type("  ")
    assert seat.shown["active"] is None
    assert "Who goes next? m Marshal  r Rabble" in screen and ";1 Marshal's Drop the Gate" in screen
    seat.type("tr ")
    assert seat.shown["active"] == "Pike"


def test_draw_steels_own_keys():
    seat = Seat(BRIDGE, " tb tra1b*312⏎")
    assert seat["Bram"]["health"] == 13
    seat.type("bb⏎ghsb⏎wl⏎cdsm⏎Xm⏎")
    assert [seat["Bram"][key] for key in ("health", "recoveries", "resource", "surges")] == [20, 7, 1, 2]
    assert (seat["Lookout"]["waiting"], seat["Marshal"]["health"], seat.effects("Marshal")) == (False, 45, [])
    seat.type(":malice 9⏎m1⏎9l⏎Zl⏎pb⏎")
    assert (seat.shown["malice"], seat["Lookout"]["state"]) == (6, "winded")
    assert "with\xa0the\xa0player" in seat.type("fb")


def test_a_key_that_the_rules_lack_says_so():
    assert "The enigma rules have no Malice" in Seat(FOUNDRY).type("m")


def test_cancelling_a_reopened_command_leaves_it_as_it_was(seat):
    seat.type("a1o12⏎e+⎋")
    assert seat["Ogre"]["health"] == 32


def test_a_long_preview_shows_every_verdict_at_80_columns(seat):
    seat.type("a1oiw1w212")
    preview = " ".join(seat.screen(80, 24).split())
    assert len(re.findall(r"prone A-?\d[<≥]1", preview)) == 4 and "spends 3 piety" in preview


def test_the_one_hero_in_mortal_peril_needs_no_label():
    assert Seat(FOUNDRY, " 9w⏎D⏎")["Wren"]["state"] == "dead"


def test_a_result_too_long_for_the_log_is_shown_from_its_start(seat):
    seat.type("a1oiw1w212⏎")
    assert "Aria: Storm Maul" in seat.screen(80, 24) and "spends 3" not in seat.screen(80, 24)
    for key in "}" * 9:
        seat.router.press(key)
    assert "spends 3" in seat.screen(80, 24)

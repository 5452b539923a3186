from tests.library.test_powers import HUSH, STING, hero, pasted
from tests.playing import library
from tests.rules.test_pasted_powers import SPLASH
from tests.seat import Seat
from tracker.library.powers.reading import one_power, read_powers

TABLE = "rules: enigma\nheroes: [{name: Ida}]"


def abilities(seat, name):
    return next(it for it in seat.desk.state.combatants.values() if it.name == name).sheet.abilities


def listed():
    return [it.name for it in library().powers().all()]


def test_a_page_pasted_into_a_sheet_is_shown_then_added_and_listed():
    seat = Seat(TABLE, "IhJo")
    seat.router.paste((STING + HUSH).replace("\n", "\r"))
    assert "Influence against Glean" in seat.screen(80, 24)
    assert listed() == []
    seat.type("⏎«ctrl+s»")
    assert abilities(seat, "Jo") == tuple(read_powers(STING + HUSH))
    assert listed() == ["Hush", "Wasp's Sting"]


def test_a_paste_fills_the_abilitys_form_and_loses_nothing_there():
    for text in (STING, HUSH):
        seat = Seat(TABLE, "C")
        while "enter open" not in seat.screen():
            seat.type("↓")
        seat.type("⏎")
        seat.router.paste(text)
        seat.type("«ctrl+s»«ctrl+s»")
        assert abilities(seat, "Ida") == (one_power(text),)
    assert listed() == ["Hush", "Wasp's Sting"]


def test_a_sheet_picks_from_the_list():
    library().powers().keep(read_powers(STING + HUSH))
    seat = Seat(TABLE, "C")
    while "Enter for the library's list" not in seat.screen():
        seat.type("↓")
    seat.type("⏎wa⏎⏎passive⏎«ctrl+s»")
    assert [it.name for it in abilities(seat, "Ida")] == ["Wasp's Sting", "Hush"]


def test_pasted_at_the_table_it_replaces_a_listed_power_only_when_asked():
    library().powers().keep([one_power(HUSH).but(level=5)])
    seat = Seat(TABLE)
    for key, level in (("s", 5), ("r", 1)):
        seat.router.paste(HUSH)
        assert "The list has another Hush" in seat.screen()
        seat.type(key)
        assert library().power_named("Hush").level == level
    assert abilities(seat, "Ida") == (one_power(HUSH),)


def test_what_is_no_power_leaves_the_form_as_it_was():
    seat = Seat(TABLE, "IhJo")
    seat.router.paste("two\nlines")
    assert "header line" in seat.screen()
    seat.type("«ctrl+s»")
    assert abilities(seat, "Jo") == ()


def test_the_odds_of_a_second_contest_are_against_the_roll_that_stands():
    power = pasted(f"Burst\n1st - Action - Attack - Ranged\n{SPLASH}")
    seat = Seat(f"{hero(power)}foes: [{{name: Thug}}, {{name: Goon}}]")
    seat.type(":start⏎:use Ida Burst Thug --roll 7 --resist 2⏎;1")
    screen = seat.type(seat["Goon"]["label"])
    assert "Endure against the 7" in screen
    assert "75%" in screen

from tests.seat import Seat
from tracker.session import folders
from tracker.tui.settings import keep_theme, read_settings


def test_settings_that_powershell_wrote_are_read_and_kept():
    folders.config_file().parent.mkdir(parents=True, exist_ok=True)
    folders.config_file().write_bytes('[keys]\r\nundo = "z"\r\n'.encode("utf-16"))
    assert read_settings(["tracker"]).keys == (("undo", ("z",)),)
    keep_theme("nord")
    assert read_settings(["nord"])[:2] == ("nord", (("undo", ("z",)),))


def test_hints_name_no_scrolling_key_that_has_been_given_away():
    table = "heroes: [{name: Ada, health: 9, text: %s}]" % ("word " * 900)
    assert "↓ ctrl+b ctrl+f" in Seat(table).screen()
    seat = Seat(table, rebound=[("summary", ("ctrl+f",))])
    assert "↓ PgUp PgDn" in seat.screen() and "ctrl+b" not in seat.screen() + seat.type("?")

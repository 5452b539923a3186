"""Keys keep their meaning, and nothing is lost, whatever else is going on."""

import pytest

from tests.platforms import moves_an_open_file
from tests.playing import library
from tests.seat import Seat
from tests.tui.fights import VAULT
from tracker.model.sheet import Sheet
from tracker.session import folders
from tracker.session.history import History


@pytest.fixture
def seat():
    return Seat(VAULT, " ")


def test_a_reopened_called_hit_takes_a_new_amount_and_type(seat):
    seat.type("8o h<a1p⏎e9 f⏎")
    assert (seat["Ogre"]["health"], seat.effects("Ogre")) == (33, ["prone"])


def test_a_reopened_roll_keeps_its_die_until_another_is_typed(seat):
    seat.type("@c1⏎9c⏎1⏎e⏎")
    assert seat["Cade"]["capacities"]["endure"] == "d6"
    seat.type("e4⏎")
    assert seat["Cade"]["capacities"]["endure"] == "d8"


@pytest.mark.parametrize("leaving", ["e«ctrl+q»", "#e⌫", "ez⏎"])
def test_leaving_a_reopened_command_puts_it_back(seat, leaving):
    seat.type("7o⏎" + leaving)
    assert History.read(seat.desk.save.path).state.find("Ogre").health == 33


def test_a_reopened_command_that_is_refused_stays_open_to_be_forced(seat):
    assert "At most 3 surges" in seat.type("a1o12⏎e^^^^⏎")
    seat.type("!")
    assert seat["Ogre"]["health"] == 24


@pytest.mark.parametrize("slip", ["tz", "#z⎋", "c/" + "x" * 99 + "⏎⎋", "l~nobody/x⏎⎋"])
def test_a_slip_costs_no_later_command(seat, slip):
    seat.type(slip + " 7o⏎")
    assert (seat.shown["active"], seat["Ogre"]["health"]) == ("Ogre", 33)


def test_a_report_waits_for_the_prompt_in_hand_and_swallows_no_key(seat, tmp_path):
    (tmp_path / "in").mkdir()
    (tmp_path / "in" / "good.yaml").write_text("foes: [{name: Zork}]")
    (tmp_path / "in" / "bad.yaml").write_text("foes: [{nmae: Zork}]")
    jobs = []
    seat.in_background = jobs.append
    seat.type(f"iimport⏎{tmp_path / 'in'}⏎7o")
    Seat.in_background(seat, jobs[0])
    assert "nmae" in seat.type("⏎")
    seat.type(" ")
    assert (seat.shown["active"], seat["Ogre"]["health"]) == ("Ogre", 33)


@moves_an_open_file
def test_a_fight_whose_file_has_gone_is_kept_on_leaving(seat):
    seat.type("7o⏎")
    seat.desk.save.path.unlink()
    assert "fight-recovered" in seat.desk.close()
    assert History.read(folders.named_save("fight-recovered")).state.find("Ogre").health == 33


@moves_an_open_file
def test_a_save_that_is_put_back_is_saved_again(seat, tmp_path):
    path = seat.desk.save.path
    path.rename(tmp_path / "away")
    assert seat.desk.check_save() and "NOT SAVED" in seat.screen()
    (tmp_path / "away").rename(path)
    assert seat.desk.check_save() and "NOT SAVED" not in seat.screen()


def test_a_paste_keeps_its_spaces_and_is_one_line(seat):
    seat.type(":damage 7")
    seat.router.paste(" o")
    seat.router.paste("undo\nundo")
    seat.type("⏎")
    assert seat["Ogre"]["health"] == 33


def test_a_typed_status_lands_under_a_called_potency(seat):
    seat.type("8o<a1/on fire⏎⏎")
    assert seat.effects("Ogre") == ["on fire"]


def test_half_for_all_but_one(seat):
    seat.type("8oi/⇥/⏎")
    assert (seat["Ogre"]["health"], seat["Imp"]["health"]) == (32, 26)


def test_an_unmatched_search_offers_the_form_and_never_the_download(seat):
    screen = seat.type("idraw steel")
    assert "Make a new creature" in screen and "Download" not in screen


def test_a_name_of_digits_can_be_searched_for(seat):
    library().keep(Sheet(name="007", health=7), "heroes")
    seat.type("i007⏎")
    assert seat["007"]["health"] == 7


def test_the_builder_stays_open_after_a_form():
    seat = Seat(typed="nhNight⏎Bone Queen⏎fBone Queen«ctrl+s»gob⏎")
    assert len(seat.shown["combatants"]) == 2


def test_a_fight_with_nobody_in_it_still_draws():
    assert "Nobody yet" in Seat("foes: [{name: Imp}]", " -⏎«ctrl+y»").screen()


def test_every_small_window_draws(seat):
    for typed in ("", "u", "T"):
        seat.type(typed)
        assert [len(seat.frame.draw(80, height)) for height in range(1, 24)] == list(range(1, 24))
    assert not (folders.data_folder() / "errors.log").exists()


def test_a_preview_that_is_cut_short_says_so():
    seat = Seat(
        "foes: [{name: Imp, count: 30}]", ":damage 99 " + " ".join(f'"Imp {n}"' for n in range(1, 31))
    )
    assert "ctrl+f shows the rest" in seat.screen(250, 60)
    seat.type("«ctrl+f»")
    assert "and more, which the log will tell" in " ".join(seat.screen(250, 60).split())

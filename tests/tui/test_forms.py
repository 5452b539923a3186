import pytest

from tests.playing import library
from tests.seat import Seat
from tests.tui.fights import BRIDGE, VAULT
from tracker.commands.demos import new_demo
from tracker.library.encounter_file import read_encounter
from tracker.model.terms import RULES_NAMES
from tracker.tui.prompts.sheet_form import sheet_form


def test_a_creature_is_made_without_yaml_and_kept():
    seat = Seat(VAULT, "IfTroll⏎30⏎⏎⏎Rend⏎⏎")
    screen = seat.type("4 damage; M < 2 prone; eats the mule")
    assert (
        "applies 4 damage" in screen and "judges Might < 2" in screen and "only shows eats the mule" in screen
    )
    seat.type("«ctrl+s»«ctrl+s» @t1b⏎")
    assert (seat["Bram"]["health"], seat.effects("Bram")) == (16, ["prone"])
    seat.type("kL")
    assert library().sheet(library().find("Troll")).abilities[0].name == "Rend"


def test_a_bad_field_is_named_and_the_form_stays():
    seat = Seat(VAULT, "C↓x")
    assert "health needs a whole number" in seat.type("«ctrl+s»")
    seat.type("«ctrl+u»30«ctrl+s»")
    assert seat["Aria"]["max_health"] == 30


def test_escape_asks_before_dropping_changes():
    seat = Seat(VAULT, "Cdne")
    assert "not kept yet" in seat.type("⎋")
    seat.type("⎋")
    assert seat.router.prompt is None and seat["Aria"]


@pytest.mark.parametrize("rules", RULES_NAMES)
def test_a_form_loses_nothing_of_any_sheet(rules):
    seat = Seat(path=new_demo(rules))
    sheets = [(library().sheet(listing), listing.side) for listing in library().search()]
    sheets += [(one.sheet, one.side) for one in seat.desk.state.combatants.values()]
    for sheet, side in sheets:
        form = sheet_form(seat.desk, sheet, side, lambda same: same)
        assert form.press(seat.desk, "ctrl+s") == sheet
        abilities = next(part for part in form.layout if part.path == "abilities")
        for ability in sheet.abilities:
            assert abilities.form(ability, lambda same: same, sheet).press(seat.desk, "ctrl+s") == ability


def test_a_fight_is_kept_as_an_encounter_file_and_loaded_again(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    seat = Seat(BRIDGE, ":set r captain m⏎9m⏎W⏎")
    kept = read_encounter(tmp_path / "fight.yaml", library())
    assert [(it.sheet.name, it.count, it.captain) for it in kept.recruits][3] == ("Rabble", 6, "Marshal")
    seat.type(" E⏎⏎lfi⇥⏎")
    assert (seat["Marshal"]["health"], len(seat.shown["combatants"])) == (50, 5)


def test_files_are_imported_from_inside_the_app(tmp_path):
    (tmp_path / "den.yaml").write_text("foes: [{name: Cave Yak, health: 9}]")
    seat = Seat(VAULT, f"iimport⏎{tmp_path / 'den.yaml'}⏎⎋i2yak⏎")
    assert seat["Cave Yak 2"]["health"] == 9

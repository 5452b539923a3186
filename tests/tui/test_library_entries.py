"""Finding, editing and showing the library's entries."""

import pytest

from tests.playing import Play, library
from tests.seat import Seat, keys
from tracker.commands.language import completions
from tracker.model.ability import Ability
from tracker.model.lines import words
from tracker.model.sheet import Sheet
from tracker.session import folders
from tracker.views.card import card, fielded

FIGHT = "heroes: [{name: Ada, health: 20}]"
SPY = "{name: Spy, side: foes, health: 9, hidden: true, arrives: 3, count: 2, group: cell}"


def shelve(folder):
    path = folders.library_folder() / folder / "spy.yaml"
    path.parent.mkdir(parents=True)
    path.write_text(SPY, encoding="utf-8")


def place(name):
    entry = library().named(name)
    return entry.hidden, entry.arrives, entry.count, entry.group


@pytest.mark.parametrize("folder", ["", "imported"])
def test_an_entry_that_is_edited_under_a_new_name_keeps_its_place(folder):
    shelve(folder)
    Seat(FIGHT, "ispy«ctrl+o»«ctrl+u»Mole«ctrl+s»")
    assert place("Mole") == (True, 3, 2, "cell")


@pytest.mark.parametrize("folder", ["", "imported"])
def test_a_sheet_that_is_kept_over_an_entry_keeps_its_place(folder):
    shelve(folder)
    library().keep(Sheet(name="Spy", health=12), "foes", replace=True)
    assert (library().named("Spy").sheet.health, *place("Spy")) == (12, True, 3, 2, "cell")


@pytest.mark.parametrize("typed", ["Kaels Shade", "kael's shade", "Kael’s Shade!", "kaels sh"])
def test_entries_are_found_without_their_punctuation(typed):
    library().keep(Sheet(name="“Kael’s” Shade", health=5), "foes")
    assert library().find(typed).name == "“Kael’s” Shade"
    assert [it.name for it in library().search(typed)] == ["“Kael’s” Shade"]
    assert Seat(FIGHT, f"i{typed}⏎")["“Kael’s” Shade"]["health"] == 5


@pytest.mark.parametrize("name", ["K’tar", "K'tar the Red", "“Ktar” Junior"])
def test_a_name_is_completed_without_its_punctuation_to_a_line_that_runs(name):
    play = Play(f'foes: [{{name: "{name}", health: 9}}]')
    (completed,) = completions("damage 2 kta", play.state)
    play.do(completed)
    assert play[name]["health"] == 7


def test_the_card_shows_abilities_that_no_key_is_left_for():
    abilities = tuple(Ability(name=f"Trick {nth}.") for nth in range(70))
    text = "\n".join(map(words, card(*fielded(Sheet(name="Ada", abilities=abilities), "heroes", "hybrid"))))
    assert all(ability.name in text for ability in abilities)


def test_a_search_typed_in_one_burst_finds_a_file_that_is_new():
    seat = Seat("foes: [{name: Ogre, health: 9}]", "i⎋")
    folders.library_folder().mkdir(parents=True, exist_ok=True)
    (folders.library_folder() / "new.yaml").write_text("foes: [{name: Quagga, health: 7}]", encoding="utf-8")
    for key in keys("iquag⏎"):
        seat.router.press(key)
    assert seat.desk.state.find("Quagga").health == 7

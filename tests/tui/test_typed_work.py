"""What the GM has typed is neither dropped, nor shown to the players against their word."""

import pytest

from tests.seat import Seat
from tracker.library.campaign.shelf import Shelf
from tracker.model import limits
from tracker.session import folders
from tracker.tui.prompts.sure import YES

FIGHT = """
rules: draw-steel
foes: [{name: Ogre, health: 40, characteristics: {agility: 0}}]
heroes: [{name: Aria, health: 30}]
"""
KEEP, HIDE = "«ctrl+s»", "«ctrl+t»"


def written(text, folder="library"):
    path = folders.library_folder().with_name(folder) / "mine.yaml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


@pytest.mark.parametrize("phrase", ["<a9peo", "8o<a9p", "8o<a9pe<a9s"])
def test_a_called_potency_can_be_made_secret_at_any_step(phrase):
    for at in range(phrase.index("<") + 1, len(phrase) + 1):
        seat = Seat(FIGHT, f" {phrase[:at]}")
        assert "The players will see it." in seat.screen()
        seat.type(f"{HIDE}{phrase[at:]}⏎")
        assert {it.secret for it in seat.desk.state.find("Ogre").effects} == {True}, at


@pytest.mark.parametrize("asked", ["", HIDE])
def test_the_builders_hidden_never_reveals_an_entry_that_is_hidden(asked):
    written("name: Mimic\nhealth: 9\nhidden: true")
    assert Seat(FIGHT, f"N⏎mimic{asked}⏎{KEEP}⏎⏎«{YES}»")["Mimic"]["hidden"]


@pytest.mark.parametrize("place", ["hidden: true", "waiting: true", "arrives: 3"])
def test_other_health_does_not_reveal_a_name_that_the_library_hides(place):
    written(f"name: Mimic\nhealth: 9\ntext: It bites.\n{place}")
    state = Seat(FIGHT, " :add mimic --health 5⏎:add Mim --health 5⏎").desk.state
    assert [(it.concealed, it.health, it.sheet.text) for it in state.side("foes")[1:]] == [
        (True, 5, ""),
        (False, 5, ""),
    ]


@pytest.mark.parametrize(
    ("typed", "name"), [("2Zorn the Grey", "Zorn the Grey"), ("Zorn Level:3", "Zorn"), ("make a", "")]
)
def test_the_name_that_was_searched_for_is_carried_into_the_form(typed, name):
    assert Seat(FIGHT, f"i{typed}⏎f").router.prompt.current().get("name", "") == name


@pytest.mark.parametrize("more", ["conditions: [{name: doomed}]", "objective: Hold", "notes: It flees."])
def test_keeping_a_creature_never_drops_the_rest_of_its_namesakes_file(more):
    path = written(text := f"{more}\nfoes: [{{name: Ogre, health: 9}}]")
    seat = Seat(FIGHT, "j")
    assert "Ogre shares" in seat.type("L") and path.read_text(encoding="utf-8") == text


def test_an_entry_that_goes_while_it_is_edited_can_still_be_kept():
    path = written("name: Mimic\nhealth: 9")
    seat = Seat(FIGHT, "imimic«ctrl+o»⇥1")
    path.unlink()
    seat.type(KEEP)
    assert seat.desk.library.named("Mimic").sheet.health == 91


def test_changing_a_shelved_fight_keeps_what_its_entries_take_away():
    written("name: Lair\nfoes: [{from: Chalk Hound, abilities: [], keywords: []}]", "encounters")
    shelf = Shelf(Seat(FIGHT, f"Njc⇥+{KEEP}⏎").desk.library)
    [hounds] = shelf.encounter(shelf.find("Lair")).recruits
    assert (hounds.count, hounds.sheet.abilities, hounds.sheet.keywords) == (2, (), ())


@pytest.mark.parametrize(
    ("typed", "key"),
    [("IfZorn⇥12", KEEP), ("C⇥1", KEEP), ("iZorn⏎f⇥12", KEEP), ("Ndweir⏎Zorn⏎f⇥12", KEEP), ('"A tale', "⏎")],
)
def test_a_form_or_a_note_that_cannot_be_saved_stays_open(typed, key, monkeypatch):
    seat = Seat(FIGHT, typed)
    before = seat.desk.save.history.position
    with monkeypatch.context() as patch:
        patch.setattr("tracker.session.log_file._sync", full_disk)
        seat.type(key)
    assert seat.desk.unsaved and seat.desk.save.history.position == before
    seat.type(key)
    assert not seat.desk.unsaved and seat.desk.save.history.position == before + 1


def full_disk(*_):
    raise OSError(28, "No space left on device")


def test_a_paste_past_the_limit_is_refused_and_not_cut():
    seat = Seat(FIGHT, '"So far')
    seat.router.paste("x" * limits.TEXT_LENGTH)
    assert seat.router.prompt.text == "So far" and "the limit is 10,000" in seat.screen()

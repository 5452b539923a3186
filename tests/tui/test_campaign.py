"""The shelf and its builder, and the party's keys."""

import json

import pytest

from tests.library.samples import legacy
from tests.library.test_encounter_imports import HERON
from tests.playing import Play, library
from tests.seat import Seat
from tracker.engine.mechanics.rating import appraise, force_for
from tracker.library.campaign.proposal import propose
from tracker.library.campaign.shelf import Shelf
from tracker.library.draft import Draft
from tracker.library.imports.importing import import_paths
from tracker.model.sheet import Sheet
from tracker.rulesets import situation
from tracker.session import folders

PARTY = "rules: draw-steel\nheroes: [{name: Ada, health: 21}, {name: Bo, count: 3, health: 18}]\n"


@pytest.fixture(autouse=True)
def newts(tmp_path):
    family = [
        legacy(),
        legacy("Newt Eft", roles=["Minion Brute"], stamina="4"),
        legacy("Newt Queen", roles=["Leader"], ev="12"),
        legacy("Newt Titan", level=6, ev="16"),
    ]
    (tmp_path / "newts.json").write_text(json.dumps(family), encoding="utf-8")
    import_paths([tmp_path / "newts.json"], library(), lambda *_: None)


def shelved(name):
    shelf = Shelf(library())
    return shelf.encounter(shelf.find(name))


def test_a_fight_is_prepared_without_touching_the_one_in_play():
    seat = Seat(PARTY + "foes: [{name: Ogre, health: 9}]", " ")
    before = seat.desk.save.path.read_bytes()
    assert "standard" in seat.type("N⏎newt«ctrl+p»«ctrl+s»⏎")
    assert seat.desk.save.path.read_bytes() == before and shelved("Newt fight").recruits
    assert "in sight of the players?" in seat.type("⏎")


@pytest.mark.parametrize("band", ["easy", "standard", "hard", "extreme"])
def test_every_proposal_is_legal(band):
    now, books = situation(Play(PARTY).state), library()
    drafts = [propose(now, books, Draft({}), books.search("newt"), band, seed) for seed in range(15)]
    for recruits in (draft.recruits for draft in drafts):
        assert appraise(now, force_for(now.state, recruits)).band.name == band
        assert all(it.sheet.level == 1 and (it.count in (4, 8) or not it.sheet.minion) for it in recruits)
        assert sum(it.count for it in recruits if it.sheet.role == "Leader") <= 1
    assert len({json.dumps(draft.document()) for draft in drafts}) > 1 or band == "extreme"  # it takes all


def test_places_are_set_before_and_after_adding():
    seat = Seat(PARTY, "N⏎2lancer«ctrl+t»«ctrl+r»«ctrl+g»⏎queen⏎5eft⏎⇥↓g↓ccoHold⏎nThey flee⏎«ctrl+s»Weir⏎⏎")
    queen, efts, lancers = shelved("Weir").recruits
    assert (lancers.count, lancers.hidden, lancers.arrives, lancers.group) == (2, True, 2, "A")
    assert (queen.group, efts.count, seat["Newt Eft"]["captain"]) == ("A", 8, "Newt Queen")
    assert "Objective: Hold" in seat.type(" ") and "They flee" in seat.type("'")


def test_changing_or_replacing_keeps_the_old_file():
    seat = Seat(PARTY, "N⏎queen⏎«ctrl+s»Weir⏎c⇥+«ctrl+s»⏎")
    assert shelved("Weir").recruits[0].count == 2
    assert "Replace the shelf's Weir" in seat.type("plancer⏎«ctrl+s»weir⏎")
    seat.type("y")
    assert shelved("Weir").recruits[0].sheet.name == "Newt Lancer"
    assert len(list(folders.shelf_folder().glob("*.old-*"))) == 2


def test_a_draft_outlasts_escape():
    seat = Seat(PARTY, "N⏎queen⏎⌫⌫⎋N⏎«ctrl+s»⏎")
    assert shelved("Newt fight").recruits[0].sheet.name == "Newt Queen"
    assert "unfinished" not in seat.screen()


@pytest.mark.parametrize(
    ("quitting", "insisting"), [("q", "«ctrl+y»"), ("«ctrl+q»",) * 2, (":«ctrl+q»", "«ctrl+q»")]
)
def test_quitting_asks_while_a_draft_is_not_on_the_shelf(quitting, insisting):
    seat = Seat(PARTY, "N⏎queen⏎⎋")
    assert "not on the shelf" in seat.type(quitting) and not seat.left
    seat.type(insisting)
    assert seat.left


def test_a_second_draft_does_not_drop_the_first():
    seat = Seat(PARTY, "N⏎queen⏎⎋Nplancer⏎⎋N⏎«ctrl+s»Later⏎⎋N⏎«ctrl+s»Earlier⏎⎋«ctrl+q»")
    assert [shelved(name).recruits[0].sheet.name for name in ("Earlier", "Later")] == [
        "Newt Queen",
        "Newt Lancer",
    ]
    assert seat.left


def test_a_newer_sheet_is_offered():
    seat = Seat(PARTY, "5a⏎")
    library().keep(Sheet(name="Ada", level=2, health=30), "heroes")
    assert seat.desk.look_for_newer_sheets() and "newer sheet for Ada" in seat.screen()
    assert "newer sheet for" not in seat.type("^⏎")
    assert (seat["Ada"]["level"], seat["Ada"]["health"]) == (2, 25)


def test_a_lost_fight():
    seat = Seat(PARTY + "foes: [{name: Ogre, health: 9, ev: 24}]", " El⏎")
    assert (seat.shown["in_combat"], seat["Ada"]["victories"]) == (False, 0)


def test_a_pasted_stat_block_is_imported():
    seat = Seat(PARTY)
    seat.router.paste(HERON.replace("\n", "\r"))
    assert "Import Marsh Heron?" in seat.screen()
    seat.type("⏎")
    assert library().find("Marsh Heron").health == 40


def test_a_save_is_renamed_deleted_and_restored():
    seat = Seat(PARTY, "«ctrl+p»rename this⏎north⏎5a⏎")
    assert [path.stem for path in folders.saves()] == ["north"]
    Seat(PARTY).desk.close()
    seat.type("«ctrl+p»delete a save⏎fight⏎«ctrl+y»")
    assert len(folders.saves()) == 1
    seat.type("«ctrl+p»restore a⏎⏎")
    assert len(folders.saves()) == 2 and seat["Ada"]["health"] == 16


def test_deleting_the_open_save_leads_to_the_welcome():
    assert "Welcome" in Seat(PARTY).type("«ctrl+p»delete a save⏎⏎«ctrl+y»")
    assert folders.saves() == []

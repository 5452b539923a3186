"""`e` writes nothing until Enter, and Enter alone changes nothing."""

from random import Random

import pytest

from tests.playing import command
from tests.random_play import cast, random_command
from tests.seat import Seat
from tests.tui.fights import VAULT
from tracker.model.errors import TrackerError
from tracker.model.terms import RULES_NAMES
from tracker.session import folders
from tracker.session.history import History
from tracker.session.open_save import new_save


@pytest.mark.parametrize("rules", RULES_NAMES)
@pytest.mark.parametrize("seed", range(3))
def test_reopening_any_command_and_confirming_it_changes_nothing(rules, seed, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _: None)
    new_save(path := folders.unused_save("fight"), cast(rules), seed)
    seat, random, reopened = Seat(path=path), Random(seed), set()
    desk = seat.desk
    for _ in range(400):
        text = random_command(random, desk.state)
        try:
            desk.run(command(desk.state, text))
        except TrackerError:
            continue
        state, size = desk.state, path.stat().st_size
        desk.move_cursor(random.randrange(9))
        seat.router.press("e")
        if desk.reopened:
            reopened.add(type(desk.reopened.command))
        if seat.router.prompt:
            seat.type("⏎" if seat.screen() else "")
        assert (seat.router.prompt, desk.state, path.stat().st_size) == (None, state, size), text
    assert len(reopened) >= 4


@pytest.mark.parametrize(
    "given",
    ["condition smoke --scene", "heal 2d6 o", 'hit "8 HOLY;A<1 prone" o', 'hit "8" o', "use Cade Parry"],
)
def test_a_command_comes_back_as_it_was_given(given):
    seat = Seat(VAULT, f" 30o⏎:{given}⏎")
    assert seat.desk.save.history.position == 4
    before = seat.desk.save.path.read_bytes()
    seat.type("je⏎")
    assert (seat.desk.save.path.read_bytes(), seat.router.prompt, seat.desk.message) == (before, None, ())


def test_nothing_is_written_until_enter_and_then_one_undo_takes_it_back():
    seat = Seat(VAULT, " 7o⏎")
    path = seat.desk.save.path
    before = path.read_bytes()
    screen = seat.type("e9")
    assert "REOPENED" in screen and "40 → 31" in screen and path.read_bytes() == before
    seat.type("⏎")
    assert History.read(path).state.find("Ogre").health == seat["Ogre"]["health"] == 31
    seat.type("u")
    assert seat["Ogre"]["health"] == 33


@pytest.mark.parametrize("reopen", ["e", "«ctrl+p»reopen⏎"])
def test_backspace_stays_in_a_reopened_command(reopen):
    seat = Seat(VAULT, f" 12o⏎{reopen}")
    assert "Type over it" in seat.type("⌫⌫")
    seat.type("8⏎")
    assert (seat.router.prompt, seat["Ogre"]["health"]) == (None, 32)


def test_a_full_disk_leaves_the_command_as_it_was(monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    seat = Seat(VAULT, " 7o⏎e9")
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", full)
        assert "NOT SAVED" in seat.type("⏎")
    assert seat["Ogre"]["health"] == 33
    seat.type("e9⏎")
    assert History.read(seat.desk.save.path).state.find("Ogre").health == 31

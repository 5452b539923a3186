"""The players' screen when the GM goes to another save."""

import pytest

from tests.playing import command, encounter
from tracker.model.lines import words
from tracker.session import folders, housekeeping, played
from tracker.session.open_save import OpenSave, new_save
from tracker.tui.actions.registry import keymap_with
from tracker.tui.desk import Desk
from tracker.tui.sitting import Sitting
from tracker.tui.watch import Follower
from tracker.tui.watch_frame import draw

PAUSED = "the GM is in another save"


def make(name):
    fight = f"name: {name}\nheroes: [{{name: Cade, health: 24}}, {{name: {name}, health: 9}}]\n"
    new_save(path := folders.named_save(name), encounter(fight + "foes: [{name: Ogre, health: 40}]"))
    return path


class Gm:
    def __init__(self, path):
        self.desk = Desk(None, keymap_with(), OpenSave(path))
        self.sitting = Sitting(self.desk)

    def give(self, *commands):
        for text in commands:
            self.desk.save.execute(command(self.desk.state, text))

    def open(self, path):
        self.desk.open(path)
        self.sitting.note_move()

    def copy(self, name, position=None):
        self.desk.save.copy(path := folders.named_save(name), position)
        self.open(path)


@pytest.fixture
def gm():
    gm = Gm(make("Ford"))
    yield gm
    gm.sitting.end()


@pytest.fixture
def screen(gm):
    follower = Follower(gm.desk.save.path)

    def shown():
        follower.poll()
        assert not follower.poll()
        return "\n".join(map(words, draw(follower.picture, 80, 24)))

    return shown


def test_it_follows_a_copy_and_a_fork_at_once(gm, screen):
    gm.copy("copy")
    gm.give("damage 7 Cade")
    assert "17/24" in screen() and PAUSED not in screen()
    gm.copy("fork", gm.desk.save.history.position - 1)
    assert "24/24" in screen()


def test_it_keeps_up_with_several_moves_between_two_looks(gm, screen):
    gm.open(make("Betrayal"))
    gm.copy("copy")
    gm.give("start", "damage 7 Cade")
    assert "17/24" in screen()


def test_another_save_is_not_shown_until_it_is_fought_in(gm, screen):
    gm.open(make("Betrayal"))
    gm.give("add Duke --health 9")
    assert PAUSED in screen() and "Betrayal" not in screen()
    gm.give("start")
    assert PAUSED not in screen() and "Duke" in screen()


def test_a_look_into_a_paused_fight_shows_nothing_of_it(gm, screen):
    ford = gm.desk.save.path
    with OpenSave(other := make("Betrayal")) as table:
        table.execute(command(table.state, "start"))
    gm.open(other)
    assert PAUSED in screen() and "Betrayal" not in screen()
    gm.open(ford)
    gm.give("damage 7 Cade")
    assert PAUSED not in screen() and "17/24" in screen()


def test_a_save_that_was_left_before_watch_began_is_shown_as_asked(gm):
    ford = gm.desk.save.path
    gm.copy("copy")
    gm.give("damage 7 Cade")
    follower = Follower(ford)
    assert not follower.poll() and follower.picture.state.find("Cade").health == 24


def test_a_fight_whose_file_was_written_over_is_kept_and_is_the_one_to_resume(gm):
    gm.give("damage 7 Cade")
    gm.desk.save.path.write_bytes(make("Other").read_bytes())
    assert "ford-recovered" in gm.sitting.end()
    with OpenSave(folders.saves()[0]) as table:
        assert (table.path.stem, table.state.find("Cade").health) == ("ford-recovered", 17)


def test_it_follows_a_save_that_is_renamed(gm, screen):
    old, new = gm.desk.save.path, folders.named_save("Crossing")
    gm.desk.close()
    housekeeping.rename(old, new)
    gm.open(new)
    gm.give("damage 7 Cade")
    assert "17/24" in screen()
    old.write_bytes(new.read_bytes())
    assert old not in played.times([old])

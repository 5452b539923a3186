import sys

import pytest

from tests.playing import command, encounter
from tests.terminal import Terminal
from tracker.model.lines import words
from tracker.session import folders
from tracker.session.history import History
from tracker.session.open_save import OpenSave, new_save
from tracker.session.recent import Recent
from tracker.tui.watch import Follower, WatchApp
from tracker.tui.watch_frame import draw
from tracker.views.cells import width_of
from tracker.views.players.lettering import lettered

FIGHT = """
name: The Sunken Vault
heroes:
  - {name: Aria, health: 27, armor: 2, resource: {name: piety, value: 3}, surges: 1}
  - {name: Cade, health: 24}
  - {name: Dara, health: 21}
foes:
  - {name: Ogre, health: 47, immunities: {holy: 1}}
  - {name: Bandit, count: 2, health: 15}
  - {name: Rat, minion: true, count: 5, health: 4}
  - {name: Lurker, health: 20, hidden: true}
"""
PLAYED = [
    "start",
    'hit "25 holy damage; A < 1 prone" Ogre',
    "next",
    "damage 15 Dara",
    "condition slowed Dara --until save",
    "next",
    "focus Cade Veil",
    "damage 15 b2",
    "damage 5 Rat",
    "damage 3 Cade",
]


@pytest.fixture
def save():
    path = folders.named_save("vault")
    new_save(path, encounter(FIGHT), seed=1)
    return path


def give(table, *commands):
    for text in commands:
        table.execute(command(table.state, text))


def play(save, *commands):
    with OpenSave(save) as table:
        give(table, *commands)


def shown(follower):
    follower.poll()
    return "\n".join(map(words, draw(follower.picture, 100, 30)))


def test_it_follows_a_live_gm_in_a_real_terminal(save):
    tracker = [sys.executable, "-m", "tracker"]
    with Terminal([*tracker, "watch", "vault"], size=(80, 24)) as players:
        players.wait_for("Out of combat")
        with Terminal([*tracker, "open", "vault"], size=(80, 24)) as gm:
            gm.wait_for("Lurker")
            gm.send(" 7c\r")
            players.wait_for("17/24")
            gm.send("u")
            players.wait_for("24/24")
            assert "Aria's turn" in players.text and "17" not in players.text
            gm.send("q")
            gm.settle()
        with Terminal([*tracker, "open", "vault"], size=(80, 24)) as gm:
            gm.wait_for("Lurker")
            gm.send("30o\r")
            players.wait_for("winded")
        drawn = len(players.raw)
        players.settle(quiet_s=0.3)
        assert len(players.raw) == drawn
        assert b"Lurker" not in players.raw and b"/47" not in players.raw
        players.send("q")
        players.settle()
        assert players.process.wait(timeout=20) == 0


def test_a_torn_tail_is_ignored_and_so_is_cutting_it(save):
    play(save, "damage 1 Cade")
    follower = Follower(save)
    with save.open("ab") as file:
        file.write(b'{"n":3,"events":[{"type":"dam')
    assert "23/24" in shown(follower) and "Waiting" not in shown(follower)
    play(save, "damage 2 Cade")
    assert "21/24" in shown(follower)
    assert not follower.poll()


def test_it_waits_out_a_save_that_is_missing_or_damaged(save):
    follower, whole = Follower(save), save.read_bytes()
    save.unlink()
    assert "Waiting for the save" in shown(follower) and "Aria" in shown(follower)
    save.write_bytes(whole + b'{"n":"Lurker"}\n{}\n')
    assert "Waiting for the save" in shown(follower) and "Lurker" not in shown(follower)
    save.write_bytes(whole)
    play(save, "damage 2 Cade")
    assert "22/24" in shown(follower) and "Waiting" not in shown(follower)


@pytest.mark.parametrize("in_place", [True, False])
def test_it_follows_a_save_that_is_replaced(save, in_place):
    play(save, *PLAYED)
    follower, other = Follower(save), save.with_stem("other")
    new_save(other, encounter("heroes: [{name: Zed}]"))
    save.write_bytes(other.read_bytes()) if in_place else other.replace(save)
    assert "Zed" in shown(follower) and "Aria" not in shown(follower)


def test_unseen_commands_do_not_push_the_log_away(save):
    play(save, "damage 2 Cade", *["heal 1 Lurker"] * 40)
    assert "Cade 24 → 22" in shown(Follower(save))


def test_a_crowd_shows_whoever_is_acting_and_fits_any_terminal(save):
    play(save, "add 竜の子 --count 60 --health 5", "start", 'next "竜の子 50"')
    follower = Follower(save)
    assert "▶ 竜の子 50" in shown(follower) and "more" in shown(follower)
    for width, height in [(1, 1), (20, 8), (40, 12), (80, 24), (140, 32), (250, 70)]:
        rows = draw(follower.picture, width, height)
        assert len(rows) == height or height < 10
        assert max(map(width_of, rows)) <= width or width < 40


def test_names_are_lettered_as_large_as_fits():
    assert lettered("Hí", 7, 3) == ["▄ ▄ ▄▄▄", "█▄█  █ ", "█ █ ▄█▄"]
    assert len(lettered("Hi", 14, 5)) == 5
    assert lettered("Hi", 6, 5) is lettered("竜", 80, 5) is None


@pytest.mark.parametrize("size", [(80, 24), (160, 45)], ids=["small", "large"])
def test_snapshot(save, snap_compare, size):
    play(save, *PLAYED)
    assert snap_compare(WatchApp(save), terminal_size=size)


def test_asking_for_fewer_commands_does_not_forget_those_before(save, monkeypatch):
    recent, history = Recent(), History.read(save)
    whole = recent.story(history, 9)
    monkeypatch.delattr(History, "story")
    assert recent.story(history, 3) == whole[-3:] and recent.story(history, 9) == whole

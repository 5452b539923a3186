"""The app in a real pseudo-terminal, where keys arrive together and processes die."""

import os
import random
import re
import signal
import sys
import time

import pytest

from tests.playing import encounter
from tests.terminal import Terminal
from tests.tui.fights import VAULT
from tracker.session import folders
from tracker.session.history import History
from tracker.session.open_save import new_save


def save(name="fight", text=VAULT):
    path = folders.named_save(name)
    new_save(path, encounter(text), seed=5)
    return path


def app(*arguments, ready="Initiative", **options):
    terminal = Terminal(
        [sys.executable, "-m", "tracker", *arguments], **{"size": (80, 24), "quiet_s": 0.03, **options}
    )
    terminal.wait_for(ready)
    return terminal


def leave(terminal):
    terminal.send("q")
    while terminal.process.poll() is None:
        terminal.settle()
    assert terminal.process.returncode == 0


def test_a_burst_gives_the_same_fight_as_slow_typing():
    typed = " 7o\r12boi\r@c1ab\r9c\r2\ra1o\r\ru?\r:heal 3 o\ri2gob\rcpeo\r 8i h<a2p\r a1b14\re+\rU"
    slow, burst = save("slow"), save("burst")
    with app("open", "slow") as terminal:
        for key in typed:
            terminal.send(key)
            terminal.settle(0.02)
        leave(terminal)
    with app("open", "burst") as terminal:
        terminal.send(typed)
        leave(terminal)
    assert burst.read_bytes() == slow.read_bytes()
    assert len(burst.read_bytes().splitlines()) > 16


@pytest.mark.parametrize("following", ["j", "f\x1b", " ", ":\x1b", "3i\r"])
def test_escape_and_the_next_key_in_one_write_are_both_read(following):
    path = save()
    with app() as terminal:
        terminal.send(f"9o\x1b{following}2o\r")
        leave(terminal)
    assert History.read(path).state.find("Ogre").health == 38


def test_pasted_text_never_runs_as_keys():
    path = save()
    with app() as terminal:
        terminal.press("\x1b[200~7o\r q\x1b[201~", "Pasted text")
        leave(terminal)
    assert History.read(path).position == 1


def test_a_killed_app_resumes_where_the_screen_stood():
    save()
    with app() as terminal:
        terminal.press(" @c1a\r 9c\r", "Owed")
        before = terminal.settle(0.2)
    with app(ready="Owed") as terminal:
        assert terminal.settle(0.2) == before


@pytest.mark.parametrize("seed", range(10))
def test_twenty_kills_at_random_moments_lose_nothing_that_was_shown(seed):
    path = save(text="foes: [{name: Ogre, health: 9999}, {name: Imp, health: 9999}]")
    rng, health = random.Random(seed), 9999
    for _ in range(20):
        with app(ready=f"{health}/9999", quiet_s=0.005) as terminal:
            for _ in range(rng.randint(1, 6)):
                terminal.send("1oi\r" * rng.randint(1, 4))
                time.sleep(rng.uniform(0, 0.008))
            os.kill(terminal.process.pid, signal.SIGKILL)
            terminal.process.wait()
            terminal.settle()
            shown = min(int(number) for number in re.findall(rb"(\d{4})/9999", terminal.raw))
        state = History.read(path).state
        health = state.find("Ogre").health
        assert state.find("Imp").health == health <= shown
    assert health < 9999


@pytest.mark.parametrize(
    "env", [{"NO_COLOR": "1"}, {"TERM": "xterm", "COLORTERM": None}], ids=["no colour", "16 colours"]
)
def test_it_reads_without_full_colour(env):
    save()
    with app(env=env) as terminal:
        terminal.press(" j", "› ")
        assert re.search(r"▶ a  Aria.*\n│›  o  Ogre", terminal.settle(0.1))
        assert all(len(set(rgb)) == 1 for rgb in re.findall(rb"8;2;(\d+);(\d+);(\d+)", terminal.raw))
        cells = [cell for row in terminal.screen.buffer.values() for cell in row.values()]
        assert [cell for cell in cells if cell.data.strip() and cell.fg == cell.bg] == []


def test_it_follows_a_resize_without_losing_the_keys_in_hand():
    save()
    with app() as terminal:
        terminal.press("7o", "40 → 33")
        terminal.resize(60, 20)
        terminal.wait_for("─╮\n│ Out of combat")
        terminal.press("\r", "33/40")


def test_a_deleted_save_is_told_with_no_key_pressed():
    path = save()
    with app() as terminal:
        path.unlink()
        terminal.wait_for("NOT SAVED")


def test_bad_settings_are_named_and_the_defaults_used():
    save()
    folders.config_file().write_text('them = "nord"')
    with app(ready='Did you mean "theme"', size=(200, 24)) as terminal:
        terminal.press("7o\r", "33/40")


def test_an_idle_app_draws_nothing():
    save()
    with app() as terminal:
        terminal.settle(0.3)
        drawn = len(terminal.raw)
        terminal.settle(1.2)
        assert len(terminal.raw) == drawn


def test_a_demo_with_nowhere_to_save_names_the_folder(home):
    home.write_text("")
    with app("demo", ready="Error", size=(250, 24)) as terminal:
        assert str(home) in terminal.settle(0.2)

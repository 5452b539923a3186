"""What terminals really do: hang up, send stray bytes, and spell keys in their own ways."""

import os
import signal
import subprocess
import sys
import time

import pytest

from tests.playing import encounter
from tests.terminal import Terminal
from tracker.session import folders
from tracker.session.history import History
from tracker.session.open_save import new_save
from tracker.tui.terminal.keys import KeyParser, presses

FIGHT = "{name: Ford, heroes: [{name: Cade, health: 24}], foes: [{name: Ogre, health: 40}]}"
TRACKER = [sys.executable, "-m", "tracker"]


def make(name, text=FIGHT):
    new_save(path := folders.named_save(name), encounter(text))
    return path


@pytest.fixture
def save():
    return make("ford")


def app(*arguments, ready="Cade"):
    terminal = Terminal([*TRACKER, *arguments], size=(100, 30), quiet_s=0.03)
    terminal.wait_for(ready)
    return terminal


def ended(terminal):
    deadline = time.monotonic() + 20
    while terminal.process.poll() is None and time.monotonic() < deadline:
        terminal.settle()
    terminal.settle()
    return terminal.process.returncode


def resumed_ogre():
    last = folders.saves()[0]
    return last.stem, History.read(last).state.find("Ogre").health


@pytest.mark.parametrize("signals", ["SIGHUP", "SIGTERM", "SIGINT", "SIGTERM SIGCONT", "SIGHUP SIGHUP"])
def test_a_signal_to_end_is_as_q(save, signals):
    make("other")
    with app("open", "ford") as terminal:
        terminal.press("7o\r", "33/40")
        save.unlink()
        for name in signals.split():
            terminal.process.send_signal(getattr(signal, name))
        assert ended(terminal) == 0
        termios = pytest.importorskip("termios")
        assert termios.tcgetattr(terminal._fd)[3] & termios.ECHO
        assert b"ford-recovered" in terminal.raw.rpartition(b"\x1b[?1049l")[2]
        assert terminal.raw.count(b"\x1b[?1049h") == terminal.raw.count(b"\x1b[?1049l") == 1
    assert resumed_ogre() == ("ford-recovered", 33)


def test_closing_the_window_keeps_a_fight_whose_file_was_replaced(save):
    with app() as terminal:
        terminal.press("7o\r", "33/40")
        make("other").replace(save)
        with open(os.devnull) as nothing:  # noqa: PTH123
            os.dup2(nothing.fileno(), terminal._fd)
        terminal.process.wait(20)
    assert resumed_ogre() == ("ford-recovered", 33)


def test_the_players_screen_ends_as_cleanly(save):
    with app("watch", "ford") as terminal:
        terminal.process.terminate()
        assert ended(terminal) == 0 and b"\x1b[?1049l" in terminal.raw


@pytest.mark.skipif(sys.platform != "win32", reason="needs Windows")
def test_a_closing_console_asks_the_app_to_quit():
    script = """if True:
        import asyncio, threading, types
        from tracker.tui.terminal.windows import TerminalDriver

        async def main():
            asked = asyncio.Event()
            driver = TerminalDriver(types.SimpleNamespace(exit=asked.set))
            threading.Thread(target=driver._handler, args=[2], daemon=True).start()
            await asyncio.wait_for(asked.wait(), 20)

        asyncio.run(main())
    """
    done = subprocess.run([sys.executable, "-c", script], capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.parametrize("stray", [b"\xff", b"\x80", b"\xe9"])
def test_a_byte_that_is_not_utf8_shows_in_the_text_and_play_goes_on(save, stray):
    with app() as terminal:
        os.write(terminal._fd, b":add Zo" + stray + b"!")
        terminal.wait_for("add Zo\ufffd!")
        terminal.press("\x1b7o\r", "33/40")
        os.write(terminal._fd, stray)
        terminal.send("\x1bq")
        assert ended(terminal) == 0 and b"Traceback" not in terminal.raw


def test_a_character_split_between_two_reads_is_one_key(save):
    with app() as terminal:
        for part in (b":add Zo\xc3", b"\xab"):
            os.write(terminal._fd, part)
            terminal.settle(0.1)
        terminal.press("!", "add Zoë!")


def test_the_kitty_protocol_is_turned_off_after_textual_turns_it_on(save):
    with app() as terminal:
        assert terminal.raw.rindex(b"\x1b[=0u") > terminal.raw.rindex(b"\x1b[>")


@pytest.mark.parametrize(
    ("reads", "in_text", "elsewhere"),
    [
        (["\x1bb"], "ctrl+left", "escape b"),
        (["\x1bf"], "ctrl+right", "escape f"),
        (["\x1b\x7f"], "ctrl+w", "escape backspace"),
        (["\x1b[1;3D"], "ctrl+left", "alt+left"),
        (["x\x1bb\x1bbx"], "x ctrl+left ctrl+left x", "x escape b escape b x"),
        (["\x1b\x1b[D\x1b\x1b[C"], "ctrl+left ctrl+right", "escape left escape right"),
        (["\x1b", "\x1b[D"], "escape left", "escape left"),
        (["\x1b", "b"], "escape b", "escape b"),
        (["\x1bj"], "escape j", "escape j"),
    ],
)
def test_option_keys_move_by_words_only_in_text(reads, in_text, elsewhere):
    parser = KeyParser()
    events = [event for read in reads for event in parser.feed(read)]
    for typing, expected in ((True, in_text), (False, elsewhere)):
        assert [key for event in events for key in presses(event, typing)] == expected.split()


def test_option_left_and_right_keep_the_typed_line(save):
    with app() as terminal:
        terminal.press(":damage 7 Ogre\x1bb\x1bf\r", "33/40")


def test_the_save_in_play_is_resumed_though_a_script_ran_meanwhile(save):
    make("other")
    with app("open", "ford") as terminal:
        subprocess.run([*TRACKER, "do", "other", "start"], check=True, capture_output=True)
        terminal.send("7o\rq")
        assert ended(terminal) == 0
    assert resumed_ogre() == ("ford", 33)


def test_watch_follows_a_copy_in_a_real_terminal(save):
    with app("watch", "ford") as players, app("open", "ford") as gm:
        gm.send("Ocopy\r7c\r")
        players.wait_for("17/24")
    assert History.read(save).state.find("Cade").health == 24

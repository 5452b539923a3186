"""What only a real process shows: being killed, its pipes, its imports and its terminal."""

import os
import re
import subprocess
from pathlib import Path
from random import Random

import pytest

from tests.cli.running import TRACKER, combatant, refused, run, shown, spawn
from tests.terminal import Terminal
from tracker.model.terms import RULES_NAMES

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX pipes")


def test_killed_at_random_do_has_printed_only_what_is_saved(ford, here, kills=6):
    run("do", "ford", "add Anvil --health 1000000", "add Barrel --health 1000000")
    (here / "script").write_text("damage 1 Anvil Barrel\n" * 50_000)
    random = Random(1)
    for _ in range(kills):
        with (here / "script").open() as script, spawn("do", "ford", stdin=script) as process:
            printed = process.stdout.read(random.randint(1, 60_000))
            process.kill()
            printed += process.stdout.read()
        told = re.findall(r"Anvil.* → (\d+)\D", printed.decode(errors="replace"))
        anvil, barrel = (one["health"] for one in shown("ford")["combatants"][-2:])
        assert anvil == barrel <= int(told[-1])
        assert f"{anvil} → {anvil - 1}" in run("do", "ford", "damage 1 Anvil Barrel").stdout


def test_a_paused_fight_and_a_killed_one_both_reopen_as_left(ford, here):
    run("do", "ford", "start", *["next"] * 8)
    paused = shown("ford")
    run("new", "next-week", "ford.yaml")
    with spawn("do", "next-week") as process:
        process.stdin.write(b"damage 7 Ogre\n")
        process.stdin.flush()
        assert b"33" in process.stdout.readline()
        assert "open in another tracker" in refused("do", "next-week", "start")
        assert combatant("next-week", "Ogre")["health"] == 33
        process.kill()
    assert "33 → 32" in run("do", "next-week", "damage 1 Ogre").stdout
    (here / "copy.jsonl").write_bytes(ford.read_bytes())
    assert shown("ford") == shown("copy.jsonl") == paused and paused["round"] == 3


@pytest.mark.parametrize(
    "arguments", [["do", "ford", "damage 7 Ogre"], ["show", "ford"], ["recap", "ford"], ["list"], ["--help"]]
)
def test_a_broken_pipe_ends_quietly(ford, arguments):
    reading, writing = os.pipe()
    os.close(reading)
    with spawn(*arguments, stdout=writing) as process:
        os.close(writing)
        assert (process.stderr.read(), process.wait()) == (b"", 1)
    assert combatant("ford", "Ogre")["health"] == (33 if "do" in arguments else 40)


def test_a_script_that_a_closed_pipe_cuts_short_says_how_far_it_got(ford, here):
    (here / "script").write_text("damage 1 Ogre\n" + "#\n" * 20_000 + "damage 2 Ogre\n")
    reading, writing = os.pipe()
    os.close(reading)
    with spawn("do", "ford", "--file", "script", stdout=writing) as process:
        os.close(writing)
        assert process.stderr.read().strip().endswith(b"stopped after 1 command.")
    assert (process.returncode, combatant("ford", "Ogre")["health"]) == (1, 39)


def test_arguments_are_taken_as_typed(ford, here):
    (here / "add Orc --health 9").write_text("")
    env = os.environ | {"FOE": "Troll"}
    with spawn("do", "ford", "add %FOE%$FOE --health 9", "add [O]rc --health 9", env=env) as process:
        process.communicate()
    assert [one["name"] for one in shown("ford")["combatants"][-2:]] == ["%FOE%$FOE", "[O]rc"]


@posix
@pytest.mark.parametrize(
    ("rest", "status", "said"),
    [
        ("do ford <&-", 0, ""),
        ("do ford </dev/null", 0, ""),
        ("do ford start <&- >&- 2>&-", 0, ""),
        ("import ford.yaml 2>&-", 0, ""),
        ("open ford </dev/null", 1, "needs a terminal"),
        ("demo <&-", 1, "needs a terminal"),
        ("watch ford <&-", 1, "needs a terminal"),
    ],
)
def test_closed_streams(ford, rest, status, said):
    done = subprocess.run(["sh", "-c", f'"$@" {rest}', "sh", *TRACKER], capture_output=True, text=True)
    assert done.returncode == status and (said in done.stderr if said else not done.stderr)
    assert shown("ford")["in_combat"] == ("start" in rest)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_output_to_a_full_disk(ford, monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    with Path("/dev/full").open("w") as full, spawn("show", "ford", stdout=full) as process:
        assert process.stderr.read() == b"Error: Cannot write the output: No space left on device.\n"
    assert process.returncode == 1


def test_output_is_utf8_whatever_the_locale(ford):
    env = os.environ | {"PYTHONIOENCODING": "ascii"}
    assert "竜" in subprocess.check_output([*TRACKER, "show", "ford"], env=env).decode()


@pytest.mark.parametrize(
    ("arguments", "spared"),
    [
        (["show", "ford"], {"yaml", "filelock"}),
        (["do", "ford", "start"], {"yaml"}),
        (["list"], {"yaml", "filelock", "pydantic"}),
    ],
)
def test_headless_commands_never_import_textual(ford, arguments, spared):
    env = os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}
    done = subprocess.run([*TRACKER, *arguments], env=env, capture_output=True, check=True)
    imported = set(re.findall(r"\| +([a-z]\w*)", done.stderr.decode()))
    assert "click" in imported and not imported & {"textual", *spared}


@pytest.mark.parametrize("rules", RULES_NAMES)
def test_a_demo_opens_and_quits(rules):
    with Terminal([*TRACKER, "demo", rules]) as term:
        term.wait_for("Initiative")
        term.send("q")
        term.settle()
        assert term.process.wait(20) == 0
    assert shown(f"demo-{rules}")["rules"] == rules


def test_open_and_then_resume(ford):
    run("new", "other")
    for arguments in (["open", "ford"], []):
        with Terminal([*TRACKER, *arguments]) as term:
            term.wait_for("40/40")

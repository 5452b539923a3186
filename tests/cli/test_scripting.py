import errno
import os

import pytest
from click.testing import CliRunner

from tests.cli.running import combatant, refused, run, shown
from tracker.cli.root import tracker


def test_do_prints_the_log_and_show_the_state(ford):
    assert "40 → 33" in run("do", "ford", "start", "damage 7 Ogre").stdout
    assert "33/40" in run("show", "ford").stdout
    assert (shown("ford")["round"], shown("ford")["active"]) == (1, "Zoë")
    assert "Undone" in run("do", "ford", "undo").stdout
    assert combatant("ford", "Ogre")["health"] == 40


def test_do_stops_at_the_first_refusal_and_those_before_stand(ford):
    commands = ["damage 7 Ogre", "damage 7x Ogre", "damage 1 Ogre"]
    for result in (
        run("do", "ford", *commands, status=1),
        run("do", "ford", input="\n".join(commands), status=1),
    ):
        assert result.stdout.count("→") == 1 and '"7x"' in result.stderr
    assert combatant("ford", "Ogre")["health"] == 26


def test_a_refusal_by_a_rule_says_how_to_force_it(ford):
    assert "--force" in refused("do", "ford", "damage 9 Imp", "damage 1 Imp")
    assert "Forced" in run("do", "ford", "damage 1 Imp --force").stdout


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_standard_input_as_editors_write_it(ford, monkeypatch, end):
    monkeypatch.setattr("tracker.cli.script._READ_AT_ONCE", 5)
    script = end.join(["\ufeff# the first round", "", "damage 1 竜", "  ", "damage 2 竜"])
    run("do", "ford", input=script.encode())
    assert combatant("ford", "竜")["health"] == 17


@pytest.mark.parametrize(
    ("line", "why"),
    [(b"add Zo\xeb --health 3", "not UTF-8"), (b"#" * 200_000, "at most 10,000")],
    ids=["latin", "long"],
)
def test_input_that_cannot_be_read_stops_the_script(ford, line, why):
    assert why in refused("do", "ford", input=b"damage 1 Ogre\n" + line + b"\ndamage 1 Ogre\n")
    assert combatant("ford", "Ogre")["health"] == 39


def test_a_torn_line_is_told_of_and_only_a_writer_mends_it(ford):
    ford.write_bytes(content := ford.read_bytes() + b'{"n":2,"eve')
    assert "cut short" in run("show", "ford", "--json").stderr
    assert ford.read_bytes() == content
    assert "cut short" in run("do", "ford", "start").stderr
    assert not run("show", "ford").stderr


def test_on_a_full_disk_nothing_is_printed_as_done(ford, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    result = run("do", "ford", "damage 1 Ogre", "damage 1 Ogre", status=1)
    assert result.stdout == "" and "Not saved" in result.stderr and "No space left" in result.stderr
    assert combatant("ford", "Ogre")["health"] == 40


def test_a_bug_costs_one_command_and_its_details_are_kept(ford, home, monkeypatch):
    monkeypatch.setattr("tracker.engine.decision.Decision.refuse", lambda *_: 1 / 0)
    result = CliRunner().invoke(tracker, ["do", "ford", "damage 9 Imp", "damage 1 Imp"])
    assert result.exit_code == 1 and "9 → 0" in result.stdout
    assert "errors.log" in result.stderr and "Traceback" not in result.stderr
    assert "ZeroDivisionError" in (home / "errors.log").read_text(encoding="utf-8")
    assert combatant("ford", "Imp")["state"] == "dead"

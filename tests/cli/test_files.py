"""Files named on the command line: patterns, --file and --output."""

import json
import os
import shutil

import pytest

from tests.cli.running import combatant, refused, run, shown
from tracker.session.history import History


def foe(file, name):
    file.write_text(f"foes: [{{name: {name}, health: 5}}]", encoding="utf-8")


def names(save):
    return [one["name"] for one in shown(save)["combatants"]]


def test_brackets_are_part_of_a_name_and_never_a_pattern(here):
    foe(here / "Keth F.yaml", "Wrong")
    assert "Keth [Fury].yaml" in refused("new", "a", "Keth [Fury].yaml")
    foe(here / "Keth [Fury].yaml", "Keth")
    for save, typed in (("a", "Keth [Fury].yaml"), ("b", "Keth [Fury].*")):
        run("new", save, typed)
        assert names(save) == ["Keth"]


def test_a_pattern_that_names_no_file_is_expanded(here, monkeypatch):
    foe(here / "wave2.yaml", "Rat")
    foe(here / "wave1.yaml", "Bat")
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(here))
    run("new", "waves", "~/wave?.yaml")
    assert names("waves") == ["Bat", "Rat"]
    assert run("check", "wave*.yaml").stdout.count(": ok") == 2
    run("import", "wave*")
    run("library", "--json", "--output", "found.json")
    assert {"Bat", "Rat"} <= {one["name"] for one in json.loads((here / "found.json").read_bytes())}
    assert "*.yml" in refused("new", "none", "*.yml")


@pytest.mark.skipif(os.name != "posix", reason="Windows has no such file names")
def test_a_pattern_that_is_a_files_name_means_that_file(here):
    foe(here / "who?.yaml", "Rat")
    foe(here / "whom.yaml", "Bat")
    run("new", "one", "who?.yaml")
    assert names("one") == ["Rat"]


@pytest.mark.parametrize("by_file", [True, False], ids=["--file", "standard input"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [("", "utf-8"), ("\ufeff", "utf-8"), ("\ufeff", "utf-16-le"), ("\ufeff", "utf-16-be"), ("", "utf-16-le")],
)
def test_a_script_as_editors_and_powershell_write_it(ford, here, monkeypatch, by_file, mark, encoding):
    monkeypatch.setattr("tracker.cli.script._READ_AT_ONCE", 5)
    content = f"{mark}# round one\r\n\r\ndamage 1 竜\r\ndamage 2 竜".encode(encoding)
    (here / "round.txt").write_bytes(content)
    if by_file:
        run("do", "ford", "--file", "round.txt")
    else:
        run("do", "ford", input=content)
    assert combatant("ford", "竜")["health"] == 17


def test_a_script_that_cannot_be_run_says_why(ford, here):
    assert "Cannot read absent.txt" in refused("do", "ford", "--file", "absent.txt")
    assert "is a folder" in refused("do", "ford", "--file", ".")
    assert "not both" in refused("do", "ford", "start", "--file", "ford.yaml", status=2)
    (here / "cut.txt").write_bytes("damage 1 Ogre\ndamage 12".encode("utf-16")[:-1])
    assert "not UTF-8" in refused("do", "ford", "--file", "cut.txt")
    assert combatant("ford", "Ogre")["health"] == 39


@pytest.mark.parametrize("arguments", ["recap ford", "recap ford --players", "show ford", "show ford --json"])
def test_output_writes_what_would_have_been_printed(ford, here, arguments):
    run("do", "ford", "start", "damage 3 竜")
    printed = run(*arguments.split()).stdout
    for _ in range(2):
        assert run(*arguments.split(), "--output", "out.txt").stdout == ""
        assert (here / "out.txt").read_bytes().decode() == printed and "竜" in printed


@pytest.mark.parametrize("arguments", ["check ford.yaml --json", "powers"])
def test_output_serves_what_needs_no_save(ford, here, arguments):
    run(*arguments.split(), "--output", "out.txt")
    assert (here / "out.txt").read_bytes().decode() == run(*arguments.split()).stdout


def test_output_replaces_a_file_only_when_told_to(ford, here):
    before = (here / "ford.yaml").read_bytes()
    assert "--overwrite" in refused("show", "ford", "--json", "--output", "ford.yaml")
    assert (here / "ford.yaml").read_bytes() == before
    run("show", "ford", "--json", "--output", "ford.yaml", "--overwrite")
    assert json.loads((here / "ford.yaml").read_bytes()) == shown("ford")


def test_output_never_touches_a_save_the_library_or_the_settings(ford, here, home):
    run("import", "ford.yaml")
    (home / "config.toml").write_text("# mine")
    os.link(ford, here / "linked.md")
    (here / "damaged.JSONL").write_text("the header is lost")
    entry = next((home / "library").rglob("*.yaml"))
    renamed = shutil.copy(ford, here / "ford.bak")
    for path in (ford, here / "linked.md", here / "damaged.JSONL", renamed, entry, home / "config.toml"):
        before = path.read_bytes()
        assert "Choose another name" in refused("recap", "ford", "--output", path, "--overwrite")
        assert path.read_bytes() == before


def test_output_that_cannot_be_written_says_why(ford, here):
    assert "is a folder" in refused("recap", "ford", "--output", here)
    assert "Cannot write" in refused("recap", "ford", "--output", "absent/notes.md")
    refused("recap", "absent", "--output", "notes.md")
    assert not (here / "notes.md").exists()


def test_new_keeps_the_files_hints(here, home):
    (here / "lesson.yaml").write_text("hints: [Press space]")
    run("new", "lesson", "ford.yaml", "lesson.yaml")
    assert History.read(home / "saves" / "lesson.jsonl").header.hints == ("Press space",)

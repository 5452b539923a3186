"""Which save `tracker` resumes, which folder it uses, and which names it takes."""

import os
import shutil
from pathlib import Path

import pytest

from tests.cli.running import refused, run
from tracker.session import folders

PROJECT = Path(__file__).parents[2]


def listed():
    return [line.split()[0] for line in run("list").stdout.splitlines()]


@pytest.fixture
def resumed(monkeypatch):
    opened = []
    monkeypatch.setattr("tracker.cli.playing._play", opened.append)

    def resume():
        run()
        assert opened[-1].stem == listed()[0]
        return opened[-1].stem

    return resume


@pytest.fixture
def no_chosen_home(home, monkeypatch):
    monkeypatch.delenv("TRACKER_HOME")
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: home)
    monkeypatch.setattr(folders, "_PROJECT", home)


def back_up(save, copy=shutil.copy):
    backup = Path(copy(save, save.with_stem("backup")))
    if copy is shutil.copy:
        os.utime(backup, (2**31 - 1, 2**31 - 1))  # later, however coarse the clock
    return backup


@pytest.mark.parametrize("copy", [shutil.copy, shutil.copy2], ids=["new time", "same time"])
def test_a_backup_is_not_resumed_until_it_is_played(ford, resumed, copy):
    run("do", "ford", "start")
    back_up(ford, copy)
    run("show", "backup")
    assert resumed() == "ford"
    assert run("list").stdout.splitlines()[1].endswith("(not played here yet)")
    run("do", "backup", "next")
    assert resumed() == "backup"
    run("do", "ford", "next")
    back_up(ford, copy)
    assert resumed() == "ford"


def test_a_save_from_before_the_notes_wins_over_its_backup(ford, resumed):
    ford.with_name(".ford.jsonl.played").unlink()
    back_up(ford)
    assert resumed() == "ford"


def test_a_renamed_save_is_still_the_one_played_last(ford, resumed):
    run("new", "other")
    run("do", "ford", "start")
    back_up(ford)
    ford.rename(ford.with_stem("campaign"))
    assert resumed() == "campaign"


def test_a_rescued_save_is_resumed_in_place_of_the_damaged_one(ford, resumed):
    run("rescue", "ford")
    assert resumed() == "ford-rescued"


@pytest.mark.parametrize("note", [b"", b"\xff", b"[]", b'{"at": "noon"}', b'{"at": null}'])
def test_a_spoilt_note_costs_nothing(ford, resumed, note):
    ford.with_name(".ford.jsonl.played").write_bytes(note)
    assert resumed() == "ford"


def test_somebody_elses_saves_folder_is_left_alone(ford, here, no_chosen_home):
    (here / "saves").mkdir()
    assert listed() == ["ford"]
    (here / "saves" / "slot1.jsonl").write_text('{"format": "another game"}\n')
    (here / "pyproject.toml").write_text('[project]\nname = "another-game"\n')
    assert listed() == ["ford"] and not run("list").stderr
    assert "already exists" in refused("new", "ford")
    assert [path.name for path in (here / "saves").iterdir()] == ["slot1.jsonl"]


def test_a_checkouts_saves_folder_is_used_while_empty(here, no_chosen_home):
    (here / "saves").mkdir()
    shutil.copy(PROJECT / "pyproject.toml", here)
    run("new", "ford")
    assert (here / "saves" / "ford.jsonl").exists()


def test_list_says_where_else_there_are_saves(ford, here, home, no_chosen_home, monkeypatch):
    (here / "saves").mkdir()
    shutil.copy(ford, here / "saves" / "camp.jsonl")
    assert listed() == ["camp"]
    assert run("list").stderr == f"Elsewhere: 1 save in {ford.parent}\n"
    assert f"Did you mean {ford}?" in refused("show", "Ford")
    run("do", "camp", "start")
    monkeypatch.chdir(home)
    assert listed() == ["ford"]
    assert run("list").stderr == f"Elsewhere: 1 save in {here / 'saves'}\n"


@pytest.mark.parametrize(
    "name", ["a:b", "c:", "C:ford", "conin$", "CONOUT$", "conin$.jsonl", "com¹", "LPT³.x", "nul .x", "a*b"]
)
def test_a_name_that_windows_cannot_store_is_refused_everywhere(ford, name):
    for arguments in (["new", name], ["show", name], ["rescue", "ford", name]):
        assert "cannot name a save" in refused(*arguments)
    assert listed() == ["ford"]


@pytest.mark.parametrize("name", ["console", "com10", "conin", "null", "aux-2"])
def test_a_name_that_only_looks_like_a_device_is_taken(name):
    run("new", name)
    assert listed() == [name]


@pytest.mark.parametrize("path", ["sub/ford:2", "./conin$", "./nul.jsonl", "sub/a?b"])
def test_on_windows_a_path_must_end_in_a_files_name(monkeypatch, here, path):
    monkeypatch.setattr(folders, "_ON_WINDOWS", True)
    assert "Windows cannot have a file named" in refused("new", path)
    assert [file.name for file in here.iterdir()] == ["ford.yaml"]

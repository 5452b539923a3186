"""Saves that have been through an editor or a shell, and names that only some systems tell apart."""

from codecs import BOM_UTF8

import pytest

from tests.cli.running import refused, run, shown


@pytest.mark.parametrize("top", [b"\n", b"\r\n \r\n", BOM_UTF8 + b"\r\n"])
def test_blank_lines_on_top_are_accepted(ford, top):
    ford.write_bytes(top + ford.read_bytes())
    run("do", "ford", "start")
    assert shown("ford")["in_combat"] and "cannot" not in run("list").stdout
    ford.write_bytes(ford.read_bytes().replace(b'"n":2', b'"n":3'))
    line = 3 + top.count(b"\n")
    assert f"line {line}:" in refused("show", "ford") and f"line {line}:" in run("rescue", "ford").stdout


def test_a_first_line_that_has_lost_its_end_is_still_listed(ford):
    ford.write_bytes(ford.read_bytes().replace(b"\n", b"", 1))
    assert "cannot" not in run("list").stdout


def test_a_save_in_utf_16_is_named_and_rescued_whole(ford):
    run("do", "ford", "start")
    before = shown("ford")
    ford.write_bytes(ford.read_bytes().decode().replace("\n", "\r\n").encode("utf-16"))
    assert "UTF-16" in refused("show", "ford")
    assert "Nothing was left out" in run("rescue", "ford").stdout
    assert shown("ford-rescued") == before


def test_a_save_pasted_twice_is_not_taken_for_a_later_release(ford):
    ford.write_bytes(ford.read_bytes() * 2)
    cause = refused("show", "ford")
    assert "line 3: another save begins here" in cause and "tracker rescue" in cause


def test_a_new_name_makes_no_twin(ford):
    run("new", "Caf\xe9")
    for twin in ("FORD", "cafe\u0301"):
        assert "already exists" in refused("new", twin)
    assert "already exists" in refused("rename", "Caf\xe9", "Ford")
    run("rename", "ford", "Ford")
    run("new", "Ford-Rescued")
    assert "ford-rescued-2" in run("rescue", "FORD.jsonl").stdout


def test_a_dot_in_a_name_does_not_keep_a_save_off_the_list(ford):
    run("new", ford.parent / "act.2")
    assert run("list").stdout.startswith("act.2 ")


@pytest.mark.parametrize("subcommand", ["import", "check"])
def test_an_empty_argument_is_not_the_current_folder(subcommand):
    assert "empty" in refused(subcommand, "", status=2)

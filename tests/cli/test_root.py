import json
import os
import shutil

import pytest

from tests.cli.running import refused, run
from tests.session.saving import as_format_1
from tracker import NOTICE, __version__
from tracker.cli.root import tracker

ODD = "\x1b]0;title\x07\x1b[2J\x9b\r\x08\u202e"


def test_help_and_version():
    assert __version__ in (version := run("--version").stdout) and NOTICE in version
    for name in tracker.commands:
        assert f"  {name} " in run("-h").stdout
        assert f"Usage: tracker {name}" in run(name, "--help").stdout


@pytest.mark.parametrize(
    "words",
    [
        *["dance", "--loud", "new", "open", "do", "show", "check", "import", "watch", "recap", "rescue"],
        *["demo chess", "new x --rules chess", "new x --seed many", "list all", "library newt --url x"],
    ],
)
def test_wrong_usage_is_status_2(words):
    assert "Usage:" in refused(*words.split(), status=2)


@pytest.mark.parametrize("name", ["open", "do", "show", "watch", "recap", "rescue"])
def test_an_unknown_save_is_status_1(ford, name):
    assert 'Did you mean "ford"?' in refused(name, "fjord")


def test_a_home_that_is_a_file_is_explained(home):
    home.write_text("")
    for arguments in (["new", "x"], ["import", "ford.yaml"]):
        assert str(home) in refused(*arguments)


def test_arguments_bring_no_control_character_to_the_terminal(ford):
    for usage in ([ODD], [f"--{ODD}"], ["list", ODD], ["show", f"--{ODD}"], ["demo", ODD]):
        refused(*usage, status=2)
    for name in ("new", "open", "do", "show", "rescue", "check", "import"):
        assert "title" in refused(name, ODD)
    for text in (ODD, f"damage {ODD} Ogre", f"damage 1 {ODD}", f"next --{ODD}", f"load {ODD}"):
        refused("do", "ford", text)
    assert "title" in run("do", "ford", f'add "{ODD}" --health 3', f'hit "then {ODD} runs" Ogre').stdout
    refused("library", "download", "--url", ODD)


@pytest.mark.skipif(os.name != "posix", reason="Windows has no such file names")
def test_files_and_their_names_bring_none_either(ford, here, monkeypatch):
    run("do", "ford", "condition MARK Ogre", "focus Zoë MARK")
    escaped = json.dumps(ODD)[1:-1]
    text = as_format_1(ford).read_text(encoding="utf-8")
    for word in ("MARK", "mark", "Ford", "Imp"):
        text = text.replace(f'"{word}"', f'"{word}{escaped}"')
    home = here / ODD
    monkeypatch.setenv("TRACKER_HOME", str(home))
    (home / "saves").mkdir(parents=True)
    (home / "saves" / f"{ODD}.jsonl").write_text(text, encoding="utf-8")
    (home / "saves" / f"bad{ODD}.jsonl").write_text(text + f'{{"{escaped}":1}}\n', encoding="utf-8")
    (here / f"{ODD}.yaml").write_text(f'foes: [{{name: "A{escaped}", health: 3}}]', encoding="utf-8")
    for arguments in (["list"], ["where"], ["show", ODD], ["show", ODD, "--json"], ["do", ODD, "undo"]):
        assert "title" in run(*arguments).stdout
    for name in ("check", "import"):
        assert "title" in run(name, f"{ODD}.yaml").stdout
    shutil.copy(here / "ford.yaml", home / "library" / f"{ODD}.yaml")
    assert "title" in run("library").stdout and json.loads(run("library", "--json").stdout)
    assert "title" in refused("show", f"bad{ODD}") and "title" in run("rescue", f"bad{ODD}").stdout
    assert "title" in run("new", f"./{ODD}/made", f"{ODD}.yaml").stdout


def completed(line):
    env = {"_TRACKER_COMPLETE": "bash_complete", "COMP_WORDS": line, "COMP_CWORD": str(line.count(" "))}
    return [each.removeprefix("plain,") for each in run(env=env).stdout.splitlines() if each]


def test_completion_covers_commands_and_save_names(ford):
    run("new", "Forêt")
    assert completed("tracker ") == sorted(tracker.commands)
    for name in ("open", "do", "show", "watch", "recap", "rescue"):
        assert sorted(completed(f"tracker {name} fo")) == ["Forêt", "ford"]
    assert completed("tracker show ./") == ["file,./"]
    assert completed("tracker demo dr") == ["draw-steel"]
    assert completed("tracker do ford dam") == ["damage"]


@pytest.mark.parametrize("shell", ["zsh", "fish"])
def test_each_shell_has_a_completion_script(shell):
    assert f"{shell}_complete" in run(env={"_TRACKER_COMPLETE": f"{shell}_source"}).stdout

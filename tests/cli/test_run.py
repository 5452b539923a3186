"""run.py, with the installing left out: that takes the network, and CI does it for real."""

import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture
def launch(here, monkeypatch):
    """Runs a copy of run.py. Returns what it installed, and the module and arguments that it went on to."""
    for name in ("run.py", "pyproject.toml"):
        shutil.copy(ROOT / name, here)

    def launch(*arguments, pip_status=0):
        installed, started = [], []

        def step(command, **_):
            installed.extend(command[-1:] if "pip" in command else [])
            return subprocess.CompletedProcess(command, pip_status, b"")

        monkeypatch.setattr(subprocess, "run", step)
        monkeypatch.setattr("os.execv", lambda _, command: sys.exit(started.extend(command)))
        monkeypatch.setattr(subprocess, "call", started.extend)
        monkeypatch.setattr("signal.signal", lambda *_: None)
        monkeypatch.setattr(sys, "argv", ["run.py", *arguments])
        with pytest.raises(SystemExit) as ended:
            runpy.run_path(str(here / "run.py"), run_name="__main__")
        return ended.value.code or (installed, started[2:])

    return launch


def test_it_installs_once_and_again_when_the_project_changes(launch, here):
    assert launch("demo", "enigma") == (["."], ["tracker", "demo", "enigma"])
    assert launch() == ([], ["tracker"])
    installed, started = launch("test", "-x")
    assert (installed, started[0], started[-1]) == ([".[dev]"], "pytest", "-x")
    assert launch("test")[0] == launch("demo")[0] == []
    (here / "pyproject.toml").write_text("changed")
    assert launch("demo")[0] == ["."]


def test_a_failed_install_is_tried_again(launch):
    assert "Setting up failed" in launch("demo", pip_status=1)
    assert launch("demo")[0] == ["."]


def test_a_python_that_will_not_do_is_told_what_to_get(launch, monkeypatch):
    monkeypatch.setitem(sys.modules, "ensurepip", None)
    assert "apt install python3." in launch("demo")
    with monkeypatch.context() as patch:
        patch.setattr(sys, "version_info", (3, 10, 0))
        told = launch("demo")
    assert "needs Python 3.11" in told

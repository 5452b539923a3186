"""Check an installed `tracker` as a new user meets it: python -m tests.cli.installed PATH_TO_TRACKER"""

import os
import re
import sys
import tempfile
from pathlib import Path

from tests.terminal import Terminal
from tests.web.hosting import Phone
from tracker.model.terms import RULES_NAMES


def check_files(tracker):
    [installed] = Path(tracker).parents[1].glob("lib/*/site-packages/tracker")
    source = Path(__file__).parents[2] / "tracker"
    files = [it.relative_to(source) for it in source.rglob("[!.]*.*") if it.suffix != ".pyc"]
    assert [it for it in files if not (installed / it).is_file()] == []
    print(f"All {len(files)} files are installed")


def check_demos(tracker):
    unset = ["TRACKER_HOME", "PYTHONPATH", *(name for name in os.environ if name.startswith("XDG_"))]
    for rules in RULES_NAMES:
        with tempfile.TemporaryDirectory() as home, tempfile.TemporaryDirectory() as elsewhere:
            env = {**dict.fromkeys(unset), "HOME": home}
            with Terminal([tracker, "demo", rules], env=env, cwd=elsewhere) as term:
                term.wait_for("Initiative")
                [save] = Path(home).glob("**/combat-tracker/saves/*.jsonl")
                before = save.read_bytes()
                term.send(":add Wolf --health 5\r")
                term.wait_for("5/5")
                term.send("q")
                term.settle()
                assert term.process.wait(20) == 0
            assert b"Wolf" in save.read_bytes().removeprefix(before)
            assert not list(Path(elsewhere).iterdir())
            print(f"The {rules} demo opens, and saves to ~/{save.relative_to(home)}")


def check_sharing(tracker):
    with tempfile.TemporaryDirectory() as home:
        env = {"TRACKER_HOME": home, "PYTHONPATH": None}
        Path(home, "config.toml").write_text('[share]\nhost = "127.0.0.1"\nport = 0\n', encoding="utf-8")
        with Terminal([tracker, "demo"], env=env, cwd=home) as term:
            term.wait_for("Initiative")
            term.press("Q", "Scan this")
            phone = Phone(re.search(r"http://\S+", term.text)[0])
            assert b"<title>" in phone.call("")[2] and phone.look()["party"]
    print("The players' page is served")


if __name__ == "__main__":
    check_files(sys.argv[1])
    check_demos(sys.argv[1])
    check_sharing(sys.argv[1])

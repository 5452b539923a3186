import json
import re
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from zipfile import ZipFile

import pytest

from tests.cli.running import TRACKER, combatant, refused, run
from tests.library.samples import legacy
from tests.terminal import Terminal


def test_check_lists_what_is_only_shown_and_goes_on_past_a_bad_file(here):
    (here / "bad.yaml").write_text("foes:\n  - name: Wolf\n    helth: 5")
    (here / "hag.yaml").write_text(
        "foes: [{name: Hag, abilities: [{name: Cackle, effect: she flies if it rains}]}]"
    )
    assert run("check", "ford.yaml").stdout == "ford.yaml: ok\n"
    result = run("check", "bad.yaml", "absent.yaml", "hag.yaml", status=1)
    assert "bad.yaml, line 3" in result.stderr and "absent.yaml" in result.stderr
    assert "Hag, Cackle, effect: she flies if it rains" in result.stdout


def test_what_is_imported_can_be_found_and_added(here, ford):
    (here / "newt.json").write_text(json.dumps(legacy()))
    result = run("import", "newt.json", "absent.json")
    assert "Imported 1 creature" in result.stdout and "absent.json" in result.stdout and not result.stderr
    assert "Already had" in run("import", "newt.json").stdout
    [found] = json.loads(run("library", "newt", "lancer", "--json").stdout)
    assert (found["name"], found["level"], found["health"]) == ("Newt Lancer", 1, 15)
    assert "Newt Lancer" in run("library").stdout
    run("do", "ford", "add Newt Lancer")
    assert combatant("ford", "Newt Lancer")["health"] == 15


def test_importing_nothing_fails_and_finding_nothing_does_not(here):
    (here / "empty").mkdir()
    assert "Nothing was imported" in refused("import", "empty")
    assert "Nothing" in run("library", "zzz").stderr
    assert json.loads(run("library", "zzz", "--json").stdout) == []


@pytest.fixture
def address(here, monkeypatch):
    """Of a server on loopback that serves the current folder, with a bestiary in it."""
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(SimpleHTTPRequestHandler, "log_message", lambda *_: None)
    with ZipFile(here / "newts.zip", "w") as bundle:
        for nth in range(3):
            bundle.writestr(f"newts/{nth}.json", json.dumps(legacy(f"Newt {nth}")) + " " * 100_000)
    with ThreadingHTTPServer(("127.0.0.1", 0), SimpleHTTPRequestHandler) as server:
        Thread(target=server.serve_forever, args=(0.01,)).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_download(address):
    assert "404" in refused("library", "download", "--url", f"{address}/absent.zip")
    assert "Imported 3 creatures" in run("library", "download", "--url", f"{address}/newts.zip").stdout
    assert "Newt 2" in run("library", "newt").stdout


def test_each_stage_of_a_download_has_a_bar_that_only_fills(address):
    with Terminal([*TRACKER, "library", "download", "--url", f"{address}/newts.zip"]) as term:
        term.wait_for("Imported 3 creatures")
    for stage, line in zip(("Downloading", "Importing"), term.text.splitlines(), strict=False):
        shares = [int(share) for share in re.findall(rf"{stage} .*?(\d+)%", term.raw.decode())]
        assert shares == sorted(shares) and len(set(shares)) > 2
        assert line.startswith(stage) and line.endswith("100%")

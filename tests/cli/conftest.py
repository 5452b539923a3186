import gc

import pytest

from tests.cli.running import run
from tests.session.saving import FIGHT


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    """A current folder with one encounter file."""
    folder = tmp_path / "here"
    folder.mkdir()
    (folder / "ford.yaml").write_text(FIGHT, encoding="utf-8")
    monkeypatch.chdir(folder)
    yield folder
    gc.unfreeze()


@pytest.fixture
def ford(home):
    run("new", "ford", "ford.yaml", "--seed", 1)
    return home / "saves" / "ford.jsonl"

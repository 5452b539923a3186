from pathlib import Path

import pytest

from tests.library.samples import files, legacy
from tracker.model.errors import TrackerError


def test_an_entry_held_open_leaves_the_library_as_it_was(bring, library, monkeypatch):
    bring(files({"a": legacy("Asp"), "c": legacy("Cod")}))
    before = {path: path.read_bytes() for path in library.imported.iterdir()}
    replace = Path.replace

    def as_on_windows(draft, path):
        if path.name.startswith("cod"):
            raise PermissionError(13, "Access is denied")
        return replace(draft, path)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    with pytest.raises(TrackerError, match=r"cod-level-1\.yaml: Access is denied\. Close any program"):
        bring(files({name: legacy(name, stamina="99") for name in ("Asp", "Bat", "Cod")}))
    assert {path: path.read_bytes() for path in library.imported.iterdir()} == before

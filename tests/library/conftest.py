import pytest

from tracker.library.catalog import Library
from tracker.library.imports.importing import import_paths


@pytest.fixture
def library(tmp_path):
    return Library(tmp_path / "library")


@pytest.fixture
def bring(tmp_path, library):
    """Write files, given as {name: text}, into a fresh folder and import it."""

    def bring(files):
        folder = tmp_path / f"brought {len(list(tmp_path.iterdir()))}"
        for name, text in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return import_paths([folder], library, lambda done, total: None)

    return bring


@pytest.fixture
def sheet_of(library):
    return lambda name: library.sheet(library.find(name))

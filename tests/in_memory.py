"""An open save with no file, since syncing would take most of a test's time."""

from pathlib import Path

from tracker.session.history import History
from tracker.session.open_save import OpenSave, first_lines


class _NoFile:
    def trouble(self):
        return None

    def append(self, data):
        pass

    def close(self):
        pass


class InMemory(OpenSave):
    def __init__(self, encounter, seed):
        self.path, self._file = Path("unsaved.jsonl"), _NoFile()
        self._begin(History(None, first_lines(encounter, "", seed)))

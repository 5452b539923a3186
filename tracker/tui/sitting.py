"""One run of the app. It keeps the notes by which `tracker` resumes, and `watch` follows, the right save."""

from pathlib import Path

from tracker.session import folders, played
from tracker.tui.desk import Desk


class Sitting:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._table = desk.opened
        self._left: set[Path] = set()
        self._noted = desk.opened and desk.opened.history.last_number

    def note_move(self) -> None:
        """Every save that was left points to the open one, since `watch` may be on any of them."""
        before, save = self._table, self._desk.opened
        if save and save is not before:
            self._table, self._noted = save, save.history.last_number
            if before:
                self._left.add(before.path)
            self._left.discard(save.path)
            for path in self._left:
                played.note_move(path, save.path)

    def note_play(self) -> None:
        save = self._desk.opened
        if save and save.history.last_number != self._noted:
            self._noted = save.history.last_number
            played.note(save.path)

    def end(self) -> str:
        """As `Desk.close`. A fight that it keeps under a new name is the one to resume."""
        self.note_play()
        if not (self._desk.opened and self._desk.opened.trouble()):
            return self._desk.close()
        before = set(folders.saves())
        told = self._desk.close()
        for kept in set(folders.saves()) - before:
            folders.note_played(kept)
        return told

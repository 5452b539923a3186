"""The log's last rows. Commands are narrated only as they come into view."""

from tracker.storage.history import History
from tracker.views.cells import wrap
from tracker.views.narration import narrate
from tracker.views.text import Line

_KEPT = 500


class Log:
    def __init__(self) -> None:
        self._history: History | None = None
        self._told: dict[int, list[Line]] = {}

    def rows(self, history: History, position: int, width: int, count: int) -> list[Line]:
        """Up to `count` rows, ending with the command that led to this position."""
        if history is not self._history or len(self._told) > _KEPT + count:
            self._history, self._told = history, {}
        rows: list[Line] = []
        for at in reversed(range(position)):
            if history.trail[at] not in self._told:
                self._told[history.trail[at]] = narrate(next(history.story(at, at + 1)))
            for told in reversed(self._told[history.trail[at]]):
                rows += reversed(wrap(told, width))
                if len(rows) >= count:
                    return rows[:count][::-1]
        return rows[::-1]

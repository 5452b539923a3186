"""Undo and redo for the GM's own commands, which leave what the players have done since."""

from tracker.model.commands import Command, Redo, Undo
from tracker.model.errors import TrackerError
from tracker.session.corrections import Erase
from tracker.session.givers import gms_last, is_player
from tracker.session.history import History
from tracker.session.trail import Swap


class OwnUndo:
    """Beneath a player's command, to undo is to erase. That is a correction, so to redo is to undo it."""

    def __init__(self) -> None:
        self._erased: set[int] = set()
        """The addresses of the commands that went this way."""

    def undo(self, history: History) -> Command:
        back, last = gms_last(history), _last_correction(history)
        just_corrected = last and last.end == history.position
        if last and not self._is_ours(last) and history.position - back < last.end <= history.position:
            if just_corrected:
                return Undo()
            if back > 1:
                raise TrackerError("A player has acted since your correction. The timeline can go back.")
        if back == 1 and not just_corrected:
            return Undo()
        self._erased.add(history.trail[history.position - back])
        return Erase(back=back)

    def redo(self, history: History) -> Command:
        last = _last_correction(history)
        if last and self._is_ours(last) and last.end == history.position == len(history.trail):
            return Undo()
        return Redo()

    def _is_ours(self, correction: Swap) -> bool:
        return not self._erased.isdisjoint(correction.other)


def _last_correction(history: History) -> Swap | None:
    """The GM's last. A player's reaction is a correction too."""
    for correction in reversed(history.trail.applied):
        stands = correction.start < correction.end <= history.position
        if not (stands and is_player(history.corrector(correction.end - 1))):
            return correction
    return None

"""Undo and redo for the GM's own commands, which leave what the players have done since."""

from typing import NamedTuple

from tracker.model.commands import Command, Redo, Undo
from tracker.model.errors import TrackerError
from tracker.session.corrections import Erase
from tracker.session.givers import gms_last, is_player
from tracker.session.history import History
from tracker.session.trail import Swap, Trail


class UndoBeneath(Erase):
    """Beneath a player's command, to undo is to erase."""


class RedoBeneath(Undo):
    """Erasing is a correction, so to redo is to undo that."""

    position: int
    """Of the command that comes back."""


class _Erasure(NamedTuple):
    swap: Swap
    position: int


class OwnUndo:
    """It knows its corrections by identity, since the GM may make another of just the same shape."""

    def __init__(self) -> None:
        self._erasures: list[Swap] = []
        self._redoable: list[_Erasure] = []
        self._taken_back: list[Swap] = []

    def undo(self, history: History) -> Command:
        trail, back, last = history.trail, gms_last(history), self._last_correction(history)
        on_top = _on_top(trail)
        if last and trail.position - back < last.end <= trail.position:
            if last is on_top:
                return Undo()
            if back > 1:
                raise TrackerError("A player has acted since your correction. The timeline can go back.")
        if trail.position > history.header.setup and is_player(history.record(trail.position - back).by):
            raise TrackerError('You have nothing to undo. ":undo" takes back a player\'s command.')
        return UndoBeneath(back=back) if back > 1 or on_top else Undo()

    def redo(self, history: History) -> Command:
        if not (command := self._redoing(history.trail)):
            raise TrackerError("There is nothing to redo.")
        return command

    def can_redo(self, history: History) -> bool:
        return self._redoing(history.trail) is not None

    def would_end_a_redo(self, command: Command, history: History) -> bool:
        """As any correction does, but for the redo of other erasures."""
        return isinstance(command, UndoBeneath) and isinstance(self._redoing(history.trail), Redo)

    def note(self, command: Command, trail: Trail, position_before: int) -> None:
        """The command has been given."""
        if isinstance(command, UndoBeneath):
            self._erasures.append(trail.applied[-1])
            self._redoable.append(_Erasure(trail.applied[-1], position_before - command.back))
        elif isinstance(command, RedoBeneath):
            self._taken_back.append(trail.undone[-1])
        elif not isinstance(command, Undo | Redo):
            self._redoable, self._taken_back = [], []

    def _redoing(self, trail: Trail) -> Command | None:
        if trail.position < len(trail):
            return Redo()
        if trail.undone and not _is_among(trail.undone[-1], self._taken_back):
            return Redo()
        ours = (it for it in self._redoable if it.swap is _on_top(trail))
        return next((RedoBeneath(position=it.position) for it in ours), None)

    def _last_correction(self, history: History) -> Swap | None:
        """The last that the GM meant as one. A player's reaction is a correction too."""
        for swap in reversed(history.trail.applied):
            stands = swap.start < swap.end <= history.position
            by_a_player = stands and is_player(history.corrector(swap.end - 1))
            if not (by_a_player or _is_among(swap, self._erasures)):
                return swap
        return None


def _on_top(trail: Trail) -> Swap | None:
    """The correction that a plain undo would take back."""
    return trail.applied[-1] if trail.applied and trail.applied[-1].end == trail.position else None


def _is_among(swap: Swap, swaps: list[Swap]) -> bool:
    return any(swap is it for it in swaps)

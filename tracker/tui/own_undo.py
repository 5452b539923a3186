"""Undo and redo for the GM's own commands, which leave what the players have done since."""

from tracker.model.commands import Command, Redo, Undo
from tracker.model.errors import TrackerError
from tracker.session.corrections import Erase
from tracker.session.givers import gms_last, is_player
from tracker.session.history import History
from tracker.session.trail import Swap, Trail


class UndoBeneath(Erase):
    """Beneath a player's command, to undo is to erase."""

    giver = "undo"


class RedoBeneath(Undo):
    """Erasing is a correction, so to redo is to undo that."""


def undoing(history: History) -> Command:
    trail, back = history.trail, gms_last(history)
    meant = (it for it in reversed(trail.applied) if not (is_player(it.by) or _is_an_undo(it)))
    if (last := next(meant, None)) and trail.position - back < last.end <= trail.position:
        if last is trail.just_corrected:
            return Undo()
        if back > 1:
            raise TrackerError("A player has acted since your correction. The timeline can go back.")
    if trail.position > history.header.setup and is_player(history.record(trail.position - back).by):
        raise TrackerError('You have nothing to undo. ":undo" takes back a player\'s command.')
    return UndoBeneath(back=back) if back > 1 or trail.just_corrected else Undo()


def redoing(trail: Trail) -> Command | None:
    """None if there is nothing to redo."""
    if trail.position < len(trail) or (trail.undone and not _is_an_undo(trail.undone[-1])):
        return Redo()
    return RedoBeneath() if _is_an_undo(trail.just_corrected) else None


def ends_a_redo(command: Command, trail: Trail) -> bool:
    """As any correction does, but for the redo of others like it."""
    return isinstance(command, UndoBeneath) and isinstance(redoing(trail), Redo)


def _is_an_undo(correction: Swap | None) -> bool:
    return correction is not None and correction.by == UndoBeneath.giver

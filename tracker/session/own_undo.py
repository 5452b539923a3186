"""Undo and redo for the GM's own commands, which leave what the players have done since."""

from tracker.model.commands import Command, Redo, Undo
from tracker.model.errors import Refusal, TrackerError
from tracker.session.corrections import Erase
from tracker.session.givers import gms_last, is_player
from tracker.session.history import History
from tracker.session.log_format import move
from tracker.session.trail import Swap, Trail

ENDS_A_REDO = "Past a player's command, what you have undone so far cannot be redone."


class UndoBeneath(Erase):
    """Beneath a player's command, to undo is to erase."""

    giver = "undo"


class RedoBeneath(Undo):
    """Erasing is a correction, so to redo is to undo that."""


def undoing(history: History) -> Command:
    trail, back = history.trail, gms_last(history)
    if trail.just_corrected and _is_the_gms(trail.just_corrected):
        return Undo()
    amended = [it.end for it in trail.applied if _is_the_gms(it) and not it.reacts]
    if back > 1 and amended and trail.position - back < amended[-1] <= trail.position:
        raise TrackerError('A player has acted since your correction. ":undo" takes back theirs first.')
    _require_a_command(history)
    if is_player(history.record(trail.position - back).by):
        raise TrackerError('You have nothing to undo. ":undo" takes back a player\'s command.')
    return UndoBeneath(back=back) if back > 1 or trail.just_corrected else Undo()


def redoing(trail: Trail) -> Command | None:
    """None if there is nothing to redo."""
    if trail.position < len(trail) or (trail.undone and not _is_an_undo(trail.undone[-1])):
        return Redo()
    return RedoBeneath() if _is_an_undo(trail.just_corrected) else None


def as_meant(history: History, command: Command) -> Command:
    """`undo` and `redo` as typed. To take back an `UndoBeneath` as a correction would go the wrong way."""
    trail = history.trail
    if type(command) is Redo and command.steps == 1:
        if not (redo := redoing(trail)):
            raise TrackerError("There is nothing to redo.")
        return redo
    if type(command) is Undo and command.steps == 1 and _is_an_undo(trail.just_corrected):
        _require_a_command(history)
        if ends_a_redo(undo := UndoBeneath(back=1), trail) and not command.force:
            raise Refusal(ENDS_A_REDO)
        return undo
    if isinstance(command, Undo | Redo) and command.steps > 1:
        after = history.after(move(command)).trail
        if sum(map(_is_an_undo, after.applied)) != sum(map(_is_an_undo, trail.applied)):
            why = "That passes an undo that was made beneath a player's command"
            raise TrackerError(f"{why}, so {command.way} one step at a time.")
    return command


def ends_a_redo(command: Command, trail: Trail) -> bool:
    """As any correction does, but for the redo of others like it."""
    return isinstance(command, UndoBeneath) and isinstance(redoing(trail), Redo)


def _require_a_command(history: History) -> None:
    if history.position <= history.header.setup:
        raise TrackerError("There is nothing to undo.")


def _is_the_gms(correction: Swap) -> bool:
    return not (is_player(correction.by) or _is_an_undo(correction))


def _is_an_undo(correction: Swap | None) -> bool:
    return correction is not None and correction.by == UndoBeneath.giver

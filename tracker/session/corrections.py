"""Commands about the past itself: amending, inserting and erasing, and going back."""

from typing import ClassVar

from tracker.model.commands import Command, Redo, Roll, Skip, Undo
from tracker.model.errors import TrackerError
from tracker.model.words import counted
from tracker.session.history import History
from tracker.session.log_format import GM
from tracker.session.replay import Given


class Rewind(Undo):
    """Back through the commands that stand. Unlike an undo, it takes back no correction."""

    way = "rewind"


class Correction(Command):
    giver: ClassVar[str] = GM
    """Whom its line is by."""
    back: int
    """Which command it concerns: 1 is the last."""
    drop: bool = False
    """Leave out later commands that no longer apply."""
    accept: bool = False
    """Let later commands come out as today's rules have them."""


class Amend(Correction):
    command: Command


class Insert(Correction):
    command: Command


class Erase(Correction):
    pass


class Untake(Correction):
    """Decides hits again without the reactions to them that an undo or the timeline has gone back over."""

    back: int = 0


def position_of(history: History, back: int) -> int:
    standing = history.position - history.header.setup
    if standing < 1:
        raise TrackerError("There is no command to correct yet.")
    if not 1 <= back <= standing:
        raise TrackerError(
            f"{back} is out of range: it counts back from 1, through {counted(standing, 'command')}."
        )
    return history.position - back


def stretch(history: History, correction: Correction) -> tuple[int, list[Given | int]]:
    """Where the past changes, and the commands from there on."""
    if isinstance(correction, Untake):
        if not history.state.reactions_to_come:
            raise TrackerError("No hit here counts a reaction that is taken later.")
        return history.position, []
    start = position_of(history, correction.back)
    later = range(start + 1, history.position)
    if not isinstance(correction, Amend | Insert):
        return start, [*later]
    command = correction.command.but(force=True) if correction.force else correction.command
    if isinstance(command, Correction | Undo | Redo):
        raise TrackerError(f'"{command.kind}" cannot be put into the past.')
    if isinstance(correction, Insert):
        return start, [Given(command, history.last_number + 1), start, *later]
    record = history.record(start)
    old = record.asked()
    if old and not record.of_format_1 and old.as_typed() == command:
        return start, [start, *later]
    if isinstance(old, Roll | Skip) and isinstance(command, Roll | Skip):
        command = command.but(meant=old.meant)  # An earlier correction may have put another roll first.
    return start, [Given(command, record.serial), *later]

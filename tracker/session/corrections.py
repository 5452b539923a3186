"""Commands about the past itself: amending, inserting and erasing, and going back."""

from tracker.model.commands import Command, Redo, Roll, Skip, Undo
from tracker.model.errors import TrackerError
from tracker.model.words import counted
from tracker.session.history import History
from tracker.session.replay import Given


class Rewind(Undo):
    """Back through the commands that stand. Unlike an undo, it takes back no correction."""

    way = "rewind"


class Correction(Command):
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


class Cut(Correction):
    """Takes out all of the last `back` commands, and what their reactions did to earlier hits."""


def going_to(history: History, position: int) -> Command | None:
    """A move keeps each hit as its reactions left it. So to go back between the two takes a correction."""
    back = history.position - position
    if back >= 0 and history.state_at(position).reactions_to_come:
        return Cut(back=back)
    return Rewind(steps=back) if back > 0 else Redo(steps=-back) if back else None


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
    if isinstance(correction, Cut):
        return history.position - correction.back, []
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

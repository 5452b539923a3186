"""An earlier command, while the GM reworks it. The save holds it as it was until Enter."""

from typing import NamedTuple

from tracker.model.commands import Command
from tracker.model.state import State
from tracker.session.corrections import Amend, Correction, position_of
from tracker.session.history import History


class Reopened(NamedTuple):
    back: int
    command: Command
    before: State
    serial: int

    def amended(self, command: Command) -> Correction | None:
        """None if it is as it was."""
        if isinstance(command, Correction):
            return command
        return (
            None if command.as_typed() == self.command.as_typed() else Amend(back=self.back, command=command)
        )


def reopened(history: History, back: int) -> Reopened | None:
    """None where the save does not hold the command."""
    position = position_of(history, back)
    record, state = history.record(position), history.state_at(position)
    if not (command := record.asked()):
        return None
    # Prompts speak of the first owed roll, and a correction may have put others before the one that it meant.
    owed = tuple(sorted(state.owed, key=lambda owed: owed.id != command.meant))
    return Reopened(back, command, state.but(owed=owed), record.serial)

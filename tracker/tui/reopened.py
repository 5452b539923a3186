"""The last command, while the GM reworks it. The save holds it as it was until Enter."""

from typing import NamedTuple

from tracker.model.commands import Command, Undo
from tracker.model.errors import TrackerError
from tracker.model.state import State
from tracker.session.table import Table


class Reopened(NamedTuple):
    command: Command
    before: State
    dice_of: int
    """The line whose dice it keeps."""

    def replace(self, table: Table, command: Command) -> None:
        """The command must have been previewed: a refusal here would leave only the undo."""
        if command != self.command:
            with table.batch():
                table.execute(Undo())
                table.execute(command, self.dice_of)


def last_command(table: Table) -> Reopened:
    history = table.history
    entry = history.entry(history.position - 1) if history.position else None
    command = entry and entry.reopened()
    if not entry or not command:
        raise TrackerError("Only an ability, a hit, healing, a condition or a roll can be reopened.")
    return Reopened(command, history.state_at(history.position - 1), entry.dice or entry.n)

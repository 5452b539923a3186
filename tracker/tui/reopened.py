"""The last command, while the GM reworks it. The save holds it as it was until Enter."""

from typing import NamedTuple

from tracker.model import commands as c
from tracker.model.commands import Command
from tracker.model.errors import TrackerError
from tracker.model.state import State
from tracker.session.corrections import Amend, as_typed
from tracker.session.table import Table


class Reopened(NamedTuple):
    command: Command
    before: State
    dice_of: int
    """The line whose dice it keeps."""

    def replace(self, table: Table, command: Command) -> None:
        if command != as_typed(self.command):
            table.correct(Amend(back=1, command=command))


def last_command(table: Table) -> Reopened:
    history = table.history
    entry = history.entry(history.position - 1) if history.position else None
    command = entry and entry.asked()
    if not entry or not isinstance(command, c.Use | c.Damage | c.Hit | c.Heal | c.Impose | c.Roll):
        raise TrackerError("Only an ability, a hit, healing, a condition or a roll can be reopened.")
    return Reopened(command, history.state_at(history.position - 1), entry.serial)

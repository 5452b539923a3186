"""Work that may take seconds in a long save. It goes a stride at a time, so the screen keeps answering."""

from collections.abc import Callable
from contextlib import suppress

from tracker.model.commands import Command, Redo, Undo
from tracker.model.errors import TrackerError
from tracker.model.lines import Span, line
from tracker.model.state import State
from tracker.model.stepwise import Stepwise
from tracker.model.words import counted
from tracker.session import log_format
from tracker.session.corrections import Correction
from tracker.session.history import History
from tracker.session.log_format import GM
from tracker.session.open_save import OpenSave
from tracker.session.replay import Revision
from tracker.session.underway import Underway
from tracker.tui.desk import Desk
from tracker.tui.prompts.base import Following, Prompt, View

Steps = Stepwise[Following]
"""It yields after each small step, and returns where it leads."""

REPLAYING = "Playing the later commands again"
_UNCHANGED = "Nothing was changed."
WINDING = "Winding the fight"


class Working(Prompt):
    """Escape stops it. The router holds other keys until it is done, so they keep their meaning."""

    def __init__(
        self, doing: str, steps: Steps, back: Prompt | None = None, if_stopped: str | None = _UNCHANGED
    ) -> None:
        """With nothing to say `if_stopped`, it cannot be, and Escape waits its turn too."""
        self.doing = doing
        self.back = back
        self._if_stopped = if_stopped
        self._work = Underway(steps)

    @property
    def can_stop(self) -> bool:
        return self._if_stopped is not None

    def proceed(self) -> Following:
        """Itself, while there is more to do. Most work is done at the first call, and never shows."""
        return self if self._work.advance() else self._work.result()

    def stop(self, desk: Desk, keys_held: int) -> Following:
        dropped = f" What you typed meanwhile is dropped: {counted(keys_held, 'key')}." if keys_held else ""
        desk.complain(f"Stopped. {self._if_stopped}{dropped}")
        return self.back

    def view(self, desk: Desk) -> View:
        behind = self.back.view(desk) if self.back else View()
        entry = line(Span(f"{self.doing}…", "strong"))
        notes = () if behind.awaits else behind.notes  # They would only say the same.
        keys = [("esc", "stop")] if self.can_stop else behind.keys
        return behind._replace(entry=entry, keys=keys, notes=notes, awaits=None)


def once_near(
    history: History, position: int, then: Callable[[], Following], back: Prompt | None = None
) -> Following:
    """`then`, as soon as the fight at this position is quick to show."""

    def steps() -> Steps:
        yield from history.approach(position)
        return then()

    return Working(WINDING, steps(), back).proceed()


def _replay_for(save: OpenSave, command: Command) -> Underway[Revision] | None:
    return save.planning(command) if isinstance(command, Correction) else save.late_reaction(command)


def once_replayed(
    desk: Desk, command: Command, back: Prompt | None, then: Callable[[], Following], by: str = GM
) -> Following:
    """`then`, as soon as what the command would do to the past, if anything, is known and quick to write."""
    save, given = desk.save, desk.reopened.amended(command) if desk.reopened else command
    by = given.giver if isinstance(given, Correction) else by
    save.heed_library()

    def steps() -> Steps:
        with suppress(TrackerError):  # Giving it will say why it cannot stand.
            if work := given and _replay_for(save, given):
                revision = yield from work.steps()
                yield from revision.drifting.steps()
                if not revision.unreadable:
                    yield from save.readying(revision, by).steps()
        return then()

    # A reaction is soon done, so an Escape that comes meanwhile is meant for something else.
    return Working(REPLAYING, steps(), back, _UNCHANGED if isinstance(given, Correction) else None).proceed()


def wound(history: History, move: Undo | Redo, then: Callable[[State], Following]) -> Following:
    """`then`, with the table as the move would leave it, as soon as that is quick to show."""
    try:
        after = history.after(log_format.move(move))
    except TrackerError:
        return move  # Giving it will say why it cannot stand.
    return once_near(after, after.position, lambda: then(after.state))

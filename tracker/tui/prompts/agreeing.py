"""Asking for the GM's word, where a correction or a late reaction does more than was asked."""

from contextlib import suppress

from tracker.model.commands import Command, Rollable, Take, Use
from tracker.model.errors import TrackerError
from tracker.model.lines import Line
from tracker.model.words import counted, listed
from tracker.session.corrections import Correction
from tracker.session.replay import Revision
from tracker.tui.desk import Desk
from tracker.tui.prompts.base import Following, View
from tracker.tui.prompts.sure import Sure


class Agreeing(Sure):
    def __init__(self, question: str, whole: Command, notes: list[Line]) -> None:
        super().__init__(question, lambda: whole)
        self.whole = whole
        self.notes = notes

    def view(self, desk: Desk) -> View:
        return super().view(desk)._replace(notes=self.notes)


def agreed(desk: Desk, command: Command) -> Following:
    """The command, or the question that must come first."""
    with suppress(TrackerError):  # Giving it will say why it cannot stand.
        if isinstance(command, Correction):
            whole = command.but(drop=True, accept=True)
            return _asked(desk, desk.save.plan(command), command.drop, command.accept, whole) or command
        if reaction := desk.save.late_reaction(command):
            drop = isinstance(command, Take) and command.drop
            return _asked(desk, reaction.result(), drop, drop, _dropping(desk, command)) or command
    return command


def _dropping(desk: Desk, reaction: Command) -> Take:
    """Only `take` can leave commands out, so a reaction that was used becomes the taking of its offer."""
    if isinstance(reaction, Take):
        return reaction.but(drop=True)
    assert isinstance(reaction, Use)
    options = {name: getattr(reaction, name) for name in Rollable.model_fields}
    meant = desk.preview(reaction).command.meant
    return Take(**options).but(meant=meant, name=reaction.ability, who=reaction.who, drop=True)


def _asked(desk: Desk, revision: Revision, drop: bool, accept: bool, whole: Command) -> Agreeing | None:
    from tracker.commands.correcting import consequences

    gone = [
        one.name for one in desk.save.state.combatants.values() if one.id not in revision.state.combatants
    ]
    asks = []
    if gone:  # One slip never costs a creature.
        asks.append(f"remove {listed(gone, 'and') if len(gone) <= 3 else counted(len(gone), 'creature')}")
    if revision.left_out and not drop:
        asks.append(f"leave out {counted(len(revision.left_out), 'later command')}")
    if not accept and (drifted := revision.drifts()):
        asks.append(f"take today's rules for {counted(len(drifted), 'later command')}")
    if not asks:
        return None
    question = f"That will {listed(asks, 'and')}. Go on?"
    return Agreeing(question, whole, consequences(desk.save.history, revision))

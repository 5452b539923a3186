"""Asking for the GM's word, where a correction does more than was asked."""

from tracker.model.errors import TrackerError
from tracker.model.lines import Line
from tracker.model.words import counted, listed
from tracker.session.corrections import Correction
from tracker.tui.desk import Desk
from tracker.tui.prompts.base import Following, View
from tracker.tui.prompts.sure import Sure


class Agreeing(Sure):
    def __init__(self, question: str, correction: Correction, notes: list[Line]) -> None:
        super().__init__(question, lambda: correction.but(drop=True, accept=True))
        self.notes = notes

    def view(self, desk: Desk) -> View:
        return super().view(desk)._replace(notes=self.notes)


def agreed(desk: Desk, correction: Correction) -> Following:
    """The correction, or the question that must come first."""
    from tracker.commands.correcting import consequences

    try:
        revision = desk.save.plan(correction)
    except TrackerError:
        return correction  # Giving it will say why it cannot stand.
    gone = [
        one.name for one in desk.save.state.combatants.values() if one.id not in revision.state.combatants
    ]
    asks = []
    if gone:  # One slip never costs a creature.
        asks.append(f"remove {listed(gone, 'and') if len(gone) <= 3 else counted(len(gone), 'creature')}")
    if revision.left_out and not correction.drop:
        asks.append(f"leave out {counted(len(revision.left_out), 'later command')}")
    if revision.drifted and not correction.accept:
        asks.append(f"take today's rules for {counted(len(revision.drifted), 'later command')}")
    if not asks:
        return correction
    question = f"That will {listed(asks, 'and')}. Go on?"
    return Agreeing(question, correction, consequences(desk.save.history, revision))

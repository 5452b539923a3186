"""The totals of one fight, and how it leaves the party."""

from collections import Counter
from typing import Literal, NamedTuple, get_args

from tracker.model import events as e
from tracker.model.combatant import Combatant
from tracker.model.evolve import Step
from tracker.model.state import State

Total = Literal["dealt", "taken", "landed", "resisted", "kept", "lost"]
TOTALS: tuple[Total, ...] = get_args(Total)


class Score(NamedTuple):
    one: Combatant
    totals: Counter[Total]


class Tally:
    def __init__(self) -> None:
        self.rounds = 0
        self._scores: dict[int, Score] = {}

    @property
    def scores(self) -> list[Score]:
        """Heroes first, and on each side whoever dealt the most."""
        return sorted(self._scores.values(), key=lambda it: (it.one.side != "heroes", -it.totals["dealt"]))

    def add(self, step: Step) -> None:
        state = step.after
        self.rounds = max(self.rounds, state.round)
        match event := step.event:
            case e.Damaged():
                self._count(state, event.who, "taken", event.taken)
                if event.source != event.who:
                    self._count(state, event.source, "dealt", event.taken)
            case e.PotencyJudged(landed=True):
                self._count(state, event.source, "landed")
            case e.PotencyJudged(landed=False):
                self._count(state, event.who, "resisted")
            case e.CheckRolled(purpose="endure", success=True):
                self._count(state, event.who, "kept")
            case e.SustainEnded(lost=True) if event.sustained.kind == "focus":
                self._count(state, event.who, "lost")

    def _count(self, state: State, who: int | None, total: Total, amount: int = 1) -> None:
        """Delayed damage still counts for a source that has left."""
        if who is None or not amount:
            return
        score = self._scores.get(who)
        if one := state.get(who) or (score and score.one):
            self._scores[who] = Score(one, score.totals if score else Counter())
            self._scores[who].totals[total] += amount

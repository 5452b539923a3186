"""The totals of one fight, and how it leaves the party."""

from collections import Counter
from typing import Literal, NamedTuple

from tracker.model import events as e
from tracker.model.combatant import Combatant
from tracker.model.evolve import Step
from tracker.model.state import State
from tracker.rulesets import rules_of

Total = Literal["dealt", "taken", "landed", "resisted", "kept", "lost"]
_OF_AN_ABILITY = (e.AbilityUsed, e.CheckRolled, e.PowerRolled, e.TurnStarted)


class Score(NamedTuple):
    one: Combatant
    totals: Counter[Total]


def health_lost(state: State, event: e.Damaged) -> int:
    """A dying hero's health goes below 0, but what lies past their death is overkill."""
    one = state.combatants[event.who]
    if one.max_health is None:  # somebody else keeps the count
        return event.taken - event.temp_lost - event.armor_lost
    floor = rules_of(state).vitality.dead_at(one)
    return max(event.before, floor) - max(event.after, floor)


def dealer(state: State, event: e.Damaged, command: list[Step]) -> int | None:
    """Older saves name whoever's turn it was, which for an ally is a guess unless an ability bears it out."""
    source = state.get(event.source)
    if not source or event.by_an_ally or source.side != state.combatants[event.who].side:
        return event.source
    return None if _is_guessed(state, source.id, command) or source.id == event.who else source.id


def _is_guessed(state: State, ally: int, command: list[Step]) -> bool:
    return ally == state.active and not any(isinstance(step.event, _OF_AN_ABILITY) for step in command)


def _lander(state: State, event: e.PotencyJudged, command: list[Step]) -> int | None:
    """A potency called on the acting creature's own side is no more theirs than bare damage is."""
    source = state.get(event.source)
    if not source or source.side != state.combatants[event.who].side:
        return event.source
    named = any(isinstance(step.event, e.Damaged) and step.event.by_an_ally for step in command)
    return None if _is_guessed(state, source.id, command) and not named else source.id


class Tally:
    def __init__(self) -> None:
        self.rounds = 0
        self._scores: dict[int, Score] = {}

    @property
    def scores(self) -> list[Score]:
        """Heroes first, and on each side whoever dealt the most."""
        return sorted(self._scores.values(), key=lambda it: (it.one.side != "heroes", -it.totals["dealt"]))

    def add(self, step: Step, command: list[Step]) -> None:
        state = step.after
        self.rounds = max(self.rounds, state.round)
        match event := step.event:
            case e.Damaged():
                lost = health_lost(state, event)
                self._count(state, event.who, "taken", lost)
                self._count(state, dealer(state, event, command), "dealt", lost)
            case e.PotencyJudged(landed=True):
                self._count(state, _lander(state, event, command), "landed")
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

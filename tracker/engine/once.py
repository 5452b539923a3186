"""Limits of once a turn, a round or a fight, and tallies over the same periods. All end with the fight."""

from typing import Literal

from tracker.engine.decision import Decision
from tracker.model.state import State

Period = Literal["turn", "own turn", "round", "fight"]
"""An `own turn` lasts until the creature's next one begins."""


def _stamp(state: State, who: int | None, period: Period) -> int:
    if period == "own turn" and who is not None:
        return state.round * 100 + state.acted.get(who, 0)
    return state.turn if period == "turn" else state.round


def used(state: State, who: int | None, what: str, period: Period) -> bool:
    """By a creature or, with none named, by anyone."""
    last = state.holder(who).marks.get(what)
    return last is not None and (period == "fight" or last == _stamp(state, who, period))


def use_up(decision: Decision, who: int | None, what: str, period: Period, at_any_time: bool = False) -> None:
    if decision.state.in_combat or at_any_time:
        decision.mark(who, what, _stamp(decision.state, who, period))


def give_back(decision: Decision, who: int | None, what: str, period: Period) -> None:
    if used(decision.state, who, what, period):
        decision.mark(who, what, -1)


def tally(state: State, who: int, what: str, period: Period) -> int:
    return state.combatants[who].marks[what] if used(state, who, f"{what} {period}", period) else 0


def add_to_tally(decision: Decision, who: int, what: str, period: Period, amount: int = 1) -> int:
    total = tally(decision.state, who, what, period) + amount
    decision.mark(who, what, total)
    use_up(decision, who, f"{what} {period}", period)
    return total

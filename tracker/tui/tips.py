"""Which of a fight's `hints` to show now."""

import re

from tracker.model.state import State
from tracker.session.history import History

# `2 Aria:` is her turn in round 2 of the first fight, and `2:` is between that round's turns.
_TIMED = re.compile(r"(?P<moment>owed|after|[0-9]+(?: (?P<name>.+?))?): (?P<tip>.*)")


def tips(history: History) -> list[str]:
    """The hint for this moment, and of the hints that name no moment, the one for the next command."""
    if not history.header.hints:
        return []
    state, setup = history.state, history.header.setup
    names = {one.name for each in (history.state_at(setup), state) for one in each.combatants.values()}
    timed: dict[str, str] = {}
    in_order = []
    for hint in history.header.hints:
        match = _TIMED.fullmatch(hint)
        if match and (match["name"] is None or match["name"] in names):
            timed.setdefault(match["moment"], match["tip"])
        else:
            in_order.append(hint)
    return [tip for tip in (timed.get(_moment(state)), *in_order[history.position - setup :][:1]) if tip]


def _moment(state: State) -> str:
    if state.clock != state.round:
        return "" if state.in_combat or state.owed else "after"
    if state.owed:
        return "owed"
    active = state.get(state.active)
    return f"{state.round} {active.name}" if active else str(state.round)

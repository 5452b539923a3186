"""Who has a rule about others' moments, so that a crowd need not be asked one by one."""

from tracker.engine.rules.holdings import holdings_of
from tracker.engine.ruleset import Situation
from tracker.model.state import State

Watchers = dict[str, list[int]]
"""By moment, in the roster's order."""


class _Newcomers(dict[str, set[int]]):
    """By moment, those who have come by rules about others since the command began."""


def note_new_rules(now: Situation, who: int) -> None:
    for moment in holdings_of(now, now[who]).watches:
        now.notes(_Newcomers).setdefault(moment, set()).add(who)


def watching(now: Situation, moment: str) -> list[int]:
    """Some may have lost their rule since the command began."""
    found = watchers_before(now).get(moment, [])
    if new := now.notes(_Newcomers).get(moment):
        everyone = {*found, *new}
        return [who for who in now.state.combatants if who in everyone]
    return found


_scanned: list[tuple[object, State, Watchers]] = []


def watchers_before(now: Situation) -> Watchers:
    """As the command began. Few commands change that, so the last answers are kept."""
    for rules, state, known in _scanned:
        if state is now.before and rules is now.rules:
            return known
    then = Situation(now.rules, now.before)
    found = next((it for rules, was, it in _scanned if rules is now.rules and _watch_alike(then, was)), None)
    if found is None:
        found = {}
        for one in then.state.combatants.values():
            for moment in holdings_of(then, one).watches:
                found.setdefault(moment, []).append(one.id)
    _scanned[:] = [(now.rules, now.before, found), *_scanned[:3]]
    return found


def _watch_alike(now: Situation, was: State) -> bool:
    earlier, later = was.combatants, now.state.combatants
    if was.conditions is not now.state.conditions or [*earlier] != [*later]:
        return False
    return all(
        holdings_of(now, old).watches == holdings_of(now, new).watches
        for old, new in zip(earlier.values(), later.values(), strict=True)
        if old is not new
    )

"""Modifiers that are good only once. On a squad that is once for each minion."""

from tracker.engine.decision import Decision
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.conditions import end_each
from tracker.engine.rules.consent import spend
from tracker.engine.rules.modifying import UsedUp
from tracker.engine.signals import Attempt, gangs_up
from tracker.model.effects import Effect
from tracker.model.events import BearersChanged

ONE_USE = Mechanic("modifiers that are used up")


class _TakingPart(dict[int, int]):
    """For each squad in the latest use, how many of its minions attack or are aimed at."""


@ONE_USE.on(Attempt)
def _count_the_minions(decision: Decision, attempt: Attempt) -> None:
    user, ability, targets, _ = attempt
    counts, together = decision.notes(_TakingPart), gangs_up(user, ability)
    counts.update((who, 1 if together else minions or 1) for who, minions in targets if decision[who].minions)
    if user.minions:
        counts[user.id] = sum(it.minions or 1 for it in targets) if together else 1


def spend_modifiers(decision: Decision, since: int = 0) -> None:
    """Those that have been used, but for the first so many."""
    used = decision.notes(UsedUp)
    while len(used) > since:
        owner, it = used.pop(since)
        if isinstance(it, Effect):
            for who in [who for who, each in decision.state.effects() if each == it]:
                _use_up(decision, who, it)
        elif decision.state.get(owner):
            spend(decision, it)


def _use_up(decision: Decision, who: int | None, effect: Effect) -> None:
    squad = decision.state.get(who)
    users = decision.notes(_TakingPart).get(squad.id) if squad else None
    if squad and users and (left := (effect.minions or squad.minions or 0) - users) > 0:
        decision.emit(BearersChanged(who=squad.id, id=effect.id, minions=left))
    else:
        end_each(decision, [(who, effect)], "used")

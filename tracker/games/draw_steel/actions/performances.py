"""A troubadour's performances: one at a time, and none kept up into a round that finds them unable."""

from collections.abc import Sequence

from tracker.engine.decision import Decision
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.conditions import end_effects
from tracker.engine.rules.modifying import beyond_doubt
from tracker.engine.signals import Attempt
from tracker.model.combatant import Combatant
from tracker.model.events import RoundStarted

PERFORMANCES = Mechanic("performances")


def _stop(decision: Decision, one: Combatant, why: str, kept: Sequence[str] = ()) -> None:
    names = {it.name for it in one.sheet.abilities if "performance" in it.keywords} - {*kept}
    end_effects(decision, one.id, lambda it: it.origin in names and it.source == one.id, why)


@PERFORMANCES.on(Attempt)
def _one_at_a_time(decision: Decision, attempt: Attempt) -> None:
    """Where a feature allows more, the oldest makes way."""
    user, ability = attempt.user, attempt.ability
    if "performance" in ability.keywords:
        most = max((it.amount for it, _ in beyond_doubt(decision, user, "performances")), default=1)
        others = {it.name for it in user.sheet.abilities if "performance" in it.keywords} - {ability.name}
        newest = dict.fromkeys(it.origin for it in reversed(user.effects) if it.origin in others)
        _stop(decision, user, "a new performance", [*newest][: max(0, most - 1)])


@PERFORMANCES.on(RoundStarted)
def _kept_up(decision: Decision, _: RoundStarted) -> None:
    for hero in decision.state.living("heroes"):
        for condition in filter(hero.has, ("dazed", "surprised")):
            _stop(decision, hero, condition)

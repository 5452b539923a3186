"""A troubadour's performances: one at a time, and none kept up into a round that finds them unable."""

from tracker.engine.decision import Decision
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.conditions import end_effects
from tracker.engine.signals import Attempt
from tracker.model.combatant import Combatant
from tracker.model.events import RoundStarted

PERFORMANCES = Mechanic("performances")


def _stop(decision: Decision, one: Combatant, why: str) -> None:
    names = {it.name for it in one.sheet.abilities if "performance" in it.keywords}
    end_effects(decision, one.id, lambda it: it.origin in names and it.source == one.id, why)


@PERFORMANCES.on(Attempt)
def _one_at_a_time(decision: Decision, attempt: Attempt) -> None:
    if "performance" in attempt.ability.keywords:
        _stop(decision, attempt.user, "a new performance")


@PERFORMANCES.on(RoundStarted)
def _kept_up(decision: Decision, _: RoundStarted) -> None:
    for hero in decision.state.living("heroes"):
        for condition in filter(hero.has, ("dazed", "surprised")):
            _stop(decision, hero, condition)

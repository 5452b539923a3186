"""Naming the creatures of an event, for its sentence."""

from tracker.model.combatant import Combatant
from tracker.model.evolve import Step
from tracker.model.lines import Span, named


def subject(step: Step, who: int | None) -> Combatant | None:
    return step.after.get(who) or step.before.get(who)


def named_in(step: Step, who: int | None) -> Span:
    return Span("The scene", "accent") if who is None else named(subject(step, who))

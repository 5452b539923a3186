"""Abilities that can be used only so often."""

from collections.abc import Iterator

from tracker.engine.decision import Decision
from tracker.engine.display import Reads
from tracker.engine.mechanic import Mechanic
from tracker.engine.once import use_up, used
from tracker.engine.ruleset import Situation
from tracker.engine.signals import Attempt, Obstacle, Obstacles

RATIONING = Mechanic("rationed abilities")

RATIONING.declare(Reads(ability="once"))


@RATIONING.answers(Obstacles)
def _used_already(now: Situation, question: Obstacles) -> Iterator[Obstacle]:
    one, name, once = question.who, question.ability.name, question.ability.once
    if once == "other round":
        if one.marks.get(f"used {name}") in (now.state.round, now.state.round - 1):
            yield Obstacle("once", f"{one.name} cannot use {name} two rounds running.", "used")
    elif once and used(now.state, one.id, f"used {name}", once):
        yield Obstacle("once", f"{one.name} has already used {name} this {once}.", "used")


@RATIONING.on(Attempt)
def _use_it_up(decision: Decision, attempt: Attempt) -> None:
    if once := attempt.ability.once:
        period = "round" if once == "other round" else once
        use_up(decision, attempt.user.id, f"used {attempt.ability.name}", period)

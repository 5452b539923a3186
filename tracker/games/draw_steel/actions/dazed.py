"""One action a turn, as for the dazed."""

from collections.abc import Iterator

from tracker.engine.decision import Decision
from tracker.engine.mechanic import Mechanic
from tracker.engine.once import give_back, use_up, used
from tracker.engine.rules.modifying import barred
from tracker.engine.ruleset import Situation
from tracker.engine.signals import Attempt, ExtraAction, Obstacle, Obstacles

DAZED = Mechanic("dazed")

_COUNTED = ("action", "maneuver")
_ACTED, _SPARE = "acted", "spare action"


@DAZED.answers(Obstacles)
def _limits(now: Situation, question: Obstacles) -> Iterator[Obstacle]:
    one, ability = question.who, question.ability
    acted = now.state.is_acting(one) and used(now.state, one.id, _ACTED, "turn")
    if acted and ability.takes in _COUNTED and (causes := barred(now, one, "one action")):
        yield Obstacle("one action", f"{one.name} is {causes[0]}, and has already acted this turn.")


@DAZED.on(Attempt)
def _one_action_only(decision: Decision, attempt: Attempt) -> None:
    user, ability, _, _ = attempt
    if decision.state.is_acting(user) and ability.takes in _COUNTED and barred(decision, user, "one action"):
        if used(decision.state, user.id, _SPARE, "turn"):
            give_back(decision, user.id, _SPARE, "turn")
        else:
            use_up(decision, user.id, _ACTED, "turn")


@DAZED.on(ExtraAction)
def _one_more(decision: Decision, signal: ExtraAction) -> None:
    if used(decision.state, signal.who, _ACTED, "turn"):
        give_back(decision, signal.who, _ACTED, "turn")
    elif barred(decision, decision[signal.who], "one action"):
        use_up(decision, signal.who, _SPARE, "turn")

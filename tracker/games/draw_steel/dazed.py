"""What being dazed or surprised takes away."""

from collections.abc import Iterator

from tracker.engine.decision import Decision
from tracker.engine.mechanic import Mechanic
from tracker.engine.ruleset import Situation
from tracker.engine.signals import Attempt, Obstacle, Obstacles
from tracker.games.draw_steel.malice import SOLO_ACTION
from tracker.model.events import PowerRolled

DAZED = Mechanic("dazed")

_COUNTED = ("action", "maneuver")


@DAZED.answers(Obstacles)
def _limits(now: Situation, question: Obstacles) -> Iterator[Obstacle]:
    one, ability = question.who, question.ability
    if ability.is_reaction:
        for condition in filter(one.has, ("dazed", "surprised")):
            yield Obstacle("no reactions", f"{one.name} is {condition}, and takes no triggered actions.")
    acted = now.state.active == one.id and one.marks.get("acted") == now.state.turn
    if acted and one.has("dazed") and ability.action in _COUNTED:
        yield Obstacle("one action", f"{one.name} is dazed, and has already acted this turn.")


@DAZED.on(Attempt)
def _one_action_only(decision: Decision, attempt: Attempt) -> None:
    user, ability, _, _ = attempt
    if user.has("dazed") and decision.state.active == user.id and ability.action in _COUNTED:
        decision.mark(user.id, "acted", decision.state.turn)
    if ability.name == SOLO_ACTION:
        _one_more(decision, user.id)


@DAZED.on(PowerRolled)
def _a_critical(decision: Decision, event: PowerRolled) -> None:
    if event.critical:
        _one_more(decision, event.who)


def _one_more(decision: Decision, who: int) -> None:
    if decision[who].marks.get("acted"):
        decision.mark(who, "acted", 0)

"""What being dazed or surprised takes away."""

from collections.abc import Iterator

from tracker.model.events import PowerRolled
from tracker.model.state import State
from tracker.rules.draw_steel.malice import SOLO_ACTION
from tracker.rules.engine import Fight, Mechanic
from tracker.rules.signals import Attempt, Obstacles

DAZED = Mechanic("dazed")

_COUNTED = ("action", "maneuver")


@DAZED.on(Obstacles)
def _limits(state: State, question: Obstacles) -> Iterator[str]:
    one, ability = question.who, question.ability
    if ability.is_reaction:
        for condition in filter(one.has, ("dazed", "surprised")):
            yield f"{one.name} is {condition}, and takes no triggered actions."
    acted = state.active == one.id and one.marks.get("acted") == state.turn
    if acted and one.has("dazed") and ability.action in _COUNTED:
        yield f"{one.name} is dazed, and has already acted this turn."


@DAZED.on(Attempt)
def _one_action_only(fight: Fight, attempt: Attempt) -> None:
    user, ability, _, _ = attempt
    if user.has("dazed") and fight.state.active == user.id and ability.action in _COUNTED:
        fight.mark(user.id, "acted", fight.state.turn)
    if ability.name == SOLO_ACTION:
        _one_more(fight, user.id)


@DAZED.on(PowerRolled)
def _a_critical(fight: Fight, event: PowerRolled) -> None:
    if event.critical:
        _one_more(fight, event.who)


def _one_more(fight: Fight, who: int) -> None:
    if fight[who].marks.get("acted"):
        fight.mark(who, "acted", 0)

"""Triggered actions: one a round."""

from collections.abc import Iterator

from tracker.model.ability import Ability
from tracker.model.combatant import Combatant
from tracker.model.commands import Act
from tracker.model.errors import TrackerError
from tracker.model.state import State
from tracker.rules.core.abilities import refuse_if_barred
from tracker.rules.core.turns import in_combat
from tracker.rules.engine import Fight, Mechanic
from tracker.rules.signals import Attempt, Obstacles

TRIGGERED_ACTIONS = Mechanic("triggered actions")


def triggered_left(state: State, one: Combatant) -> int:
    used = one.marks.get("triggered", 0) if one.marks.get("triggered round") == state.round else 0
    return one.sheet.reactions - used


def _count(fight: Fight, one: Combatant) -> None:
    fight.mark(one.id, "triggered", one.sheet.reactions - triggered_left(fight.state, one) + 1)
    fight.mark(one.id, "triggered round", fight.state.round)


@TRIGGERED_ACTIONS.on(Obstacles)
def _limit(state: State, question: Obstacles) -> Iterator[str]:
    one = question.who
    if question.ability.action == "reaction" and state.in_combat and triggered_left(state, one) <= 0:
        yield f"{one.name} has no triggered action left this round."


@TRIGGERED_ACTIONS.on(Attempt)
def _an_ability(fight: Fight, attempt: Attempt) -> None:
    if attempt.ability.action == "reaction" and fight.state.in_combat:
        _count(fight, attempt.user)


@TRIGGERED_ACTIONS.on(Act)
def _one_that_is_not_on_the_sheet(fight: Fight, command: Act) -> None:
    in_combat(fight)
    if not command.reaction:
        raise TrackerError(f"The {fight.rules.name} rules count only triggered actions.")
    one = fight[command.who]
    refuse_if_barred(fight, one, Ability(name="Triggered action", action="reaction"))
    _count(fight, one)
    fight.note(f"{one.name} uses a triggered action.")

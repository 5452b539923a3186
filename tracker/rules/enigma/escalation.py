"""Escalation: it rises each round, and gates powers by level."""

from collections.abc import Iterator

from tracker.model.ability import Ability
from tracker.model.combatant import Combatant
from tracker.model.events import FightEnded, FightStarted, Rested, RoundStarted
from tracker.model.state import State
from tracker.rules.core.corrections import Fields, Setter, counter
from tracker.rules.core.strikes import Escalated, Escalating
from tracker.rules.engine import Fight, Mechanic
from tracker.rules.signals import Obstacles

ESCALATION = Mechanic("Escalation")


def raised(state: State, by: int = 1) -> int:
    cap = state.rulings.escalation_cap
    return state.escalation + by if cap is None else max(state.escalation, min(state.escalation + by, cap))


def is_gated(state: State, ability: Ability) -> bool:
    return state.in_combat and ability.is_power and (ability.level or 0) > state.escalation


def opening_next_round(state: State) -> Iterator[tuple[Combatant, Ability]]:
    reached = raised(state)
    for one in state.combatants.values():
        for ability in one.sheet.abilities:
            if ability.level == reached and is_gated(state, ability) and one.takes_turns:
                yield one, ability


@ESCALATION.on(Escalating)
def _current(state: State, _: Escalating) -> Iterator[int]:
    yield state.escalation


@ESCALATION.on(Obstacles)
def _gate(state: State, question: Obstacles) -> Iterator[str]:
    if is_gated(state, question.ability):
        yield f"{question.ability.name} needs Escalation {question.ability.level}; it is {state.escalation}."


@ESCALATION.on(RoundStarted)
def _rise(fight: Fight, event: RoundStarted) -> None:
    if event.round > 1:
        fight.count(None, "escalation", raised(fight.state), "new round")


@ESCALATION.on(Escalated)
def _raised_by_a_power(fight: Fight, signal: Escalated) -> None:
    fight.count(None, "escalation", raised(fight.state, signal.by), signal.why)


@ESCALATION.on(FightStarted, FightEnded)
def _reset_with_the_fight(fight: Fight, _: object) -> None:
    if (fight.state.rulings.escalation_resets or fight.rules.escalation_resets) == "fight":
        fight.count(None, "escalation", 1, "each fight starts at 1")


@ESCALATION.on(Rested)
def _reset_with_a_rest(fight: Fight, event: Rested) -> None:
    fight.count(None, "escalation", 1, event.kind)


@ESCALATION.on(Fields)
def _fields(_: State, question: Fields) -> Iterator[tuple[str, Setter]]:
    if question.table:
        yield "escalation", counter("escalation", least=1)

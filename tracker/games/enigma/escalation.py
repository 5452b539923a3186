"""Escalation: it rises each round, and gates powers by level."""

from collections.abc import Iterator
from itertools import islice

from click import argument

from tracker.engine.amounts import Escalating
from tracker.engine.decision import Decision
from tracker.engine.display import AbilityTags, Gauge, Gauges, Reads, TablePool
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.landing_parts import Escalated
from tracker.engine.ruleset import Situation
from tracker.engine.signals import Obstacle, Obstacles
from tracker.model.ability import Ability
from tracker.model.combatant import Combatant
from tracker.model.commands import Command, Set
from tracker.model.events import FightEnded, FightStarted, Rested, RoundStarted
from tracker.model.lines import Span, dim, joined, line
from tracker.model.state import State

ESCALATION = Mechanic("Escalation")
_HIGHEST_POWER = 5
_FEW = 6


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


@ESCALATION.answers(Escalating)
def _current(now: Situation, _: Escalating) -> Iterator[int]:
    yield now.state.escalation


@ESCALATION.answers(Obstacles)
def _gate(now: Situation, question: Obstacles) -> Iterator[Obstacle]:
    if is_gated(now.state, ability := question.ability):
        needs = f"needs Escalation {ability.level}"
        yield Obstacle("gate", f"{ability.name} {needs}; it is {now.state.escalation}.", needs)


@ESCALATION.on(RoundStarted)
def _rise(decision: Decision, event: RoundStarted) -> None:
    if event.round > 1:
        decision.count(None, "escalation", raised(decision.state), "new round")


@ESCALATION.on(Escalated)
def _raised_by_a_power(decision: Decision, signal: Escalated) -> None:
    decision.count(None, "escalation", raised(decision.state, signal.by), signal.why)


@ESCALATION.on(FightStarted, FightEnded)
def _reset_with_the_fight(decision: Decision, _: object) -> None:
    if (decision.state.rulings.escalation_resets or decision.rules.escalation_resets) == "fight":
        decision.count(None, "escalation", 1, "each fight starts at 1")


@ESCALATION.on(Rested)
def _reset_with_a_rest(decision: Decision, event: Rested) -> None:
    decision.count(None, "escalation", 1, event.kind)


ESCALATION.declare(TablePool("escalation", public=True, least=1))
ESCALATION.declare(Reads(ability="level"))


@ESCALATION.answers(Gauges)
def _gauge(now: Situation, _: Gauges) -> Iterator[Gauge]:
    level = now.state.escalation
    filled = min(level, _HIGHEST_POWER)
    cells = line(Span("█ " * filled, "accent"), Span("░ " * (_HIGHEST_POWER - filled), "rule"))
    opening = [f"{ability.name} ({one.name})" for one, ability in islice(opening_next_round(now.state), _FEW)]
    opens = line(dim("next round opens: "), ", ".join(opening)) if opening else None
    yield Gauge("Escalation", level, joined([line(cells, Span(str(level), "accent")), opens]))


@ESCALATION.answers(AbilityTags)
def _tag(_: Situation, question: AbilityTags) -> Iterator[Span]:
    if question.ability.level:
        yield dim(f"L{question.ability.level}")


@ESCALATION.verb("escalation")
@argument("value", metavar="N")
def _escalation_verb(value: str) -> Command:
    """Correct Escalation."""
    return Set(field="escalation", value=value)

"""Triggered actions: one a round."""

from collections.abc import Iterator

from tracker.engine.decision import Decision
from tracker.engine.display import CardRow, CardRows, Reads
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.abilities import refuse_if_barred
from tracker.engine.mechanics.turns import in_combat
from tracker.engine.once import add_to_tally, tally
from tracker.engine.ruleset import Situation
from tracker.engine.signals import Attempt, Obstacle, Obstacles, gangs_up
from tracker.games.draw_steel.actions.shared_turn import budget_holder
from tracker.model.ability import Ability
from tracker.model.combatant import Combatant
from tracker.model.commands import Act, Rollable
from tracker.model.errors import TrackerError
from tracker.model.lines import pips
from tracker.model.state import State

TRIGGERED_ACTIONS = Mechanic("triggered actions")

TRIGGERED_ACTIONS.declare(Reads(sheet="reactions"))


def _allowance(one: Combatant) -> int:
    """Each minion of a squad has its own."""
    return one.sheet.reactions * (one.minions or 1)


def triggered_left(state: State, one: Combatant) -> int:
    one = budget_holder(state, one)
    return _allowance(one) - tally(state, one.id, "triggered", "round")


def _count(decision: Decision, one: Combatant, actions: int = 1) -> None:
    add_to_tally(decision, budget_holder(decision.state, one).id, "triggered", "round", actions)


@TRIGGERED_ACTIONS.answers(CardRows)
def _card(now: Situation, question: CardRows) -> Iterator[CardRow]:
    one = question.who
    if now.state.in_combat and one.takes_turns:
        yield CardRow("pools", pips("triggered", max(0, triggered_left(now.state, one)), _allowance(one)))


@TRIGGERED_ACTIONS.answers(Obstacles)
def _limit(now: Situation, question: Obstacles) -> Iterator[Obstacle]:
    one = question.who
    if question.ability.action == "reaction" and now.state.in_combat and triggered_left(now.state, one) <= 0:
        yield Obstacle("reaction spent", f"{one.name} has no triggered action left this round.")


@TRIGGERED_ACTIONS.on(Attempt)
def _an_ability(decision: Decision, attempt: Attempt) -> None:
    this_round = attempt.command.round in (None, decision.state.round)
    if attempt.ability.action == "reaction" and decision.state.in_combat and this_round:
        # The command's own targets, since an offer may hand them on to the strike that it grants.
        named = decision.command.targets if isinstance(decision.command, Rollable) else ()
        attackers = (it.minions or 1 for it in named if gangs_up(attempt.user, attempt.ability))
        _count(decision, attempt.user, max(attackers, default=1))


@TRIGGERED_ACTIONS.on(Act)
def _one_that_is_not_on_the_sheet(decision: Decision, command: Act) -> None:
    in_combat(decision)
    if not command.reaction:
        raise TrackerError(f"The {decision.rules.name} rules count only triggered actions.")
    one = decision[command.who]
    refuse_if_barred(decision, one, Ability(name="Triggered action", action="reaction"))
    _count(decision, one)
    decision.note(f"{one.name} uses a triggered action.")

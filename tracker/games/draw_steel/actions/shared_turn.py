"""A companion or a summoner's minion acts in its master's turn, which starts and ends for both at once."""

from tracker.engine.decision import Decision
from tracker.engine.mechanic import Mechanic
from tracker.engine.signals import Mustered
from tracker.model.combatant import Combatant
from tracker.model.events import StandingChanged, TurnEnded, TurnsPassed, TurnStarted
from tracker.model.evolve import Step
from tracker.model.lines import Line, dim, line
from tracker.model.state import SHARED_TURN, State
from tracker.model.words import listed

SHARED_TURNS = Mechanic("shared turns")


def acts_with(state: State, one: Combatant) -> Combatant | None:
    """One whose master is out of the fight takes turns of its own."""
    master = state.master_of(one)
    return master if master and master.takes_turns else None


def sits_out(state: State, one: Combatant, master: Combatant) -> bool:
    """Whether it has been passed over for its master's coming turn."""
    return state.acted.get(one.id, 0) > state.acted.get(master.id, 0)


def budget_holder(state: State, one: Combatant) -> Combatant:
    """A hero and their companion have one main action and one triggered action between them."""
    return master if (master := acts_with(state, one)) and one.sheet.is_companion else one


def _keep_in_step(decision: Decision, master: Combatant) -> list[Combatant]:
    """Returns those who catch up with it. One that was passed over is level already."""
    state, taken = decision.state, decision.state.acted.get(master.id, 0)
    behind = [one for one in state.servants(master) if one.takes_turns and state.acted.get(one.id, 0) < taken]
    for one in behind:
        if state.active == master.id and not state.is_acting(one):
            decision.mark(one.id, SHARED_TURN, state.turn)
    if behind:
        decision.emit(TurnsPassed(over=tuple(one.id for one in behind)))
    return behind


@SHARED_TURNS.on(TurnStarted)
def _starts_for_all(decision: Decision, event: TurnStarted) -> None:
    """Told and not emitted: the mechanics react as to a turn of its own, and the turn stays its master's."""
    for one in _keep_in_step(decision, decision[event.who]):
        decision.tell(TurnStarted(who=one.id))


@SHARED_TURNS.on(TurnEnded)
def _ends_for_all(decision: Decision, event: TurnEnded) -> None:
    for one in decision.state.servants(decision[event.who]):
        if one.marks.get(SHARED_TURN) == decision.state.turn and not one.dead:
            decision.tell(TurnEnded(who=one.id))


@SHARED_TURNS.on(TurnsPassed)
def _skipped_together(decision: Decision, event: TurnsPassed) -> None:
    for who in event.over:
        _keep_in_step(decision, decision[who])


@SHARED_TURNS.on(Mustered, StandingChanged)
def _newcomers_fall_in(decision: Decision, message: Mustered | StandingChanged) -> None:
    for who in [it for _, it in message.joined] if isinstance(message, Mustered) else [message.who]:
        if master := acts_with(decision.state, decision[who]):
            _keep_in_step(decision, master)


@SHARED_TURNS.says(TurnsPassed)
def _with_their_master(step: Step, event: TurnsPassed) -> Line | None:
    ones = [step.after.combatants[who] for who in event.over]
    if all(step.after.is_acting(one) and acts_with(step.after, one) for one in ones):
        return line(dim(f"In the same turn: {listed(one.name for one in ones)}"))
    return None

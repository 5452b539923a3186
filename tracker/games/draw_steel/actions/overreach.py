"""A second main action, or too many targets. Some feature may allow either, so each is only warned of."""

from tracker.engine.decision import Decision
from tracker.engine.mechanic import Mechanic
from tracker.engine.once import add_to_tally
from tracker.engine.rules.modifying import modifiers
from tracker.engine.signals import Attempt, ExtraAction
from tracker.games.draw_steel.actions.shared_turn import budget_holder
from tracker.model.words import counted

OVERREACH = Mechanic("one main action")


@OVERREACH.on(Attempt)
def _a_second_main_action(decision: Decision, attempt: Attempt) -> None:
    """Each minion of a squad has its own."""
    user = budget_holder(decision.state, attempt.user)
    counts = attempt.ability.takes == "action" and decision.state.is_acting(user) and not user.minion_health
    if counts and add_to_tally(decision, user.id, "main actions", "turn") > 1:
        decision.warn(f"{user.name} has already taken a main action this turn.")


@OVERREACH.on(ExtraAction)
def _one_more(decision: Decision, signal: ExtraAction) -> None:
    if decision.state.is_acting(one := budget_holder(decision.state, decision[signal.who])):
        add_to_tally(decision, one.id, "main actions", "turn", -1)


@OVERREACH.on(Attempt)
def _too_many_targets(decision: Decision, attempt: Attempt) -> None:
    """A spend, or a higher cost, often buys more."""
    user, ability, targets, command = attempt
    most, spend = ability.most_targets, ability.spend if command.spend else None
    if most is None or command.cost or user.minion_health or (spend and (spend.repeats or not spend.targets)):
        return
    most += spend.targets if spend else 0
    more = modifiers(
        decision, attempt.moment.but(kind="able"), lambda it: it.kind == "targets", kind="targets"
    )
    most += sum(it.amount for it, _ in more)
    if len(targets) > most:
        decision.warn(f"{ability.name} has {counted(most, 'target')}, and {len(targets)} are named.")

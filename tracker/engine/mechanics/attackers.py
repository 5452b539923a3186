"""Who has damaged a creature since its last turn ended. It is kept only for those whose rules ask."""

from tracker.engine.decision import Decision
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.damage import Hurting
from tracker.engine.rules.book import is_tested_by
from tracker.engine.rules.testing import attacker_mark
from tracker.model.events import TurnEnded
from tracker.model.rule_tests import ATTACKER

ATTACKERS = Mechanic("recent attackers")


@ATTACKERS.on(Hurting)
def _remember(decision: Decision, signal: Hurting) -> None:
    event, one = signal.event, decision[signal.event.who]
    by_somebody = event.source is not None or signal.moment.called
    attacked = event.taken and event.kind != "loss" and by_somebody and decision.state.in_combat
    if attacked and is_tested_by(decision.rules, one.sheet, ATTACKER):
        decision.mark(one.id, attacker_mark(event.source), 1)


@ATTACKERS.on(TurnEnded)
def _forget(decision: Decision, event: TurnEnded) -> None:
    marks = decision[event.who].marks
    for mark in map(attacker_mark, (None, *decision.state.combatants)) if marks else ():
        if marks.get(mark):
            decision.mark(event.who, mark, 0)

"""Judging the potencies in effect text, before any of it lands."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from tracker.engine.amounts import PotencyValue
from tracker.engine.decision import Decision
from tracker.engine.mechanics.landing_parts import clauses_of, user_of
from tracker.engine.ruleset import Question
from tracker.engine.wording import worded
from tracker.model.clauses import Clause
from tracker.model.combatant import Combatant
from tracker.model.events import PotencyJudged
from tracker.model.owed import Impact
from tracker.model.terms import Characteristic


class Judging(Question[tuple[int | None, bool | None]]):
    """What is the target's score against a potency, and does it land? None where that is not known."""

    def __init__(self, target: Combatant, characteristic: Characteristic, value: int) -> None:
        self.target = target
        self.characteristic = characteristic
        self.value = value


class Judged(NamedTuple):
    clause: Clause
    verdict: PotencyJudged | None
    on_one: bool = False
    """It lands on one of several minions, and the others resist it."""

    @property
    def applies(self) -> bool:
        return not (self.verdict and self.clause.gates) or bool(self.verdict and self.verdict.landed)


def judge_all(decision: Decision, impact: Impact) -> tuple[list[Judged], list[Judged]]:
    """Its lines, and its rider. A change to one potency goes to the first that it turns."""
    main, rider = _judge(decision, impact, impact.lines), _judge(decision, impact, [impact.rider])
    if not impact.one_potency:
        return main, rider
    judged, lower = main + rider, impact.but(potency=impact.potency + impact.one_potency)
    lowered = _judge(decision, lower, (*impact.lines, impact.rider))
    potencies = [nth for nth, it in enumerate(judged) if it.verdict]
    turned = [nth for nth in potencies if judged[nth].applies != lowered[nth].applies]
    for nth in (turned or potencies)[:1]:
        judged[nth] = lowered[nth]
    if len(turned) > 1:
        decision.warn("Only one potency is lowered: the first. If the player picks another, swap them.")
    return judged[: len(main)], judged[len(main) :]


def _judge(decision: Decision, impact: Impact, lines: Sequence[str]) -> list[Judged]:
    judged = []
    user = user_of(decision, impact)
    for clause in clauses_of(decision, impact, lines):
        verdict, on_one = None, False
        if clause.potency:
            value = next(decision.ask(PotencyValue(clause.potency, user))) + impact.potency
            judging = partial(Judging, decision[impact.target], clause.potency.characteristic)
            score, landed = next(decision.ask(judging(value)))
            if landed and impact.minions > 1 and impact.potency_to_one:
                on_one = not next(decision.ask(judging(value - impact.potency_to_one)))[1]
            verdict = PotencyJudged(
                who=impact.target,
                source=impact.source,
                characteristic=clause.potency.characteristic,
                score=score,
                value=value,
                effect=worded(clause.parts, user, impact.escalation) if clause.gates else "",
                landed=landed,
                secret=impact.secret,
            )
        judged.append(Judged(clause, verdict, on_one))
    return judged


def overall_verdict(judged: list[Judged]) -> str | None:
    """On its potencies together, as a rule may test it."""
    landed = {each.verdict.landed for each in judged if each.verdict}
    if not landed:
        return None
    return "unresisted" if True in landed else "unjudged" if None in landed else "resisted"


def is_worthwhile(judged: list[Judged]) -> bool:
    """False only where there was nothing but potencies, and every one was resisted."""
    counted = [each for each in judged if each.clause.parts or each.verdict]
    return not counted or not all(j.clause.gated and j.verdict and j.verdict.landed is False for j in counted)

"""The numbers in effect text, which depend on their user, on Escalation and on the rules in play."""

from tracker.engine.ruleset import Question, Situation
from tracker.model.clauses import Amount, Clause, Harm, Mend, Potency, Shove
from tracker.model.errors import TrackerError
from tracker.model.sheet import Sheet
from tracker.model.terms import Characteristic


class Escalating(Question[int]):
    """What is E, if these rules have one?"""


class PotencyValue(Question[int]):
    """What number is a potency, if these rules have characteristics?"""

    def __init__(self, potency: Potency, user: Sheet | None) -> None:
        self.potency = potency
        self.user = user


def escalation(now: Situation) -> int | None:
    return next(now.ask(Escalating()), None)


def fixed_part(amount: Amount, user: Sheet | None, escalation: int | None) -> int:
    """All of an amount but its dice."""
    total = amount.flat
    if amount.best_of:
        if user is None:
            raise TrackerError("It is nobody's turn, so give the characteristic as a number.")
        total += max(map(user.score, amount.best_of))
    if amount.escalation:
        if escalation is None:
            raise TrackerError("These rules have no Escalation, so give E as a number.")
        total += escalation if amount.escalation == "full" else max(1, escalation // 2)
    return total


def characteristics_in(clause: Clause) -> list[Characteristic]:
    amounts = (part.amount for part in clause.parts if isinstance(part, Harm | Mend | Shove))
    judged = [clause.potency.characteristic] if clause.potency else []
    return [*judged, *(name for amount in amounts for name in amount.best_of)]

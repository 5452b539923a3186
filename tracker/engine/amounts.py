"""The numbers in effect text, which depend on their user, on Escalation and on the rules in play."""

import re

from tracker.engine.ruleset import Question, Situation
from tracker.model.clauses import Amount, Clause, Harm, Instruction, Mend, Potency, Shove
from tracker.model.effect_parts import IN_KIND, read_amount
from tracker.model.errors import TrackerError
from tracker.model.offers import Moment
from tracker.model.sheet import Sheet
from tracker.model.terms import CHARACTERISTICS, Characteristic


class Escalating(Question[int]):
    """What is E, if these rules have one?"""


class PotencyValue(Question[int]):
    """What number is a potency, if these rules have characteristics?"""

    def __init__(self, potency: Potency, user: Sheet | None) -> None:
        self.potency = potency
        self.user = user


def escalation(now: Situation) -> int | None:
    return next(now.ask(Escalating()), None)


OF_THE_MOMENT = {
    "roll": "the roll",
    "taken": "the damage taken",
    "half taken": "half the damage taken",
    "dealt": "the damage dealt",
    "cost": "the cost",
    "extra cost": "the extra cost",
    "number": "the number",
    "number of targets": "the number of targets",
    "number of winded targets": "the number of winded targets",
    "number of minions": "the number of minions",
}
"""Figures that are not known until an ability is used, and what to call them."""


def _named(name: str, user: Sheet | None, moment: Moment | None) -> int:
    figures = moment.figures if moment else {}
    if name == "half taken":
        return _named("taken", user, moment) // 2
    if name == "extra cost":
        return figures.get(name, 0)
    if name in OF_THE_MOMENT:
        if (value := figures.get("damage" if name == "taken" else name.removeprefix("number of "))) is None:
            raise TrackerError(f"Nothing here gives {OF_THE_MOMENT[name]}: give it as a number.")
        return value
    if user is None:
        raise TrackerError(f"It is nobody's turn, so give the {name} as a number.")
    if (value := figure_of(user, name)) is None:
        raise TrackerError(f"{user.name} has no {name}: give it as a number.")
    return value


def in_kind(text: str, moment: Moment) -> str:
    """`the damage taken in kind` as so much of each type, in the shares that the hit had."""

    def spelt_out(match: re.Match[str]) -> str:
        left = fixed_part(read_amount(match[1].lower()) or Amount(), None, None, moment)
        by_type = moment.dealt_by_type if "number" in match[1].lower() else moment.by_type
        shares = {kind: share for kind, share in by_type.items() if share} or {"untyped": 1}
        whole, harms = sum(shares.values()), []
        for kind, share in shares.items():
            amount = left * share // whole
            harms.append(f"{amount} {'damage' if kind == 'untyped' else kind}{match[2] or ''}")
            left, whole = left - amount, whole - share
        return "; ".join(harms)

    return re.sub(rf"{IN_KIND}( ?\(self\))?", spelt_out, text, flags=re.IGNORECASE)


def figure_of(user: Sheet, name: str) -> int | None:
    if name in CHARACTERISTICS:
        return user.score(name)
    recovery = user.recovery_value(user.health) if user.health else None
    return {"level": user.level, "free strike value": user.free_strike, "recovery value": recovery}.get(name)


def fixed_part(
    amount: Amount, user: Sheet | None, escalation: int | None, moment: Moment | None = None
) -> int:
    """All of an amount but its dice."""
    total = amount.flat + sum(times * _named(name, user, moment) for times, name in amount.multiples)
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
    amounts = (part.amount for part in clause.parts if isinstance(part, Harm | Mend | Shove | Instruction))
    judged = [clause.potency.characteristic] if clause.potency else []
    named = (name for amount in amounts for name in (*amount.best_of, *(it for _, it in amount.multiples)))
    return [*judged, *(name for name in named if name in CHARACTERISTICS)]

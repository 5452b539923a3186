"""Effect text with its numbers worked out, as cards and verdicts show it."""

from collections.abc import Iterable

from tracker.engine.mechanics.potency import fixed_part, value_of
from tracker.model.effect_parts import DURATION_WORDS
from tracker.model.effect_text import parse
from tracker.model.effects import Amount, Escalate, Harm, Mend, Part, Reminder, Shove, Status
from tracker.model.sheet import Sheet


def resolved(line: str, user: Sheet, escalation: int | None) -> str:
    """`6 + I holy damage; A < AVERAGE, prone` as `8 holy; A < 1 prone`."""
    clauses = []
    for clause in parse(line):
        words = worded(clause.parts, user, escalation)
        if clause.potency and clause.gates:
            potency = clause.potency
            words = f"{potency.characteristic[0].upper()} < {value_of(potency, user)} {words}"
        clauses.append(words)
    return "; ".join(filter(None, clauses)) or "no effect"


def worded(parts: Iterable[Part], user: Sheet | None, escalation: int | None) -> str:
    def number(amount: Amount) -> str:
        if amount.escalation and escalation is None:
            return "E" if amount.escalation == "full" else "half E"
        fixed = fixed_part(amount, user, escalation)
        return f"{amount.throw}{f'{fixed:+}' if fixed else ''}" if amount.throw else str(max(0, fixed))

    def word(part: Part) -> str:
        match part:
            case Harm(amount, kind, delayed):
                return f"{number(amount)} {kind or 'damage'}{' as their turn starts' if delayed else ''}"
            case Mend(amount, temporary, on):
                gain = f"{number(amount)} temporary" if temporary else f"heal {number(amount)}"
                return gain if on == "target" else f"{gain} ({on})"
            case Shove(kind, amount):
                return f"{kind} {number(amount)}"
            case Status(name, until, outlasts, on):
                tags = [on != "target" and on, until and DURATION_WORDS[until], outlasts and "outlasts focus"]
                shown = ", ".join(tag for tag in tags if tag)
                return f"{name} ({shown})" if shown else name
            case Escalate(by):
                return f"Escalation +{by}"
            case Reminder(text):
                return text

    return ", ".join(map(word, parts))

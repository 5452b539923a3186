"""Effect text as the rules in play read it, and with its numbers worked out."""

from collections.abc import Callable, Iterable

from tracker.engine.amounts import (
    OF_THE_MOMENT,
    PotencyValue,
    characteristics_in,
    escalation,
    figure_of,
    fixed_part,
)
from tracker.engine.ruleset import Situation
from tracker.model.clauses import (
    Amount,
    Change,
    Clause,
    Escalate,
    Harm,
    Instruction,
    Mend,
    Part,
    Reminder,
    Shove,
    Status,
)
from tracker.model.effect_parts import DURATION_WORDS
from tracker.model.effect_text import parse
from tracker.model.remembering import by_identity
from tracker.model.sheet import Sheet


def clauses(now: Situation, text: str, in_rule: bool = False) -> tuple[Clause, ...]:
    """Under rules that have no characteristics, a clause that needs one is only shown."""
    if now.rules.handles(PotencyValue):
        return parse(text, in_rule)
    return tuple(_shown(clause) if characteristics_in(clause) else clause for clause in parse(text, in_rule))


def _shown(clause: Clause) -> Clause:
    told = worded(clause.parts, None, None)
    if clause.potency and clause.gates:
        told = f"{clause.potency.characteristic[0].upper()} < {clause.potency.value} {told}"
    return Clause((Reminder(f"{told}: these rules have no {characteristics_in(clause)[0].title()}"),))


def resolved(
    now: Situation,
    text: str,
    user: Sheet,
    in_rule: bool = False,
    tell: Callable[[Part, str], str] = lambda _, words: words,
    with_e: bool = True,
) -> str:
    """`6 + I holy damage; A < AVERAGE, prone` as `8 holy; A < 1 prone`. `tell` may reword each part."""
    told, e = [], escalation(now) if with_e else None
    for clause in clauses(now, text, in_rule):
        said = ", ".join([tell(part, _worded_part(part, user, e)) for part in clause.parts])
        if clause.potency and clause.gates:
            value = next(now.ask(PotencyValue(clause.potency, user)))
            said = f"{clause.potency.characteristic[0].upper()} < {value} {said}"
        told.append(said)
    return "; ".join(filter(None, told)) or "no effect"


@by_identity(4096)
def _worded_part(part: Part, user: Sheet, escalation: int | None) -> str:
    return worded([part], user, escalation)


def worded(parts: Iterable[Part], user: Sheet | None, escalation: int | None) -> str:
    def number(amount: Amount) -> str:
        if amount.escalation and escalation is None:
            return "E" if amount.escalation == "full" else "half E"
        if unknown := [it for it in amount.multiples if user is None or figure_of(user, it[1]) is None]:
            rest = number(
                amount._replace(multiples=tuple(it for it in amount.multiples if it not in unknown))
            )
            terms = [
                OF_THE_MOMENT.get(name, name) if times == 1 else f"{times} × {OF_THE_MOMENT.get(name, name)}"
                for times, name in unknown
            ]
            return " + ".join(terms if rest == "0" else [rest, *terms])
        if amount.best_of and user is None:
            score = " or ".join(name[0].upper() for name in amount.best_of)
            rest = number(amount._replace(best_of=()))
            return score if rest == "0" else f"{rest} + {score}"
        fixed = fixed_part(amount, user, escalation)
        return f"{amount.throw}{f'{fixed:+}' if fixed else ''}" if amount.throw else str(max(0, fixed))

    def word(part: Part) -> str:
        match part:
            case Harm(amount, kind, delayed, on, irreducible, in_kind):
                named = kind or ("in kind" if in_kind else "damage")
                harm = f"{number(amount)}{' irreducible' if irreducible else ''} {named}"
                harm = f"{harm} as their turn starts" if delayed else harm
                return harm if on == "target" else f"{harm} ({on})"
            case Change(_, text):
                return text
            case Instruction(text=text, on=on):
                text = "1 surge" if text == "1 surges" else text
                return text if on == "target" else f"{text} ({on})"
            case Mend(amount, temporary, on):
                gain = f"{number(amount)} temporary" if temporary else f"heal {number(amount)}"
                return gain if on == "target" else f"{gain} ({on})"
            case Shove(kind, amount, exemptions):
                return " ".join([kind, number(amount), *(f"({it})" for it in exemptions)])
            case Status(name, until, outlasts, on, once, early_ends, by):
                tags = [
                    on != "target" and on,
                    until and DURATION_WORDS[until],
                    *early_ends,
                    outlasts and "outlasts focus",
                    once and "once",
                    by and f"by {by}",
                ]
                shown = ", ".join(tag for tag in tags if tag)
                return f"{name} ({shown})" if shown else name
            case Escalate(by):
                return f"Escalation +{by}"
            case Reminder(text):
                return text

    return ", ".join(map(word, parts))

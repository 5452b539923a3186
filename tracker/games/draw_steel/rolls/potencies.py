"""Potencies: an effect lands on a target whose characteristic is below the potency's value."""

from collections.abc import Iterator
from functools import partial

from tracker.engine.amounts import PotencyValue
from tracker.engine.decision import Decision
from tracker.engine.display import CardRow, CardRows, Reads
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.set_fields import Setting
from tracker.engine.mechanics.sheets import rewrite
from tracker.engine.mechanics.verdicts import Judging
from tracker.engine.rules.modifying import modifiers
from tracker.engine.ruleset import Situation
from tracker.engine.values import number
from tracker.model import limits
from tracker.model.combatant import Combatant
from tracker.model.errors import TrackerError
from tracker.model.events import PotencyJudged
from tracker.model.evolve import Step
from tracker.model.lines import Line, Span, dim, figure, joined, line
from tracker.model.offers import Moment
from tracker.model.terms import CHARACTERISTICS, Characteristic

POTENCIES = Mechanic("characteristics and potencies")
BELOW_HIGHEST = {"weak": 2, "average": 1, "strong": 0}

POTENCIES.declare(Reads(sheet="characteristics"))


@POTENCIES.answers(PotencyValue)
def _value(_: Situation, question: PotencyValue) -> Iterator[int]:
    value, user = question.potency.value, question.user
    if isinstance(value, int):
        yield value
    elif user:
        yield user.highest - BELOW_HIGHEST[value]
    else:
        raise TrackerError(f"It is nobody's turn, so give the {value} potency as a number.")


@POTENCIES.answers(Judging)
def _judge(now: Situation, question: Judging) -> Iterator[tuple[int | None, bool | None]]:
    """Only the player knows the scores of a hero who was entered as a bare name."""
    sheet, characteristic = question.target.sheet, question.characteristic
    if question.target.max_health is None and characteristic not in sheet.characteristics:
        yield None, None
    else:
        moment = Moment(kind="resisting", subject=question.target.id)
        helps = modifiers(now, moment, lambda it: (it.kind, it.on) == ("resistance", characteristic))
        score = sheet.score(characteristic) + sum(it.amount for it, _ in helps)
        yield score, score < question.value


@POTENCIES.answers(CardRows)
def _scores(_: Situation, question: CardRows) -> Iterator[CardRow]:
    one, sheet = question.who, question.who.sheet
    if one.max_health is not None or sheet.characteristics:
        scores = joined((line(dim(name[0].upper()), f"{sheet.score(name)}") for name in CHARACTERISTICS), " ")
        strengths = "/".join(str(sheet.highest - below) for below in BELOW_HIGHEST.values())
        yield CardRow(
            "scores", joined([scores, figure("potency", strengths) if one.side == "heroes" else None])
        )


def _correct(name: Characteristic, decision: Decision, one: Combatant, text: str) -> None:
    score = number(text, one.sheet.score(name), least=-limits.NUMBER)
    rewrite(decision, one, f"{name} {score}", characteristics={**one.sheet.characteristics, name: score})


for _name in CHARACTERISTICS:
    POTENCIES.declare(Setting(_name, partial(_correct, _name)))


@POTENCIES.says(PotencyJudged)
def _potency_judged(step: Step, event: PotencyJudged) -> Line:
    one = step.after.combatants[event.who]
    whose = f"the {one.name}" if one.side == "foes" and one.name.isalpha() else one.name
    clause = f"if {whose}'s {event.characteristic.title()} is less than {event.value}"
    verdict = Span("ask the player", "warn")
    if event.landed is not None:
        outcome = ("resisted", "lands") if event.effect else ("no", "yes")
        verdict = Span(f"it is {event.score}, {outcome[event.landed]}", "bad" if event.landed else "good")
    return line(clause, event.effect and f", {event.effect}", ": ", verdict)

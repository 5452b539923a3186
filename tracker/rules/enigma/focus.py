"""Focus: one power at a time, tested by damage and lost with consciousness."""

from collections.abc import Iterator

from tracker.model.ability import Ability
from tracker.model.commands import Focus
from tracker.model.events import CheckRolled, Damaged, EffectApplied, StandingChanged
from tracker.model.state import State
from tracker.model.terms import HELPLESS
from tracker.rules.core.abilities import refuse_if_barred
from tracker.rules.core.health import present
from tracker.rules.core.owed import owe
from tracker.rules.core.sustain import release, sustain
from tracker.rules.engine import Fight, Mechanic
from tracker.rules.signals import Answered, Attempt, Obstacles

FOCUS = Mechanic("Focus")


def _lose(fight: Fight, who: int, why: str) -> None:
    if focus := fight[who].focus:
        release(fight, who, focus, why, lost=True)


def _start(fight: Fight, who: int, power: Ability) -> None:
    if old := fight[who].focus:
        release(fight, who, old, f"swapped for {power.name}")
    sustain(fight, who, power, "focus")


@FOCUS.on(Obstacles)
def _not_in_mortal_peril(_: State, question: Obstacles) -> Iterator[str]:
    if question.ability.focus and question.who.standing == "mortal_peril":
        yield f"{question.who.name} is in Mortal Peril, and cannot start a Focus."


@FOCUS.on(Attempt)
def _a_focus_power(fight: Fight, attempt: Attempt) -> None:
    if attempt.ability.focus:
        _start(fight, attempt.user.id, attempt.ability)


@FOCUS.on(Focus)
def _a_power_that_is_not_on_the_sheet(fight: Fight, command: Focus) -> None:
    power = Ability(name=command.name, focus=True)
    present(fight, command.who)
    refuse_if_barred(fight, fight[command.who], power)
    _start(fight, command.who, power)


@FOCUS.on(Damaged)
def _damage_calls_for_endure(fight: Fight, event: Damaged) -> None:
    focus = fight[event.who].focus
    if focus and event.taken and event.kind == "hit":
        against = fight.state.escalation
        owe(
            fight,
            kind="endure",
            who=event.who,
            capacity="endure",
            against=against,
            subject=focus.id,
            about=focus.name,
        )


@FOCUS.on(Answered)
def _endure_check(fight: Fight, answer: Answered) -> None:
    owed, result = answer
    if owed.kind != "endure":
        return
    assert owed.against is not None
    kept = result >= owed.against
    fight.emit(
        CheckRolled(
            who=owed.who,
            purpose="endure",
            capacity="endure",
            faces=fight[owed.who].die("endure"),
            result=result,
            against=owed.against,
            success=kept,
            about=owed.about,
        )
    )
    if not kept:
        _lose(fight, owed.who, "failed Endure")


@FOCUS.on(EffectApplied)
def _helplessness(fight: Fight, event: EffectApplied) -> None:
    if event.who is not None and event.effect.name in HELPLESS:
        _lose(fight, event.who, event.effect.name)


@FOCUS.on(StandingChanged)
def _mortal_peril(fight: Fight, event: StandingChanged) -> None:
    if event.standing == "mortal_peril":
        _lose(fight, event.who, "Mortal Peril")

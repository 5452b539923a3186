"""Focus: one power at a time, tested by damage and lost with consciousness."""

from collections.abc import Iterator

from click import argument

from tracker.engine.decision import Decision
from tracker.engine.dialog import Dialog, WhatWords
from tracker.engine.display import AbilityTags, Reads
from tracker.engine.grammar import WHO
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.abilities import refuse_if_barred
from tracker.engine.mechanics.health import present
from tracker.engine.mechanics.owed import owe
from tracker.engine.mechanics.sustain import release, sustain
from tracker.engine.rules.modifying import barred
from tracker.engine.ruleset import Situation
from tracker.engine.signals import Answered, Attempt, Dropping, Obstacle, Obstacles
from tracker.games.enigma.advantage import keeping
from tracker.model.ability import Ability
from tracker.model.base import Name
from tracker.model.combatant import Combatant
from tracker.model.commands import Command
from tracker.model.events import CheckRolled, Damaged, EffectApplied, StandingChanged
from tracker.model.lines import Span

FOCUS = Mechanic("Focus")

FOCUS.declare(Reads(ability="focus"))


class Focus(Command):
    who: int
    name: Name


def _lose(decision: Decision, who: int, why: str) -> None:
    if focus := decision[who].focus:
        release(decision, who, focus, why, lost=True)


def _start(decision: Decision, who: int, power: Ability) -> None:
    if old := decision[who].focus:
        release(decision, who, old, f"swapped for {power.name}")
    sustain(decision, who, power, "focus")


@FOCUS.answers(Obstacles)
def _not_in_mortal_peril(_: Situation, question: Obstacles) -> Iterator[Obstacle]:
    if question.ability.focus and question.who.standing == "mortal_peril":
        yield Obstacle("Mortal Peril", f"{question.who.name} is in Mortal Peril, and cannot start a Focus.")


@FOCUS.on(Attempt)
def _a_focus_power(decision: Decision, attempt: Attempt) -> None:
    if attempt.ability.focus:
        _start(decision, attempt.user.id, attempt.ability)


@FOCUS.on(Focus)
def _a_power_that_is_not_on_the_sheet(decision: Decision, command: Focus) -> None:
    power = Ability(name=command.name, focus=True)
    present(decision, command.who)
    refuse_if_barred(decision, decision[command.who], power)
    _start(decision, command.who, power)


@FOCUS.on(Damaged)
def _damage_calls_for_endure(decision: Decision, event: Damaged) -> None:
    focus = decision[event.who].focus
    if focus and event.taken and event.kind == "hit":
        against = decision.state.escalation
        owe(
            decision,
            kind="endure",
            who=event.who,
            capacity="endure",
            keep=keeping(decision, event.who, "endure"),
            against=against,
            subject=focus.id,
            about=focus.name,
        )


@FOCUS.on(Answered)
def _endure_check(decision: Decision, answer: Answered) -> None:
    owed, result = answer
    if owed.kind != "endure":
        return
    assert owed.against is not None
    kept = result >= owed.against
    decision.emit(
        CheckRolled(
            who=owed.who,
            purpose="endure",
            capacity="endure",
            faces=decision[owed.who].die("endure"),
            result=result,
            against=owed.against,
            success=kept,
            about=owed.about,
        )
    )
    if not kept:
        _lose(decision, owed.who, "failed Endure")


@FOCUS.on(EffectApplied)
def _helplessness(decision: Decision, event: EffectApplied) -> None:
    if (
        event.who is not None
        and decision[event.who].focus
        and barred(decision, decision[event.who], "cannot act")
    ):
        _lose(decision, event.who, event.effect.name)


@FOCUS.on(StandingChanged)
def _mortal_peril(decision: Decision, event: StandingChanged) -> None:
    if event.standing == "mortal_peril":
        _lose(decision, event.who, "Mortal Peril")


@FOCUS.on(Dropping)
def _only_on_its_users_turn(decision: Decision, signal: Dropping) -> None:
    if signal.held.kind == "focus" and decision.state.in_combat and decision.state.active != signal.who:
        decision.refuse("own turn", f"{decision[signal.who].name} can drop a Focus only on their own turn.")


@FOCUS.answers(AbilityTags)
def _tag(_: Situation, question: AbilityTags) -> Iterator[Span]:
    if question.ability.focus:
        yield Span("focus", "focus")


@FOCUS.verb("focus")
@argument("who", type=WHO)
@argument("name", nargs=-1, required=True, metavar="NAME")
def _focus_verb(who: int, name: tuple[str, ...]) -> Command:
    """Start a Focus on a power that is not on the sheet."""
    return Focus(who=who, name=" ".join(name))


@FOCUS.menu_entry("focus", "space", "start another")
def _focus_key(now: Situation, cursor: Combatant) -> Dialog:
    return WhatWords(f"{cursor.name} focuses on", lambda name: Focus(who=cursor.id, name=name))

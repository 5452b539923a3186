"""Powers that last for minutes."""

from collections.abc import Iterator

from tracker.engine.decision import Decision
from tracker.engine.display import AbilityTags, Reads
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.sustain import Expiry, release, sustain
from tracker.engine.ruleset import Situation
from tracker.engine.signals import Attempt
from tracker.model.events import FightEnded, Rested, TurnStarted
from tracker.model.lines import Span, dim

TIMED_POWERS = Mechanic("timed powers")
ROUNDS_A_MINUTE = 10

TIMED_POWERS.declare(Reads(ability="minutes"))


@TIMED_POWERS.answers(Expiry)
def _runs_out_at(now: Situation, question: Expiry) -> Iterator[int]:
    if question.ability.minutes:
        yield now.state.clock + question.ability.minutes * ROUNDS_A_MINUTE


@TIMED_POWERS.answers(AbilityTags)
def _tag(_: Situation, question: AbilityTags) -> Iterator[Span]:
    if question.ability.minutes:
        yield dim(f"{question.ability.minutes} min")


@TIMED_POWERS.on(Attempt)
def _start_the_clock(decision: Decision, attempt: Attempt) -> None:
    ability = attempt.ability
    if ability.minutes and not (ability.focus or ability.persistent):
        if earlier := attempt.user.running(ability.name):
            release(decision, attempt.user.id, earlier, "used again")
        sustain(decision, attempt.user.id, ability, "timed")


@TIMED_POWERS.on(TurnStarted)
def _time_runs_out(decision: Decision, event: TurnStarted) -> None:
    for held in decision[event.who].sustained:
        if held.expires is not None and decision.state.clock >= held.expires:
            release(decision, event.who, held, "its time is up")


@TIMED_POWERS.on(Rested)
def _time_passes(decision: Decision, _: Rested) -> None:
    for one in decision.state.combatants.values():
        for held in one.sustained:
            if held.expires is not None:
                release(decision, one.id, held, "its time is up")


@TIMED_POWERS.on(FightEnded)
def _timed_powers_end_with_their_effects(decision: Decision, _: FightEnded) -> None:
    for one in decision.state.combatants.values():
        for held in one.sustained:
            if held.kind == "timed":
                release(decision, one.id, held, "the fight is over")

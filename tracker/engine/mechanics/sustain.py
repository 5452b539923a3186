"""Abilities that keep running, and the effects they hold: a Focus, a persistent ability, a timed power."""

from typing import Literal

from tracker.engine.decision import Decision
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.conditions import end_everywhere
from tracker.engine.mechanics.owed import void
from tracker.engine.mechanics.roster import Leaving
from tracker.engine.signals import Attempt
from tracker.model.ability import Ability
from tracker.model.combatant import Combatant, Sustained
from tracker.model.commands import Break, Drop
from tracker.model.errors import TrackerError
from tracker.model.events import (
    FightEnded,
    Rested,
    StandingChanged,
    SustainEnded,
    SustainStarted,
    TurnStarted,
)
from tracker.model.words import find, fold

SUSTAIN = Mechanic("sustained abilities")

ROUNDS_A_MINUTE = 10


def running(one: Combatant, name: str) -> Sustained | None:
    return next((held for held in reversed(one.sustained) if fold(held.name) == fold(name)), None)


def sustain(
    decision: Decision, who: int, ability: Ability, kind: Literal["focus", "persistent", "timed"]
) -> None:
    state = decision.state
    held = Sustained(
        id=decision.new_id(f"sustained {who} {ability.name}"),
        name=ability.name,
        kind=kind,
        upkeep=ability.persistent or 0,
        expires=state.clock + ability.minutes * ROUNDS_A_MINUTE if ability.minutes else None,
    )
    decision.emit(SustainStarted(who=who, sustained=held))


def release(decision: Decision, who: int, held: Sustained, why: str, lost: bool = False) -> None:
    if held in decision[who].sustained:
        decision.emit(SustainEnded(who=who, sustained=held, why=why, lost=lost))


def _chosen(decision: Decision, one: Combatant, name: str | None) -> Sustained:
    if not one.sustained:
        raise TrackerError(f"{one.name} has no Focus, and sustains nothing else.")
    if name:
        return find(name, one.sustained, "sustained ability", lambda held: held.name)
    meant = decision.means((one.focus or one.sustained[-1]).id)
    for held in one.sustained:
        if held.id == meant:
            return held
    raise TrackerError(f"{one.name} no longer sustains that.")


@SUSTAIN.on(Attempt)
def _start_the_clock(decision: Decision, attempt: Attempt) -> None:
    ability = attempt.ability
    if ability.minutes and not (ability.focus or ability.persistent):
        if earlier := running(attempt.user, ability.name):
            release(decision, attempt.user.id, earlier, "used again")
        sustain(decision, attempt.user.id, ability, "timed")


@SUSTAIN.on(Drop)
def _drop(decision: Decision, command: Drop) -> None:
    one = decision[command.who]
    held = _chosen(decision, one, command.name)
    if held.kind == "focus" and decision.state.in_combat and decision.state.active != one.id:
        decision.refuse("own turn", f"{one.name} can drop a Focus only on their own turn.")
    release(decision, one.id, held, "dropped")


@SUSTAIN.on(Break)
def _break(decision: Decision, command: Break) -> None:
    held = _chosen(decision, decision[command.who], None)
    release(decision, command.who, held, command.reason or "the GM's word", lost=True)


@SUSTAIN.on(SustainEnded)
def _what_it_held_ends(decision: Decision, event: SustainEnded) -> None:
    held = event.sustained
    end_everywhere(decision, lambda effect: effect.held_by == held.id, f"{held.name} ended")
    void(decision, lambda owed: owed.kind == "endure" and owed.subject == held.id)


@SUSTAIN.on(TurnStarted)
def _time_runs_out(decision: Decision, event: TurnStarted) -> None:
    for held in decision[event.who].sustained:
        if held.expires is not None and decision.state.clock >= held.expires:
            release(decision, event.who, held, "its time is up")


@SUSTAIN.on(Rested)
def _time_passes(decision: Decision, _: Rested) -> None:
    for one in decision.state.combatants.values():
        for held in one.sustained:
            if held.expires is not None:
                release(decision, one.id, held, "its time is up")


@SUSTAIN.on(FightEnded)
def _timed_powers_end_with_their_effects(decision: Decision, _: FightEnded) -> None:
    for one in decision.state.combatants.values():
        for held in one.sustained:
            if held.kind == "timed":
                release(decision, one.id, held, "the fight is over")


@SUSTAIN.on(Leaving, StandingChanged)
def _the_gone_sustain_nothing(decision: Decision, message: Leaving | StandingChanged) -> None:
    died = isinstance(message, StandingChanged) and message.standing == "dead"
    if died or isinstance(message, Leaving):
        for held in decision[message.who].sustained:
            release(decision, message.who, held, "dead" if died else "gone", lost=died)

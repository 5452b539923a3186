"""Abilities that keep running, and the effects they hold: a Focus, a persistent ability, a timed power."""

from typing import Literal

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
from tracker.rules.core.conditions import end_everywhere
from tracker.rules.core.owed import void
from tracker.rules.core.roster import Leaving
from tracker.rules.engine import Fight, Mechanic
from tracker.rules.signals import Attempt

SUSTAIN = Mechanic("sustained abilities")

ROUNDS_A_MINUTE = 10


def running(one: Combatant, name: str) -> Sustained | None:
    return next((held for held in reversed(one.sustained) if fold(held.name) == fold(name)), None)


def sustain(fight: Fight, who: int, ability: Ability, kind: Literal["focus", "persistent", "timed"]) -> None:
    state = fight.state
    held = Sustained(
        id=state.next_id,
        name=ability.name,
        kind=kind,
        upkeep=ability.persistent or 0,
        expires=state.clock + ability.minutes * ROUNDS_A_MINUTE if ability.minutes else None,
    )
    fight.emit(SustainStarted(who=who, sustained=held))


def release(fight: Fight, who: int, held: Sustained, why: str, lost: bool = False) -> None:
    if held in fight[who].sustained:
        fight.emit(SustainEnded(who=who, sustained=held, why=why, lost=lost))


def _chosen(one: Combatant, name: str | None) -> Sustained:
    if not one.sustained:
        raise TrackerError(f"{one.name} has no Focus, and sustains nothing else.")
    if name:
        return find(name, one.sustained, "sustained ability", lambda held: held.name)
    return one.focus or one.sustained[-1]


@SUSTAIN.on(Attempt)
def _start_the_clock(fight: Fight, attempt: Attempt) -> None:
    ability = attempt.ability
    if ability.minutes and not (ability.focus or ability.persistent):
        if earlier := running(attempt.user, ability.name):
            release(fight, attempt.user.id, earlier, "used again")
        sustain(fight, attempt.user.id, ability, "timed")


@SUSTAIN.on(Drop)
def _drop(fight: Fight, command: Drop) -> None:
    one = fight[command.who]
    held = _chosen(one, command.name)
    if held.kind == "focus" and fight.state.in_combat and fight.state.active != one.id:
        fight.refuse(f"{one.name} can drop a Focus only on their own turn.")
    release(fight, one.id, held, "dropped")


@SUSTAIN.on(Break)
def _break(fight: Fight, command: Break) -> None:
    held = _chosen(fight[command.who], None)
    release(fight, command.who, held, command.reason or "the GM's word", lost=True)


@SUSTAIN.on(SustainEnded)
def _what_it_held_ends(fight: Fight, event: SustainEnded) -> None:
    held = event.sustained
    end_everywhere(fight, lambda effect: effect.held_by == held.id, f"{held.name} ended")
    void(fight, lambda owed: owed.kind == "endure" and owed.subject == held.id)


@SUSTAIN.on(TurnStarted)
def _time_runs_out(fight: Fight, event: TurnStarted) -> None:
    for held in fight[event.who].sustained:
        if held.expires is not None and fight.state.clock >= held.expires:
            release(fight, event.who, held, "its time is up")


@SUSTAIN.on(Rested)
def _time_passes(fight: Fight, _: Rested) -> None:
    for one in fight.state.combatants.values():
        for held in one.sustained:
            if held.expires is not None:
                release(fight, one.id, held, "its time is up")


@SUSTAIN.on(FightEnded)
def _timed_powers_end_with_their_effects(fight: Fight, _: FightEnded) -> None:
    for one in fight.state.combatants.values():
        for held in one.sustained:
            if held.kind == "timed":
                release(fight, one.id, held, "the fight is over")


@SUSTAIN.on(Leaving, StandingChanged)
def _the_gone_sustain_nothing(fight: Fight, message: Leaving | StandingChanged) -> None:
    died = isinstance(message, StandingChanged) and message.standing == "dead"
    if died or isinstance(message, Leaving):
        for held in fight[message.who].sustained:
            release(fight, message.who, held, "dead" if died else "gone", lost=died)

"""The queue of owed rolls. The mechanic that calls for a roll also reads its result."""

from collections.abc import Callable
from typing import Any

from tracker.engine.decision import Decision
from tracker.engine.mechanic import Mechanic
from tracker.engine.signals import Answered, Leaving
from tracker.model.commands import Roll, Skip
from tracker.model.dice import Purpose, Throw, formula
from tracker.model.errors import StaleAnswer, TrackerError
from tracker.model.events import FightEnded, RollOwed, RollSettled, StandingChanged
from tracker.model.owed import Impact, Owed
from tracker.model.sheet import Sheet
from tracker.model.state import State

OWED_ROLLS = Mechanic("owed rolls")


def owe(decision: Decision, strike: Impact | None = None, **details: Any) -> None:
    if strike and (source := decision.state.get(strike.source)):
        strike = strike.but(user=Sheet(name=source.name, characteristics=source.sheet.characteristics))
    owed = Owed(id=0, strike=strike, **details)
    purpose = f"roll {owed.kind} {owed.who} {owed.subject} {strike.id if strike else ''}"
    decision.emit(RollOwed(owed=owed.but(id=decision.new_id(purpose))))


def void(decision: Decision, moot: Callable[[Owed], bool]) -> None:
    for owed in filter(moot, decision.state.owed):
        decision.emit(RollSettled(id=owed.id, how="void"))


def throw_of(state: State, owed: Owed) -> Throw:
    if owed.capacity:
        return Throw(1 if owed.keep == "sum" else 2, state.combatants[owed.who].die(owed.capacity), owed.keep)
    throw = formula(owed.dice).throw
    assert throw, "only dice are owed"
    return throw


def _first(decision: Decision) -> Owed:
    queue = {owed.id: owed for owed in decision.state.owed}
    if (meant := decision.means(next(iter(queue), None))) is None or meant not in queue:
        raise StaleAnswer("That roll is no longer owed." if meant else "No roll is owed.")
    return queue[meant]


@OWED_ROLLS.on(Roll)
def _roll(decision: Decision, command: Roll) -> None:
    owed = _first(decision)
    try:
        result = decision.roll(throw_of(decision.state, owed), Purpose("owed"), command.result)
    except TrackerError as misfit:
        raise StaleAnswer(str(misfit)) from misfit
    decision.emit(RollSettled(id=owed.id, how="rolled"))
    decision.tell(Answered(owed, result))


@OWED_ROLLS.on(Skip)
def _skip(decision: Decision, _: Skip) -> None:
    decision.emit(RollSettled(id=_first(decision).id, how="waived"))


@OWED_ROLLS.on(Leaving, StandingChanged)
def _the_gone_owe_nothing(decision: Decision, message: Leaving | StandingChanged) -> None:
    if isinstance(message, Leaving) or message.standing == "dead":
        void(decision, lambda owed: owed.who == message.who)


@OWED_ROLLS.on(FightEnded)
def _the_fight_is_over(decision: Decision, _: FightEnded) -> None:
    void(decision, lambda _: True)

"""The queue of owed rolls. The mechanic that calls for a roll also reads its result."""

from collections.abc import Callable
from typing import Any

from tracker.model.commands import Roll, Skip
from tracker.model.dice import Throw, formula
from tracker.model.errors import TrackerError
from tracker.model.events import FightEnded, RollOwed, RollSettled, StandingChanged
from tracker.model.owed import Owed, Strike
from tracker.model.sheet import Sheet
from tracker.model.state import State
from tracker.rules.core.roster import Leaving
from tracker.rules.engine import Fight, Mechanic
from tracker.rules.signals import Answered

OWED_ROLLS = Mechanic("owed rolls")


def owe(fight: Fight, strike: Strike | None = None, **details: Any) -> None:
    if strike and (source := fight.state.get(strike.source)):
        strike = strike.but(user=Sheet(name=source.name, characteristics=source.sheet.characteristics))
    fight.emit(RollOwed(owed=Owed(id=fight.state.next_id, strike=strike, **details)))


def void(fight: Fight, moot: Callable[[Owed], bool]) -> None:
    for owed in filter(moot, fight.state.owed):
        fight.emit(RollSettled(id=owed.id, how="void"))


def throw_of(state: State, owed: Owed) -> Throw:
    if owed.capacity:
        return Throw(1 if owed.keep == "sum" else 2, state.combatants[owed.who].die(owed.capacity), owed.keep)
    throw = formula(owed.dice).throw
    assert throw, "only dice are owed"
    return throw


def _first(fight: Fight) -> Owed:
    if not fight.state.owed:
        raise TrackerError("No roll is owed.")
    return fight.state.owed[0]


@OWED_ROLLS.on(Roll)
def _roll(fight: Fight, command: Roll) -> None:
    owed = _first(fight)
    result = fight.roll(throw_of(fight.state, owed), "owed", command.result)
    fight.emit(RollSettled(id=owed.id, how="rolled"))
    fight.tell(Answered(owed, result))


@OWED_ROLLS.on(Skip)
def _skip(fight: Fight, _: Skip) -> None:
    fight.emit(RollSettled(id=_first(fight).id, how="waived"))


@OWED_ROLLS.on(Leaving, StandingChanged)
def _the_gone_owe_nothing(fight: Fight, message: Leaving | StandingChanged) -> None:
    if isinstance(message, Leaving) or message.standing == "dead":
        void(fight, lambda owed: owed.who == message.who)


@OWED_ROLLS.on(FightEnded)
def _the_fight_is_over(fight: Fight, _: FightEnded) -> None:
    void(fight, lambda _: True)

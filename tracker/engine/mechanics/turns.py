"""Fights, rounds and turns. Who goes next is the business of the ruleset's turn order."""

from collections import Counter
from typing import NamedTuple

from tracker.engine.decision import Decision, Settling
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.rating import award
from tracker.engine.once import use_up, used
from tracker.engine.signals import Happened, Mustered
from tracker.model.combatant import Combatant
from tracker.model.commands import Done, End, Move, Next, Pass, Start
from tracker.model.errors import Remedy, TrackerError
from tracker.model.events import (
    Counted,
    Event,
    FightEnded,
    FightStarted,
    Flagged,
    Ordered,
    RoundStarted,
    TurnEnded,
    TurnsPassed,
    TurnStarted,
)
from tracker.model.offers import Moment
from tracker.model.state import State
from tracker.model.terms import Side

TURNS = Mechanic("turns")

_PAUSE = "pause"


class Advancing(NamedTuple):
    """The turn order is to start the next turn: that of `wanted`, if the GM named one."""

    wanted: int | None


def slots(combatants: list[Combatant]) -> list[int]:
    """Everyone's first turn, then the second turns of those who have them, and so on."""
    there = [one for one in combatants if one.is_creature and not one.waiting]
    most = max((one.turns for one in there), default=0)
    return [one.id for nth in range(most) for one in there if nth < one.turns]


def turns_left(state: State, one: Combatant) -> int:
    return max(0, one.turns - state.acted.get(one.id, 0)) if one.takes_turns else 0


def paused_after(state: State, who: int) -> bool:
    """Whether, in a fixed order, its last turn was ended without another being started."""
    return used(state, who, _PAUSE, "own turn")


def foes_remain(state: State) -> bool:
    foes = (one for one in state.combatants.values() if one.side == "foes" and one.is_creature)
    return any(not (foe.dead or foe.knocked_out) for foe in foes)


def _then_settle(decision: Decision, event: Event) -> None:
    decision.emit(event)
    decision.tell(Settling())


def start_round(decision: Decision) -> None:
    decision.tell(Happened(Moment(kind="round end")))
    decision.tell(Settling())
    _then_settle(decision, RoundStarted(round=decision.state.round + 1))


def start_turn(decision: Decision, who: int) -> None:
    _then_settle(decision, TurnStarted(who=who))


def between_fights(decision: Decision, what: str) -> None:
    if decision.state.in_combat:
        decision.refuse("between fights", f"{what} comes between fights: end this one first.")


def in_combat(decision: Decision) -> None:
    if not decision.state.in_combat:
        raise TrackerError("No fight is under way: start one first.")


def _nothing_owed(decision: Decision) -> None:
    if (owed := decision.state.owed) and not decision.replaying:
        decision.refuse(
            "roll owed",
            f"{decision[owed[0].who].name} still owes a roll ({owed[0].kind}).",
            Remedy("waives it", '"skip"', "waive"),
        )


def _wholly_surprised(state: State, side: Side) -> bool:
    there = [one for one in state.side(side) if one.takes_turns]
    return bool(there) and all(one.has("surprised") for one in there)


@TURNS.on(Start)
def _start(decision: Decision, command: Start) -> None:
    state = decision.state
    if state.in_combat:
        raise TrackerError("The fight is already under way.")
    if not foes_remain(state):
        decision.refuse("no foe", "A fight needs a foe: add or load one first.")
    ambushed = _wholly_surprised(state, "heroes") and not _wholly_surprised(state, "foes")
    decision.emit(FightStarted(first=command.first or ("foes" if ambushed else "heroes")))
    _then_settle(decision, Ordered(order=tuple(decision.rules.order.deal(decision.state))))
    _then_settle(decision, RoundStarted(round=1))
    if not decision.rules.order.free and decision.rules.order.on_offer(decision.state):
        decision.tell(Advancing(None))


@TURNS.on(End)
def _end(decision: Decision, command: End) -> None:
    in_combat(decision)
    _nothing_owed(decision)
    if command.lost and command.victories:
        raise TrackerError("A lost fight gives no Victories.")
    earned = 0 if command.lost else award(decision) if command.victories is None else command.victories
    decision.emit(FightEnded(victories=earned, lost=command.lost))


@TURNS.on(Done)
def _done(decision: Decision, command: Done) -> None:
    in_combat(decision)
    if decision.state.active is None:
        raise TrackerError("It is nobody's turn.")
    if command.meant not in (None, decision.state.active):
        raise TrackerError(f"It is not {decision[command.meant or 0].name}'s turn.")
    _nothing_owed(decision)
    who = decision.state.active
    decision.emit(TurnEnded(who=who))
    if not decision.rules.order.free:
        use_up(decision, who, _PAUSE, "own turn")


@TURNS.on(Next)
def _next(decision: Decision, command: Next) -> None:
    in_combat(decision)
    _nothing_owed(decision)
    if command.who is not None and not (one := decision[command.who]).takes_turns:
        if not one.is_creature:
            raise TrackerError(f"{one.name} is an object, and takes no turn. Its abilities work at any time.")
        why = "has not arrived yet" if one.waiting else "is out of the fight"
        decision.refuse("takes no turns", f"{one.name} {why}.")
        if one.waiting:
            decision.emit(Flagged(who=one.id, flag="waiting", on=False))
    if decision.state.active is not None:
        _then_settle(decision, TurnEnded(who=decision.state.active))
    if command.who is not None or any(one.takes_turns for one in decision.state.combatants.values()):
        decision.tell(Advancing(command.who))
        if not foes_remain(decision.state):
            decision.note("No foe is left: end the fight when you are ready.")
    elif any(one.takes_turns for one in decision.before.combatants.values()):
        decision.warn("Nobody is left standing.")
    else:
        raise TrackerError("Nobody is left standing: end the fight, or bring someone in.")


@TURNS.on(Pass)
def _pass(decision: Decision, command: Pass) -> None:
    in_combat(decision)
    if not turns_left(decision.state, decision[command.who]):
        raise TrackerError(f"{decision[command.who].name} has no turn left in this round.")
    decision.emit(TurnsPassed(over=(command.who,)))


@TURNS.on(Move)
def _move(decision: Decision, command: Move) -> None:
    """In a fight, through the turn order; before one, among its own side."""
    state, one = decision.state, decision[command.who]
    order = list(state.order) if state.in_combat else [other.id for other in state.side(one.side)]
    if one.id not in order:
        raise TrackerError(f"{one.name} has no place in the order yet.")
    place = order.index(one.id)
    order.insert(max(0, place + command.by), order.pop(place))
    if order.index(one.id) == place:
        raise TrackerError(f"{one.name} cannot move any further that way.")
    others = [] if state.in_combat else [who for who in state.combatants if decision[who].side != one.side]
    decision.emit(Ordered(order=(*order, *others) if one.side == "heroes" else (*others, *order)))


@TURNS.on(Mustered, Flagged, Counted)
def _latecomers_go_last(decision: Decision, message: Mustered | Flagged | Counted) -> None:
    state = decision.state
    if not state.in_combat or (isinstance(message, Counted) and message.counter != "turns"):
        return
    wanted = slots(list(state.combatants.values()))
    unplaced = Counter(wanted)
    order = []
    for who in (*state.order, *wanted):
        if unplaced[who]:
            unplaced[who] -= 1
            order.append(who)
    if tuple(order) != state.order:
        decision.emit(Ordered(order=tuple(order)))

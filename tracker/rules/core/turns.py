"""Fights, rounds and turns. Who goes next is the business of the ruleset's turn order."""

from collections import Counter

from tracker.model.combatant import Combatant
from tracker.model.commands import Done, End, Move, Next, Pass, Start
from tracker.model.errors import TrackerError
from tracker.model.events import (
    Counted,
    FightEnded,
    FightStarted,
    Flagged,
    Ordered,
    RoundStarted,
    TurnEnded,
    TurnsPassed,
    TurnStarted,
)
from tracker.model.state import State
from tracker.model.terms import Side
from tracker.rules.core.roster import Mustered
from tracker.rules.engine import Fight, Mechanic

TURNS = Mechanic("turns")


def slots(combatants: list[Combatant]) -> list[int]:
    """Everyone's first turn, then the second turns of those who have them, and so on."""
    most = max((one.turns for one in combatants), default=0)
    return [one.id for nth in range(most) for one in combatants if nth < one.turns and not one.waiting]


def turns_left(state: State, one: Combatant) -> int:
    return max(0, one.turns - state.acted.get(one.id, 0)) if one.takes_turns else 0


def foes_remain(state: State) -> bool:
    return any(one.side == "foes" and not (one.dead or one.knocked_out) for one in state.combatants.values())


def start_round(fight: Fight) -> None:
    fight.emit(RoundStarted(round=fight.state.round + 1))


def start_turn(fight: Fight, who: int) -> None:
    fight.emit(TurnStarted(who=who))


def between_fights(fight: Fight, what: str) -> None:
    if fight.state.in_combat:
        fight.refuse(f"{what} comes between fights: end this one first.")


def in_combat(fight: Fight) -> None:
    if not fight.state.in_combat:
        raise TrackerError("No fight is under way: start one first.")


def _nothing_owed(fight: Fight) -> None:
    if owed := fight.state.owed:
        fight.refuse(
            f"{fight[owed[0].who].name} still owes a roll ({owed[0].kind}): roll it, or waive it with skip."
        )


def _wholly_surprised(state: State, side: Side) -> bool:
    there = [one for one in state.side(side) if one.takes_turns]
    return bool(there) and all(one.has("surprised") for one in there)


@TURNS.on(Start)
def _start(fight: Fight, command: Start) -> None:
    state = fight.state
    if state.in_combat:
        raise TrackerError("The fight is already under way.")
    if not foes_remain(state):
        fight.refuse("A fight needs a foe: add or load one first.")
    ambushed = _wholly_surprised(state, "heroes") and not _wholly_surprised(state, "foes")
    fight.emit(FightStarted(first=command.first or ("foes" if ambushed else "heroes")))
    fight.emit(Ordered(order=tuple(fight.rules.order.deal(fight.state))))
    fight.emit(RoundStarted(round=1))
    if not fight.rules.order.free and fight.rules.order.on_offer(fight.state):
        fight.rules.order.advance(fight, None)


@TURNS.on(End)
def _end(fight: Fight, command: End) -> None:
    in_combat(fight)
    _nothing_owed(fight)
    fight.emit(FightEnded(victories=command.victories))


@TURNS.on(Done)
def _done(fight: Fight, _: Done) -> None:
    in_combat(fight)
    if fight.state.active is None:
        raise TrackerError("It is nobody's turn.")
    _nothing_owed(fight)
    fight.emit(TurnEnded(who=fight.state.active))


@TURNS.on(Next)
def _next(fight: Fight, command: Next) -> None:
    in_combat(fight)
    _nothing_owed(fight)
    if command.who is not None and not (one := fight[command.who]).takes_turns:
        why = "has not arrived yet" if one.waiting else "is out of the fight"
        fight.refuse(f"{one.name} {why}.")
        if one.waiting:
            fight.emit(Flagged(who=one.id, flag="waiting", on=False))
    if fight.state.active is not None:
        fight.emit(TurnEnded(who=fight.state.active))
    if command.who is not None or any(one.takes_turns for one in fight.state.combatants.values()):
        fight.rules.order.advance(fight, command.who)
        if not foes_remain(fight.state):
            fight.note("No foe is left: end the fight when you are ready.")
    elif any(one.takes_turns for one in fight.before.combatants.values()):
        fight.warn("Nobody is left standing.")
    else:
        raise TrackerError("Nobody is left standing: end the fight, or bring someone in.")


@TURNS.on(Pass)
def _pass(fight: Fight, command: Pass) -> None:
    in_combat(fight)
    if not turns_left(fight.state, fight[command.who]):
        raise TrackerError(f"{fight[command.who].name} has no turn left in this round.")
    fight.emit(TurnsPassed(over=(command.who,)))


@TURNS.on(Move)
def _move(fight: Fight, command: Move) -> None:
    """In a fight, through the turn order; before one, among its own side."""
    state, one = fight.state, fight[command.who]
    order = list(state.order) if state.in_combat else [other.id for other in state.side(one.side)]
    if one.id not in order:
        raise TrackerError(f"{one.name} has no place in the order yet.")
    place = order.index(one.id)
    order.insert(max(0, place + command.by), order.pop(place))
    if order.index(one.id) == place:
        raise TrackerError(f"{one.name} cannot move any further that way.")
    others = [] if state.in_combat else [who for who in state.combatants if fight[who].side != one.side]
    fight.emit(Ordered(order=(*order, *others) if one.side == "heroes" else (*others, *order)))


@TURNS.on(Mustered, Flagged, Counted)
def _latecomers_go_last(fight: Fight, message: Mustered | Flagged | Counted) -> None:
    state = fight.state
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
        fight.emit(Ordered(order=tuple(order)))

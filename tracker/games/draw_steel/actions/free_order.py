"""The free order: the sides alternate, each choosing who acts, and a group takes its turns together."""

from functools import partial

from click import option

from tracker.engine.decision import Decision
from tracker.engine.dialog import Dialog, WhatNumber
from tracker.engine.grammar import NUMBER
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.turns import Advancing, start_round, start_turn, turns_left
from tracker.engine.rules.modifying import beyond_doubt
from tracker.engine.ruleset import Situation, TurnOrder
from tracker.games.draw_steel.actions.cutting_in import GOES_NEXT
from tracker.games.draw_steel.actions.shared_turn import acts_with, sits_out
from tracker.model.combatant import Combatant
from tracker.model.commands import Command
from tracker.model.dice import Purpose, Throw
from tracker.model.errors import Remedy
from tracker.model.events import TurnsPassed
from tracker.model.lines import Span, line
from tracker.model.remembering import by_identity
from tracker.model.state import State, Turn
from tracker.model.terms import other_side
from tracker.model.words import listed

FIRST_SIDE = Mechanic("roll for the first side")
_PLAYERS_PICK = 6


class Initiative(Command):
    roll: int | None = None


def _deal(state: State) -> list[int]:
    everyone = state.side("heroes") + state.side("foes")
    return [one.id for one in everyone if one.is_creature and not one.waiting for _ in range(one.turns)]


def _acts_unseen(state: State, one: Combatant) -> bool:
    return one.hidden and all(
        it.hidden or not it.takes_turns or sits_out(state, it, one) for it in state.servants(one)
    )


def _yet_to_act(state: State) -> list[Combatant]:
    """The hidden last: unless the GM chooses one sooner, the sides seem to alternate without them."""
    everyone = (state.combatants[who] for who in dict.fromkeys(state.order))
    own_turns = (one for one in everyone if turns_left(state, one) and not acts_with(state, one))
    return sorted(own_turns, key=partial(_acts_unseen, state))


def _offer(state: State, ready: list[Combatant]) -> list[Combatant]:
    """Those whom a feature lets go next, and then those whose turn it would be."""
    first = [one for one in ready if one.has(GOES_NEXT)]
    return _ahead_of(first, _in_turn(state, ready))


def _ahead_of(first: list[Combatant], rest: list[Combatant]) -> list[Combatant]:
    return list({one.id: one for one in first + rest}.values()) if first else rest


def _in_turn(state: State, ready: list[Combatant]) -> list[Combatant]:
    """After an unseen turn, first those who would have been next without it."""
    last = state.last_turn
    by_the_book = _after(state, last, ready)
    if last == state.last_seen_turn:
        return by_the_book
    just_now = last and last.round == state.round and last.who
    in_sight = [one for one in ready if one.id != just_now and not _acts_unseen(state, one)]
    return _ahead_of(_after(state, state.last_seen_turn, in_sight), by_the_book)


def _after(state: State, last: Turn | None, ready: list[Combatant]) -> list[Combatant]:
    side = state.first
    if last and last.round == state.round:
        ready = [one for one in ready if one.id != last.who]
        taken = state.acted.get(last.who, 1)
        group = (one for one in ready if state.group_of(one) == last.group)
        if mates := [one for one in group if state.acted.get(one.id, 0) < taken]:
            return mates
        side = other_side(last.side)
    return [one for one in ready if one.side == side] or ready


@by_identity(4)
def _on_offer(state: State) -> list[Combatant]:
    if ready := _yet_to_act(state):
        return _offer(state, ready)
    next_round = state.but(round=state.round + 1, acted={})
    return _offer(next_round, _yet_to_act(next_round))


@FIRST_SIDE.on(Advancing)
def _advance(decision: Decision, signal: Advancing) -> None:
    wanted, ready = signal.wanted, _yet_to_act(decision.state)
    if wanted is not None and (master := acts_with(decision.state, decision[wanted])):
        wanted = wanted if sits_out(decision.state, decision[wanted], master) else master.id
    offer = _offer(decision.state, ready)
    if ready and not offer:
        solo = ready[0]
        decision.refuse(
            "owed a turn",
            f"{solo.name} is owed a turn, but may not take two running.",
            Remedy("passes over it", '"skip WHO"', "skip_turn"),
        )
        if wanted in (None, solo.id):
            start_turn(decision, solo.id)
            return
        decision.emit(TurnsPassed(over=(solo.id,) * turns_left(decision.state, solo)))
        ready = _yet_to_act(decision.state)
    if not ready:
        start_round(decision)
        ready = _yet_to_act(decision.state)
    state = decision.state
    offer = offer or _offer(state, ready)  # If there was any, nothing has happened since.
    one = offer[0] if wanted is None else decision[wanted]
    if all(one.id != offered.id for offered in offer) and one.takes_turns:
        decision.refuse("not next", _why_not(state, one, offer))
    elif state.last_turn and state.last_turn.who == one.id and one.turns > 1:
        decision.warn(f"{one.name} ended the last round and opens this one.")
    start_turn(decision, one.id)


def _why_not(state: State, one: Combatant, offer: list[Combatant]) -> str:
    if not turns_left(state, one):
        return f"{one.name} has already acted this round."
    if state.last_turn and state.last_turn.who == one.id:
        return f"{one.name} may not take two turns running."
    names = [other.name for other in offer[:4]] + (["another"] if len(offer) > 4 else [])
    return f"{one.name} is not next: it goes to {listed(names, 'or')}."


FREE_ORDER = TurnOrder(free=True, deal=_deal, on_offer=_on_offer)


@FIRST_SIDE.on(Initiative)
def _who_picks(decision: Decision, command: Initiative) -> None:
    result = decision.roll(Throw(1, 10), Purpose("first side"), command.roll)
    there = (one for one in decision.state.side("heroes") if one.takes_turns)
    boons = [
        (it.amount, f" ({one.name}'s {cause})")
        for one in there
        for it, cause in beyond_doubt(decision, one, "wins initiative")
        if it.amount <= result < _PLAYERS_PICK
    ]
    least, why = min(boons, default=(_PLAYERS_PICK, ""))
    who = "The players pick" if result >= least else "The Director picks"
    decision.note(f"d10: {result}. {who} who goes first{why}.")


@FIRST_SIDE.verb("initiative")
@option("--roll", type=NUMBER)
def _initiative_verb(roll: int | None) -> Command:
    """Roll the d10 that says who picks the first side."""
    return Initiative(roll=roll)


@FIRST_SIDE.menu_entry("start", "r", "roll for who picks")
def _initiative_key(now: Situation, cursor: Combatant) -> Dialog:
    return WhatNumber(line(Span("d10 for who picks:", "strong")), "die", lambda roll: Initiative(roll=roll))

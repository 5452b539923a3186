"""Applying a recorded fact to the state. No rule and no die belongs here."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple, TypeVar

from tracker.model import events as e
from tracker.model.combatant import Combatant
from tracker.model.effects import Effect
from tracker.model.encounter import Briefing
from tracker.model.state import SHARED_TURN, State, Turn
from tracker.model.terms import OWN_COUNTERS, TABLE_COUNTERS

E = TypeVar("E")
_APPLY: dict[type, Callable[[State, Any], State]] = {}


def evolve(state: State, event: e.Event) -> State:
    """Events that only tell the story, such as a roll, leave the state as it is."""
    apply = _APPLY.get(type(event))
    return apply(state, event) if apply else state


class Step(NamedTuple):
    before: State
    event: e.Event
    after: State


def steps(state: State, events: Iterable[e.Event]) -> Iterator[Step]:
    for event in events:
        before, state = state, evolve(state, event)
        yield Step(before, event, state)


def _on(kind: type[E]) -> Callable[[Callable[[State, E], State]], None]:
    return lambda apply: _APPLY.__setitem__(kind, apply)


def _change(state: State, who: int | None, **changes: Any) -> State:
    """Change a combatant or, with none named, the table."""
    if who is None:
        return state.but(**changes)
    return state.but(combatants={**state.combatants, who: state.combatants[who].but(**changes)})


def _issued(state: State, number: int) -> State:
    return state.but(next_id=max(state.next_id, number + 1))


def _with_effects(state: State, who: int | None, effects: tuple[Effect, ...]) -> State:
    return state.but(scene=effects) if who is None else _change(state, who, effects=effects)


def _met(state: State) -> State:
    return state.but(unmet=frozenset(who for who in state.unmet if not state.in_sight(state.combatants[who])))


def _acted(state: State, turns: Iterable[int]) -> dict[int, int]:
    acted = dict(state.acted)
    for who in turns:
        acted[who] = acted.get(who, 0) + 1
    return acted


def _turn_of(state: State, one: Combatant) -> Turn:
    return Turn(one.id, one.side, state.group_of(one), state.round)


@_on(e.Joined)
def _joined(state: State, event: e.Joined) -> State:
    newcomer = event.combatant
    if not state.in_sight(newcomer):
        state = state.but(unmet=state.unmet | {newcomer.id})
    return _issued(state.but(combatants={**state.combatants, newcomer.id: newcomer}), newcomer.id)


@_on(e.Left)
def _left(state: State, event: e.Left) -> State:
    combatants = dict(state.combatants)
    gone = combatants.pop(event.who)
    unseen = (*state.left_unseen, gone.id) if gone.concealed else state.left_unseen
    if gone.id in state.unmet:
        state = state.but(unmet=state.unmet - {gone.id}, left_unmet={**state.left_unmet, gone.id: gone.name})
    order = tuple(who for who in state.order if who != event.who)
    active = None if state.active == event.who else state.active
    return state.but(combatants=combatants, order=order, active=active, left_unseen=unseen)


@_on(e.SheetChanged)
def _sheet_changed(state: State, event: e.SheetChanged) -> State:
    return _change(state, event.who, sheet=event.sheet)


@_on(e.Grouped)
def _grouped(state: State, event: e.Grouped) -> State:
    return _change(state, event.who, group=event.group, captain=event.captain)


@_on(e.Labelled)
def _labelled(state: State, event: e.Labelled) -> State:
    return _change(state, event.who, label=event.label)


@_on(e.Flagged)
def _flagged(state: State, event: e.Flagged) -> State:
    return _met(_change(state, event.who, **{event.flag: event.on}))


def _within(shares: dict[int, int], pool: int) -> dict[int, int]:
    """Unseen shares are the last of a pool to be spent."""
    left, excess = {}, max(0, sum(shares.values()) - pool)
    for who, share in shares.items():
        spent = min(max(0, share), excess)
        left[who], excess = share - spent, excess - spent
    return {who: share for who, share in left.items() if share}


def _shares_after(state: State, event: e.Counted) -> dict[int, int]:
    if event.unseen is not None:
        return {who: share for who, share in event.unseen.items() if share}
    # To the players, the pool still holds what was paid from out of sight.
    paid = sum(it.amount for it in state.unseen_payments) if event.counter == "malice" else 0
    return _within(state.unseen_shares[event.counter], event.after + paid)


@_on(e.Counted)
def _counted(state: State, event: e.Counted) -> State:
    if event.who is None and (event.unseen or event.counter in state.unseen_shares):
        state = state.but(unseen_shares={**state.unseen_shares, event.counter: _shares_after(state, event)})
    if event.counter in (TABLE_COUNTERS if event.who is None else OWN_COUNTERS):
        return _change(state, event.who, **{event.counter: event.after})
    counters = {**state.holder(event.who).counters, event.counter: event.after}
    return _change(state, event.who, counters={name: value for name, value in counters.items() if value})


@_on(e.Marked)
def _marked(state: State, event: e.Marked) -> State:
    marks = state.marks if event.who is None else state.combatants[event.who].marks
    if event.mark == SHARED_TURN and (one := state.get(event.who)) and not state.seen_acting:
        state = state.but(last_seen_turn=_turn_of(state, one)) if state.in_sight(one) else state
    return _change(state, event.who, marks={**marks, event.mark: event.value})


@_on(e.Ordered)
def _ordered(state: State, event: e.Ordered) -> State:
    combatants = {who: state.combatants[who] for who in event.order}
    return state.but(order=event.order) if state.in_combat else state.but(combatants=combatants)


@_on(e.Briefed)
def _briefed(state: State, event: e.Briefed) -> State:
    return state.but(briefing=event.briefing)


@_on(e.Scheduled)
def _scheduled(state: State, event: e.Scheduled) -> State:
    return _change(state, event.who, arrives=event.arrives)


@_on(e.FightStarted)
def _fight_started(state: State, event: e.FightStarted) -> State:
    return _met(state.but(first=event.first, round=1, offers=()))


@_on(e.FightEnded)
def _fight_ended(state: State, _: e.FightEnded) -> State:
    combatants = {who: one.but(marks={}, counters={}) for who, one in state.combatants.items()}
    return state.but(
        combatants=combatants,
        briefing=Briefing(),
        round=0,
        order=(),
        acted={},
        active=None,
        last_turn=None,
        last_payment=None,
        offers=(),
        marks={},
        unmet=frozenset(who for who in state.unmet if combatants[who].side == "heroes"),
        left_unmet={},
        unseen_payments=(),
        last_seen_turn=None,
    )


@_on(e.RoundStarted)
def _round_started(state: State, event: e.RoundStarted) -> State:
    return state.but(round=event.round, clock=state.clock + 1, acted={})


@_on(e.TurnStarted)
def _turn_started(state: State, event: e.TurnStarted) -> State:
    one = state.combatants[event.who]
    turn = _turn_of(state, one)
    seen = turn if state.in_sight(one) else state.last_seen_turn
    return state.but(
        active=one.id, last_turn=turn, last_seen_turn=seen, turn=state.turn + 1, acted=_acted(state, [one.id])
    )


@_on(e.TurnEnded)
def _turn_ended(state: State, _: e.TurnEnded) -> State:
    return state.but(active=None, offers=tuple(it for it in state.offers if it.until > state.turn))


@_on(e.TurnsPassed)
def _turns_passed(state: State, event: e.TurnsPassed) -> State:
    return state.but(acted=_acted(state, event.over))


@_on(e.Damaged)
def _damaged(state: State, event: e.Damaged) -> State:
    one = state.combatants[event.who]
    temp, armor = one.temp - event.temp_lost, one.armor - event.armor_lost
    return _change(state, event.who, health=event.after, temp=temp, armor=armor)


@_on(e.Healed)
def _healed(state: State, event: e.Healed) -> State:
    return _change(state, event.who, health=event.after)


@_on(e.StandingChanged)
def _standing_changed(state: State, event: e.StandingChanged) -> State:
    return _change(state, event.who, standing=event.standing)


@_on(e.DieChanged)
def _die_changed(state: State, event: e.DieChanged) -> State:
    one = state.combatants[event.who]
    dice = {**one.dice, event.capacity: event.after}
    if event.after == one.sheet.base_die(event.capacity):
        del dice[event.capacity]
    return _change(state, event.who, dice=dice)


@_on(e.EffectApplied)
def _effect_applied(state: State, event: e.EffectApplied) -> State:
    effects = (*state.borne_by(event.who), event.effect)
    return _issued(_with_effects(state, event.who, effects), event.effect.id)


@_on(e.EffectEnded)
def _effect_ended(state: State, event: e.EffectEnded) -> State:
    kept = tuple(effect for effect in state.borne_by(event.who) if effect.id != event.id)
    return _with_effects(state, event.who, kept)


@_on(e.EffectRevealed)
def _effect_revealed(state: State, event: e.EffectRevealed) -> State:
    effects = (it.but(secret=False) if it.id == event.id else it for it in state.borne_by(event.who))
    return _with_effects(state, event.who, tuple(effects))


@_on(e.SustainStarted)
def _sustain_started(state: State, event: e.SustainStarted) -> State:
    sustained = (*state.combatants[event.who].sustained, event.sustained)
    return _issued(_change(state, event.who, sustained=sustained), event.sustained.id)


@_on(e.SustainEnded)
def _sustain_ended(state: State, event: e.SustainEnded) -> State:
    kept = tuple(held for held in state.combatants[event.who].sustained if held.id != event.sustained.id)
    return _change(state, event.who, sustained=kept)


@_on(e.RollOwed)
def _roll_owed(state: State, event: e.RollOwed) -> State:
    return _issued(state.but(owed=(*state.owed, event.owed)), event.owed.id)


@_on(e.RollSettled)
def _roll_settled(state: State, event: e.RollSettled) -> State:
    return state.but(owed=tuple(owed for owed in state.owed if owed.id != event.id))


@_on(e.Paid)
def _paid(state: State, event: e.Paid) -> State:
    payer = state.get(event.payment.who)
    if payer and payer.side == "foes" and not state.in_sight(payer):
        state = state.but(unseen_payments=(*state.unseen_payments, event.payment))
    return state.but(last_payment=event.payment)


@_on(e.Refunded)
def _refunded(state: State, event: e.Refunded) -> State:
    back = event.payment
    if any((paid.who, paid.use) == (back.who, back.use) for paid in state.unseen_payments):
        state = state.but(unseen_payments=(*state.unseen_payments, back.but(amount=-back.amount)))
    return state.but(last_payment=None)


@_on(e.BearersChanged)
def _bearers_changed(state: State, event: e.BearersChanged) -> State:
    effects = (it.but(minions=event.minions) if it.id == event.id else it for it in state.borne_by(event.who))
    return _with_effects(state, event.who, tuple(effects))


@_on(e.ConditionDefined)
def _condition_defined(state: State, event: e.ConditionDefined) -> State:
    return state.but(conditions={**state.conditions, event.condition.name: event.condition})


@_on(e.Offered)
def _offered(state: State, event: e.Offered) -> State:
    return _issued(state.but(offers=(*state.offers, event.offer)), event.offer.id)


@_on(e.OffersClosed)
def _offers_closed(state: State, event: e.OffersClosed) -> State:
    closed = set(event.ids)
    return state.but(offers=tuple([offer for offer in state.offers if offer.id not in closed]))


@_on(e.Muted)
def _muted(state: State, event: e.Muted) -> State:
    others = tuple(name for name in state.muted if name != event.name)
    return state.but(muted=(*others, event.name) if event.on else others)

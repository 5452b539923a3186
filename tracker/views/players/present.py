"""The table as the players see it now: who is there, whose turn it is, and what a hero owes."""

from tracker.engine.mechanics.turns import paused_after
from tracker.model.combatant import Combatant
from tracker.model.owed import Owed
from tracker.model.state import State
from tracker.rulesets import rules_of
from tracker.views.players.viewpoint import Viewpoint

_PUBLIC_OF_A_ROLL = ("id", "kind", "who", "capacity", "keep", "dice", "against", "characteristic")


class SeenState(State):
    up_next: tuple[int, ...] = ()
    """Given, since working it out takes the foes' groups and turns, which are secret."""
    sharing_the_turn: frozenset[int] = frozenset()

    def is_acting(self, one: Combatant) -> bool:
        return one.id == self.active or one.id in self.sharing_the_turn


def seen_state(view: Viewpoint, state: State) -> SeenState:
    view.name_as_in(state, {})
    table = view.around(state, state.combatants)
    seen = table.combatants
    turns = _turns(view, state)
    heroes_owe = (owed for owed in state.owed if owed.who in seen and seen[owed.who].side == "heroes")
    table = table.but(
        scene=view.effects(state, None),
        owed=tuple(_owed(view, state, owed) for owed in heroes_owe if view.shows_roll(state, owed)),
        first=state.first,
        order=tuple(dict.fromkeys(turns.order)),
        acted={who: min(taken, seen[who].turns) for who, taken in turns.acted.items()},
        active=turns.active,
    )
    offer = rules_of(state).order.on_offer(turns) if state.in_combat else []
    return SeenState.model_construct(
        **dict(table),
        up_next=tuple(one.id for one in offer),
        sharing_the_turn=frozenset(
            who for who in seen if who != turns.active and state.is_acting(state.combatants[who])
        ),
    )


def _turns(view: Viewpoint, state: State) -> State:
    """The order of play, as if those who are out of sight had no part in it."""
    seen = {who: _openly(one) for who, one in state.combatants.items() if view.shows(state, who)}
    last, actor = state.last_seen_turn, state.seen_acting
    turns = state.but(
        combatants=seen,
        order=tuple(who for who in state.order if who in seen),
        acted={who: taken for who, taken in state.acted.items() if who in seen},
        active=actor.id if actor and actor.id in seen else None,
        last_turn=last,
    )
    order = rules_of(state).order
    if order.free or state.active is None or turns.active is not None:
        return turns
    # A fixed order seldom has a pause for an unseen turn to pass as, so a neighbour's covers it.
    if last and last.round == state.round and last.who in seen:
        return turns if paused_after(state, last.who) else turns.but(active=last.who)
    for one in order.on_offer(turns):
        return turns.but(active=one.id, acted={**turns.acted, one.id: turns.acted.get(one.id, 0) + 1})
    return turns


def _openly(one: Combatant) -> Combatant:
    """A status may change who goes next."""
    known = tuple(it for it in one.effects if not it.secret) if one.effects else ()
    return one if len(known) == len(one.effects) else one.but(effects=known)


def _owed(view: Viewpoint, state: State, owed: Owed) -> Owed:
    unexplained = owed.strike and not view.shows(state, owed.strike.source)
    about = "something" if unexplained else owed.about
    return Owed(about=about, **{field: getattr(owed, field) for field in _PUBLIC_OF_A_ROLL})

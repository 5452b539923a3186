"""The order of battle: the sides alternate one creature at a time, and every round repeats it."""

from operator import itemgetter

from click import argument

from tracker.engine.decision import Decision
from tracker.engine.dialog import Dialog, InOrder
from tracker.engine.grammar import WHO, each_once
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.turns import Advancing, slots, start_round, start_turn
from tracker.engine.ruleset import Situation, TurnOrder
from tracker.model.combatant import Combatant
from tracker.model.commands import Command
from tracker.model.errors import TrackerError
from tracker.model.events import Ordered, TurnsPassed
from tracker.model.state import State
from tracker.model.terms import other_side

ORDER_OF_BATTLE = Mechanic("order of battle")


def _deal(state: State) -> list[int]:
    """The hidden go just before their next ally in sight, so that no gap in the alternation tells of them."""
    placed = []
    for side in (state.first, other_side(state.first)):
        seen = 0
        for who in slots(state.side(side)):
            placed.append((seen, who))
            seen += not state.combatants[who].hidden
    return [who for _, who in sorted(placed, key=itemgetter(0))]


def _still_to_come(state: State) -> list[int]:
    """Counting turns, not places, means that reordering or removing never skips or repeats one."""
    acted = dict(state.acted)
    coming = []
    for who in state.order:
        if acted.get(who):
            acted[who] -= 1
        else:
            coming.append(who)
    return coming


def _on_offer(state: State) -> list[Combatant]:
    queue = (state.combatants[who] for who in (*_still_to_come(state), *state.order))
    return next(([one] for one in queue if one.takes_turns), [])


@ORDER_OF_BATTLE.on(Advancing)
def _advance(decision: Decision, signal: Advancing) -> None:
    wanted = signal.wanted

    def place(coming: list[int]) -> int | None:
        fits = (
            n
            for n, who in enumerate(coming)
            if who == wanted or (wanted is None and decision[who].takes_turns)
        )
        return next(fits, None)

    coming = _still_to_come(decision.state)
    if (nth := place(coming)) is None:
        _pass_over(decision, [who for who in coming if decision[who].takes_turns])
        start_round(decision)
        coming = _still_to_come(decision.state)
        nth = place(coming) or 0
    _pass_over(decision, coming[:nth])
    start_turn(decision, coming[nth])


def _pass_over(decision: Decision, skipped: list[int]) -> None:
    if skipped:
        decision.emit(TurnsPassed(over=tuple(skipped)))


FIXED_ORDER = TurnOrder(free=False, deal=_deal, on_offer=_on_offer)


class Order(Command):
    first: tuple[int, ...]


@ORDER_OF_BATTLE.on(Order)
def _line_up(decision: Decision, command: Order) -> None:
    state = decision.state
    if state.in_combat:
        raise TrackerError("The sides are dealt out already: in a fight, use move.")
    named = [decision[who] for who in command.first]
    lined_up = sorted([*named, *state.combatants.values()], key=lambda one: one.side != "heroes")
    decision.emit(Ordered(order=tuple(dict.fromkeys(one.id for one in lined_up))))


@ORDER_OF_BATTLE.verb("order")
@argument("first", type=WHO, nargs=-1, required=True, metavar="WHO...")
def _order_verb(first: tuple[int, ...]) -> Command:
    """Before a fight, put these first on their sides, in this order."""
    return Order(first=each_once(first))


@ORDER_OF_BATTLE.menu_entry("start", "o", "put them in order first")
def _order_key(now: Situation, cursor: Combatant) -> Dialog:
    return InOrder("In order", lambda first: Order(first=first))

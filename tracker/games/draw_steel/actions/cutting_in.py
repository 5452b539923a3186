"""A reaction that lets its user take the next turn: giving them that turn uses it."""

from collections.abc import Iterator

from tracker.engine.decision import Decision, Settling
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.conditions import end_everywhere
from tracker.engine.mechanics.turns import Advancing
from tracker.engine.ruleset import Situation
from tracker.engine.signals import Obstacle, Obstacles
from tracker.engine.triggers.offers import open_offers
from tracker.model.ability import Ability
from tracker.model.clauses import Status
from tracker.model.commands import Take
from tracker.model.effect_text import parts_of
from tracker.model.events import TurnStarted

CUTTING_IN = Mechanic("cutting in")

GOES_NEXT = "goes next"


def _letting_go_next(ability: Ability | None) -> list[Status]:
    parts = parts_of(ability.effect) if ability and ability.is_reaction else ()
    return [it for it in parts if isinstance(it, Status) and it.name == GOES_NEXT]


def _cuts_in(ability: Ability | None) -> bool:
    return any(it.on == "self" for it in _letting_go_next(ability))


@CUTTING_IN.on(Advancing)
def _out_of_turn(decision: Decision, signal: Advancing) -> None:
    """A turn that is theirs anyway, or that the GM forces, costs nothing."""
    if signal.wanted is None or decision.command.force:
        return
    if all(one.id != signal.wanted for one in decision.rules.order.on_offer(decision.state)):
        theirs = (it for it in open_offers(decision) if it.who == signal.wanted and _cuts_in(it.ability))
        if offer := next(theirs, None):
            offer.take(decision, Take())
            decision.tell(Settling())


@CUTTING_IN.on(TurnStarted)
def _the_chance_is_gone(decision: Decision, _: TurnStarted) -> None:
    end_everywhere(decision, lambda effect: effect.name == GOES_NEXT, "")


@CUTTING_IN.answers(Obstacles)
def _needless_or_too_late(now: Situation, question: Obstacles) -> Iterator[Obstacle]:
    one, ability, actor = question.who, question.ability, now.state.get(now.state.active)
    if (one.has(GOES_NEXT) or now.state.active == one.id) and _cuts_in(ability):
        yield Obstacle("has the turn", f"The turn is {one.name}'s already.")
    if actor and actor.side != one.side and _letting_go_next(ability):
        yield Obstacle("too late", f"{actor.name}'s turn has begun: undo that to use {ability.name}.")

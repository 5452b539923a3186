"""An answer to a hit may be taken late, but not paid for with what has been gained since."""

from collections.abc import Iterator

from tracker.engine.decision import Decision
from tracker.engine.mechanic import Mechanic
from tracker.engine.ruleset import Situation
from tracker.engine.signals import Affording, Attempt, TakenOffers
from tracker.engine.triggers.stored_offers import ability_used_by
from tracker.games.draw_steel.resources.costs import Refund, can_afford, currency, prices, purse
from tracker.games.draw_steel.resources.triggered_gains import Gain
from tracker.model.commands import Set
from tracker.model.events import Counted
from tracker.model.offers import Offer
from tracker.model.state import State

LATE_COSTS = Mechanic("costs of late answers")


def _mark(offer: Offer) -> str:
    return f"gained since offer {offer.id}"


def _gained_since(state: State, offer: Offer) -> int:
    """How much of what its owner holds came too late for it."""
    return state.combatants[offer.who].marks.get(_mark(offer), 0)


def _could_pay(state: State, offer: Offer, cost: int) -> bool:
    return not cost or can_afford(state, state.combatants[offer.who], cost + _gained_since(state, offer))


def _answers_paid_from(decision: Decision, event: Counted) -> Iterator[Offer]:
    for offer in decision.state.offers:
        one = decision.state.get(offer.who)
        if not (one and offer.moment.hit and offer.serial < decision.serial):
            continue
        keeper = decision.state.keeper(one)
        its_purse = (None, "malice") if keeper.side == "foes" else (keeper.id, "resource")
        ability = ability_used_by(decision, offer) if its_purse == (event.who, event.counter) else None
        if ability and (ability.cost or ability.spend):
            yield offer


@LATE_COSTS.on(Counted)
def _keep_count(decision: Decision, event: Counted) -> None:
    """A later cost comes out of the later gains first. The GM's own figure holds for the hit as well."""
    if event.counter not in ("malice", "resource"):
        return
    for offer in _answers_paid_from(decision, event):
        was = _gained_since(decision.state, offer)
        of_its_time = any(it.serial <= offer.serial for it in decision.notes(TakenOffers))
        if of_its_time or isinstance(decision.command, Gain | Refund):
            continue
        since = 0 if isinstance(decision.command, Set) else max(0, was + event.after - event.before)
        if since != was:
            decision.mark(offer.who, _mark(offer), since)


@LATE_COSTS.answers(Affording)
def _affording(now: Situation, question: Affording) -> Iterator[bool]:
    if question.offer:
        yield _could_pay(now.state, question.offer, question.cost)


@LATE_COSTS.on(Attempt)
def _must_have_afforded(decision: Decision, attempt: Attempt) -> None:
    """An offer stands while its cost could be paid, which leaves its spend to be checked."""
    state, user = decision.state, attempt.user
    for offer in decision.notes(TakenOffers):
        if offer.who != user.id or not (since := _gained_since(state, offer)):
            continue
        if not _could_pay(state, offer, cost := sum(prices(decision, attempt))):
            had = (purse(state, user) or 0) - since
            price = f"{cost} {currency(state.keeper(user))}"
            decision.refuse("cost", f"{attempt.ability.name} costs {price}; as of its hit there was {had}.")

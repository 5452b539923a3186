"""Paying for abilities with a Heroic Resource or Malice, and the refund for a resisted potency."""

from tracker.model.combatant import Combatant
from tracker.model.commands import Refund
from tracker.model.errors import TrackerError
from tracker.model.events import Paid, Refunded
from tracker.model.state import Payment, State
from tracker.rules.draw_steel.power_roll import net_edges
from tracker.rules.engine import Fight, Mechanic
from tracker.rules.signals import Aiming, Attempt, Resolved

COSTS = Mechanic("costs")


def currency(one: Combatant) -> str:
    return "Malice" if one.side == "foes" else one.sheet.resource.name if one.sheet.resource else "resource"


def purse(state: State, one: Combatant) -> int | None:
    """None where the player keeps the count."""
    return state.malice if one.side == "foes" else one.resource if one.counts_resource else None


def _floor(one: Combatant) -> int:
    overspends = one.side == "heroes" and one.sheet.resource and one.sheet.resource.negative
    return min(0, -(1 + one.sheet.score("reason"))) if overspends else 0


def can_afford(state: State, one: Combatant, cost: int) -> bool:
    held = purse(state, one)
    return held is None or not cost or held - cost >= _floor(one)


def _prices(fight: Fight, attempt: Attempt) -> tuple[int, int]:
    """Of the ability and of its spend, as things stood when it was declared."""
    user, ability, targets, command = attempt
    cost = ability.cost if command.cost is None else command.cost
    discount = user.sheet.resource.edge_discount if user.sheet.resource else 0
    if discount and cost and ability.tiers:
        for target in targets:
            bonuses = list(fight.rules.ask(fight.before, Aiming(attempt, target)))
            edges, banes = (sum(b.amount for b in bonuses if b.kind == kind) for kind in ("edge", "bane"))
            if net_edges(edges, banes) > 0:
                cost = max(0, cost - discount)
                break
    return cost, ability.spend.cost if command.spend and ability.spend else 0


def _add(fight: Fight, one: Combatant, change: int) -> None:
    held = purse(fight.state, one)
    if held is not None and one.side == "foes":
        fight.count(None, "malice", held + change)
    elif held is not None:
        fight.count(one.id, "resource", held + change)


@COSTS.on(Attempt)
def _must_afford(fight: Fight, attempt: Attempt) -> None:
    user, cost = attempt.user, sum(_prices(fight, attempt))
    if not can_afford(fight.state, user, cost):
        holder = "there is" if user.side == "foes" else f"{user.name} has"
        fight.refuse(
            f"{attempt.ability.name} costs {cost} {currency(user)}; {holder} {purse(fight.state, user)}."
        )


@COSTS.on(Resolved)
def _pay(fight: Fight, resolved: Resolved) -> None:
    attempt, worth = resolved
    user = fight[attempt.user.id]
    prices = list(zip(_prices(fight, attempt), worth, strict=True))
    payment = Payment(who=user.id, amount=0, currency=currency(user), bought=attempt.ability.name)
    if kept := sum(price for price, worthwhile in prices if not worthwhile):
        fight.emit(Refunded(payment=payment.but(amount=kept), why="the potency was resisted"))
    held, due = purse(fight.state, user), sum(price for price, worthwhile in prices if worthwhile)
    if held is not None:
        due = min(due, max(0, held - _floor(user)))  # a forced use takes what there is
    if due:
        _add(fight, user, -due)
        fight.emit(Paid(payment=payment.but(amount=due)))


@COSTS.on(Refund)
def _refund(fight: Fight, _: Refund) -> None:
    payment = fight.state.last_payment
    if not payment or not (payer := fight.state.get(payment.who)):
        raise TrackerError("There is no cost to give back.")
    _add(fight, payer, payment.amount)
    fight.emit(Refunded(payment=payment, why="the GM's word"))

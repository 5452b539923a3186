"""Paying for abilities with a Heroic Resource or Malice, and the refund for a resisted potency."""

from collections.abc import Iterator

from tracker.engine.decision import Decision
from tracker.engine.display import AbilityTags, Prices, Reads
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.aiming import total_of
from tracker.engine.once import add_to_tally, tally
from tracker.engine.phrases import subject
from tracker.engine.rules.book import is_tested_by
from tracker.engine.rules.modifying import on_use
from tracker.engine.ruleset import Situation
from tracker.engine.signals import Affording, Aiming, Attempt, LandedLate, Resolved, TookEffect, UsedOptions
from tracker.games.draw_steel.rolls.tiers import net_edges
from tracker.model.combatant import Combatant
from tracker.model.commands import Command
from tracker.model.errors import TrackerError
from tracker.model.events import Counted, Paid, PotencyJudged, Refunded
from tracker.model.evolve import Step
from tracker.model.lines import Line, Span, aside, line, named
from tracker.model.modifiers import Modifier
from tracker.model.rule_tests import PEAK
from tracker.model.state import Payment, State

COSTS = Mechanic("costs")

_RESISTED = "the potency was resisted"

COSTS.declare(Reads(ability="cost cost_per_target"))


class Refund(Command):
    pass


def currency(one: Combatant) -> str:
    return "Malice" if one.side == "foes" else one.sheet.resource.name if one.sheet.resource else "resource"


def purse(state: State, one: Combatant) -> int | None:
    """None where the player keeps the count."""
    one = state.keeper(one)
    return state.malice if one.side == "foes" else one.resource if one.counts_resource else None


def _floor(one: Combatant) -> int:
    overspends = one.side == "heroes" and one.sheet.resource and one.sheet.resource.negative
    return min(0, -(1 + one.sheet.score("reason"))) if overspends else 0


def can_afford(state: State, one: Combatant, cost: int) -> bool:
    held = purse(state, one)
    return held is None or not cost or held - cost >= _floor(state.keeper(one))


def _is_waived(decision: Decision, attempt: Attempt) -> bool:
    """By a rule of its own that holds for every target, unless the GM has named a price."""

    def waives(change: Modifier) -> bool:
        return change.kind == "no cost"

    if attempt.command.cost is not None or not any(
        any(map(waives, it.changes)) for it in attempt.ability.rules
    ):
        return False
    then, aimed_at = Situation(decision.rules, decision.before), [it.who for it in attempt.targets]
    return bool(aimed_at) and all(on_use(then, attempt.moment, who, waives) for who in aimed_at)


def prices(decision: Decision, attempt: Attempt) -> tuple[int, int]:
    """Of the ability and of its spend, as things stood when it was declared."""
    user, ability, targets, command = attempt
    cost = 0 if _is_waived(decision, attempt) else attempt.cost
    discount = user.sheet.resource.edge_discount if user.sheet.resource else 0
    if discount and cost and ability.tiers:
        for target in targets:
            bonuses = list(decision.rules.ask(decision.before, Aiming(attempt, target)))
            if net_edges(total_of(bonuses, "edge"), total_of(bonuses, "bane")) > 0:
                cost = max(0, cost - discount)
                break
    return cost, ability.spend.cost * (attempt.spends_needed or 1) if command.spend and ability.spend else 0


def _add(decision: Decision, one: Combatant, change: int) -> None:
    held = purse(decision.state, one)
    if held is not None and one.side == "foes":
        # The players' figure leaves out an unseen payment whole, so it spends nobody's unseen share.
        shares = decision.state.unseen_shares.get("malice") if one.concealed else None
        decision.emit(Counted(counter="malice", before=held, after=held + change, unseen=shares or None))
    elif held is not None:
        decision.count(decision.state.keeper(one).id, "resource", held + change)


@COSTS.answers(UsedOptions)
def _any_cost_can_be_set(_: Situation, __: UsedOptions) -> Iterator[str]:
    yield "cost"


@COSTS.on(Attempt)
def _must_afford(decision: Decision, attempt: Attempt) -> None:
    user, cost = decision.state.keeper(attempt.user), sum(prices(decision, attempt))
    if not can_afford(decision.state, user, cost):
        holder = "there is" if user.side == "foes" else f"{user.name} has"
        decision.refuse(
            "cost",
            f"{attempt.ability.name} costs {cost} {currency(user)}; {holder} {purse(decision.state, user)}.",
        )


def _stake(use: int, part: str) -> tuple[str, str]:
    """The marks for a price that may yet come back, and for how many resisted potencies that takes."""
    return f"stake {use} {part}", f"stake {use} {part} awaits"


def _remember_the_peak(decision: Decision, one: Combatant) -> None:
    if one.counts_resource and decision.state.is_acting(one):
        rise = one.resource - tally(decision.state, one.id, PEAK, "turn")
        if rise > 0 and is_tested_by(decision.rules, one.sheet, PEAK):
            add_to_tally(decision, one.id, PEAK, "turn", rise)


@COSTS.on(Resolved)
def _pay(decision: Decision, resolved: Resolved) -> None:
    attempt, took_effect, use, awaited = resolved
    user = decision.state.keeper(decision[attempt.user.id])
    payment = Payment(who=user.id, amount=0, currency=currency(user), bought=attempt.ability.name, use=use)
    held, due, kept = purse(decision.state, user), 0, 0
    for part, price, worthwhile in zip(
        TookEffect._fields, prices(decision, attempt), took_effect, strict=True
    ):
        if not (worthwhile or awaited):
            kept += price
            continue
        if held is not None:
            price = min(price, max(0, held - _floor(user) - due))  # a forced use takes what there is
        due += price
        if price and not worthwhile:
            for mark, value in zip(_stake(use, part), (price, awaited), strict=True):
                decision.mark(user.id, mark, value)
    if kept:
        resisted = any(isinstance(it, PotencyJudged) and it.landed is False for it in decision.events)
        why = _RESISTED if resisted else "it came to nothing"
        decision.emit(Refunded(payment=payment.but(amount=kept), why=why))
    if due:
        _remember_the_peak(decision, user)
        _add(decision, user, -due)
        decision.emit(Paid(payment=payment.but(amount=due)))


@COSTS.on(LandedLate)
def _resisted_after_all(decision: Decision, signal: LandedLate) -> None:
    strike, took_effect = signal
    if not (user := decision.state.get(strike.source)):
        return
    payer, back = decision.state.keeper(user), 0
    for part, worthwhile in took_effect._asdict().items():
        price, awaits = _stake(strike.use, part)
        if payer.marks.get(price) and not worthwhile:
            decision.mark(payer.id, awaits, payer.marks[awaits] - 1)
            back += payer.marks[price] if payer.marks[awaits] == 1 else 0
    if back:
        payment = Payment(
            who=payer.id, amount=back, currency=currency(payer), bought=strike.origin, use=strike.use
        )
        _give_back(decision, payment, _RESISTED)


@COSTS.on(Refund)
def _refund(decision: Decision, _: Refund) -> None:
    payment = decision.state.last_payment
    if payment and decision.means(payment.use) != payment.use:
        raise TrackerError("The cost that it gave back is no longer the last one paid.")
    if not payment or not (payer := decision.state.get(payment.who)):
        raise TrackerError("There is no cost to give back.")
    for price, _awaits in (_stake(payment.use, part) for part in TookEffect._fields):
        if payer.marks.get(price):
            decision.mark(payer.id, price, 0)
    _give_back(decision, payment, "the GM's word")


def _give_back(decision: Decision, payment: Payment, why: str) -> None:
    _add(decision, decision[payment.who], payment.amount)
    decision.emit(Refunded(payment=payment, why=why))


def _price(step: Step, payment: Payment, verb: str) -> Line:
    payer = subject(step, payment.who)
    left = purse(step.after, payer) if payer else None
    return line(
        named(payer),
        f" {verb} {payment.amount} {payment.currency}",
        aside("" if left is None else f"{left} left"),
    )


@COSTS.says(Paid)
def _paid(step: Step, event: Paid) -> Line:
    return _price(step, event.payment, "spends")


@COSTS.says(Refunded)
def _refunded(step: Step, event: Refunded) -> Line:
    return line(_price(step, event.payment, "keeps"), Span(f": refunded, {event.why}", "good"))


@COSTS.answers(AbilityTags)
def _tag(now: Situation, question: AbilityTags) -> Iterator[Span]:
    one, cost = now.state.keeper(question.who), question.ability.cost
    if cost and can_afford(now.state, one, cost):
        yield Span(f"{cost} {currency(one)}", "accent")
    elif cost:
        yield Span(f"{cost} {currency(one)} (has {purse(now.state, one)})", "bad")


@COSTS.answers(Prices)
def _spend_price(now: Situation, question: Prices) -> Iterator[str]:
    if question.ability.spend and question.ability.spend.cost:
        yield f"{question.ability.spend.cost} {currency(now.state.keeper(question.who))}"


@COSTS.verb("refund")
def _refund_verb() -> Command:
    """Give back the last cost that was paid."""
    return Refund()


COSTS.key("refund", "$", "Give back the last cost")(lambda *_: Refund())


@COSTS.answers(Affording)
def _affording(now: Situation, question: Affording) -> Iterator[bool]:
    yield can_afford(now.state, question.who, question.cost)

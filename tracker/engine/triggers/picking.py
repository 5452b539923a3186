"""Offers as choices: `pick` makes one of those for several targets, and taking one may close others."""

from collections.abc import Sequence

from tracker.engine.decision import Decision
from tracker.engine.mechanics.abilities import use
from tracker.engine.ruleset import Situation
from tracker.engine.signals import PaidOption
from tracker.engine.triggers.stored_offers import can_be_taken
from tracker.model.ability import Ability
from tracker.model.commands import Rollable, Target, Use
from tracker.model.errors import TrackerError
from tracker.model.offers import Offer
from tracker.model.words import listed


def _choice(offer: Offer) -> object:
    at = offer.moment
    for_each_target = at.kind in ("hit", "landed") and not any(it.pick for it in offer.rules)
    if not offer.pick or for_each_target:
        return offer.id
    fallen = (at.subject, at.nth) if at.kind in ("zero", "dies") else None
    return offer.serial, offer.who, offer.name, offer.ability, offer.question, at.kind, fallen


def main_hits_first(offers: Sequence[Offer]) -> list[Offer]:
    """Where one command hurts a creature several times, its own hit comes before those of rules."""
    namesakes: dict[object, list[Offer]] = {}
    for it in offers:
        at = it.moment
        key = (it.serial, it.who, it.name, at.kind, at.hurt) if at.is_of_damage else it.id
        namesakes.setdefault(key, []).append(it)

    def rank(offer: Offer) -> tuple[bool, int]:
        at = offer.moment
        return not (at.ability or at.called), -at.figures.get("damage", 0)

    return [offer for each in namesakes.values() for offer in sorted(each, key=rank)]


def choices(now: Situation, only: int | None) -> list[list[Offer]]:
    """The stored offers that can be taken, with those of one choice together. An id asks for its own."""
    found: dict[object, list[Offer]] = {}
    wanted = [_choice(it) for it in now.state.offers if it.id == only]
    for offer in main_hits_first(now.state.offers):
        if (only is None or _choice(offer) in wanted) and can_be_taken(now, offer):
            found.setdefault(_choice(offer), []).append(offer)
    return list(found.values())


def one_choice_with(now: Situation, offer: Offer) -> list[Offer]:
    choice = _choice(offer)
    return [it for it in now.state.offers if _choice(it) == choice]


def reach_of(offer: Offer) -> tuple[int, ...]:
    other = offer.moment.other
    return (other,) if offer.doubt and other is not None else offer.recipients


def among(now: Situation, offers: list[Offer]) -> tuple[int, ...]:
    """Who may be picked. With none, anyone may."""
    reached = (who for it in offers for who in reach_of(it) if it.may_be_for_the_dead or not now[who].dead)
    return tuple(dict.fromkeys(reached)) if offers[0].pick else ()


def must_pick(offer: Offer, candidates: tuple[int, ...]) -> bool:
    """A lone candidate goes without saying, unless that would turn a use on its own user."""
    backfires = offer.turns_the_aim and candidates == (offer.moment.other,)
    return backfires or (offer.pick != "all" and len(candidates) != 1)


def picked(decision: Decision, offers: list[Offer], take: Rollable) -> tuple[Target, ...]:
    first, candidates = offers[0], among(decision, offers)
    names = listed((decision[who].name for who in candidates), "or")
    if not take.targets and must_pick(first, candidates):
        raise TrackerError(
            f"{first.name} needs a target: {names}." if names else f"{first.name} needs a target."
        )
    targets = take.targets or tuple(map(Target, candidates))
    for who, _ in targets:
        if candidates and who not in candidates:
            raise TrackerError(f"{first.name} is for {names}, not {decision[who].name}.")
    for to, most in first.picks.items():
        if isinstance(most, int):
            share = first.reached_by(to, candidates) if len(first.picks) > 1 else dict(targets)
            count = sum(minions or 1 for who, minions in targets if who in share)
            if first.further:
                _pay_for_more(decision, first, count - most, take)
            elif count > most:
                decision.refuse("too many picked", f"{first.name} is for {most} at most, not {count}.")
    is_counted = any(isinstance(most, int) for most in first.picks.values())
    return one_minion_unless_counted(decision, targets) if is_counted else targets


def one_minion_unless_counted(now: Situation, targets: Sequence[Target]) -> tuple[Target, ...]:
    return tuple(it._replace(minions=it.minions or 1) if now[it.who].minions else it for it in targets)


def _pay_for_more(decision: Decision, offer: Offer, more: int, take: Rollable) -> None:
    due = more * offer.further - offer.moment.figures.get("extra cost", 0)
    if due > 0:
        price = PaidOption.model_construct(name=f"{offer.name} ({more} more)", action="free", cost=due)
        use(decision, price, Use(who=offer.who, ability=offer.name, cost=take.cost, force=take.force))


def _overlap(one: Offer, other: Offer) -> bool:
    """Two questions about one moment, where a yes to both would carry out a rule twice."""
    same = (one.who, one.name, one.moment) == (other.who, other.name, other.moment)
    return same and one.question != other.question and any(rule in other.rules for rule in one.rules)


def _shuts_out(taken: Offer, other: Offer) -> bool:
    """A moment's words and figures are left out, since taking an offer may change them."""

    def occasion(offer: Offer) -> object:
        at = offer.moment
        feature = "" if at.kind == "turn gain" else offer.ability  # One die buys one choice, of any feature.
        return offer.serial, offer.who, feature, at.kind, at.subject, at.other, at.nth

    both = all(any(rule.either for rule in it.rules) for it in (taken, other))
    return both and occasion(taken) == occasion(other)


def _turns_the_same_use(taken: Offer, other: Offer) -> bool:
    """One rule turns one strike once, however many targets it has."""

    def use(offer: Offer) -> object:
        return offer.serial, offer.who, offer.name, offer.moment.other, offer.moment.ability

    return taken.turns_the_aim and other.turns_the_aim and use(taken) == use(other)


def closed_by(now: Situation, taken: list[Offer], ability: Ability | None) -> tuple[int, ...]:
    """The rest of its choice, its alternatives and, for a reaction, those left from the round before."""
    state, first = now.state, taken[0]
    closed = one_choice_with(now, first)
    closed += [it for it in state.offers for one in taken if _overlap(one, it) or _shuts_out(one, it)]
    closed += [it for it in state.offers if _turns_the_same_use(first, it)]
    if ability and ability.action == "reaction":
        stale = (it for it in state.offers if it.who == first.who and it.round < state.round)
        closed += [it for it in stale if it.ability and not (it.answered or it.doubt)]
    return tuple(dict.fromkeys(it.id for it in closed))

"""The offers that rules have made: listing them, and what taking one does."""

from collections.abc import Iterator
from functools import partial

from tracker.engine.decide import Rewinding
from tracker.engine.decision import Decision
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.abilities import use
from tracker.engine.mechanics.options import options_of_text, warn_of_unused
from tracker.engine.rules.book import Held
from tracker.engine.rules.consent import spend
from tracker.engine.rules.plain_words import doing
from tracker.engine.ruleset import Situation
from tracker.engine.signals import TakenOffers
from tracker.engine.triggers.firing import Firing, candidates, carry_out, text_of
from tracker.engine.triggers.offers import PASSING, REACTION, Offering, OpenOffer, as_use
from tracker.engine.triggers.picking import (
    among,
    choices,
    closed_by,
    must_pick,
    one_minion_unless_counted,
    picked,
    reach_of,
)
from tracker.engine.triggers.stored_offers import (
    ability_used_by,
    default_targets,
    redirects_itself,
    rules_offered,
    uncounted_squad,
)
from tracker.engine.triggers.vain_spends import changes_nothing
from tracker.model.ability import Ability
from tracker.model.clauses import Reminder
from tracker.model.commands import Rollable, Take, Target
from tracker.model.effect_text import throws, types_to_choose
from tracker.model.errors import Remedy, TrackerError
from tracker.model.events import OffersClosed
from tracker.model.offers import Offer, Reaction, goes_with
from tracker.model.rule import OF_AN_ABILITY, Rule
from tracker.model.words import listed

RULE_OFFERS = Mechanic("offers of rules")
_UNDERGONE = ("aimed at", "damaged", "immune", "saving")


@RULE_OFFERS.answers(Offering)
def _standing(now: Situation, question: Offering) -> Iterator[OpenOffer]:
    for offers in choices(now, question.only):
        offer, candidates = offers[0], among(now, offers)
        ability, one, pick = ability_used_by(now, offer), now[offer.who], offer.pick
        targets = reach_of(offer) if offer.doubt else default_targets(now, offer, ability)
        picks = not offer.doubt and (not targets or redirects_itself(offer))
        if pick:
            picks = must_pick(offer, candidates)
            targets = () if picks else candidates
        picks = picks or uncounted_squad(now, offer) is not None
        each = ("; ".join(filter(None, (doing(now, rule, one.sheet) for rule in it.rules))) for it in offers)
        price = f" (past {pick}, each costs {offer.further})" if offer.further else ""
        yield OpenOffer(
            offer.id,
            offer.name,
            offer.who,
            partial(take_offers, offers),
            subject=offer.moment.subject,
            question=offer.question,
            does=" / ".join(dict.fromkeys(each)) + price,
            text=text_of(now, rules_offered(now, offer)[0]),
            weight=REACTION if offer.changes_the_past or (ability and ability.is_reaction) else PASSING,
            ability=ability,
            picks=picks,
            targets=targets,
            incoming=offer.doubt and offer.moment.kind in _UNDERGONE,
            asks_a_number=offer.asks_a_number,
            among=candidates,
            most=pick if isinstance(pick, int) and not offer.further else None,
            stands_for=tuple(it.id for it in offers),
            answers=_damage_answered(offer),
        )


def _damage_answered(offer: Offer) -> str:
    shares = offer.moment.by_type.items() if offer.moment.is_of_damage else ()
    return " + ".join(f"{amount} {'damage' if kind == 'untyped' else kind}" for kind, amount in shares)


def spend_on_the_hit(ability: Ability, spent: bool) -> tuple[Ability, tuple[Rule, ...]]:
    """A reaction's spend may only change the hit, as `potency -1` does. Then it is one more rule."""
    if not (spent and ability.spend and ability.is_reaction):
        return ability, ()
    rule = Rule.model_construct(do=ability.spend.effect)
    if not rule.changes or len(rule.changes) < len(rule.parts):
        return ability, ()
    return ability.but(spend=ability.spend.but(effect="")), (rule,)


def _warn_of_what_its_rules_ignore(decision: Decision, offer: Offer, take: Rollable) -> None:
    """An ability that a rule uses has the options to itself, and does its own warning."""
    if not any(rule.grants_a_use for rule in offer.rules):
        lines = tuple(rule.do for rule in offer.rules if rule not in offer.done_in_the_past)
        rolled = throws([*lines, *(rule.do for rule in offer.added_damage)], in_rule=True)
        heeded = [*(options_of_text(lines) if lines else ()), *(["roll"] if rolled else []), "cost"]
        warn_of_unused(decision, take, heeded, offer.name)


def _aim(decision: Decision, offer: Offer, take: Rollable) -> tuple[list[Target], tuple[int, ...]]:
    """Those whom the GM has named, and whom it is for."""
    if offer.pick:
        return list(take.targets), tuple(target.who for target in take.targets)
    named = [target for target in take.targets if target.who != offer.moment.subject or len(take.targets) > 1]
    targets = default_targets(decision, offer, ability_used_by(decision, offer))
    if named or not targets or offer.moment.subject in targets:
        targets = tuple(target.who for target in take.targets) or targets
    elif take.targets and offer.moment.kind in OF_AN_ABILITY and not offer.doubt:
        whom = listed(decision[who].name for who in targets)
        raise TrackerError(f"{offer.name} is on offer for {whom}, not {decision[offer.who].name}.")
    if not offer.doubt and (not targets or (redirects_itself(offer) and not named)):
        raise TrackerError(f"{offer.name} needs a target.")
    return named, targets


def _refuse_late_targets(decision: Decision, offer: Offer, named: list[Target]) -> None:
    """An option that only pays for more of a use does nothing to one whom that use left out."""
    only_pays = all(
        rule.cost and rule.to == ("self",) and all(isinstance(it, Reminder) for it in rule.parts)
        for rule in offer.rules
    )
    if only_pays and offer.moment.kind in OF_AN_ABILITY:
        for who in (it.who for it in named if it.who not in (offer.who, *offer.moment.targets)):
            raise TrackerError(
                f"{offer.name} only pays. To reach {decision[who].name}, undo {offer.moment.ability} "
                "and name all of its targets."
            )


def _insist_on_answers(offer: Offer, take: Rollable, number: int | None) -> None:
    if (types := types_to_choose(rule.do for rule in offer.rules)) and take.type not in types:
        raise TrackerError(
            f"{offer.name} deals {listed(types, 'or')} damage: say which.", Remedy("chooses", "--type")
        )
    if offer.asks_a_number and number is None:
        asked = f"{offer.name} needs a number. {offer.question}".strip()
        raise TrackerError(asked, Remedy("gives it", "take --number"))
    for rule in offer.rules:
        if rule.at_most and number and number > rule.at_most:
            raise TrackerError(f"{offer.name} takes a number up to {rule.at_most}, not {number}.")


def _with_minions_counted(decision: Decision, offers: list[Offer], take: Rollable) -> Rollable:
    """A squad that is named without a count is one minion, as for an ability."""
    offer = offers[0]
    if not (squad := uncounted_squad(decision, offer)):
        return take
    if not take.targets and len(among(decision, offers) or offer.recipients) == 1:
        how = Remedy("says so", f'"{squad.name}"*N')
        raise TrackerError(f"{offer.name} is for how many minions of {squad.name}?", how)
    return take.but(targets=one_minion_unless_counted(decision, take.targets))


def take_offers(offers: list[Offer], decision: Decision, take: Rollable) -> None:
    """There are several where a choice is among an ability's targets."""
    take = _with_minions_counted(decision, offers, take)
    if offers[0].pick:
        take = take.but(targets=picked(decision, offers, take))
    decision.notes(TakenOffers).append(offers[0])
    named, targets = _aim(decision, offers[0], take)
    _refuse_late_targets(decision, offers[0], named)
    offers = [it for it in offers if {*reach_of(it)} & {*targets}] or offers[:1]
    offer, number = offers[0], take.number if isinstance(take, Take) else None
    ability, name = ability_used_by(decision, offer), offer.name
    ability, bought = spend_on_the_hit(ability, take.spend) if ability else (None, ())
    _insist_on_answers(offer, take, number)
    if ability and bought and changes_nothing(decision.state, offer, ability, bought[0]):
        decision.refuse("in vain", f"{name}'s spend would do nothing here.")
    changes_the_past = offer.changes_the_past or bool(bought and offer.moment.hit)
    if changes_the_past:
        on = _whose_hits(offer, named) if offer.added_damage else ()
        also = tuple(it.id for it in offers[1:])
        take = _answer(
            decision, Reaction(offer=offer, bought=bought, number=number, on=on, also=also), take, named
        )
    decision.emit(OffersClosed(ids=closed_by(decision, offers, ability)))

    def rest_of_it() -> list[bool]:
        # A use that hits three may bring one thing on its user three times over. The choice is made once.
        once = {(it.recipients or it.id, it.rules, it.moment.nth): it for it in offers}
        due = offers if offer.doubt or offer.moment.kind in OF_AN_ABILITY else once.values()
        return [done for it in due for done in rest_of(it.with_number(number))]

    def rest_of(offer: Offer) -> list[bool]:
        if offer.doubt:
            return _beside_its_change(decision, offer, take)
        aimed = targets if any(rule.to for rule in offer.rules) or named else offer.recipients
        if len(offers) > 1:
            aimed = tuple(who for who in aimed if who in offer.recipients)
        firings = (
            Firing(held, offer.moment, _recipients(decision, held, offer, aimed), "", False, offer.held_by)
            for held in rules_offered(decision, offer)
        )
        for held in rules_offered(decision, offer):
            if held.rule in offer.added_damage:
                spend(decision, held, offer.moment)
        return [
            carry_out(decision, it, take)
            for it in firings
            if not (it.held.rule.against or it.held.rule in offer.done_in_the_past)
            and (it.held.rule.do or _has_more_to_tell(decision, it.held, ability))
            and (it.recipients or not offer.narrows(it.held.rule))
        ]

    spent = take.spend or (ability and ability.spend and take.cost)
    lands = bool(ability and (ability.tiers or ability.effect or ability.rolls_capacity or spent))
    if not lands:
        _warn_of_what_its_rules_ignore(decision, offer, take)
    if ability:
        given = {target.who: target for target in take.targets}
        spared = None if any(rule.against for rule in offer.rules) else offer.who
        aimed = tuple(given.get(who, Target(who)) for who in targets if lands and who != spared)
        own = take if lands else Take(cost=take.cost, type=take.type, force=take.force)
        command = as_use(own, offer.who, ability.name, targets=aimed, round=offer.round)
        use(decision, ability, command, rest_of_it, offer.held_by)
    else:
        rest_of_it()
    if changes_the_past:
        what = "the roll or the hit" if offer.doubt else "the hit"
        decision.note(f"{decision[offer.who].name}'s {name} is counted in {what} that it answers.")


def _has_more_to_tell(now: Situation, held: Held, used: Ability | None) -> bool:
    """Than the use of its ability has told."""
    return not used or (not used.text and bool(text_of(now, held)))


def _beside_its_change(decision: Decision, offer: Offer, take: Rollable) -> list[bool]:
    """A rule that changes a use, for one target, may do more to that target."""
    if offer.moment.kind != "use" or offer.moment.other is None:
        return []
    moment, held = offer.moment.but(targets=(offer.moment.other,)), rules_offered(decision, offer)[0]
    firing = Firing(held, moment, tuple(candidates(decision.state, held, moment)), "", False)
    return [carry_out(decision, firing, take)]


def _recipients(decision: Decision, held: Held, offer: Offer, aimed: tuple[int, ...]) -> tuple[int, ...]:
    """The lead rule goes to whom the offer is for. Those that share its name may have their own."""
    if goes_with(held.rule, offer.lead):
        reached = aimed if held.rule.to or not redirects_itself(offer) else offer.recipients
    else:
        reached = tuple(candidates(decision.state, held, offer.moment))
    return tuple(who for who in reached if not offer.spares(held.rule, who))


def _whose_hits(offer: Offer, named: list[Target]) -> tuple[int, ...]:
    if offer.moment.kind == "hit" and not offer.pick:
        return offer.moment.targets
    return tuple(it.who for it in named) if named and (offer.pick or not offer.changes) else offer.recipients


def _dice_for_its_damage(offer: Offer, take: Rollable) -> int | None:
    dice = throws([rule.do for rule in offer.added_damage])
    return next(iter(dice)).check(take.rolls[0]) if take.rolls and len(dice) == 1 else None


def _answer(decision: Decision, reaction: Reaction, take: Rollable, named: list[Target]) -> Rollable:
    """The first time round, the command that it answers is still to be decided again."""
    offer = reaction.offer
    kinds = {change.kind for change in offer.changes}
    if take.rolls and offer.is_for_an_owed_die:
        raise TrackerError("That die is an owed roll: take the offer alone, and then answer the roll.")
    if offer.added_damage:
        reaction = reaction.but(dice=_dice_for_its_damage(offer, take))
        for who in (it.who for it in named if not (offer.pick or kinds or it.who in offer.recipients)):
            raise TrackerError(f"{offer.name} adds to a hit, and there was none on {decision[who].name}.")
    to = (named[0].who if named else offer.who) if "redirect" in kinds else None
    roll = take.rolls[0] if take.rolls and ("reroll" in kinds or offer.gives_a_second_die) else None
    if decision.command.answers is None:
        decision.command = decision.command.but(answers=reaction.but(target=to, roll=roll))
    if not offer.answered:
        raise Rewinding
    return take.but(rolls=()) if roll is not None else take

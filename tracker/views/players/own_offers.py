"""Which offers a hero's player may see. Any that might tell of a secret stays with the GM."""

from tracker.engine.rules.book import rules_of_sheet
from tracker.model.offers import Offer
from tracker.model.rule import status_of
from tracker.model.rule_tests import read_test
from tracker.model.state import State
from tracker.model.terms import FLEETING, TABLE_COUNTERS
from tracker.rulesets import rules_of
from tracker.views.players.viewpoint import Viewpoint


def own_offers(state: State) -> tuple[Offer, ...]:
    offers = [it for it in state.offers if (one := state.get(it.who)) and one.side == "heroes"]
    if not offers:
        return ()
    view = Viewpoint(state)
    unseen = [effect for who, effect in state.effects() if not view.effect(state, who, effect)]
    secrets = {effect.name for effect in unseen}
    if any(effect.until in FLEETING for effect in unseen):
        secrets |= {"saving", "ailing"}  # tests that such an effect may be all that passes
    features = {
        name
        for hero in state.side("heroes")
        if view.shows(state, hero.id)
        for name in (
            *(ability.name for ability in hero.sheet.abilities),
            *(held.name for held in rules_of_sheet(rules_of(state), hero.sheet)),
        )
    }
    return tuple(
        offer
        for offer in (_among_those_seen(view, state, it) for it in offers)
        if offer.name in features
        and offer.source is None
        and not offer.moment.secret
        and all(view.shows(state, who) for who in _involved(offer))
        and status_of(offer.moment.kind) not in secrets
        and all(_is_plain_to_see(test, secrets) for rule in offer.rules for test in rule.tests)
    )


def _among_those_seen(view: Viewpoint, state: State, offer: Offer) -> Offer:
    """Were an offer for any enemy held back because one of them is hidden, its absence would say so."""
    seen = tuple(who for who in offer.recipients if view.shows(state, who))
    return offer.but(recipients=seen) if seen and seen != offer.recipients else offer


def _involved(offer: Offer) -> list[int]:
    moment = offer.moment
    everyone = (offer.who, moment.subject, moment.other, *moment.targets, *offer.recipients)
    return [who for who in everyone if who is not None]


def _is_plain_to_see(text: str, secrets: set[str]) -> bool:
    """That there is an offer says that its tests hold, so none may be about another's sheet."""
    test = read_test(text)
    return all(
        test.about == "self" and name not in TABLE_COUNTERS
        if kind in ("compare", "is")
        else kind != "with" and name not in secrets
        for kind, name, *_ in test.any_of
    )

"""Whether a spend that rules carry out has bought nothing, and so is not paid for."""

from tracker.engine.rules.book import Held, moments_of
from tracker.engine.signals import Attempt, Finishing
from tracker.engine.triggers.firing import judge, of_target
from tracker.model.ability import Ability
from tracker.model.clauses import Change
from tracker.model.effect_text import has_potency
from tracker.model.offers import Moment, Offer
from tracker.model.owed import Impact
from tracker.model.rule import Rule
from tracker.model.rule_tests import VERDICTS
from tracker.model.state import State


def spent_in_vain(signal: Finishing, used: Moment, landed: list[Impact], now: State) -> bool:
    """Its rules are all that the spend buys, and their tests have failed for every target."""
    user, ability, _, command = attempt = signal.attempt
    rules = [it for it in ability.rules if "spend" in it.tests]
    if not (command.spend and rules and ability.spend) or attempt.rider or ability.spend.keywords:
        return False
    hits = [of_target(it, "hit") for it in landed if it.moment]
    moments = {"use": [attempt.moment, used, *(it.but(kind="use") for it in hits)], "hit": hits}

    def may_have_held(rule: Rule, kind: str) -> bool:
        held = Held(rule, rule.name or ability.name, ability, None, user.id)
        states = (signal.declared, now)
        return not moments.get(kind) or any(judge(at, held, it) for it in moments[kind] for at in states)

    return not any(may_have_held(rule, kind) for rule in rules for kind in moments_of(rule, ability))


def changes_nothing(state: State, offer: Offer, ability: Ability, bought: Rule) -> bool:
    """A reaction's spend tilts a roll that there was not, or the rules that go with it fail their tests."""
    if all(it.kind in ("edge", "bane") for it in bought.changes) and offer.moment.kind != "targeted":
        return "rolled" not in offer.moment.words
    used = offer.moment.but(
        kind="use", subject=offer.who, ability=ability.name, words=("spend",), called=False
    )
    held = [Held(it, it.name or ability.name, ability, None, offer.who) for it in ability.rules]
    own = [it for it in held if "spend" in it.rule.tests and not it.rule.to]
    used = used.but(targets=offer.recipients or (offer.who,))
    return bool(own) and not any(judge(state, it, used) for it in own)


def raised_in_vain(attempt: Attempt, landed: list[Impact]) -> bool:
    """The spend only raises a potency, and that was resisted all the same."""
    rules = attempt.ability.rules
    bought = [part for rule in rules if "spend" in rule.tests for part in rule.parts]
    only_raises = bool(bought) and all(
        isinstance(it, Change) and it.modifier.kind == "potency" for it in bought
    )
    verdicts = {word for it in landed if it.moment for word in it.moment.words} & {*VERDICTS, "unjudged"}
    buys_more = attempt.rider or has_potency(rule.do for rule in rules)
    return only_raises and verdicts == {"resisted"} and not buys_more

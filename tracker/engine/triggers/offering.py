"""Making the offer for a rule that somebody has to decide, and how long it stands."""

from tracker.engine.decision import Decision
from tracker.engine.ruleset import Situation
from tracker.engine.triggers.firing import Firing, carry_out, running_as
from tracker.model import limits
from tracker.model.events import Offered, OffersClosed
from tracker.model.offers import Offer, goes_with, lead_of
from tracker.model.rule import Rule
from tracker.model.rule_tests import read_test


def offer(decision: Decision, firings: list[Firing]) -> None:
    """For the rules that share a name, one offer for each question. Those that ask nothing go with each."""
    firings = [each for each in firings if not _has_no_roll_to_change(each)] or firings
    asked = [firings[0].question, *(each.question for each in firings if each.question)]
    for nth, question in enumerate(dict.fromkeys(asked)):
        _offer(decision, [each for each in firings if each.question in ("", question)], question, nth)


def _has_no_roll_to_change(firing: Firing) -> bool:
    rule = firing.held.rule
    of_the_roll = [it for it in rule.changes if it.kind in ("edge", "bane")]
    return firing.moment.called and bool(of_the_roll) and len(of_the_roll) == len(rule.parts)


def _spares_its_subject(now: Situation, firings: list[Firing]) -> bool:
    moment, rules = firings[0].moment, [it.held.rule for it in firings]
    if moment.kind != "zero" or moment.subject is None or now[moment.subject].minion_health:
        return False
    needs_more = any(it.grants_a_use or it.against or it.asks_a_number for it in rules)
    its_own = all(it.recipients == (moment.subject,) for it in firings)
    return its_own and not needs_more and any(it.instructs("revive") for it in rules)


def _as_offered(now: Situation, firing: Firing) -> Rule:
    """With its price, and its picks as a number."""
    held = firing.held
    counts: dict[object, int | None] = {
        "targets": len(firing.moment.targets),
        "minions": now[held.owner].minions,
    }
    pick = held.rule.pick
    return held.rule.but(cost=held.cost, pick=(counts[pick] or 1) if pick in counts else pick)


def _recipients(firings: list[Firing], lead: Rule) -> tuple[int, ...]:
    """Those of the rules that go with the lead. There are none if the GM may name anyone."""
    alike = [it for it in firings if goes_with(it.held.rule, lead)]
    everyone = dict.fromkeys(who for it in alike for who in it.recipients)
    return () if any(it.picks for it in alike) else tuple(everyone)


def _passing(firings: list[Firing], lead: Rule, recipients: tuple[int, ...]) -> dict[int, tuple[int, ...]]:
    """As the moment comes. By the time the offer is taken, others may have come, or may pass the tests."""

    def narrows(firing: Firing) -> bool:
        rule = firing.held.rule
        if recipients and goes_with(rule, lead):
            return len(firing.recipients) < len(recipients)
        tested = any(read_test(it).about in ("recipient", "target") for it in rule.tests)
        return not firing.picks and (tested or "allies" in rule.to or "enemies" in rule.to)

    return {nth: it.recipients for nth, it in enumerate(firings) if narrows(it)}


def _offer(decision: Decision, firings: list[Firing], question: str, sibling: int) -> None:
    first = firings[0]
    held, moment = first.held, first.moment
    cause = f"{moment.kind} {moment.subject} {moment.other} {moment.hit}"
    if sibling:
        cause += f" question {sibling}"
    reacts_once = held.ability and held.ability.action == "reaction"
    if moment.nth and not reacts_once:  # each fallen minion has its own
        cause += f" {moment.nth}"
    number = decision.id_for(f"offer {held.owner} {held.name} {cause}")
    lead = lead_of([it.held.rule for it in firings])
    recipients = _recipients(firings, lead)
    made = Offer(
        id=number,
        name=held.name,
        who=held.owner,
        moment=moment,
        rules=tuple(_as_offered(decision, each) for each in firings),
        ability=held.ability.name if held.ability else "",
        source=held.effect.source if held.effect else None,
        held_by=None if held.uses_it_at(moment.kind) else running_as(decision, held),
        recipients=recipients,
        passing=_passing(firings, lead, recipients),
        question=question,
        revives=_spares_its_subject(decision, firings),
    )
    if made.revives and any(it.offer.id == number for it in decision.command.answered_by):
        for each in firings:
            with decision.by_itself(held.name):
                carry_out(decision, each)
        return
    stand(decision, made, reacts=bool(held.ability and held.ability.is_reaction))


def _is_the_same_gain(old: Offer, new: Offer) -> bool:
    """One that can be had only once needs only one offer, however many hits bring it up."""
    if (old.question, old.recipients) != (new.question, new.recipients):
        return False
    gains = all(it.once and not it.per and it.instructs("gain", "surges") for it in new.rules)
    return gains and old.rules == new.rules and not (old.changes_the_past or new.changes_the_past)


def _is_another_targets_test(now: Situation, old: Offer, new: Offer) -> bool:
    """Targets who roll for themselves are hit one by one, and each hit keeps its own offer."""
    was, is_ = old.moment, new.moment
    if not (was.kind == is_.kind == "hit" and was.ability == is_.ability and was.other != is_.other):
        return False
    return any(it.test and it.name == is_.ability for it in now[new.who].sheet.abilities)


def stand(decision: Decision, made: Offer, reacts: bool) -> None:
    """A reaction comes late, so it stands a turn longer, unless a newer one takes its place."""
    state = decision.state
    answers = {reaction.offer.id for reaction in decision.command.answered_by}
    who = made.who
    namesakes = [old for old in state.offers if old.who == who and old.name == made.name]
    if any(old.id == made.id for old in namesakes):
        return
    late = reacts or made.changes_the_past
    older = [old for old in namesakes if late and old.serial != made.serial and not old.answered]
    stale = [old.id for old in older if not _is_another_targets_test(decision, old, made)]
    stale += [old.id for old in namesakes if old.id not in stale and _is_the_same_gain(old, made)]
    stale += [old.id for old in state.offers[: max(0, len(state.offers) + 1 - limits.OFFERS)]]
    if stale:
        decision.emit(OffersClosed(ids=tuple(stale)))
    until = state.turn + (1 if late or state.active is None else 0)
    felled = decision[made.who].health <= 0
    decision.emit(
        Offered(offer=made.but(round=state.round, until=until, felled=felled, answered=made.id in answers))
    )

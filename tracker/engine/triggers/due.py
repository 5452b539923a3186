"""Moments queue up while an ability lands. Their rules then fire in a fixed order, within a bound."""

from collections import Counter
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from tracker.engine.decision import Decision, Settling
from tracker.engine.mechanics.health import Unsettled, settle
from tracker.engine.mechanics.one_use import spend_modifiers
from tracker.engine.rules.book import Held
from tracker.engine.rules.consent import is_always_offered
from tracker.engine.rules.listening import listeners
from tracker.engine.rules.modifying import Doubts
from tracker.engine.ruleset import Situation
from tracker.engine.signals import Obstacles, RuleResult
from tracker.engine.triggers.firing import Firing, carry_out, judge, needs_deciding
from tracker.engine.triggers.minions_reached import only_marks, survivors, with_survivors
from tracker.engine.triggers.offering import offer
from tracker.model import limits
from tracker.model.combatant import Combatant
from tracker.model.events import (
    Damaged,
)
from tracker.model.offers import Moment
from tracker.model.rule import OF_AN_ABILITY
from tracker.model.state import State
from tracker.model.words import listed

_ORDER = ("zero", "death", "dies", "landed", "winded", "damaged", "deals damage")
_OF_THE_SLAIN = ("zero", "dies", "damaged", "targeted")
_IS_SOURCE = {"subject is source", "other is source", "target is source"}
_OF_THE_ROUND = ("round start", "round end")


class Due(NamedTuple):
    moment: Moment
    listeners: list[Held]
    then: State


class DueQueue(list[Due]):
    pass


class _Chain(list[str]):
    """The rules that are setting one another off."""


class Fulfilled(set[tuple[int, int, str, int]]):
    """The rules that have changed a hit already, each with its owner and its moment."""


class _Bounds(list[str]):
    """The limit at which the log says that the rules stopped, if it does."""


def queue_up(decision: Decision, moment: Moment) -> list[Held]:
    """Its listeners are found now, since a condition may end before its moment has its turn."""
    subject = decision.state.get(moment.subject)
    if not subject or subject.waiting or _stopped(decision):
        return []
    if subject.dead and moment.kind != "dies":
        found = _left_on_the_scene(decision, subject, moment.kind)
    else:
        found = listeners(decision, subject, moment.kind)
    if found:
        decision.notes(DueQueue).append(Due(moment, found, decision.state))
        return found
    return []


def _left_on_the_scene(now: Situation, dead: Combatant, moment: str) -> list[Held]:
    """What the dead put there still keeps time."""
    own = [it for it in now.state.scene if it.source == dead.id] if moment in _OF_THE_ROUND else []
    return [it for it in listeners(now, dead, moment) if it.effect in own] if own else []


def joins_its_hit(decision: Decision, moment: Moment, event: Damaged) -> bool:
    """A second type of damage is no second moment."""
    if event.kind != "same hit":
        return False
    queue = decision.notes(DueQueue)
    for nth, due in enumerate(queue):
        if (first := due.moment).hit == moment.hit and "damage" in first.figures:
            summed = ("damage", "dealt", "excess damage")
            sums = {it: first.figures.get(it, 0) + moment.figures[it] for it in summed}
            figures = {**first.figures, **sums}
            words = (*dict.fromkeys(first.words + moment.words),)
            by_type = dict(Counter(first.by_type) + Counter(moment.by_type))
            dealt = dict(Counter(first.dealt_by_type) + Counter(moment.dealt_by_type))
            whole = first.but(figures=figures, words=words, by_type=by_type, dealt_by_type=dealt)
            queue[nth] = due._replace(moment=whole)
    return True


def work_off(decision: Decision) -> None:
    spend_modifiers(decision)
    while queue := decision.notes(DueQueue):
        batch = sorted(
            queue, key=lambda due: _ORDER.index(due.moment.kind) if due.moment.kind in _ORDER else -1
        )
        queue.clear()
        for due in batch:
            assert due.moment.subject is not None
            if due.moment.kind == "death":
                decision.notes(Unsettled).discard(due.moment.subject)
                one = decision[due.moment.subject]
                if not one.dead or one.health > 0:  # a hero whom a rule has killed is not merely dying
                    settle(decision, one.id)
            elif _still_holds(decision, due.moment):
                fire(decision, due, settling=True)


def _still_holds(now: Situation, moment: Moment) -> bool:
    subject = now.state.get(moment.subject)
    if subject and moment.kind == "dies":
        return subject.dead or bool(subject.minion_health)
    past_death = (*_OF_THE_SLAIN, *_OF_THE_ROUND, "deals damage", "landed")
    return subject is not None and (not subject.dead or moment.kind in past_death)


def fire(
    decision: Decision, due: Due, settling: bool = False, judged_on: State | None = None
) -> list[RuleResult]:
    """Returns a result for each rule that applied by itself."""
    moment, results, done = with_survivors(decision, due.moment), [], decision.notes(Fulfilled)
    heard = (
        it for it in due.listeners if not (decision.is_trial and is_always_offered(decision, it, moment.kind))
    )
    for (owner, name), namesakes in groupby(once_each(heard), lambda held: (held.owner, held.name)):
        if _stopped(decision):
            break
        offered = []
        for held in namesakes:
            one = decision.state.get(owner)
            its_own_end = owner == moment.subject and moment.kind in (*_OF_THE_SLAIN, *OF_AN_ABILITY)
            if not one or (one.dead and not (its_own_end or held.effect in decision.state.scene)):
                continue
            if (owner, id(held.rule), moment.kind, moment.hit) in done or _done_in_aiming(
                decision, held, moment
            ):
                continue
            if _in_vain(held, moment) or _has_turned_it(decision, held, moment):
                continue
            if not (firing := judge(judged_on or decision.state, held, moment, due.then)):
                continue
            if needs_deciding(decision, firing) or (
                moment.kind not in OF_AN_ABILITY and moment.hit and held.rule.changes
            ):
                if not _is_for_slain_minions(firing):
                    offered.append(firing)
            elif _within_bounds(decision):
                with decision.by_itself(f"{one.name}'s {name}"):
                    decision.notes(_Chain).append(name)
                    results.append(RuleResult("spend" in held.rule.tests, carry_out(decision, firing)))
                    if settling:
                        decision.tell(Settling())
                    decision.notes(_Chain).pop()
        if offered and could_take(decision, offered[0].held, moment):
            offer(decision, offered)
            results += [RuleResult("spend" in it.held.rule.tests, True) for it in offered]
    return results


def once_each(rules: Iterable[Held]) -> Iterable[Held]:
    """A condition from two sources fires once, but a rule that waits for its source is judged for each."""

    def key(it: Held) -> object:
        source = it.effect.source if it.effect and {*it.rule.tests} & _IS_SOURCE else None
        return it.owner, it.name, it.rule if it.effect else id(it.rule), source

    return {key(it): it for it in rules}.values()


def _done_in_aiming(decision: Decision, held: Held, moment: Moment) -> bool:
    """What changes a use has done so already. If that was in doubt, the rest goes with the same offer."""
    if moment.kind != "use" or not (changes := held.rule.changes):
        return False
    doubts = (*decision.notes(Doubts).values(), *(it.offer for it in decision.command.answered_by))
    offered = any(
        it.doubt and (it.who, it.name, it.moment.kind) == (held.owner, held.name, "use") for it in doubts
    )
    return offered or len(changes) == len(held.rule.parts)


def _is_for_slain_minions(firing: Firing) -> bool:
    left = {survivors(firing.held, firing.moment, who) for who in firing.recipients}
    return left == {0} and only_marks(firing.held.rule)


def _in_vain(held: Held, moment: Moment) -> bool:
    """All that it does is lessen damage, and this cannot be lessened."""
    if "irreducible" not in moment.words:
        return False
    lessening = [it for it in held.rule.changes if it.kind in ("halve", "reduce")]
    return bool(lessening) and len(lessening) == len(held.rule.parts)


def _has_turned_it(decision: Decision, held: Held, moment: Moment) -> bool:
    """A hit's new target is no new occasion for the rule that redirected it."""
    turned = (it.offer for it in decision.command.answered_by if it.target is not None)
    return any(
        (it.who, it.name, it.moment.hit) == (held.owner, held.name, moment.hit)
        and it.moment.subject != moment.subject
        for it in turned
    )


def could_take(decision: Decision, held: Held, moment: Moment) -> bool:
    """As things stood before the command, so that the felled can still react."""
    ability, before = held.ability, decision.before.get(held.owner)
    if not (ability and before and held.uses_it_at(moment.kind)):
        return True
    state = decision.before if moment.hit else decision.state
    return not any(decision.rules.ask(state, Obstacles(state.combatants[held.owner], ability)))


def _stopped(decision: Decision) -> bool:
    """At a bound that the log has told of, no rule is even looked for."""
    return bool(decision.notes(_Bounds)) and _at_a_bound(decision)


def _at_a_bound(decision: Decision) -> bool:
    return len(decision.notes(_Chain)) >= limits.RULE_CHAIN or len(decision.events) >= limits.RULE_EVENTS


def _within_bounds(decision: Decision) -> bool:
    chain = decision.notes(_Chain)
    if not _at_a_bound(decision):
        return True
    if not decision.notes(_Bounds):
        names = listed(dict.fromkeys(chain)) or "Rules"
        bound = (
            f"{limits.RULE_CHAIN} in a chain"
            if len(chain) >= limits.RULE_CHAIN
            else f"{limits.RULE_EVENTS:,} events"
        )
        decision.notes(_Bounds).append(bound)
        decision.warn(f"{names} kept setting rules off, and stopped at the limit of {bound}.")
    return False

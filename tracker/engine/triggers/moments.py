"""The moments at which rules fire. They queue up while an ability lands, and follow in a fixed order."""

import operator
from collections import Counter
from functools import partial
from itertools import groupby
from typing import NamedTuple

from tracker.engine.amounts import escalation
from tracker.engine.decide import Decided
from tracker.engine.decision import Decision, Settling
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.conditions import end_everywhere
from tracker.engine.mechanics.damage import Hurting, hurting
from tracker.engine.mechanics.health import Unsettled, settle
from tracker.engine.mechanics.impacts import harm_types
from tracker.engine.rules.book import Held, NewWatchers, listeners
from tracker.engine.rules.modifying import Doubts, UsedUp, bonus
from tracker.engine.rules.testing import spend
from tracker.engine.ruleset import Situation
from tracker.engine.signals import Finishing, Happened, Landed, Landing, Missed, Obstacles, TakingAim
from tracker.engine.triggers.firing import carry_out, judge, needs_deciding, offer, stand
from tracker.engine.triggers.hit_changes import ON_THE_ROLL, announce, answer_late, with_changes
from tracker.model import limits
from tracker.model.effects import Effect
from tracker.model.events import (
    Bonus,
    Damaged,
    EffectApplied,
    FightStarted,
    Healed,
    Joined,
    RoundStarted,
    SheetChanged,
    TurnEnded,
    TurnStarted,
)
from tracker.model.offers import Moment
from tracker.model.owed import Impact
from tracker.model.rule import OF_AN_ABILITY
from tracker.model.state import State
from tracker.model.words import listed

MOMENTS = Mechanic("moments")
_ORDER = ("zero", "death", "dies", "winded", "damaged", "deals damage")
_OF_THE_SLAIN = ("zero", "dies", "damaged", "targeted")


class _Due(NamedTuple):
    moment: Moment
    listeners: list[Held]
    then: State


class _Queue(list[_Due]):
    pass


class _Bought(set[str]):
    """The abilities whose spend came to something after a hit."""


class _Chain(list[str]):
    """The rules that are setting one another off."""


class _Done(set[tuple[object, ...]]):
    """What must not happen twice in one command."""


class _Taken(Counter[int]):
    """The damage that each hit of this command has come to."""


def _with_damage(decision: Decision, moment: Moment, impacts: list[Impact]) -> Moment:
    taken = sum(decision.notes(_Taken)[impact.id] for impact in impacts)
    return moment.but(figures={**moment.figures, "damage": taken})


def _raise(decision: Decision, moment: Moment) -> list[Held]:
    """Its listeners are found now, since a condition may end before its moment has its turn."""
    subject = decision.state.get(moment.subject)
    if not subject or subject.waiting or (subject.dead and moment.kind != "dies"):
        return []
    if found := listeners(decision, subject, moment.kind):
        decision.notes(_Queue).append(_Due(moment, found, decision.state))
    return found


@MOMENTS.on(Happened)
def _happened(decision: Decision, signal: Happened) -> None:
    """A moment of the whole table is each creature's own."""
    moment = signal.moment
    for who in list(decision.state.combatants) if moment.subject is None else [moment.subject]:
        _raise(decision, moment if who == moment.subject else moment.but(subject=who))


@MOMENTS.on(FightStarted, RoundStarted)
def _all_begin(decision: Decision, event: FightStarted | RoundStarted) -> None:
    decision.tell(Happened(Moment(kind="fight start" if isinstance(event, FightStarted) else "round start")))


@MOMENTS.on(TurnStarted, TurnEnded)
def _turn(decision: Decision, event: TurnStarted | TurnEnded) -> None:
    _raise(
        decision,
        Moment(kind="turn start" if isinstance(event, TurnStarted) else "turn end", subject=event.who),
    )


@MOMENTS.on(EffectApplied)
def _gains(decision: Decision, event: EffectApplied) -> None:
    if event.who is not None:
        _raise(
            decision, Moment(kind=f"gains {event.effect.name}", subject=event.who, other=event.effect.source)
        )


@MOMENTS.on(Healed)
def _healed(decision: Decision, event: Healed) -> None:
    if event.after > event.before:
        _raise(decision, Moment(kind="healed", subject=event.who, other=decision.state.active))


@MOMENTS.on(Joined, SheetChanged)
def _new_rules(decision: Decision, event: Joined | SheetChanged) -> None:
    decision.notes(NewWatchers).append(event.combatant.id if isinstance(event, Joined) else event.who)


@MOMENTS.on(Hurting)
def _hurting(decision: Decision, signal: Hurting) -> None:
    event, one = signal.event, decision[signal.event.who]
    moment = signal.moment.but(figures={**signal.moment.figures, "damage": event.taken})
    decision.notes(_Taken)[moment.hit] += event.taken
    after = one.but(health=event.after)
    fallen = one.minions - (after.minions or 0) if one.minions else int(event.before > 0 >= event.after)
    for nth in range(min(fallen, limits.COMBATANTS)):
        at_zero = moment.but(figures={**moment.figures, "nth": nth})
        if _raise(decision, at_zero.but(kind="zero")) and event.after <= 0:
            decision.notes(Unsettled).add(one.id)
            decision.notes(_Queue).append(_Due(moment.but(kind="death"), [], decision.state))
        if one.minions:
            _raise(decision, at_zero.but(kind="dies"))
    if not one.minions and event.after <= 0:
        _raise(decision, moment.but(kind="dies"))
    if after.winded and not one.winded:
        _raise(decision, moment.but(kind="winded"))
    if event.taken and event.kind != "loss" and not _joins_its_hit(decision, moment, event):
        _raise(decision, moment)
        if moment.other is not None:
            _raise(decision, moment.but(kind="deals damage", subject=moment.other, other=one.id))


def _joins_its_hit(decision: Decision, moment: Moment, event: Damaged) -> bool:
    """A second type of damage is no second moment."""
    queue = decision.notes(_Queue)
    for nth, due in enumerate(queue) if event.kind == "same hit" else ():
        if (first := due.moment).hit == moment.hit and "damage" in first.figures:
            figures = {**first.figures, "damage": first.figures["damage"] + event.taken}
            queue[nth] = due._replace(moment=first.but(words=(*first.words, *moment.words), figures=figures))
    return event.kind == "same hit"


@MOMENTS.on(Settling)
def _settle(decision: Decision, _: Settling) -> None:
    while queue := decision.notes(_Queue):
        batch = sorted(
            queue, key=lambda due: _ORDER.index(due.moment.kind) if due.moment.kind in _ORDER else -1
        )
        queue.clear()
        for due in batch:
            assert due.moment.subject is not None
            if due.moment.kind == "death":
                decision.notes(Unsettled).discard(due.moment.subject)
                settle(decision, due.moment.subject)
            elif _still_holds(decision, due.moment):
                _fire(decision, due, settling=True)


def _still_holds(now: Situation, moment: Moment) -> bool:
    subject = now.state.get(moment.subject)
    if subject and moment.kind == "dies":
        return subject.dead or bool(subject.minion_health)
    return subject is not None and (not subject.dead or moment.kind in (*_OF_THE_SLAIN, "deals damage"))


def _fire(
    decision: Decision, due: _Due, settling: bool = False, judged_on: State | None = None
) -> list[tuple[bool, bool]]:
    """Returns for each rule that applied whether it is a spend's, and whether it came to anything."""
    moment, results, done = due.moment, [], decision.notes(_Done)
    for (owner, name), namesakes in groupby(due.listeners, lambda held: (held.owner, held.name)):
        offered = []
        for held in {id(it.rule): it for it in namesakes}.values():  # a condition from two sources fires once
            one = decision.state.get(owner)
            if not one or (one.dead and not (owner == moment.subject and moment.kind in _OF_THE_SLAIN)):
                continue
            if (owner, id(held.rule), moment.kind, moment.hit) in done or (
                moment.kind == "use" and held.rule.changes and held.rule.only_modifies
            ):
                continue
            if not (firing := judge(judged_on or decision.state, held, moment, due.then)):
                continue
            if needs_deciding(decision, firing) or (
                moment.kind not in OF_AN_ABILITY and moment.hit and held.rule.changes
            ):
                offered.append(firing)
            elif _within_bounds(decision):
                with decision.by_itself(f"{one.name}'s {name}"):
                    decision.notes(_Chain).append(name)
                    results.append(("spend" in held.rule.tests, carry_out(decision, firing)))
                    if settling:
                        decision.tell(Settling())
                    decision.notes(_Chain).pop()
        if offered and could_take(decision, offered[0].held, moment):
            offer(decision, offered)
    return results


def could_take(decision: Decision, held: Held, moment: Moment) -> bool:
    """As things stood before the command, so that the felled can still react."""
    ability, before = held.ability, decision.before.get(held.owner)
    if not (ability and before and held.uses_its_ability) or moment.kind in OF_AN_ABILITY:
        return True
    state = decision.before if moment.hit else decision.state
    return not any(decision.rules.ask(state, Obstacles(state.combatants[held.owner], ability)))


def _within_bounds(decision: Decision) -> bool:
    chain = decision.notes(_Chain)
    if len(chain) < limits.RULE_CHAIN and len(decision.events) < limits.RULE_EVENTS:
        return True
    if ("bound",) not in decision.notes(_Done):
        decision.notes(_Done).add(("bound",))
        names = listed(dict.fromkeys(chain)) or "Rules"
        bound = (
            f"{limits.RULE_CHAIN} in a chain"
            if len(chain) >= limits.RULE_CHAIN
            else f"{limits.RULE_EVENTS:,} events"
        )
        decision.warn(f"{names} kept setting rules off, and stopped at the limit of {bound}.")
    return False


def _now(decision: Decision, moment: Moment, judged_on: State | None = None) -> list[tuple[bool, bool]]:
    """A moment within an ability. What it sets off waits until the ability has landed."""
    subject = decision.state.get(moment.subject)
    found = listeners(decision, subject, moment.kind) if subject and moment.ability else []
    return _fire(decision, _Due(moment, found, decision.state), judged_on=judged_on) if found else []


def _of_target(impact: Impact, kind: str) -> Moment:
    assert impact.moment
    return impact.moment.but(kind=kind, subject=impact.source, other=impact.target, targets=(impact.target,))


def _by_itself_on(
    decision: Decision, impact: Impact, moment: Moment, bonuses: list[Bonus] | None
) -> Impact | None:
    """Rules that change a hit and need nobody's word do so before it lands."""
    subject = decision.state.get(moment.subject)
    result: Impact | None = impact
    for held in listeners(decision, subject, moment.kind) if subject else ():
        changes = held.rule.changes
        too_late = any(it.kind == "reroll" or (it.kind in ON_THE_ROLL and bonuses is None) for it in changes)
        firing = judge(decision.state, held, moment) if changes and not too_late else None
        if result and firing and not needs_deciding(decision, firing):
            decision.notes(_Done).add((held.owner, id(held.rule), moment.kind, moment.hit))
            announce(decision, held.owner, held.name, [held.rule])
            if bonuses is not None:
                bonuses += [bonus(change, held.name) for change in changes if change.kind in ON_THE_ROLL]
            result = with_changes(decision, result, changes, held.owner)
            with decision.by_itself(f"{decision[held.owner].name}'s {held.name}"):
                carry_out(decision, firing)
    return result


@MOMENTS.on(TakingAim)
def _targeted(decision: Decision, signal: TakingAim) -> None:
    aimed = signal.impacts[0]
    assert aimed.moment
    impact = answer_late(decision, aimed, signal.bonuses)
    if aimed.target != aimed.source:
        moment = aimed.moment.but(kind="targeted", subject=aimed.target, other=aimed.source)
        _raise(decision, moment)
        impact = impact and _by_itself_on(decision, impact, moment, signal.bonuses)
    signal.impacts[:] = [impact] if impact else []


@MOMENTS.on(Landing)
def _landing(decision: Decision, signal: Landing) -> None:
    signal.impacts[:] = [
        changed for impact in signal.impacts if (changed := _before_it_lands(decision, impact))
    ]


def _before_it_lands(decision: Decision, aimed: Impact) -> Impact | None:
    impact = answer_late(decision, aimed, None)
    if not (impact and impact.moment):
        return impact
    moment, moments = impact.moment, []
    source = moment.subject if moment.called else impact.source
    if moment.called and source not in (None, impact.target):
        moments.append(moment.but(kind="targeted", subject=impact.target, other=source))
    if moment.ability:
        moments.append(_of_target(impact, "hit"))
    if types := harm_types(decision, impact):
        hurt = hurting(moment, impact.target, source, types)
        moments += [hurt, hurt.but(kind="deals damage", subject=hurt.other, other=impact.target)]
    for each in moments:
        impact = impact and _by_itself_on(decision, impact, each, None)
    if impact and moment.ability and _now(decision, _of_target(impact, "hit")):
        return impact.but(escalation=escalation(decision))
    return impact


@MOMENTS.on(Landed, Missed)
def _after_it(decision: Decision, signal: Landed | Missed) -> None:
    if signal.impact.moment and signal.impact.moment.ability:
        moment = _of_target(signal.impact, "landed" if isinstance(signal, Landed) else "miss")
        if (True, True) in _now(decision, _with_damage(decision, moment, [signal.impact])):
            decision.notes(_Bought).add(moment.ability)


@MOMENTS.on(Finishing)
def _used(decision: Decision, signal: Finishing) -> None:
    """Its tests are judged as things stood when it was declared, and by the best that it rolled."""
    rolled = [impact.moment for impact in signal.impacts if impact.moment]
    best = max(rolled, key=lambda it: it.figures.get("tier", 0), default=signal.attempt.moment)
    moment = _with_damage(decision, best.but(other=signal.attempt.moment.other, hit=0), signal.impacts)
    signal.took_effect.extend(_now(decision, moment, signal.declared))
    ability = signal.attempt.ability
    if any("landed" in rule.when and "spend" in rule.tests for rule in ability.rules):
        signal.took_effect.append((True, ability.name in decision.notes(_Bought)))
    _raise(decision, moment.but(kind="uses"))


@MOMENTS.on(Decided)
def _loose_ends(decision: Decision, _: Decided) -> None:
    for who, it in decision.notes(UsedUp):
        if isinstance(it, Held) and decision.state.get(who):
            spend(decision, it)
        elif isinstance(it, Effect):
            end_everywhere(decision, partial(operator.eq, it), "used")
    answers = (reaction.offer for reaction in decision.command.answered_by)
    for made in (*decision.notes(Doubts).values(), *answers):
        if decision.state.get(made.who):
            stand(decision, made, reacts=True)

"""The moments at which rules fire, as events and signals bring them."""

from collections import Counter

from tracker.engine.decide import Decided
from tracker.engine.decision import Decision, Settling
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.damage import Hurting
from tracker.engine.mechanics.health import Unsettled
from tracker.engine.mechanics.one_use import spend_modifiers
from tracker.engine.rules.book import condition_of
from tracker.engine.rules.modifying import Doubts
from tracker.engine.rules.watchers import note_new_rules
from tracker.engine.signals import Happened
from tracker.engine.triggers.ability_moments import Keywords, Taken
from tracker.engine.triggers.due import Due, DueQueue, joins_its_hit, queue_up, work_off
from tracker.engine.triggers.offering import stand
from tracker.model import limits
from tracker.model.effects import Effect
from tracker.model.events import (
    REVIVED,
    ConditionDefined,
    EffectApplied,
    EffectEnded,
    FightStarted,
    Flagged,
    Healed,
    Joined,
    RoundStarted,
    SheetChanged,
    TurnEnded,
    TurnStarted,
)
from tracker.model.offers import Moment, Offer
from tracker.model.terms import FLEETING

MOMENTS = Mechanic("moments")


class _Dealt(Counter[int]):
    """What each hit of this command came to before weakness and immunity."""


@MOMENTS.on(Happened)
def _happened(decision: Decision, signal: Happened) -> None:
    """A moment of the whole table is each creature's own."""
    moment = signal.moment
    for who in list(decision.state.combatants) if moment.subject is None else [moment.subject]:
        queue_up(decision, moment if who == moment.subject else moment.but(subject=who))


@MOMENTS.on(FightStarted, RoundStarted)
def _all_begin(decision: Decision, event: FightStarted | RoundStarted) -> None:
    decision.tell(Happened(Moment(kind="fight start" if isinstance(event, FightStarted) else "round start")))


@MOMENTS.on(TurnStarted, TurnEnded)
def _turn(decision: Decision, event: TurnStarted | TurnEnded) -> None:
    queue_up(
        decision,
        Moment(kind="turn start" if isinstance(event, TurnStarted) else "turn end", subject=event.who),
    )


@MOMENTS.on(EffectApplied)
def _gains(decision: Decision, event: EffectApplied) -> None:
    if event.who is not None:
        note_new_rules(decision, event.who)
        if not _changes_nothing(decision, event.who, event.effect):
            effect = event.effect
            words = decision.notes(Keywords).get((effect.source, effect.origin), ())
            gained = Moment(kind=f"gains {effect.name}", subject=event.who, other=effect.source, words=words)
            queue_up(decision, gained.but(secret=effect.secret))
            if _is_a_new_affliction(decision, event.who, effect):
                queue_up(decision, gained.but(kind="afflicted", link=effect.link))


def _is_a_new_affliction(decision: Decision, who: int, effect: Effect) -> bool:
    """Statuses that one save ends are one affliction. An offer would give a secret one away."""
    linked = [it.id for it in decision[who].effects if it.link == effect.link and it.until in FLEETING]
    return linked[:1] == [effect.id] and not (effect.is_own_doing_of(who) or effect.secret)


def _changes_nothing(decision: Decision, who: int, effect: Effect) -> bool:
    """Only its duration is new or, as in knocking down one who is prone, it was borne without end."""
    one, condition = decision.before.get(who), condition_of(decision, effect)
    if one and any(it.id == effect.id for it in one.effects):
        return True
    if not one or one.minion_health or not condition:
        return False
    others = (it for it in (*one.effects, *decision[who].effects) if it.id != effect.id)
    borne = (it for it in others if it.name == effect.name and it.until is None is effect.until)
    return any(it.source == effect.source or not condition.one_source for it in borne)


@MOMENTS.on(EffectEnded)
def _loses(decision: Decision, event: EffectEnded) -> None:
    """One that ends for no reason is only being renewed or replaced."""
    one = decision.state.get(event.who)
    if one and event.why and not one.has(event.name):
        was = decision.before.get(one.id) or one
        source, secret = next(
            ((it.source, it.secret) for it in was.effects if it.id == event.id), (None, False)
        )
        queue_up(decision, Moment(kind=f"loses {event.name}", subject=one.id, other=source, secret=secret))


@MOMENTS.on(Healed)
def _healed(decision: Decision, event: Healed) -> None:
    if event.after > event.before and event.why != REVIVED:
        healed = Moment(kind="healed", subject=event.who, other=decision.state.active)
        queue_up(decision, healed.but(figures={"regained": event.after - event.before}))


@MOMENTS.on(Joined, SheetChanged)
def _new_rules(decision: Decision, event: Joined | SheetChanged) -> None:
    note_new_rules(decision, event.combatant.id if isinstance(event, Joined) else event.who)


@MOMENTS.on(ConditionDefined)
def _defined(decision: Decision, event: ConditionDefined) -> None:
    """Some may have borne its name already."""
    for one in decision.state.combatants.values():
        if one.has(event.condition.name):
            note_new_rules(decision, one.id)


@MOMENTS.on(Joined, Flagged)
def _arrives(decision: Decision, event: Joined | Flagged) -> None:
    who = event.combatant.id if isinstance(event, Joined) else event.who
    comes_in = isinstance(event, Joined) or (event.flag == "waiting" and not event.on)
    if comes_in and decision.state.round:
        queue_up(decision, Moment(kind="arrives", subject=who))


@MOMENTS.on(Hurting)
def _hurting(decision: Decision, signal: Hurting) -> None:
    event, one = signal.event, decision[signal.event.who]
    moment = signal.moment.but(
        figures={**signal.moment.figures, "damage": event.taken},
        by_type={event.damage_type or "untyped": event.taken},
        dealt_by_type={event.damage_type or "untyped": signal.moment.figures["dealt"]},
    )
    decision.notes(Taken)[moment.hit] += event.taken
    decision.notes(_Dealt)[moment.hit] += moment.figures["dealt"]
    after = one.but(health=event.after)
    fallen = one.minions - (after.minions or 0) if one.minions else int(event.before > 0 >= event.after)
    for nth in range(min(fallen, limits.COMBATANTS)):
        at_zero = moment.but(nth=nth)
        if queue_up(decision, at_zero.but(kind="zero")) and event.after <= 0:
            decision.notes(Unsettled).add(one.id)
            decision.notes(DueQueue).append(Due(moment.but(kind="death"), [], decision.state))
        if one.minions:
            queue_up(decision, at_zero.but(kind="dies"))
    queued = ((due.moment.kind, due.moment.subject) for due in decision.notes(DueQueue))
    if event.after <= 0 and not (one.minions or one.dead) and ("dies", one.id) not in queued:
        queue_up(decision, moment.but(kind="dies"))
    if after.winded and not one.winded:
        queue_up(decision, moment.but(kind="winded"))
    if event.taken and event.kind == "loss":
        queue_up(decision, moment.but(kind="drained"))
    elif event.taken and not joins_its_hit(decision, moment, event):
        if "collision" in moment.words:  # Whoever is acting gets a kill by it, but has dealt no damage.
            moment = moment.but(other=None)
        queue_up(decision, moment)
        if moment.other is not None:
            queue_up(decision, moment.but(kind="deals damage", subject=moment.other, other=one.id))


@MOMENTS.on(Settling)
def _settle(decision: Decision, _: Settling) -> None:
    work_off(decision)


def _as_halved(decision: Decision, made: Offer) -> Offer:
    """A hit that is halved to nothing has no moment, so its offer would still tell of the whole."""
    if made.moment.kind != "damaged" or all(change.kind != "halve" for change in made.changes):
        return made
    hit = made.moment.hit
    left = {"damage": decision.notes(Taken)[hit], "dealt": decision.notes(_Dealt)[hit]}
    return made.but(moment=made.moment.but(figures={**made.moment.figures, **left}))


@MOMENTS.on(Decided)
def _loose_ends(decision: Decision, _: Decided) -> None:
    spend_modifiers(decision)
    if decision.is_trial:
        return
    answers = (_as_halved(decision, reaction.offer) for reaction in decision.command.answered_by)
    for made in (*decision.notes(Doubts).values(), *answers):
        if decision.state.get(made.who):
            stand(decision, made, reacts=True)

"""What effect text can do under any rules, beyond harm, healing and statuses."""

from collections.abc import Iterator

from tracker.engine.decision import Decision
from tracker.engine.display import Pool, Reads, RowTags
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.conditions import end_effects
from tracker.engine.mechanics.damage import Blow, deal
from tracker.engine.mechanics.landing_parts import Doing, Executor
from tracker.engine.mechanics.set_fields import Settable, Setting, counter
from tracker.engine.mechanics.sustain import release
from tracker.engine.rules.book import counters
from tracker.engine.rules.origins import ability_behind, effects_behind, origins_of
from tracker.engine.ruleset import Situation
from tracker.engine.signals import ExtraAction, Lingering
from tracker.model import limits
from tracker.model.commands import Reinforce, RollDice
from tracker.model.dice import Purpose, formula
from tracker.model.effects import Effect
from tracker.model.events import REVIVED, BearersChanged, Healed, Noted, OffersClosed, StandingChanged
from tracker.model.lines import Span
from tracker.model.words import counted, suggest

INSTRUCTIONS = Mechanic("instructions")

INSTRUCTIONS.declare(
    Reads(sheet="rules counters conditions follower", ability="rules counters conditions attached text_runs")
)


def _revive(decision: Decision, doing: Doing) -> None:
    one = doing.bearer
    fallen = one.fallen_minions
    if doing.instruction.name == "minions":
        if doing.number > fallen:
            decision.warn(f"{one.name} has lost {counted(fallen, 'minion')}, not {doing.number}.")
        if fallen and doing.number:
            decision.tell(Reinforce(squad=one.id, count=min(fallen, doing.number)))
    elif fallen:
        one_more = (one.minions or 0) * one.minion_health + 1
        pool = one.health + min(doing.number, one.minion_health)
        decision.count(one.id, "health", pool, "one is revived" if pool >= one_more else "revived")
        if pool < one_more:
            decision.warn(
                f"{one.name} has a wounded minion, so its pool counts another only from {one_more}."
            )
    elif one.minion_health:
        decision.warn(f"{one.name} has lost no minion.")
    elif one.max_health is not None and one.health <= 0:
        decision.emit(
            Healed(who=one.id, before=one.health, after=min(doing.number, one.max_health), why=REVIVED)
        )


def _die(decision: Decision, doing: Doing) -> None:
    one = doing.bearer
    lost = (
        min(one.health, one.minion_health * doing.impact.minions) if one.minion_health else max(0, one.health)
    )
    deal(decision, one.id, Blow(lost + one.temp, kind="loss", why=doing.impact.origin, own_cost=True))
    if not (decision[one.id].dead or one.minion_health or one.max_health is None):
        decision.emit(StandingChanged(who=one.id, standing="dead"))
    if one.max_health is not None and not one.minion_health:  # or a later change would find it merely dying
        decision.count(one.id, "health", min(decision[one.id].health, decision.rules.vitality.dead_at(one)))


def _a_minion_leaves(decision: Decision, doing: Doing) -> None:
    """It has not fallen, so nothing answers its going and nothing can revive it."""
    one = doing.bearer
    if not one.minions:
        decision.warn(f"{one.name} is no squad, so no minion leaves it.")
        return
    decision.count(one.id, "health", max(0, one.health - one.minion_health), "one leaves the fight")
    decision.count(one.id, "max_health", max(one.minion_health, (one.max_health or 0) - one.minion_health))


def _lose(decision: Decision, doing: Doing) -> None:
    """In answer to healing it lessens that healing, and so never leaves anyone worse off."""
    one, moment, why = doing.bearer, doing.impact.moment, doing.impact.origin
    if moment and moment.subject == one.id and "regained" in moment.figures:
        after = one.health - min(doing.number, moment.figures["regained"])
        decision.count(
            one.id, "health", max(after, 0) if decision.rules.vitality.stops_at_zero(one) else after, why
        )
    else:
        deal(decision, one.id, Blow(doing.number, kind="loss", why=why, own_cost=True))


def _pay(decision: Decision, doing: Doing) -> None:
    one, why = doing.bearer, doing.impact.origin
    if (
        one.max_health is not None
        and doing.number > one.health
        and decision.rules.vitality.stops_at_zero(one)
    ):
        decision.refuse("cost", f"{one.name} has only {one.health} health to pay with.")
    deal(decision, one.id, Blow(doing.number, kind="loss", why=why, own_cost=True, past_temp=True))


def _count(decision: Decision, doing: Doing) -> None:
    instruction, one, known = doing.instruction, doing.bearer, counters(decision)
    if one.dead and one.id != doing.impact.source:
        return
    if instruction.name in known:
        after = min(max(0, one.count(instruction.name) + doing.number), limits.NUMBER)
        decision.count(one.id, instruction.name, after, doing.impact.origin or "called")
    else:
        advice = suggest(instruction.name, known) if known else ""
        decision.emit(
            Noted(
                kind="reminder",
                text=f"{instruction.text}: nothing here has such a counter.{advice}",
                who=one.id,
            )
        )


def _lift(decision: Decision, doing: Doing, effect: Effect) -> None:
    """Where only some of a squad are reached, its other bearers keep it."""
    one, impact = doing.bearer, doing.impact
    if impact.area and (left := (effect.minions or one.minions or 0) - impact.minions) > 0:
        decision.emit(BearersChanged(who=one.id, id=effect.id, minions=left))
        decision.note(f"{one.name}: {effect.name} ends for {counted(impact.minions, 'minion')}.")
    else:
        end_effects(decision, one.id, lambda it: it == effect, impact.origin or "ended")


def _end(decision: Decision, doing: Doing) -> None:
    one, name = doing.bearer, doing.instruction.name
    if held := one.running(name):
        release(decision, one.id, held, doing.impact.origin or "ended")
    pools = [pool.name for pool in decision.rules.declared(Pool)]
    if one.count(name) and name in (*counters(decision), *pools):
        decision.count(one.id, name, 0, doing.impact.origin or "ended")
    ended = [it for it in one.effects if it.name == name and not any(decision.ask(Lingering(one, it)))]
    for effect in ended:
        _lift(decision, doing, effect)
    if own := [it for it in decision.state.scene if (it.name, it.source) == (name, one.id)]:
        end_effects(decision, None, lambda it: it in own, doing.impact.origin or "ended")
        its_offers = (it for it in decision.state.offers if (it.name, it.source) == (name, one.id))
        if stale := tuple(it.id for it in its_offers if not it.changes_the_past):
            decision.emit(OffersClosed(ids=stale))


def _end_own(decision: Decision, doing: Doing) -> None:
    """What this rule's ability imposed or, for a condition's rule, what came with that condition."""
    one, impact = doing.bearer, doing.impact
    owner = decision.state.get(impact.source) or one
    ability = ability_behind(owner, impact.origin)
    ways: set[tuple[int | None, str]] = {
        (owner.id, it) for it in (origins_of(ability) if ability else [impact.origin])
    }
    ways |= {(it.source, it.origin) for it in effects_behind(decision, owner, impact.origin)}
    own = [it for it in one.effects if it.name == doing.instruction.name and (it.source, it.origin) in ways]
    end_effects(decision, one.id, lambda it: it in own, impact.origin or "ended")


for _handler in (
    Executor("revive", _revive, on_the_dead=True),
    Executor("die", _die),
    Executor("minion leaves", _a_minion_leaves),
    Executor("lose", _lose),
    Executor("pay", _pay),
    Executor("counter", _count, on_the_dead=True),
    Executor("end", _end, on_the_dead=True),
    Executor("end own", _end_own),
    Executor("extra action", lambda decision, doing: decision.tell(ExtraAction(doing.bearer.id)), boon=True),
):
    INSTRUCTIONS.declare(_handler)


@INSTRUCTIONS.answers(Settable)
def _counters(now: Situation, _: Settable) -> Iterator[Setting]:
    return map(counter, counters(now))


@INSTRUCTIONS.answers(RowTags)
def _row(now: Situation, question: RowTags) -> Iterator[Span]:
    for name, count in question.who.counters.items():
        if all(pool.name != name for pool in now.rules.declared(Pool)):
            yield Span(f"{name} {count}", "accent")


@INSTRUCTIONS.on(RollDice)
def _dice(decision: Decision, command: RollDice) -> None:
    dice = formula(command.formula)
    rolled = decision.roll(dice.throw, Purpose("dice")) if dice.throw else 0
    decision.note(f"{command.formula.strip().lower()}: {rolled + dice.flat}")

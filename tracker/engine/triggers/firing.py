"""A rule at its moment: it applies by itself, or is offered if somebody has to decide."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from tracker.engine.amounts import escalation, in_kind
from tracker.engine.decision import Decision
from tracker.engine.mechanics.damage import caught
from tracker.engine.mechanics.impacts import Hits, Survivors, land, land_aside
from tracker.engine.rules.book import Held, condition_of
from tracker.engine.rules.consent import is_spent, question_for, spend
from tracker.engine.rules.figures import worth_testing
from tracker.engine.rules.modifying import is_of
from tracker.engine.rules.testing import Asking, doubts
from tracker.engine.ruleset import Situation
from tracker.engine.triggers.minions_reached import (
    bearers,
    is_an_area,
    minions_reached,
    must_be_counted,
    survivors,
)
from tracker.model.clauses import Harm, Instruction, Mend, Part, Shove, Status
from tracker.model.commands import Rollable, Target
from tracker.model.dice import OtherDice, Purpose
from tracker.model.effect_text import throws, with_type
from tracker.model.events import RuleFired
from tracker.model.offers import PICKED, SINGLY, Moment
from tracker.model.owed import Impact
from tracker.model.rule import OF_AN_ABILITY
from tracker.model.state import State
from tracker.model.terms import other_side


class Firing(NamedTuple):
    """A rule whose tests have not failed."""

    held: Held
    moment: Moment
    recipients: tuple[int, ...]
    question: str
    picks: bool
    """The GM must say to whom."""
    held_by: int | None = None
    """As its offer has it."""


class Fired(Counter[str]):
    """How often each rule has fired in this command, so that each time has dice of its own."""


def recipients_of(held: Held, moment: Moment) -> tuple[str, ...]:
    return held.rule.to or (("targets",) if moment.kind in OF_AN_ABILITY else ("self",))


def candidates(state: State, held: Held, moment: Moment, quickly: bool = False) -> list[int]:
    """Whom its `to` names. `quickly` may leave out some of a crowd who would fail its tests."""
    owner = state.combatants[held.owner]
    found: list[int | None] = []
    for to in recipients_of(held, moment):
        if to in ("allies", "enemies"):
            side = owner.side if to == "allies" else other_side(owner.side)
            crowd = worth_testing(state, held.rule, moment) if quickly else state.combatants.values()
            living = (one for one in crowd if one.side == side and one.is_creature and not one.dead)
            found += [one.id for one in living if one is not owner and not one.waiting]
        elif to == "partner" or (to == "pick" and not held.rule.is_for_anyone):
            among = state.partners(owner) if to == "partner" else state.combatants.values()
            if "recipient enemy" in held.rule.tests:  # Its own side would only fail that, and may be a crowd.
                among = [one for one in among if one.side != owner.side]
            there = (one for one in among if not one.waiting)
            found += [one.id for one in there if not one.dead or held.rule.instructs("revive")]
        else:
            source = held.effect.source if held.effect else None
            named = {"self": owner.id, "subject": moment.subject, "other": moment.other, "source": source}
            found += moment.targets if to == "targets" else [named.get(to)]
    return [who for who in dict.fromkeys(found) if who is not None and who in state.combatants]


def judge(state: State, held: Held, moment: Moment, then: State | None = None) -> Firing | None:
    if is_spent(state, held, moment) or not is_of(held, moment):
        return None
    to = recipients_of(held, moment)
    picks = held.rule.is_for_anyone or ("other" in to and moment.other is None and moment.called)
    recipients: list[int | None] = []
    open_: list[str] = []
    for who in [None] if picks else candidates(state, held, moment, quickly=True):
        if (
            who is not None
            and moment.reach(who).damage_only
            and not any(isinstance(it, Harm) for it in held.rule.parts)
        ):
            continue
        aimed = [who] if "targets" in to or not moment.targets else list(moment.targets)
        verdicts = [doubts(Asking(state, held, moment, target, who, then)) for target in aimed]
        if standing := [verdict for verdict in verdicts if verdict is not None]:
            recipients.append(who)
            open_ += [test for test in min(standing, key=len) if test not in open_]
    question = question_for(held, open_, state, moment.subject) if recipients else None
    if question is None:
        return None
    return Firing(held, moment, tuple(who for who in recipients if who is not None), question, picks)


def running_as(now: Situation, held: Held) -> int | None:
    running = now[held.owner].running(held.ability.name) if held.ability else None
    return running.id if running else None


def needs_deciding(now: Situation, firing: Firing) -> bool:
    held, moment = firing.held, firing.moment
    uses = held.uses_it_at(moment.kind)
    unseen = now[held.owner].hidden and moment.kind not in OF_AN_ABILITY
    aimless = moment.subject == held.owner and any(it.kind == "redirect" for it in held.rule.changes)
    chosen = held.rule.is_a_choice or held.cost
    uncounted = any(must_be_counted(now, held.owner, held.rule, moment, who) for who in firing.recipients)
    return bool(firing.question or firing.picks or chosen or uses or unseen or aimless or uncounted)


def text_of(now: Situation, held: Held) -> str:
    condition = held.effect and condition_of(now, held.effect)
    ability = held.ability
    return held.rule.text or (
        ability.text or ability.trigger if ability else condition.text if condition else ""
    )


def carry_out(decision: Decision, firing: Firing, take: Rollable | None = None) -> bool:
    """All but what it changes in a hit. Returns whether that came to more than a resisted potency."""
    held, moment = firing.held, firing.moment
    rule, owner = held.rule, decision[held.owner]
    spend(decision, held, moment)
    if not rule.do:
        told = f"{owner.name}, {held.name}: {text_of(decision, held)}".removesuffix(": ")
        decision.remind(told, owner.id, held.name)
        return True
    if len(rule.changes) == len(rule.parts):
        return True
    if not (
        held.ability
        and held.ability.name == held.name
        and (take or moment.kind in OF_AN_ABILITY)
        and held.ability.action != "passive"
    ):
        seen = any(isinstance(part, Harm | Mend | Shove | Status) or _is_seen(part) for part in rule.parts)
        may_name_a_secret = moment.kind == "shedding"
        seen = seen and not may_name_a_secret
        subject = decision.state.get(moment.subject)
        secret = moment.secret or bool(subject and subject.concealed)
        decision.emit(RuleFired(who=owner.id, name=held.name, seen=seen, secret=secret))
    counts = {target.who: target.minions for target in take.targets} if take else {}
    reached = {
        who: counts.get(who) or minions_reached(decision, held, moment, who, firing.picks)
        for who in firing.recipients
    }
    of_the_rule = Moment(
        kind="rule",
        subject=moment.subject,
        other=moment.other,
        targets=firing.recipients,
        words=tuple(word for word, holds in ((PICKED, counts.get(owner.id)), (SINGLY, rule.singly)) if holds),
        figures=figures_for(decision, held.owner, moment, bearers(decision, held)),
        reached=moment.reached,
        link=moment.link,
    )
    for who, count in reached.items():
        of_the_rule = of_the_rule.reaching(who, minions=count or 0)
    impact = Impact(
        target=owner.id,
        source=owner.id,
        origin=held.name,
        use=decision.new_id(f"rule {owner.id} {held.name}"),
        lines=(with_type(in_kind(rule.do, moment), getattr(decision.command, "type", None)),),
        in_rule=True,
        bestowed=bool(held.effect and rule.to),
        held_by=firing.held_by or running_as(decision, held),
        escalation=escalation(decision),
        dice=take.rolls[0] if take and take.rolls and len(throws([rule.do], in_rule=True)) == 1 else None,
        moment=of_the_rule,
    )
    with _own_dice(decision, held, asked_for=take is not None):
        land_aside(decision, impact)
        aimed = [_aimed(decision, firing, impact, *each, take) for each in reached.items()]
        return land(decision, aimed).ability


def figures_for(now: Situation, owner: int, moment: Moment, bearing: int | None = None) -> dict[str, int]:
    """What a rule's amounts may name. For a condition, the minions are those that bear it."""
    minions = bearing or now[owner].minions
    return {**moment.figures, "minions": 1 if minions is None else minions}


def as_aimed(moment: Moment, impacts: list[Impact]) -> Moment:
    """An ability's rules reach as many minions as it does, and their potencies change as its own do."""
    for it in impacts:
        several = it.minions if it.minions > 1 else 0
        moment = moment.reaching(it.target, potency=it.potency, minions=several, damage_only=it.damage_only)
    return moment


def of_target(impact: Impact, kind: str) -> Moment:
    assert impact.moment
    moment = impact.moment.but(
        kind=kind, subject=impact.source, other=impact.target, targets=(impact.target,)
    )
    return as_aimed(moment, [impact])


def _is_seen(part: Part) -> bool:
    return isinstance(part, Instruction) and part.kind not in ("counter", "malice", "gain")


def _change_to_potency(firing: Firing, who: int) -> int:
    moment, ability = firing.moment, firing.held.ability
    its_own = moment.kind in OF_AN_ABILITY and ability and ability.name == moment.ability
    otherwise = moment.potency_on_others if its_own and who not in moment.targets else 0
    return moment.reach(who).potency or otherwise


def _aimed(
    decision: Decision, firing: Firing, impact: Impact, who: int, minions: int | None, take: Rollable | None
) -> Impact:
    assert impact.moment
    number = decision.new_id(f"hit {impact.use} {who}")
    aimed = impact.but(id=number, target=who, moment=impact.moment.but(hit=number))
    aimed = aimed.but(potency=_change_to_potency(firing, who))
    aimed = aimed.but(damage_only=firing.moment.reach(who).damage_only)
    if (hit := firing.moment.hit_joined(firing.held.rule, who)) in decision.notes(Hits):
        aimed = aimed.but(joins=hit)
    grants = firing.held.rule.grants_a_use  # The GM's extra damage is then that use's.
    if minions and not (grants and decision[firing.held.owner].minion_health):  # or else they are attackers
        area = is_an_area(decision, firing.held, firing.moment, who, minions)
        aimed = aimed.but(minions=caught(decision, Target(who, minions)), area=area)
    if (left := survivors(firing.held, firing.moment, who)) is not None:
        left = min(left, (dict(take.targets).get(who) if take else None) or left)
        if all(isinstance(it, Status | Shove) for it in firing.held.rule.parts):
            aimed = aimed.but(minions=left)
        elif any(isinstance(it, Harm) for it in firing.held.rule.parts):
            decision.notes(Survivors)[number] = min(left, aimed.minions)
    if take:
        adjusted = take.adjustment(who)
        aimed = aimed.but(
            half=adjusted.half,
            potency=aimed.potency + adjusted.potency,
            extra=0 if grants else adjusted.extra,
        )
    return aimed


@contextmanager
def _own_dice(decision: Decision, held: Held, asked_for: bool) -> Iterator[None]:
    fired, dice, name = decision.notes(Fired), decision.dice, f"{held.owner} {held.name}"
    fired[name] += 1
    step = f"{name} {fired[name]}"
    if not asked_for:
        decision.dice = OtherDice(dice, lambda purpose: Purpose("rule", detail=f"{step} {purpose}"))
    try:
        yield
    finally:
        decision.dice = dice

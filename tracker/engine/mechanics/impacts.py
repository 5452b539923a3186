"""Landing effect text: every target's damage first, then verdicts and effects in written order."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tracker.engine.decision import Decision
from tracker.engine.mechanics.damage import Blow, MetSoFar, deal, immunity_ignored
from tracker.engine.mechanics.landing_parts import apply, clauses_of, is_aside, number_of, unseen_dice
from tracker.engine.mechanics.one_use import spend_modifiers
from tracker.engine.mechanics.verdicts import Judged, is_worthwhile, judge_all, overall_verdict
from tracker.engine.rules.modifying import UsedUp
from tracker.engine.ruleset import Situation
from tracker.engine.signals import Landed, LandedLate, Landing, TookEffect
from tracker.model.clauses import Harm, Part, Reminder
from tracker.model.dice import Throw
from tracker.model.effect_text import choice_of_damage
from tracker.model.modifiers import ALL
from tracker.model.owed import Impact
from tracker.model.terms import DAMAGE_TYPES, DamageType
from tracker.model.words import listed

_STATES_DAMAGE = re.compile(r"\d.{0,80}?damage", re.IGNORECASE)


class _Struck(NamedTuple):
    impact: Impact
    taken: int
    so_far: MetSoFar
    types: tuple[DamageType | None, ...]


class Survivors(dict[int, int]):
    """How many of the minions that each hit has reached have lived through it, and what it follows."""


class Hits(dict[int, _Struck]):
    """Those that have dealt damage in this command, by id, for more damage to join."""


class PassedBy(set[int]):
    """The hits that their own ability has negated, since it is not for that target."""


def all_passed_by(now: Situation, aimed: Sequence[Impact]) -> bool:
    return bool(aimed) and all(it.id in now.notes(PassedBy) for it in aimed)


def land_aside(decision: Decision, impact: Impact) -> None:
    """What it does to its user, the scene or Escalation. That happens once, whoever it hits."""
    sure = [it for it in clauses_of(decision, impact, (*impact.lines, impact.rider)) if not it.gated]
    seen: Counter[type] = Counter()
    for parts in dict.fromkeys(tuple(filter(is_aside, clause.parts)) for clause in sure):
        link = decision.new_id(f"link {parts}") if parts else 0
        for part in parts:
            apply(decision, impact, part, link, seen[type(part)])
            seen[type(part)] += 1


def land_late(decision: Decision, impact: Impact) -> None:
    """One that had to wait for its target's die."""
    decision.tell(LandedLate(impact, land(decision, [impact])))


def harm_types(now: Situation, impact: Impact) -> list[DamageType | None]:
    """Of the damage that it may deal at once."""
    if impact.bare:
        return [None if impact.bare == "untyped" else impact.bare]
    parts = (
        part for clause in clauses_of(now, impact, (*impact.lines, impact.rider)) for part in clause.parts
    )
    return [part.type for part in parts if _is_immediate(part) and isinstance(part, Harm)]


def _is_immediate(part: Part) -> bool:
    return isinstance(part, Harm) and not part.delayed and part.on == "target"


def land(decision: Decision, aimed: Sequence[Impact]) -> TookEffect:
    impacts = list(aimed)
    decision.tell(Landing(impacts))
    if all_passed_by(decision, aimed):
        return TookEffect(
            ability=any(_acts_aside(decision, it, it.lines) for it in aimed),
            spend=any(_acts_aside(decision, it, [it.rider]) for it in aimed),
        )
    judged = [(it, *judge_all(decision, it)) for it in impacts]
    alive = [decision[impact.target].minions for impact in impacts]
    undealt = [_hurt(decision, impact, main + rider) for impact, main, rider in judged]
    reminded: set[Part] = set()
    for (impact, main, rider), before in zip(judged, alive, strict=True):
        # Of the minions that it reaches, only those who live through it bear the rest.
        left, slain = decision.notes(Survivors), (before or 0) - (decision[impact.target].minions or 0)
        survivors = left.get(impact.id, impact.minions) - slain
        if before:
            left.update((hit, max(0, survivors)) for hit in (impact.id, impact.joins) if hit)
        seen: Counter[type] = Counter()
        if impact.damage_only:
            continue
        for each in main + rider:
            _follow_through(
                decision, impact.but(minions=survivors) if before else impact, each, reminded, seen
            )
    for advice in filter(None, undealt):
        decision.note(advice)
    for impact, main, rider in judged:
        verdict = overall_verdict(main + rider)
        decision.tell(Landed(impact.knowing(verdict) if verdict and impact.moment else impact))
    return TookEffect(
        ability=any(it.extra > 0 for it in impacts)
        or is_worthwhile([j for _, main, _ in judged for j in main]),
        spend=is_worthwhile([each for _, _, rider in judged for each in rider]),
    )


def _acts_aside(now: Situation, impact: Impact, lines: Iterable[str]) -> bool:
    return any(is_aside(part) for it in clauses_of(now, impact, lines) if not it.gated for part in it.parts)


def _hurt(decision: Decision, impact: Impact, judged: list[Judged]) -> str:
    """Damage of one type is added up, so that immunity counts once. Returns advice on damage not dealt."""
    totals: Counter[tuple[DamageType | None, bool]] = Counter()
    to_one = totals.copy()
    dice: defaultdict[object, tuple[Throw, ...]] = defaultdict(tuple)
    parts = [(part, each.on_one) for each in judged if each.applies for part in each.clause.parts]
    for nth, (part, on_one) in enumerate(it for it in parts if _is_immediate(it[0])):
        assert isinstance(part, Harm)
        amount = number_of(decision, impact, part.amount, f"damage {nth}")
        totals[part.type, part.irreducible] += amount
        to_one[part.type, part.irreducible] += amount if on_one else 0
        dice[part.type, part.irreducible] += unseen_dice(impact, part.amount)
    unsure = next((p.text for p, _ in parts if isinstance(p, Reminder) and _STATES_DAMAGE.match(p.text)), "")
    if unsure and not totals:
        return _left_to_the_gm(decision, impact, unsure)
    if impact.bare:
        totals[harm_types(decision, impact)[0], impact.irreducible] += impact.extra
    elif totals or impact.extra > 0:
        totals[next(iter(totals), (None, impact.irreducible))] += impact.extra
    hit, taken, so_far, types = decision.notes(Hits).get(impact.joins) or (impact, 0, MetSoFar(), ())
    moment, so_far = impact.moment, MetSoFar(so_far)
    # Effect text that is called out has the actor's scores, but only an enemy is taken to have dealt it.
    source = moment.subject if moment and moment.called else impact.source
    why = impact.origin if impact.bare or impact.in_rule else ""
    types, earlier = (*types, *(kind for kind, _ in totals)), len(decision.notes(UsedUp))
    for nth, ((kind, irreducible), amount) in enumerate(totals.items()):
        blow = Blow(max(0, amount), kind, source, hit.half, impact.area, impact.minions, irreducible)
        blow = blow._replace(
            kind="same hit" if taken else "hit",
            why=why,
            dice=dice[kind, irreducible],
            reduced=impact.reduced if nth == 0 or impact.reduced >= ALL else 0,
            moment=hit.moment,
            half_for_one=hit.half_for_one,
            to_one=to_one[kind, irreducible] + (impact.to_one if nth == 0 else 0),
        )
        if not (taken and decision[impact.target].dead):
            taken += deal(decision, impact.target, blow._replace(types=types), so_far)
    if totals and hit.id:
        decision.notes(Hits)[hit.id] = _Struck(hit, taken, so_far, types)
    spend_modifiers(decision, earlier)
    return ""


def _left_to_the_gm(decision: Decision, impact: Impact, reminder: str) -> str:
    """Extra damage stays with the damage that it adds to, so that the two are one hit."""
    one = decision[impact.target]
    if not (choice := choice_of_damage(reminder)):
        return f"Add {impact.extra:+} to the damage that {one.name} takes." if impact.extra else ""
    amount, kinds = choice
    total = max(0, number_of(decision, impact, amount, "damage 0") + impact.extra) // (
        2 if impact.half else 1
    )
    choose, now = f"Choose {listed(kinds, 'or')} for {one.name}", Situation(decision.rules, decision.state)
    blows = (Blow(total, it, impact.source, moment=impact.moment) for it in DAMAGE_TYPES if it in kinds)
    if any(immunity_ignored(now, one, it) for it in blows):  # Bare damage would meet it.
        return f"{choose}, then undo this and repeat it with --type {kinds[0]}"
    who = one.label or f'"{one.name}"'
    whom = (
        f"{total} {who}*{impact.minions}"
        if impact.area and one.minions
        else f"{total * impact.minions} {who}"
    )
    return f"{choose}, then: damage {whom} --type {kinds[0]}"


def _follow_through(
    decision: Decision, impact: Impact, judged: Judged, reminded: set[Part], seen: Counter[type]
) -> None:
    clause, verdict, on_one = judged
    if verdict:
        decision.emit(verdict)
    if on_one:
        decision.note(
            f"That potency is raised against one minion of {decision[impact.target].name}: the rest resist."
        )
        impact = impact.but(minions=min(1, impact.minions))
    link = decision.new_id(f"link {impact.target} {clause.parts}")
    if not judged.applies:
        return
    for part in clause.parts:
        if _is_immediate(part) or (not verdict and (is_aside(part) or part in reminded)):
            continue
        if isinstance(part, Reminder):
            reminded.add(part)
        elif impact.minions <= 0 and not is_aside(part):
            continue
        apply(decision, impact, part, link, seen[type(part)])
        seen[type(part)] += 1

"""Landing effect text: every target's damage first, then verdicts and effects in written order."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from tracker.engine.amounts import PotencyValue, fixed_part
from tracker.engine.decision import Decision
from tracker.engine.mechanics.conditions import impose
from tracker.engine.mechanics.damage import Blow, deal
from tracker.engine.mechanics.health import heal, shield
from tracker.engine.ruleset import Question
from tracker.engine.signals import LandedLate, TookEffect
from tracker.engine.wording import clauses, worded
from tracker.model.clauses import Amount, Clause, Escalate, Harm, Mend, Part, Reminder, Shove, Status
from tracker.model.combatant import Combatant
from tracker.model.dice import Purpose
from tracker.model.effect_text import choice_of_damage
from tracker.model.events import Noted, PotencyJudged, Shoved
from tracker.model.owed import Impact
from tracker.model.sheet import Sheet
from tracker.model.terms import Characteristic, DamageType
from tracker.model.words import listed

_STATES_DAMAGE = re.compile(r"\d.{0,80}?damage", re.IGNORECASE)


class Judging(Question[tuple[int | None, bool | None]]):
    """What is the target's score against a potency, and does it land? None where that is not known."""

    def __init__(self, target: Combatant, characteristic: Characteristic, value: int) -> None:
        self.target = target
        self.characteristic = characteristic
        self.value = value


class Bracing(Question[tuple[int, str]]):
    """How many squares of forced movement does a creature withstand, and why?"""

    def __init__(self, who: Combatant) -> None:
        self.who = who


class Escalated(NamedTuple):
    by: int
    why: str


class _Judged(NamedTuple):
    clause: Clause
    verdict: PotencyJudged | None

    @property
    def applies(self) -> bool:
        return not (self.verdict and self.clause.gates) or bool(self.verdict and self.verdict.landed)


def land_aside(decision: Decision, strike: Impact) -> None:
    """What a strike does to its user, the scene or Escalation. That happens once, whoever it hits."""
    sure = [it for text in (*strike.lines, strike.rider) for it in clauses(decision, text) if not it.gated]
    for parts in dict.fromkeys(tuple(filter(_is_aside, clause.parts)) for clause in sure):
        link = decision.new_id(f"link {parts}") if parts else 0
        for part in parts:
            _apply(decision, strike, part, link)


def land_late(decision: Decision, strike: Impact) -> None:
    """A strike that had to wait for its target's die."""
    decision.tell(LandedLate(strike, land(decision, [strike])))


def land(decision: Decision, strikes: Sequence[Impact]) -> TookEffect:
    judged = [
        (strike, _judge(decision, strike, strike.lines), _judge(decision, strike, [strike.rider]))
        for strike in strikes
    ]
    alive = [decision[strike.target].minions for strike in strikes]
    undealt = [
        _hurt(decision, strike, [part for each in main + rider if each.applies for part in each.clause.parts])
        for strike, main, rider in judged
    ]
    reminded: set[Part] = set()
    for (strike, main, rider), before in zip(judged, alive, strict=True):
        # Minions who die of the hit leave the rest of their squad untouched.
        slain = before is not None and before - (decision[strike.target].minions or 0) >= strike.minions
        for each in main + rider:
            _follow_through(decision, strike, each, reminded, slain)
    for advice in filter(None, undealt):
        decision.note(advice)
    return TookEffect(
        ability=any(strike.extra > 0 for strike in strikes)
        or _worthwhile([j for _, main, _ in judged for j in main]),
        spend=_worthwhile([each for _, _, rider in judged for each in rider]),
    )


def _worthwhile(judged: list[_Judged]) -> bool:
    """False only where there was nothing but potencies, and every one was resisted."""
    counted = [each for each in judged if each.clause.parts or each.verdict]
    return not counted or not all(j.clause.gated and j.verdict and j.verdict.landed is False for j in counted)


def _is_aside(part: Part) -> bool:
    return isinstance(part, Escalate) or (isinstance(part, Status | Mend) and part.on != "target")


def _user(decision: Decision, strike: Impact) -> Sheet | None:
    user = decision.state.get(strike.source)
    return user.sheet if user else strike.user


def _judge(decision: Decision, strike: Impact, lines: Sequence[str]) -> list[_Judged]:
    judged = []
    user = _user(decision, strike)
    for clause in (clause for text in lines for clause in clauses(decision, text)):
        verdict = None
        if clause.potency:
            value = next(decision.ask(PotencyValue(clause.potency, user))) + strike.potency
            score, landed = next(
                decision.ask(Judging(decision[strike.target], clause.potency.characteristic, value))
            )
            verdict = PotencyJudged(
                who=strike.target,
                source=strike.source,
                characteristic=clause.potency.characteristic,
                score=score,
                value=value,
                effect=worded(clause.parts, user, strike.escalation) if clause.gates else "",
                landed=landed,
            )
        judged.append(_Judged(clause, verdict))
    return judged


def _number(decision: Decision, strike: Impact, amount: Amount, purpose: str) -> int:
    dice = Purpose(purpose, nth=strike.attack, detail=str(amount.throw))
    rolled = decision.roll(amount.throw, dice, strike.dice) if amount.throw else 0
    return max(0, rolled + fixed_part(amount, _user(decision, strike), strike.escalation))


def _hurt(decision: Decision, strike: Impact, parts: list[Part]) -> str:
    """Damage of one type is added up, so that immunity counts once. Returns advice on damage not dealt."""
    totals: Counter[DamageType | None] = Counter()
    for nth, part in enumerate(part for part in parts if isinstance(part, Harm) and not part.delayed):
        totals[part.type] += _number(decision, strike, part.amount, f"damage {nth}")
    unsure = next((p.text for p in parts if isinstance(p, Reminder) and _STATES_DAMAGE.match(p.text)), "")
    if unsure and not totals:
        return _left_to_the_gm(decision, strike, unsure)
    if totals or strike.extra > 0:
        totals[next(iter(totals), None)] += strike.extra
    taken = 0
    for kind, amount in totals.items():
        blow = Blow(max(0, amount), kind, strike.source, strike.half, strike.area, strike.minions)
        if not (taken and decision[strike.target].dead):
            taken += deal(decision, strike.target, blow._replace(kind="same hit" if taken else "hit"))
    return ""


def _left_to_the_gm(decision: Decision, strike: Impact, reminder: str) -> str:
    """Extra damage stays with the damage that it adds to, so that the two are one hit."""
    one = decision[strike.target]
    if not (choice := choice_of_damage(reminder)):
        return f"Add {strike.extra:+} to the damage that {one.name} takes." if strike.extra else ""
    amount, kinds = choice
    total = max(0, _number(decision, strike, amount, "damage 0") + strike.extra) // (2 if strike.half else 1)
    who = one.label or f'"{one.name}"'
    whom = (
        f"{total} {who}*{strike.minions}"
        if strike.area and one.minions
        else f"{total * strike.minions} {who}"
    )
    return f"Choose {listed(kinds, 'or')} for {one.name}, then: damage {whom} --type {kinds[0]}"


def _follow_through(
    decision: Decision, strike: Impact, judged: _Judged, reminded: set[Part], slain: bool
) -> None:
    clause, verdict = judged
    if verdict:
        decision.emit(verdict)
    link = decision.new_id(f"link {strike.target} {clause.parts}")
    for part in clause.parts if judged.applies else ():
        if not verdict and (_is_aside(part) or part in reminded):
            continue
        if isinstance(part, Reminder):
            reminded.add(part)
        elif slain and not _is_aside(part):
            continue
        _apply(decision, strike, part, link)


def _apply(decision: Decision, strike: Impact, part: Part, link: int) -> None:
    on = part.on if isinstance(part, Status | Mend) else "target"
    bearer = decision.state.get(strike.target if on == "target" else strike.source if on == "self" else None)
    if isinstance(part, Escalate):
        decision.tell(Escalated(part.by, strike.origin or "called"))
    elif isinstance(part, Reminder):
        decision.emit(Noted(kind="reminder", text=part.text, who=strike.target))
    elif isinstance(part, Status) and (on == "scene" or (bearer and not bearer.dead)):
        _impose(decision, strike, bearer.id if bearer else None, part, link)
    elif bearer is None or bearer.dead:
        return
    elif isinstance(part, Mend):
        (shield if part.temporary else heal)(
            decision, bearer.id, _number(decision, strike, part.amount, "healing")
        )
    elif isinstance(part, Shove):
        _shove(
            decision, strike.source, bearer.id, part.kind, _number(decision, strike, part.amount, "distance")
        )
    elif isinstance(part, Harm) and part.delayed:
        amount = _number(decision, strike, part.amount, "delayed damage")
        status = Status(f"{amount} {part.type or 'damage'} due", "start")
        _impose(decision, strike, bearer.id, status, link, damage=amount, damage_type=part.type)


def _impose(
    decision: Decision, strike: Impact, who: int | None, status: Status, link: int, **store: object
) -> None:
    held_by = None if status.outlasts else strike.held_by
    user = decision.state.get(strike.source)
    if held_by is None or (user and any(held.id == held_by for held in user.sustained)):
        details = {"source": strike.source, "origin": strike.origin, "until": status.until, "link": link}
        impose(decision, who, status.name, held_by=held_by, **details, **store)


def _shove(decision: Decision, source: int | None, who: int, kind: str, distance: int) -> None:
    one = decision[who]
    withstood, why = max(decision.ask(Bracing(one)), default=(0, ""))
    squares = max(0, distance - withstood)
    if one.has("restrained"):
        squares, why = 0, "restrained"
    elif any(grab.source not in (source, who, None) for grab in one.effects_named("grabbed")):
        squares, why = 0, "grabbed by another"
    decision.emit(Shoved(who=who, kind=kind, distance=distance, squares=squares, why=why))

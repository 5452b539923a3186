"""Applying one part of effect text, other than damage that is dealt at once."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from tracker.engine.amounts import fixed_part
from tracker.engine.decision import Decision
from tracker.engine.mechanics.conditions import immunity_to, impose
from tracker.engine.mechanics.damage import Blow, deal
from tracker.engine.mechanics.health import heal, shield
from tracker.engine.ruleset import Question, Situation
from tracker.engine.signals import Happened
from tracker.engine.wording import clauses
from tracker.model.clauses import (
    Amount,
    Bearer,
    Clause,
    Escalate,
    Harm,
    Instruction,
    Mend,
    Part,
    Reminder,
    Shove,
    Status,
)
from tracker.model.combatant import Combatant
from tracker.model.dice import Purpose, Throw
from tracker.model.events import Noted, Shoved
from tracker.model.offers import PICKED, Moment
from tracker.model.owed import Impact
from tracker.model.sheet import Sheet


class Bracing(Question[tuple[int, str]]):
    """How many squares of forced movement does a creature withstand, and why?"""

    def __init__(self, who: Combatant) -> None:
        self.who = who


class Leverage(Question[int]):
    """How many squares farther than its text says does a hit move a creature?"""

    def __init__(self, impact: Impact, who: Combatant) -> None:
        self.impact = impact
        self.who = who


class Withstanding(Question[str]):
    """Why can a hit not put this status on a creature? An answer is a sentence for the log."""

    def __init__(self, impact: Impact, who: Combatant, status: str) -> None:
        self.impact = impact
        self.who = who
        self.status = status


class Escalated(NamedTuple):
    by: int
    why: str


class Doing(NamedTuple):
    """An instruction, with its number worked out."""

    instruction: Instruction
    number: int
    bearer: Combatant
    impact: Impact


class Executor(NamedTuple):
    kind: str
    do: Callable[[Decision, Doing], None]
    boon: bool = False
    """Aimed at an enemy, it goes to the user instead, once."""
    on_the_dead: bool = False


class _Boons(set[tuple[int, Instruction]]):
    pass


class _Imposed(set[tuple[int, int | None, str]]):
    """The statuses that each hit has given."""


def bearer_of(part: Part) -> Bearer:
    return part.on if isinstance(part, Status | Mend | Harm | Instruction) else "target"


def is_aside(part: Part) -> bool:
    """Whether it is for the user, the scene or the table, and so happens once whoever is hit."""
    if isinstance(part, Instruction) and part.kind in ("summon", "malice"):
        return True
    return isinstance(part, Escalate) or bearer_of(part) != "target"


def clauses_of(now: Situation, impact: Impact, lines: Iterable[str]) -> list[Clause]:
    return [clause for text in lines for clause in clauses(now, text, impact.in_rule)]


def user_of(now: Situation, impact: Impact) -> Sheet | None:
    user = now.state.get(impact.source)
    return user.sheet if user else impact.user


def number_of(decision: Decision, impact: Impact, amount: Amount, purpose: str) -> int:
    dice = Purpose(purpose, nth=impact.attack, detail=str(amount.throw))
    rolled = decision.roll(amount.throw, dice, impact.dice) if amount.throw else 0
    total = rolled + fixed_part(amount, user_of(decision, impact), impact.escalation, impact.moment)
    return total if amount.flat < 0 else max(0, total)


def unseen_dice(impact: Impact, amount: Amount) -> tuple[Throw, ...]:
    """A rule's, unless the table has rolled them."""
    return (amount.throw,) if amount.throw and impact.in_rule and impact.dice is None else ()


def apply(decision: Decision, impact: Impact, part: Part, link: int, nth: int) -> None:
    """`nth` counts the earlier parts of its kind, so that each has dice of its own."""
    on = bearer_of(part)
    bearer = decision.state.get(impact.target if on == "target" else impact.source if on == "self" else None)

    def number(amount: Amount, purpose: str) -> int:
        apart = [purpose, *([str(nth)] if nth else []), *([] if on == "target" else [on])]
        return number_of(decision, impact, amount, " ".join(apart))

    if isinstance(part, Escalate):
        if not decision.rules.handles(Escalated):
            decision.warn(f"The {decision.rules.name} rules have no Escalation to raise.")
        decision.tell(Escalated(part.by, impact.origin or "called"))
    elif isinstance(part, Reminder):
        decision.emit(Noted(kind="reminder", text=part.text, who=impact.target))
    elif isinstance(part, Status) and (on == "scene" or (bearer and not bearer.dead)):
        _impose(decision, impact, bearer.id if bearer else None, part, link)
    elif isinstance(part, Instruction) and bearer:
        _do(decision, Doing(part, number(part.amount, part.kind), bearer, impact))
    elif bearer is None or bearer.dead:
        return
    elif isinstance(part, Mend) and (impact.in_rule or impact.area) and bearer.minion_health:
        decision.note(f"{bearer.name} is a squad, so it regains nothing from {impact.origin}.")
    elif isinstance(part, Mend):
        (shield if part.temporary else heal)(decision, bearer.id, number(part.amount, "healing"))
    elif isinstance(part, Shove):
        _shove(decision, impact, bearer, part, number(part.amount, "distance"))
    elif isinstance(part, Harm) and part.delayed:
        amount = number(part.amount, "delayed damage") // (2 if impact.half and on == "target" else 1)
        by_its_dealer = "subject" if on == "target" and impact.moment and impact.moment.called else ""
        due = Status(f"{amount} {part.type or 'damage'} due", "start", by=by_its_dealer)
        _impose(
            decision, impact, bearer.id, due, link, damage=amount, damage_type=part.type, area=impact.area
        )
    elif isinstance(part, Harm) and on == "self":
        own = Blow(number(part.amount, "damage"), part.type, irreducible=part.irreducible, own_cost=True)
        deal(decision, bearer.id, own._replace(why=impact.origin, dice=unseen_dice(impact, part.amount)))


def _do(decision: Decision, doing: Doing) -> None:
    instruction, _, bearer, impact = doing
    handler = next((it for it in decision.rules.declared(Executor) if it.kind == instruction.kind), None)
    user = decision.state.get(impact.source)
    if not handler:
        decision.emit(
            Noted(kind="reminder", text=f"{instruction.text}: not in the {decision.rules.name} rules")
        )
    elif handler.boon and user and user.side != bearer.side and not impact.bestowed:
        if (impact.use, instruction) not in decision.notes(_Boons):
            decision.notes(_Boons).add((impact.use, instruction))
            handler.do(decision, doing._replace(bearer=user))
    elif handler.on_the_dead or not bearer.dead:
        handler.do(decision, doing)


def _aiming(impact: Impact) -> Moment:
    return (impact.moment or Moment(kind="")).but(other=impact.source)


def comes_too_late(decision: Decision, impact: Impact, what: str) -> bool:
    """The ability that would hold it has ended. The log is told so."""
    user = decision.state.get(impact.source)
    if impact.held_by is None or (user and any(held.id == impact.held_by for held in user.sustained)):
        return False
    decision.note(f"What would hold {what} has ended, so that is left out.")
    return True


def _impose(
    decision: Decision, impact: Impact, who: int | None, status: Status, link: int, **store: object
) -> None:
    held_by = None if status.outlasts else impact.held_by
    bearer = decision.state.get(who)
    if not status.outlasts and comes_too_late(decision, impact, status.name):
        return
    if bearer and (cause := immunity_to(decision, bearer.id, status.name, _aiming(impact))):
        decision.note(f"{bearer.name} is immune to {status.name} ({cause}).")
        return
    if bearer and (why_not := next(decision.ask(Withstanding(impact, bearer, status.name)), None)):
        decision.note(why_not)
        return
    moment = _aiming(impact)
    its_own = who == impact.source and not (moment.called or PICKED in moment.words)
    some = bearer and bearer.minions and status.on == "target" and not its_own
    source = getattr(impact.moment, status.by, None) if status.by else impact.source
    details = {"source": source, "origin": impact.origin, "until": status.until, "link": link}
    again = (key := (impact.id, who, status.name)) in decision.notes(_Imposed)
    decision.notes(_Imposed).add(key)
    impose(
        decision,
        who,
        status.name,
        same_bearers=again and bool(impact.id),
        owner=impact.source,
        bestowed=impact.bestowed,
        held_by=held_by,
        once=status.once,
        secret=impact.secret,
        early_ends=status.early_ends,
        minions=impact.minions if some else None,
        **details,
        **store,
    )


def _shove(decision: Decision, impact: Impact, one: Combatant, shove: Shove, distance: int) -> None:
    distance = max(0, distance + sum(decision.ask(Leverage(impact, one)))) if distance else 0
    bracing = () if "no stability" in shove.exemptions else decision.ask(Bracing(one))
    withstood, why = max(bracing, default=(0, ""))
    squares = max(0, distance - withstood)
    freed = "restrained" if "even if restrained" in shove.exemptions else ""
    if cause := immunity_to(decision, one.id, "forced movement", _aiming(impact), but_for=freed):
        squares, why = 0, cause
    decision.emit(Shoved(who=one.id, kind=shove.kind, distance=distance, squares=squares, why=why))
    if squares:
        moved = _aiming(impact).but(kind="force moved", subject=one.id, targets=(one.id,))
        moved = moved.but(words=(*moved.words, *shove.kind.split()))
        decision.tell(Happened(moved))
        if impact.source is not None:
            decision.tell(Happened(moved.but(kind="force moves", subject=impact.source, other=one.id)))
    elif distance:
        decision.tell(Happened(_aiming(impact).but(kind="holds ground", subject=one.id, targets=(one.id,))))

"""Damage: halving, the area cap, weakness, immunity, then temporary health, armor and health."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from tracker.engine.decision import Decision
from tracker.engine.display import Reads
from tracker.engine.mechanic import Mechanic
from tracker.engine.rules.modifying import Applied, beyond_doubt, modifiers, on_aim
from tracker.engine.ruleset import Question, Situation
from tracker.model.combatant import Combatant
from tracker.model.commands import Target
from tracker.model.dice import Throw
from tracker.model.errors import TrackerError
from tracker.model.events import Damaged
from tracker.model.modifiers import ALL, Modifier
from tracker.model.offers import Moment
from tracker.model.sheet import DamageKind
from tracker.model.terms import DAMAGE_TYPES, DamageType
from tracker.model.words import counted

DAMAGE = Mechanic("damage")


class Blow(NamedTuple):
    amount: int
    type: DamageType | None = None
    source: int | None = None
    half: bool = False
    area: bool = False
    minions: int = 1
    irreducible: bool = False
    kind: Literal["hit", "same hit", "loss"] = "hit"
    """A second damage type is the `same hit`. A `loss`, such as bleeding, is no hit at all."""
    why: str = ""
    own_cost: bool = False
    past_temp: bool = False
    """Temporary health takes none of it."""
    reduced: int = 0
    moment: Moment | None = None
    types: tuple[DamageType | None, ...] = ()
    """Of the whole hit, where this is only part of it."""
    to_one: int = 0
    """How much of it only one of the minions takes. Below 0, that one takes less than the others."""
    half_for_one: bool = False
    dice: tuple[Throw, ...] = ()
    """Those that a rule has rolled for it, which the table has not seen."""


class MetSoFar(Counter[str]):
    """What a hit has met of each weakness, immunity and area cap, and lost to rounding: each counts once."""


class Hurting(NamedTuple):
    """Damage is about to be dealt."""

    event: Damaged
    moment: Moment
    area: bool


class Soaking(Question[int]):
    """How much of a hit does armor take?"""

    def __init__(self, who: Combatant, damage: int) -> None:
        self.who = who
        self.damage = damage


class Spreading(Question[tuple[int, str]]):
    """What does a blow come to against a creature that stands for several, and why?"""

    def __init__(self, who: Combatant, blow: Blow, earlier: tuple[int, int]) -> None:
        self.who = who
        self.blow = blow
        self.earlier = earlier
        """What the hit's earlier parts came to for the first of them, and for each of the others."""


DAMAGE.declare(Reads(sheet="health immunities weaknesses"))


def deal(decision: Decision, who: int, blow: Blow, so_far: MetSoFar | None = None) -> int:
    """Returns the damage that the creature took, and adds the blow to `so_far`."""
    one = decision[who]
    moment = hurting(blow.moment, who, blow.source, [blow.type])
    if blow.kind != "loss" and beyond_doubt(decision, one, "no damage reduction"):
        blow = blow._replace(irreducible=True)
    so_far = MetSoFar() if so_far is None else so_far
    dealt_earlier = so_far["to the first"]
    taken, notes = _taken(decision, one, blow, moment, so_far)
    temp = 0 if blow.past_temp else min(one.temp, taken)
    if (
        temp
        and blow.kind != "loss"
        and (cause := _ignored_by(decision, one, blow, "ignore temporary health"))
    ):
        temp, notes = 0, [*notes, f"temporary health ignored by {cause}"]
    armor = 0 if blow.kind == "loss" else sum(decision.ask(Soaking(one, taken - temp)))
    after = one.health if one.max_health is None else one.health - (taken - temp - armor)
    dealer = decision.state.get(blow.source)
    event = Damaged(
        who=who,
        source=blow.source,
        amount=blow.amount,
        damage_type=blow.type,
        taken=taken,
        temp_lost=temp,
        armor_lost=armor,
        before=one.health,
        after=max(after, 0) if decision.rules.vitality.stops_at_zero(one) else after,
        notes=tuple(notes),
        dice=tuple(map(str, blow.dice)),
        kind=blow.kind,
        own_cost=blow.own_cost,
        by_an_ally=dealer is not None and dealer.side == one.side and dealer.id != who,
    )
    whole = hurting(blow.moment, who, blow.source, blow.types or [blow.type])
    if blow.irreducible and len(blow.types) <= 1:
        whole = whole.but(words=(*whole.words, "irreducible"))
    if blow.kind == "loss":
        whole = whole.but(words=(*whole.words, "loss"))
    excess = max(0, taken - temp - armor - max(0, one.health))
    figures = {"dealt": so_far["to the first"] - dealt_earlier, "excess damage": excess}
    decision.tell(Hurting(event, whole.but(figures={**whole.figures, **figures}), blow.area))
    decision.emit(event)
    return taken


def hurting(cause: Moment | None, who: int, source: int | None, types: Iterable[DamageType | None]) -> Moment:
    cause, typed = cause or Moment(kind=""), [kind for kind in types if kind]
    words = (
        *(word for word in cause.words if word not in DAMAGE_TYPES),
        *typed,
        *(["typed"] if typed else []),
    )
    return cause.but(
        kind="damaged", subject=who, other=None if source == who else source, targets=(who,), words=words
    )


def _taken(
    now: Situation, one: Combatant, blow: Blow, moment: Moment, so_far: MetSoFar
) -> tuple[int, list[str]]:
    amount, notes = blow.amount, [blow.why] if blow.why else []
    if blow.kind == "loss":
        return amount, notes

    def fits(it: Modifier) -> bool:
        lessens = it.kind in ("halve", "reduce", "immunity") and not blow.irreducible
        return (lessens or it.kind == "weakness") and it.on in ("", "damage", blow.type)

    applied = modifiers(now, moment, fits) if amount else []
    halving = [f"halved by {cause}" for it, cause in applied if it.kind == "halve"]
    if not blow.irreducible and (blow.half or halving):
        amount, so_far["odd point"] = divmod(amount + so_far["odd point"], 2)
        others = (blow.amount - blow.to_one) // (1 if blow.half_for_one and not halving else 2)
        blow = blow._replace(to_one=blow.amount // 2 - others)
        notes.append("halved" if blow.half else halving[0])
    reductions = [
        (it.amount, f" by {cause}") for it, cause in applied if it.kind == "reduce" and blow.kind == "hit"
    ]
    for less, cause in [(blow.reduced, ""), *reductions]:
        if less and not blow.irreducible:
            notes.append(f"reduced {amount if less >= ALL else less}{cause}")
            amount = max(0, amount - less)
    hurts = amount > 0  # Even where earlier parts have filled the area cap.
    earlier = so_far["to the first"], so_far["to the others"]
    so_far["to the first"] += amount
    so_far["to the others"] += max(0, amount - blow.to_one)
    for spread, why in now.ask(Spreading(one, blow._replace(amount=amount), earlier)):
        amount = spread
        notes.append(why)
    weakness, cause, which = _highest("weakness", one.sheet.weaknesses, applied, blow.type)
    if hurts and weakness and not so_far[which]:
        so_far[which] = weakness
        amount += weakness
        notes.append(f"weakness {weakness}{cause}")
    immunity, cause, which = _highest("immunity", one.sheet.immunities, applied, blow.type)
    if immunity and not blow.irreducible and (ignoring := immunity_ignored(now, one, blow)):
        # To ignore one type's immunity leaves an immunity to all damage standing.
        general = [it for it in applied if it[0].on != blow.type]
        left = _highest("immunity", one.sheet.immunities, general, None)
        if immunity_ignored(now, one, blow._replace(type=None)):
            left = (0, "", "")
        if left[0] < immunity:
            notes.append(ignoring)
        immunity, cause, which = left
    immunity = immunity if immunity == ALL else max(0, immunity - so_far[which])
    if immunity and not blow.irreducible:
        so_far[which] += min(amount, immunity)
        notes.append(f"immunity {amount if immunity == ALL else immunity}{cause}")
        amount = 0 if immunity == ALL else max(0, amount - immunity)
    return amount, notes


def immunity_ignored(now: Situation, one: Combatant, blow: Blow) -> str | None:
    """A note, if its dealer ignores immunity."""
    if blow.moment and {"ignore damage immunity", f"ignore {blow.type} immunity"} & {*blow.moment.words}:
        return "immunity ignored"
    cause = _ignored_by(now, one, blow, "ignore immunity")
    return cause and f"immunity ignored by {cause}"


def _ignored_by(now: Situation, one: Combatant, blow: Blow, kind: str) -> str | None:
    if not now.state.get(blow.source):
        return None
    dealing = (blow.moment or Moment(kind="")).but(kind="use", subject=blow.source)
    found = on_aim(now, dealing, one.id, [kind], [blow.type or ""])
    return found[0].why if found else None


def _highest(
    trait: str,
    listed: Mapping[DamageKind, int | Literal["all"]],
    applied: list[Applied],
    kind: DamageType | None,
) -> tuple[int, str, str]:
    """The single highest weakness or immunity that matches: its value, its cause unless that is the sheet,
    and its name."""
    own = [
        (ALL if value == "all" else value, "", f"{kind if name == kind else 'damage'} {trait}")
        for name, value in listed.items()
        if name in (kind, "all")
    ]
    given = [
        (it.amount, "" if trait in cause else f" from {cause}", f"{it.on or 'damage'} {trait}")
        for it, cause in applied
        if it.kind == trait
    ]
    return max([*own, *given], key=lambda it: it[0], default=(0, "", ""))


def caught(now: Situation, target: Target) -> int:
    """How many minions of a squad a target stands for."""
    one = now[target.who]
    if target.minions is None:
        return 1
    if one.minions is None:
        raise TrackerError(f"{one.name} is not a squad, so *{target.minions} means nothing.")
    if not 1 <= target.minions <= one.minions:
        raise TrackerError(f"{one.name} has {counted(one.minions, 'minion')}, not {target.minions}.")
    return target.minions

"""Damage: halving, the area cap, weakness, immunity, then temporary health, armor and health."""

import re
from collections.abc import Mapping
from typing import Literal, NamedTuple

from tracker.engine.decision import Decision
from tracker.engine.display import Reads
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.health import present
from tracker.engine.ruleset import Question, Situation
from tracker.model.combatant import Combatant
from tracker.model.commands import Damage, Target
from tracker.model.dice import Purpose, formula
from tracker.model.errors import TrackerError
from tracker.model.events import Damaged, TurnStarted
from tracker.model.sheet import DamageKind
from tracker.model.terms import DamageType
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


class Soaking(Question[int]):
    """How much of a hit does armor take?"""

    def __init__(self, who: Combatant, damage: int) -> None:
        self.who = who
        self.damage = damage


class Spreading(Question[tuple[int, str]]):
    """What does a blow come to against a creature that stands for several, and why?"""

    def __init__(self, who: Combatant, blow: Blow) -> None:
        self.who = who
        self.blow = blow


DAMAGE.declare(Reads(sheet="health immunities weaknesses"))


def deal(decision: Decision, who: int, blow: Blow) -> int:
    """Returns the damage that the creature took."""
    one = decision[who]
    taken, notes = _taken(decision, one, blow)
    temp = min(one.temp, taken)
    armor = 0 if blow.kind == "loss" else sum(decision.ask(Soaking(one, taken - temp)))
    after = one.health if one.max_health is None else one.health - (taken - temp - armor)
    decision.emit(
        Damaged(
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
            kind=blow.kind,
            own_cost=blow.own_cost,
        )
    )
    return taken


def _taken(now: Situation, one: Combatant, blow: Blow) -> tuple[int, list[str]]:
    amount, notes = blow.amount, [blow.why] if blow.why else []
    if blow.kind == "loss":
        return amount, notes
    if blow.half and not blow.irreducible:
        amount //= 2
        notes.append("halved")
    for spread, why in now.ask(Spreading(one, blow._replace(amount=amount))):
        amount = spread
        notes.append(why)
    if amount and (weakness := _highest(one, "weakness", one.sheet.weaknesses, blow.type, amount)):
        amount += weakness
        notes.append(f"weakness {weakness}")
    if not blow.irreducible and (
        immunity := _highest(one, "immunity", one.sheet.immunities, blow.type, amount)
    ):
        amount = max(0, amount - immunity)
        notes.append(f"immunity {immunity}")
    return amount, notes


def _highest(
    one: Combatant,
    trait: str,
    listed: Mapping[DamageKind, int | Literal["all"]],
    kind: DamageType | None,
    amount: int,
) -> int:
    """The single highest weakness or immunity that matches, on the sheet or imposed as a status."""
    values = [amount if value == "all" else value for name, value in listed.items() if name in (kind, "all")]
    for effect in one.effects:
        if imposed := re.fullmatch(rf"(?:damage|{kind}) {trait} (\d{{1,6}})", effect.name):
            values.append(int(imposed[1]))
    return max(values, default=0)


def caught(decision: Decision, target: Target) -> int:
    """How many minions of a squad a target stands for."""
    one = decision[target.who]
    if target.minions is None:
        return 1
    if one.minions is None:
        raise TrackerError(f"{one.name} is not a squad, so *{target.minions} means nothing.")
    if not 1 <= target.minions <= one.minions:
        raise TrackerError(f"{one.name} has {counted(one.minions, 'minion')}, not {target.minions}.")
    return target.minions


def dealer(now: Situation, target: int) -> int | None:
    """Whom harm that was only called out comes from: whoever is acting, if that is an enemy."""
    actor = now.state.get(now.state.active)
    return actor.id if actor and actor.side != now[target].side else None


@DAMAGE.on(Damage)
def _damage(decision: Decision, command: Damage) -> None:
    amount = formula(command.amount).roll(decision.dice, Purpose("damage"))
    for target in command.targets:
        present(decision, target.who)
        adjustment = command.adjustment(target.who)
        blow = Blow(
            max(0, amount + adjustment.extra),
            command.type,
            source=dealer(decision, target.who),
            half=adjustment.half,
            area=command.area or target.minions is not None,
            minions=caught(decision, target),
            irreducible=command.irreducible,
        )
        deal(decision, target.who, blow)


@DAMAGE.on(TurnStarted)
def _delayed_damage(decision: Decision, event: TurnStarted) -> None:
    for effect in decision[event.who].effects:
        if effect.damage and effect.until == "start" and effect in decision[event.who].effects:
            deal(
                decision, event.who, Blow(effect.damage, effect.damage_type, effect.source, why=effect.origin)
            )

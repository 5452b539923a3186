"""Damage: halving, the area cap, weakness, immunity, then temporary health, armor and health."""

import re
from collections.abc import Mapping
from typing import Literal, NamedTuple

from tracker.model.combatant import Combatant
from tracker.model.commands import Damage, Target
from tracker.model.dice import formula
from tracker.model.errors import TrackerError
from tracker.model.events import Damaged, TurnStarted
from tracker.model.sheet import DamageKind
from tracker.model.terms import DamageType
from tracker.model.words import counted
from tracker.rules.core.health import present
from tracker.rules.engine import Fight, Mechanic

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


def deal(fight: Fight, who: int, blow: Blow) -> int:
    """Returns the damage that the creature took."""
    one = fight[who]
    taken, notes = _taken(one, blow)
    temp = min(one.temp, taken)
    armor = 0 if blow.kind == "loss" else min(one.armor, taken - temp)
    after = one.health if one.max_health is None else one.health - (taken - temp - armor)
    fight.emit(
        Damaged(
            who=who,
            source=blow.source,
            amount=blow.amount,
            damage_type=blow.type,
            taken=taken,
            temp_lost=temp,
            armor_lost=armor,
            before=one.health,
            after=max(after, 0) if fight.rules.vitality.stops_at_zero(one) else after,
            notes=tuple(notes),
            kind=blow.kind,
        )
    )
    return taken


def _taken(one: Combatant, blow: Blow) -> tuple[int, list[str]]:
    amount, notes = blow.amount, [blow.why] if blow.why else []
    if blow.kind == "loss":
        return amount, notes
    if blow.half and not blow.irreducible:
        amount //= 2
        notes.append("halved")
    if one.minion_health and (blow.area or blow.minions > 1):
        amount = (min(amount, one.minion_health) if blow.area else amount) * blow.minions
        notes.append(f"{'area on' if blow.area else 'on'} {counted(blow.minions, 'minion')}")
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


def caught(fight: Fight, target: Target) -> int:
    """How many minions of a squad a target stands for."""
    one = fight[target.who]
    if target.minions is None:
        return 1
    if one.minions is None:
        raise TrackerError(f"{one.name} is not a squad, so *{target.minions} means nothing.")
    if not 1 <= target.minions <= one.minions:
        raise TrackerError(f"{one.name} has {counted(one.minions, 'minion')}, not {target.minions}.")
    return target.minions


@DAMAGE.on(Damage)
def _damage(fight: Fight, command: Damage) -> None:
    amount = formula(command.amount).roll(fight.dice, "damage")
    source = fight.state.active
    for target in command.targets:
        present(fight, target.who)
        adjustment = command.adjustment(target.who)
        blow = Blow(
            max(0, amount + adjustment.extra),
            command.type,
            source=None if source == target.who else source,
            half=adjustment.half,
            area=command.area or target.minions is not None,
            minions=caught(fight, target),
            irreducible=command.irreducible,
        )
        deal(fight, target.who, blow)


@DAMAGE.on(TurnStarted)
def _delayed_damage(fight: Fight, event: TurnStarted) -> None:
    for effect in fight[event.who].effects:
        if effect.damage and effect.until == "start" and effect in fight[event.who].effects:
            deal(fight, event.who, Blow(effect.damage, effect.damage_type, effect.source, why=effect.origin))

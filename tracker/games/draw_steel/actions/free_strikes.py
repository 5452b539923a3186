"""What any creature can do: free strikes, and Defend."""

from collections.abc import Iterator
from functools import cache

from tracker.engine.display import Reads
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.set_fields import sheet_number
from tracker.engine.ruleset import Situation
from tracker.engine.signals import Basics
from tracker.model.ability import Ability
from tracker.model.clauses import Harm
from tracker.model.effect_text import parse
from tracker.model.sheet import Sheet

FREE_STRIKES = Mechanic("monsters' free strikes")
HERO_BASICS = Mechanic("heroes' free strikes")

FREE_STRIKES.declare(Reads(sheet="free_strike"))
FREE_STRIKES.declare(sheet_number("free_strike"))


def _signature(sheet: Sheet) -> Ability | None:
    rolled = [ability for ability in sheet.abilities if ability.tiers]
    return next((ability for ability in rolled if ability.signature), rolled[0] if rolled else None)


def _damage_type(signature: Ability | None) -> str:
    clauses = parse(signature.tiers[0]) if signature else ()
    return next(
        (part.type or "" for clause in clauses for part in clause.parts if isinstance(part, Harm)), ""
    )


@cache
def _flat_strike(damage: int, kind: str, lent: tuple[str, ...]) -> Ability:
    return Ability(name="Free Strike", keywords=("strike", *lent), effect=f"{damage} {kind} damage")


@cache
def _rolled_strike(reach: str, damage: tuple[int, int, int]) -> Ability:
    return Ability(
        name=f"{reach.title()} Free Strike",
        keywords=(reach, "strike", "weapon"),
        roll="might or agility",
        tiers=tuple(f"{amount} + M or A damage" for amount in damage),
    )


@cache
def _defend() -> Ability:
    return Ability(name="Defend", effect="defending (self, start)")


@FREE_STRIKES.answers(Basics)
def _a_monsters(_: Situation, question: Basics) -> Iterator[Ability]:
    sheet = question.who.sheet
    if sheet.free_strike is not None:
        signature = _signature(sheet)
        lent = tuple(it for it in ("magic", "psionic", "weapon") if signature and it in signature.keywords)
        yield _flat_strike(sheet.free_strike, _damage_type(signature), lent)


@HERO_BASICS.answers(Basics)
def _a_heros(_: Situation, question: Basics) -> Iterator[Ability]:
    if question.who.side == "heroes" and question.who.sheet.free_strike is None:
        yield _rolled_strike("melee", (2, 5, 7))
        yield _rolled_strike("ranged", (2, 4, 6))
    yield _defend()

"""`adjust:` in an encounter file: a Draw Steel monster at another level, tougher, or made a solo."""

from fractions import Fraction
from math import ceil

from pydantic import AliasChoices, Field

from tracker.library.files import BadInput
from tracker.library.tiers import more_damage
from tracker.model.ability import Ability
from tracker.model.base import Frozen, Number
from tracker.model.sheet import Sheet

_STAMINA: dict[str, Fraction | int] = {
    "minion": Fraction(1, 8),
    "horde": Fraction(1, 2),
    "elite": 2,
    "leader": 2,
    "solo": 5,
}
_EV: dict[str, Fraction | int] = {
    "minion": Fraction(1, 2),
    "horde": Fraction(1, 2),
    "elite": 2,
    "leader": 2,
    "solo": 6,
}
_ROLE_STAMINA = {"artillery": 10, "controller": 10, "hexer": 10, "brute": 30, "defender": 30}
_DAMAGE = {"ambusher": 1, "artillery": 1, "brute": 1, "elite": 1, "leader": 1, "solo": 2}
_TIERS = (Fraction(6, 10), Fraction(11, 10), Fraction(14, 10))
_END_EFFECT_AN_ECHELON = 5


class Adjustments(Frozen):
    level: Number = 0
    solo: bool = False
    health: Number = Field(0, validation_alias=AliasChoices("health", "stamina"))


def adjusted(sheet: Sheet, by: Adjustments) -> Sheet:
    if sheet.health is None:
        raise BadInput(f"{sheet.name} has no health to adjust.")
    if by.level:
        sheet = _at_level(sheet, max(1, sheet.level + by.level))
    if by.solo:
        sheet = _as_solo(sheet)
    return sheet.but(health=max(1, (sheet.health or 0) + by.health))


def _echelon(level: int) -> int:
    return min(4, (level + 2) // 3)


def _at_level(sheet: Sheet, level: int) -> Sheet:
    """Each number moves by as much as the formula for such a monster does between the two levels."""
    role = sheet.role.lower().split()

    def change(each_level: int, base: int, times: Fraction | int) -> int:
        return ceil((each_level * level + base) * times) - ceil((each_level * sheet.level + base) * times)

    organization = next((word for word in role if word in _STAMINA), "")
    role_stamina = next((_ROLE_STAMINA[word] for word in role if word in _ROLE_STAMINA), 20)
    damage = [change(1, 4 + sum(_DAMAGE.get(word, 0) for word in role), tier) for tier in _TIERS]
    echelons = _echelon(level) - _echelon(sheet.level)
    highest = [name for name, score in sheet.characteristics.items() if score == sheet.highest]
    return sheet.but(
        level=level,
        health=max(1, (sheet.health or 0) + change(10, role_stamina, _STAMINA.get(organization, 1))),
        ev=sheet.ev and max(1, sheet.ev + change(2, 4, _EV.get(organization, 1))),
        free_strike=sheet.free_strike and max(1, sheet.free_strike + damage[0]),
        characteristics=sheet.characteristics | dict.fromkeys(highest, sheet.highest + echelons),
        abilities=tuple(_stronger(ability, damage, echelons) for ability in sheet.abilities),
    )


def _stronger(ability: Ability, damage: list[int], echelons: int) -> Ability:
    """Only its own power rolls: its family's features, and tests, are the same at any level."""
    if not (ability.roll or "").isdigit() or ability.action == "malice":
        return ability
    tiers = tuple(map(more_damage, ability.tiers, damage))
    return ability.but(tiers=tiers, roll=str(int(ability.roll or 0) + echelons))


def _as_solo(sheet: Sheet) -> Sheet:
    return sheet.but(
        role=" ".join(
            ["Solo", *(word for word in sheet.role.split() if word.lower() not in (*_STAMINA, "platoon"))]
        ),
        health=(sheet.health or 0) * 5 // 2,
        ev=sheet.ev and sheet.ev * 3,
        turns=max(2, sheet.turns),
        end_effect=sheet.end_effect or _END_EFFECT_AN_ECHELON * max(1, _echelon(sheet.level)),
    )

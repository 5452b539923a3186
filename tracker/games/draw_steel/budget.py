"""The encounter budget: the foes' EV against the party's strength."""

from fractions import Fraction
from typing import NamedTuple

from tracker.model.combatant import Combatant

_MINIONS_AN_EV = 4


class Budget(NamedTuple):
    difficulty: str
    ev: Fraction
    strength: Fraction


def budget(heroes: list[Combatant], foes: list[Combatant]) -> Budget:
    each = Fraction(sum(4 + 2 * hero.sheet.level for hero in heroes), len(heroes))
    strength = each * (len(heroes) + sum(hero.victories for hero in heroes) // len(heroes) // 2)
    ev = Fraction(sum(map(_ev, foes)))
    bands = (
        (ev < strength - each, "trivial"),
        (ev < strength, "easy"),
        (ev <= strength + each, "standard"),
        (ev <= strength + 3 * each, "hard"),
        (True, "extreme"),
    )
    return next(Budget(name, ev, strength) for holds, name in bands if holds)


def _ev(foe: Combatant) -> Fraction | int:
    ev = foe.sheet.ev or 0
    return (
        Fraction(ev * ((foe.max_health or 0) // foe.minion_health), _MINIONS_AN_EV)
        if foe.minion_health
        else ev
    )

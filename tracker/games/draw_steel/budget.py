"""The encounter budget: the foes' EV against the party's strength."""

from collections.abc import Iterator
from typing import NamedTuple

from tracker.engine.display import Rating, Reads
from tracker.engine.mechanic import Mechanic
from tracker.engine.ruleset import Situation
from tracker.model.combatant import Combatant
from tracker.model.lines import Line, Span, Tone, dim, line

BUDGET = Mechanic("encounter budget")
_MINIONS_AN_EV = 4
_TONES: dict[str, Tone] = {
    "trivial": "dim",
    "easy": "good",
    "standard": "strong",
    "hard": "warn",
    "extreme": "bad",
}

BUDGET.declare(Reads(sheet="ev"))


class Budget(NamedTuple):
    difficulty: str
    ev: float
    strength: float


def budget(heroes: list[Combatant], foes: list[Combatant]) -> Budget:
    """Every figure is multiplied by the number of heroes, so that the average hero's strength stays exact."""
    party = len(heroes)
    each = sum(4 + 2 * hero.sheet.level for hero in heroes)
    strength = each * (party + sum(hero.victories for hero in heroes) // party // 2)
    ev = sum(map(_ev, foes)) * party
    bands = (
        (ev < strength - each, "trivial"),
        (ev < strength, "easy"),
        (ev <= strength + each, "standard"),
        (ev <= strength + 3 * each, "hard"),
        (True, "extreme"),
    )
    return next(Budget(name, ev / party, strength / party) for holds, name in bands if holds)


def _ev(foe: Combatant) -> float:
    share = (foe.max_health or 0) // foe.minion_health / _MINIONS_AN_EV if foe.minion_health else 1
    return (foe.sheet.ev or 0) * share


@BUDGET.answers(Rating)
def _rating(now: Situation, _: Rating) -> Iterator[Line]:
    foes = now.state.side("foes")
    unrated = sum(foe.sheet.ev is None for foe in foes)
    if unrated < len(foes):
        rated = budget(now.state.living("heroes"), foes)
        verdict = Span(
            f"at least {rated.difficulty}" if unrated else rated.difficulty, _TONES[rated.difficulty]
        )
        yield line(
            verdict,
            dim(f" EV {rated.ev:g} against {rated.strength:g}"),
            dim(f", {unrated} unrated") if unrated else None,
        )

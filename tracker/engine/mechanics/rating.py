"""How hard a fight is for the party: as the rules rate it if they can, and otherwise by counting turns."""

from collections.abc import Iterable, Sequence
from math import inf
from typing import NamedTuple

from tracker.engine.mechanics.sheets import build_of
from tracker.engine.ruleset import Question, Situation
from tracker.model.combatant import Combatant
from tracker.model.encounter import Recruit
from tracker.model.lines import Tone
from tracker.model.sheet import Sheet
from tracker.model.state import State
from tracker.model.words import counted

Force = Sequence[tuple[Sheet, int]]
"""Foes, each with how many there are of it."""


class Band(NamedTuple):
    name: str
    tone: Tone
    top: float
    """The worth at which the next band takes over."""


class Appraisal(NamedTuple):
    band: Band
    bands: tuple[Band, ...]
    worth: float
    hero: float
    """What one hero is a match for."""
    figures: str
    unrated: int = 0
    advice: tuple[str, ...] = ()
    """Where it departs from the game's advice on building a fight."""

    @property
    def verdict(self) -> str:
        return f"at least {self.band.name}" if self.unrated else self.band.name


class Rating(Question[Appraisal]):
    """How hard would these foes be?"""

    def __init__(self, force: Force) -> None:
        self.force = force


class Stake(NamedTuple):
    difficulty: str
    award: int


class Stakes(Question[Stake]):
    """What does winning the fight under way earn?"""


def award(now: Situation) -> int:
    """One, for a fight that was not rated as it started."""
    return next((stake.award for stake in now.ask(Stakes())), 1)


def opponents(state: State) -> list[Combatant]:
    """Those still to arrive count. What a foe summons is part of its own worth."""
    return [foe for foe in state.side("foes") if foe.is_creature and not foe.summoned]


def force_of(foes: Sequence[Combatant]) -> Force:
    return [
        (foe.sheet, (foe.max_health or 0) // foe.minion_health)
        if foe.minion_health
        else (foe.sheet if foe.turns == foe.sheet.turns else foe.sheet.but(turns=foe.turns), 1)
        for foe in foes
    ]


def force_for(state: State, recruits: Iterable[Recruit]) -> Force:
    """Those of them whom this party would meet."""
    heroes = len(state.party())
    return [(it.sheet, it.count) for it in recruits if it.side == "foes" and (it.min_heroes or 0) <= heroes]


def appraise(now: Situation, force: Force) -> Appraisal | None:
    """None without a party."""
    if not now.state.party():
        return None
    force = [(sheet, count) for sheet, count in force if not sheet.object]
    return next(now.ask(Rating(force)), None) or _by_turns(now, force)


def _by_turns(now: Situation, force: Force) -> Appraisal:
    """Each turn of a foe is a match for one hero."""
    heroes = sum(not hero.sheet.minion for hero in now.state.living("heroes"))
    builds = ((build_of(now, sheet, "foes"), count) for sheet, count in force)
    worth = sum(build.turns * (1 if build.is_squad else count) for build, count in builds)
    bands = (
        Band("easy", "good", heroes - 0.5),
        Band("even", "strong", heroes + 0.5),
        Band("hard", "warn", inf),
    )
    figures = f"{counted(worth, 'foe')} against {counted(heroes, 'hero', 'heroes')}"
    return Appraisal(next(band for band in bands if worth < band.top), bands, worth, 1, figures)

"""The encounter budget: the foes' EV against the party's strength, and the Victories that it is worth."""

from collections.abc import Iterator
from math import inf

from tracker.engine.decision import Decision
from tracker.engine.display import Reads
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.rating import Appraisal, Band, Force, Rating, Stake, Stakes, force_of, opponents
from tracker.engine.ruleset import Situation
from tracker.games.draw_steel.foes.squads import LARGEST_SQUAD
from tracker.model.combatant import Combatant
from tracker.model.events import FightStarted
from tracker.model.lines import Tone
from tracker.model.state import State

BUDGET = Mechanic("encounter budget")
STAKES = Mechanic("Victories by difficulty")

_MINIONS_AN_EV = 4
_FOES_A_HERO = 8
_SEASONED = 6
_TONES: dict[str, Tone] = {
    "trivial": "dim",
    "easy": "good",
    "standard": "strong",
    "hard": "warn",
    "extreme": "bad",
}
_VICTORIES = {"trivial": 0, "easy": 1, "standard": 1, "hard": 2, "extreme": 2}

BUDGET.declare(Reads(sheet="ev"))


def _fighters(state: State) -> list[Combatant]:
    """Retainers count towards the party's strength. Summons and companions are part of their hero's."""
    return state.party() + [one for one in state.living("heroes") if one.sheet.is_retainer]


def _appraisal(state: State, force: Force) -> Appraisal:
    """Every figure is multiplied by the number of heroes, so that the average hero's strength stays exact."""
    heroes, party = _fighters(state), state.party()
    size = len(heroes)
    victories = sum(hero.victories for hero in party) // len(party)
    each = sum(4 + 2 * hero.sheet.level for hero in heroes)
    strength = each * (size + victories // 2)
    worth = sum((sheet.ev or 0) * count / (_MINIONS_AN_EV if sheet.minion else 1) for sheet, count in force)
    tops = (strength - each, strength, strength + each, strength + 3 * each, inf)
    bands = tuple(
        Band(name, tone, top / size) for (name, tone), top in zip(_TONES.items(), tops, strict=True)
    )
    # A fight at the very top of standard or of hard is still in that band.
    passed = sum(worth * size >= top for top in tops[:2]) + sum(worth * size > top for top in tops[2:])
    unrated = sum(1 if sheet.minion else count for sheet, count in force if sheet.ev is None)
    figures = f"EV {worth:g} against {strength / size:.4g}" + (f", {unrated} unrated" if unrated else "")
    return Appraisal(
        bands[passed], bands, worth, each / size, figures, unrated, tuple(_advice(party, victories, force))
    )


def _advice(party: list[Combatant], victories: int, force: Force) -> Iterator[str]:
    level = sum(hero.sheet.level for hero in party) // len(party)
    for sheet, count in force:
        reach = 1 if "solo" in sheet.role.lower() else 3 if victories >= _SEASONED else 2
        if sheet.level > level + reach:
            yield f"{sheet.name} is {sheet.level - level} levels above the party"
        if sheet.minion and count > LARGEST_SQUAD:
            yield f"a squad has at most {LARGEST_SQUAD} minions"
    if sum(count for _, count in force) > _FOES_A_HERO * len(party):
        yield f"over {_FOES_A_HERO} foes a hero"


@BUDGET.answers(Rating)
def _rating(now: Situation, question: Rating) -> Iterator[Appraisal]:
    if not question.force or any(sheet.ev is not None for sheet, _ in question.force):
        yield _appraisal(now.state, question.force)


@STAKES.on(FightStarted)
def _rate_it(decision: Decision, _: FightStarted) -> None:
    """Once, now: neither the fallen nor those who join unplanned change what the fight is worth."""
    state = decision.state
    if state.party():
        rated = _appraisal(state, force_of([foe for foe in opponents(state) if not foe.dead]))
        all_unrated = rated.unrated and not rated.worth
        decision.mark(None, "difficulty", 0 if all_unrated else rated.bands.index(rated.band))
        if rated.unrated:
            decision.mark(None, "unrated", rated.unrated)


@STAKES.answers(Stakes)
def _stakes(now: Situation, _: Stakes) -> Iterator[Stake]:
    marks = now.state.marks
    if "difficulty" in marks:
        band = list(_VICTORIES)[marks["difficulty"]]
        if "unrated" not in marks:
            yield Stake(band, _VICTORIES[band])
        else:
            yield Stake("unrated" if band == "trivial" else f"at least {band}", max(1, _VICTORIES[band]))

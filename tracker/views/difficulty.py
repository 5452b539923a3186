"""How hard a fight looks while it is being put together."""

from tracker.engine.display import Rating
from tracker.model.lines import Line, Span, Tone, dim, joined, line
from tracker.model.state import State
from tracker.model.words import counted
from tracker.rulesets import situation

_TONES: dict[str, Tone] = {"easy": "good", "even": "strong", "hard": "warn"}
_NAMED = 8


def difficulty(state: State) -> Line:
    """As the rules rate it, if they can. Otherwise each turn of a foe is a match for one hero."""
    heroes, foes = state.living("heroes"), state.side("foes")
    if not heroes or not foes:
        return ()
    for rating in situation(state).ask(Rating()):
        return rating
    worth = sum(foe.turns for foe in foes)
    verdict = "even" if worth == len(heroes) else "easy" if worth < len(heroes) else "hard"
    figures = f" {counted(worth, 'foe')} against {counted(len(heroes), 'hero', 'heroes')}"
    return line(Span(verdict, _TONES[verdict]), dim(figures))


def muster(state: State) -> Line:
    """Who has been chosen so far."""

    def names(title: str, tone: Tone, everyone: list[str]) -> Line:
        more = f" and {len(everyone) - _NAMED} more" if len(everyone) > _NAMED else ""
        return line(dim(f"{title}: "), Span(", ".join(everyone[:_NAMED]) + more or "none yet", tone))

    heroes = [one.name for one in state.side("heroes")]
    foes = [f"{one.name} ×{one.minions}" if one.minions else one.name for one in state.side("foes")]
    return joined([names("Party", "hero", heroes), names("Foes", "foe", foes)])

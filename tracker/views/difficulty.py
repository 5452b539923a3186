"""How hard a fight looks while it is being put together."""

from tracker.games.draw_steel.budget import budget
from tracker.games.draw_steel.malice import MALICE
from tracker.model.state import State
from tracker.model.words import counted
from tracker.rulesets import rules_of
from tracker.views.text import Line, Span, Tone, dim, joined, line

_TONES: dict[str, Tone] = {
    "trivial": "dim",
    "easy": "good",
    "standard": "strong",
    "hard": "warn",
    "extreme": "bad",
}
_NAMED = 8


def difficulty(state: State) -> Line:
    """By encounter value where the foes have one. Otherwise each turn of a foe is a match for one hero."""
    heroes, foes = state.living("heroes"), state.side("foes")
    if not heroes or not foes:
        return ()
    unrated = sum(foe.sheet.ev is None for foe in foes)
    if MALICE in rules_of(state) and unrated < len(foes):
        rated = budget(heroes, foes)
        figures = f" EV {float(rated.ev):g} against {float(rated.strength):g}"
        figures += f", {unrated} unrated" * bool(unrated)
        return line(
            Span("at least " * bool(unrated) + rated.difficulty, _TONES[rated.difficulty]), dim(figures)
        )
    worth = sum(foe.turns for foe in foes)
    verdict = "even" if worth == len(heroes) else "easy" if worth < len(heroes) else "hard"
    figures = f" {counted(worth, 'foe')} against {counted(len(heroes), 'hero', 'heroes')}"
    return line(Span(verdict, _TONES.get(verdict, "strong")), dim(figures))


def muster(state: State) -> Line:
    """Who has been chosen so far."""

    def names(title: str, tone: Tone, everyone: list[str]) -> Line:
        more = f" and {len(everyone) - _NAMED} more" * (len(everyone) > _NAMED)
        return line(dim(f"{title}: "), Span(", ".join(everyone[:_NAMED]) + more or "none yet", tone))

    heroes = [one.name for one in state.side("heroes")]
    foes = [one.name + f" ×{one.minions}" * bool(one.minions) for one in state.side("foes")]
    return joined([names("Party", "hero", heroes), names("Foes", "foe", foes)])

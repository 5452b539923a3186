"""How hard a fight looks while it is being put together."""

from tracker.engine.mechanics.rating import Appraisal, appraise, force_of, opponents
from tracker.model.lines import Line, Span, Tone, dim, joined, line
from tracker.model.state import State
from tracker.rulesets import situation

_NAMED = 8
_BEYOND_THE_LAST_BAND = 2
"""How far the bar runs on, in heroes."""


def appraisal(state: State) -> Appraisal | None:
    foes = opponents(state)
    return appraise(situation(state), force_of(foes)) if foes else None


def difficulty(state: State) -> Line:
    return verdict(appraisal(state))


def verdict(rated: Appraisal | None) -> Line:
    return line(Span(rated.verdict, rated.band.tone), dim(f" {rated.figures}")) if rated else ()


def budget_bar(rated: Appraisal, width: int, ahead: Appraisal | None = None) -> list[Line]:
    """The bands under their names, filled as far as the foes go, and shaded as far as they would `ahead`."""
    end = rated.bands[-2].top + _BEYOND_THE_LAST_BAND * rated.hero
    spare = max(0, width - sum(len(band.name) + 1 for band in rated.bands))
    names: list[Span] = []
    cells: list[Span] = []
    bottom = 0.0
    for nth, band in enumerate(rated.bands):
        top = min(band.top, end)
        room = len(band.name) + int(spare * (top - bottom) / end)
        filled = _filled(rated, nth, bottom, top, room)
        shaded = (
            max(filled, _filled(ahead, nth, bottom, top, room))
            if ahead and ahead.bands == rated.bands
            else filled
        )
        names.append(Span(band.name.ljust(room + 1), band.tone if band == rated.band else "dim"))
        cells += [
            Span("█" * filled + "▒" * (shaded - filled), band.tone),
            Span("░" * (room - shaded) + " ", "rule"),
        ]
        bottom = top
    return [line(*names), line(*cells)]


def _filled(rated: Appraisal, nth: int, bottom: float, top: float, room: int) -> int:
    """The band that it has reached always shows."""
    reached = rated.bands.index(rated.band)
    if nth != reached or not rated.worth:
        return room if nth < reached and rated.worth else 0
    return min(room, max(1, round(room * (rated.worth - bottom) / (top - bottom))))


def muster(state: State) -> Line:
    """Who has been chosen so far."""

    def names(title: str, tone: Tone, everyone: list[str]) -> Line:
        more = f" and {len(everyone) - _NAMED} more" if len(everyone) > _NAMED else ""
        return line(dim(f"{title}: "), Span(", ".join(everyone[:_NAMED]) + more or "none yet", tone))

    heroes = [one.name for one in state.side("heroes")]
    foes = [f"{one.name} ×{one.minions}" if one.minions else one.name for one in state.side("foes")]
    return joined([names("Party", "hero", heroes), names("Foes", "foe", foes)])

"""Odds as words: one line for each target, and a hint for a potency that just misses."""

from fractions import Fraction
from typing import get_args

from tracker.engine.decide import Outcome
from tracker.engine.trials import PotencyRemedies
from tracker.model.commands import Command, Hit, Use
from tracker.model.events import PotencyJudged
from tracker.model.lines import Line, Span, Tone, dim, joined, line, named
from tracker.model.state import State
from tracker.rulesets import situation
from tracker.views.cells import fit, fit_name, width_of
from tracker.views.odds.counting import Chances
from tracker.views.odds.figures import UNCOUNTED, Figure, Kind

_WIDTH = 78
_LONGEST_NAME = 14
_TONES: dict[Kind, Tone] = {"potency": "warn", "strain": "warn", "falls": "bad", "focus": "focus"}


def odds(state: State, found: dict[int, Chances]) -> list[Line]:
    """Empty where nothing is uncertain."""
    shown = {who: figures for who, every in found.items() if (figures := _worth_showing(every))}
    names = {who: line(named(state.combatants[who])) for who in shown}
    column = min(max(map(width_of, names.values()), default=0), _LONGEST_NAME)
    return [_row(fit_name(names[who][0], column), figures) for who, figures in shown.items()]


def odds_by_target(found: dict[int, Chances]) -> dict[int, Line]:
    """The same figures, for rows that name their targets already."""
    return {who: _row((), figures) for who, every in found.items() if (figures := _worth_showing(every))}


def percent(chance: Fraction) -> str:
    """Only the impossible is 0%, and only the certain 100%."""
    whole = int(chance * 100 + Fraction(1, 2))
    return f"{min(max(whole, 1), 99) if 0 < chance < 1 else whole}%"


def _worth_showing(found: Chances) -> Chances:
    """While the deciding roll is open, a certainty is news. After it, the preview says as much."""
    in_order = sorted(found.items(), key=lambda item: get_args(Kind).index(item[0].kind))
    open_ = {figure: chance for figure, chance in in_order if 0 < chance < 1}
    if not any(figure.kind in ("tier", "hits", "check") for figure in open_):
        return open_
    return {figure: chance for figure, chance in in_order if chance or figure.kind not in ("falls", "hits")}


def _row(name: Line, figures: Chances) -> Line:
    """Potencies give way when there is no room: first their wording, then the last of them."""

    def told(figure: Figure, room: int) -> Line:
        label = line(Span(figure.name, _TONES.get(figure.kind, "dim")))
        if figure == UNCOUNTED:
            return label
        cut = figure.kind == "potency" and width_of(label) > room
        return line(fit(label, room) if cut else label, " ", Span(percent(figures[figure]), "strong"))

    kept = list(figures)
    while True:
        for room in (24, 12, 8):
            row = joined([name, *(told(figure, room) for figure in kept)])
            if width_of(row) <= _WIDTH:
                return row
        kept.remove(next((each for each in reversed(kept) if each.kind in ("potency", "hits")), kept[-1]))


def near_miss(state: State, command: Command, outcome: Outcome) -> Line | None:
    """What would land the first potency that misses by 1."""
    verdicts = (event for event in outcome.events if isinstance(event, PotencyJudged) and not event.landed)
    missed = next((it for it in verdicts if it.score == it.value), None)
    if not missed or not isinstance(command, Use | Hit):
        return None
    remedies = (
        situation(outcome.state).ask(PotencyRemedies(command, missed.who)) if isinstance(command, Use) else ()
    )
    key, remedy = next(iter(remedies), ("]", "+1 potency lands"))
    return line(
        named(state.combatants[missed.who]),
        " resists by 1: ",
        Span(key, "key"),
        f" {remedy} ",
        Span(missed.effect, "warn") if missed.effect else "it",
        dim(" (tab picks the target)") if len(command.targets) > 1 else None,
    )

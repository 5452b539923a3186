"""The summary that the app shows when a fight ends."""

from rich.cells import cell_len

from tracker.model.events import FightEnded, FightStarted
from tracker.model.evolve import Step
from tracker.model.lines import Line, Span, Tone, bar, dim, joined, line, named
from tracker.model.state import State
from tracker.model.words import counted
from tracker.views.cells import fit, width_of
from tracker.views.players.heroes import health_bar, hero_notes
from tracker.views.recap.tally import Score, Tally, Total

_PAIRS: tuple[tuple[str, Total, Total], ...] = (
    ("Damage", "dealt", "taken"),
    ("Potencies", "landed", "resisted"),
    ("Focus", "kept", "lost"),
)
_LONGEST_BAR = 30


class Summary:
    """Of the last fight in the commands that it is given, over or not."""

    def __init__(self) -> None:
        self._tally, self._over = Tally(), False
        self._state: State | None = None

    def add(self, command: list[Step]) -> None:
        for step in command:
            if isinstance(step.event, FightStarted):
                self._tally, self._over = Tally(), False
            if not self._over:
                self._tally.add(step, command)
                self._state, self._over = command[-1].after, isinstance(step.event, FightEnded)

    def lines(self, width: int) -> list[Line]:
        """None is wider than `width`."""
        if (state := self._state) is None:
            return []
        scores, heroes = self._tally.scores, state.side("heroes")
        names = [one.name for one in (*heroes, *(score.one for score in scores))]
        column = min(max(map(cell_len, ["Potencies", *names])), width // 4)
        rounds = counted(self._tally.rounds, "round")
        lines = [line(Span(f"The fight took {rounds}" if self._over else f"{rounds} so far", "accent"))]
        for pair in _PAIRS:
            lines += _chart(scores, *pair, column, width)
        lines += _party(state, column, width)
        return [fit(each, width) if width_of(each) > width else each for each in lines]


def _chart(scores: list[Score], title: str, good: Total, bad: Total, column: int, width: int) -> list[Line]:
    scores = [score for score in scores if score.totals[good] or score.totals[bad]]
    if not scores:
        return []
    most = max(score.totals[total] for score in scores for total in (good, bad))
    digits = len(str(most))
    cells = max(1, min((width - column) // 2 - digits - 3, _LONGEST_BAR))

    def measured(amount: int, tone: Tone) -> Line:
        figure = Span(f"{amount:>{digits}} ", "strong" if amount else "dim")
        return line("  ", figure, Span(("▆" * bar(amount, most, cells)).ljust(cells), tone))

    heads = (fit(line("  ", dim(total)), cells + digits + 3) for total in (good, bad))
    second: Tone = "focus" if bad == "resisted" else "foe"
    return [
        (),
        line(fit(line(Span(title, "strong")), column), *heads),
        *(
            line(fit(line(named(one)), column), measured(totals[good], "good"), measured(totals[bad], second))
            for one, totals in scores
        ),
    ]


def _party(state: State, column: int, width: int) -> list[Line]:
    rows = [
        joined([fit(line(named(one)), column), health_bar(one, width // 5), *hero_notes(state, one)])
        for one in state.side("heroes")
    ]
    return [(), line(Span("How the party stands", "strong")), *rows] if rows else []

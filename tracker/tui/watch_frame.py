"""The layout of the players' screen."""

from typing import NamedTuple

from tracker.model.lines import Line, Span, dim, joined, line, lit
from tracker.model.state import State
from tracker.model.terms import Side
from tracker.tui.boxes import PADDING, beside, beyond, box, window
from tracker.views.cells import spread, width_of, wrap
from tracker.views.players import board
from tracker.views.players.lettering import lettered
from tracker.views.players.present import SeenState

_SHORTEST_LOG = 5
_SPACED_FROM = 20
_LARGE_LETTERS_FROM = 32


class Picture(NamedTuple):
    state: SeenState
    log: list[Line]
    lost: bool = False
    """The save cannot be read just now, so this is how it last stood."""
    left: bool = False
    """The GM has another save open."""


def _status(picture: Picture) -> Span:
    if picture.left:
        return Span("Paused: the GM is in another save ", "warn")
    return Span("Waiting for the save… ", "warn") if picture.lost else dim("q quits ")


def draw(picture: Picture, width: int, height: int) -> list[Line]:
    state = picture.state
    top = [
        spread(line(" ", Span("Combat Tracker", "strong")), line(_status(picture)), width),
        *_banner(state, width, 5 if height >= _LARGE_LETTERS_FROM else 3),
        spread(line(" ", board.up_next(state)), line(board.pools(state), " "), width),
        *(line(" ", notice) for notice in board.notices(state)),
    ]
    room = max(0, height - len(top))
    sides = _sides(state, width, room)
    return top + sides + _log(picture.log, width, room - len(sides))


def _banner(state: State, width: int, rows: int) -> list[Line]:
    title, name = board.headline(state)
    counter, count = board.gauge(state)
    aside = 16 if rows == 3 else 22
    margin = rows // 5

    def large(heading: Line, word: Span, across: int) -> list[Line]:
        inner = across - PADDING
        letters = lettered(word.text, inner, rows) or [word.text]
        lines = [line(word._replace(text=row)) for row in letters]
        above: list[Line] = [()] * ((rows - len(lines)) // 2 + margin)
        centred = (line(" " * ((inner - width_of(each)) // 2), each) for each in lines)
        return box(heading, [*above, *centred], across, rows + 2 + 2 * margin)

    figure = Span(count, "accent")
    return beside(large(title, name, max(0, width - aside)), large(line(counter, " ", figure), figure, aside))


def _sides(state: State, width: int, room: int) -> list[Line]:
    widths: dict[Side, int] = {"heroes": width * 11 // 20, "foes": width - width * 11 // 20}
    lists = {side: board.rows(state, side, across - PADDING, range(room)) for side, across in widths.items()}
    spaced = room >= _SPACED_FROM
    wanted = max(len(_in_full(state, lists[side], widths[side], spaced)) for side in widths) + 2 + spaced
    height = max(0, min(max(wanted, room // 3), room - _SHORTEST_LOG))
    return beside(*(_side(state, side, lists[side], widths[side], height) for side in widths))


def _in_full(state: State, entries: list[board.Row], width: int, spaced: bool) -> list[Line]:
    rows: list[Line] = []
    for who, main, details in entries:
        main = lit(main) if who == state.active else main
        if spaced:
            rows.append(())
        if not details or width_of(main) + 2 + width_of(details) <= width - PADDING:
            rows.append(joined([main, details]))
        else:
            rows += [main, *wrap(line("    ", details), width - PADDING, 0)]
    return rows


def _side(state: State, side: Side, entries: list[board.Row], width: int, height: int) -> list[Line]:
    """As roomy as fits. At worst, one row each for the page that holds whoever is acting."""
    title = line(Span(side.title(), "strong"))
    for spaced in (True, False):
        if len(rows := _in_full(state, entries[:height], width, spaced)) <= height - 2:
            return box(title, rows, width, height)
    everyone = [one.id for one in board.lined_up(state, side)]
    shown = window(
        len(everyone), everyone.index(state.active) if state.active in everyone else 0, max(0, height - 2)
    )
    brief = board.rows(state, side, width - PADDING, shown, brief=True)
    rows = [joined([entry.main, entry.details], " ") for entry in brief]
    return box(title, rows, width, height, beyond(shown, len(everyone)))


def _log(log: list[Line], width: int, height: int) -> list[Line]:
    rows = [row for told in log[-height:] for row in wrap(told, width - PADDING)]
    return box(line(Span("Log", "strong")), rows[max(0, len(rows) - height + 2) :], width, height)

"""Laying out one frame of the GM's screen. It is all lines, so a key costs one paint and no layout pass."""

from collections.abc import Callable
from typing import Any

from textual.geometry import Region, Size

from tracker.model.combatant import Combatant
from tracker.model.lines import Line, Span, dim, joined, line
from tracker.model.state import State
from tracker.model.words import clean
from tracker.session.underway import Underway
from tracker.tui.boxes import PADDING, beside, beyond, box, paged, window
from tracker.tui.bugs import record_bug
from tracker.tui.footer import footer
from tracker.tui.foreseeing import with_what_waits
from tracker.tui.log_panel import Log
from tracker.tui.messages import problem
from tracker.tui.mouse import Zone
from tracker.tui.prompts.base import View
from tracker.tui.router import Router
from tracker.views import roster, round_strip
from tracker.views.card import card, card_title
from tracker.views.cells import fit, spread, width_of, wrap
from tracker.views.difficulty import difficulty
from tracker.views.per_state import per_state

_THREE_COLUMNS = 160
_LEAST_PANELS = 8
_LEAST_LOG = 6
_BORDERS = 2
_UNDER_THE_NAME = 7


class Frame:
    def __init__(self, router: Router) -> None:
        self.router = router
        self.desk = router.desk
        self.zones: list[Zone] = []
        self._log = Log(self.desk.keymap.key("reminders"))
        self._view = View()

    @property
    def awaits(self) -> Underway[Any] | None:
        """Work that the last frame could not wait for. Once it is done, there is more to draw."""
        return self._view.awaits

    def draw(self, width: int, height: int) -> list[Line]:
        desk = self.desk
        desk.width, self.zones, self._view = width, [], View()
        with self.router.guarded():
            self._view = self.router.prompt.view(desk) if self.router.prompt else View()
        top = [self._title(width)]
        if desk.opened and not (self._view.page or self._view.rows):
            top += self._safely(self._strip, Region(0, 1, width, 3))
        most = max(3, min(16, height - len(top) - _LEAST_PANELS))
        bottom = self._safely(lambda _: self._footer(width, most), Region(0, 0, width, 1))
        area = Region(0, len(top), width, max(0, height - len(top) - len(bottom)))
        usual = height - len(top) - 2 if self._view.keys else area.height
        return [*top, *self._panels(area, usual), *bottom][-height:]

    def _footer(self, width: int, most: int) -> list[Line]:
        if self.desk.opened and not self._view.keys:
            self._view = with_what_waits(self.desk, self._view)
        return footer(self.desk, self._view, width, most)

    def _panels(self, area: Region, usual: int) -> list[Line]:
        """`usual` is the height when nothing is being typed: the roster keeps its size as a preview grows."""
        view, draw = self._view, self._safely
        if view.rows and view.card:
            left, right = area.split_vertical(area.width // 2)
            return beside(draw(self._list, left), draw(self._card, right))
        if view.rows or view.page or not self.desk.opened:
            return draw(self._list if view.rows else self._card, area)
        if area.width >= _THREE_COLUMNS:
            left, rest = area.split_vertical(area.width * 38 // 100)
            middle, right = rest.split_vertical(area.width * 30 // 100)
            return beside(draw(self._roster, left), draw(self._card, middle), draw(self._told, right))
        left, right = area.split_vertical(area.width - area.width * 45 // 100)
        order = draw(lambda column: self._roster(column, self._roster_height(column, usual)), left)
        return beside(order + draw(self._told, left.split_horizontal(len(order))[1]), draw(self._card, right))

    def _roster_height(self, column: Region, usual: int) -> int:
        """A long result takes up to half of the column."""
        result = self._log.result_rows(self.desk.save.history, self._position, column.width - PADDING)
        return min(max(usual - max(_LEAST_LOG, result + _BORDERS), usual // 2), column.height)

    def _safely(self, panel: Callable[[Region], list[Line]], area: Region) -> list[Line]:
        """A bug in one panel leaves the others, and the keys, working."""
        try:
            return panel(area) if area.height else []
        except Exception as error:
            told = problem(record_bug(error))
            if area.height <= _BORDERS:
                return [fit(told, area.width)] * area.height
            return paged((), [told], area.width, area.height, 0)[0]

    @property
    def _position(self) -> int:
        if self._view.position is not None:
            return self._view.position
        now = self.desk.save.history.position
        return now - self.desk.reopened.back if self.desk.reopened else now

    @property
    def _state(self) -> State:
        rewound = self._view.position is not None
        return self.desk.save.history.state_at(self._position) if rewound else self.desk.state

    def _title(self, width: int) -> Line:
        desk = self.desk
        if not desk.opened:
            return fit(line(Span(" Combat Tracker", "strong")), width)
        history = desk.save.history
        status = Span("NOT SAVED", "bad") if desk.unsaved else dim("saved")
        if self._position != history.position:
            status = Span("REOPENED" if desk.reopened else "REWOUND", "warn")
        save = line(clean(desk.save.path.stem))
        save = fit(save, min(width_of(save), width // 2))
        name = line(" ", Span(history.header.name, "strong"), dim(f" · {history.header.rules}"))
        if (fight := desk.state.briefing.name) not in (None, history.header.name):
            name = line(name, dim(" · "), fight)
        return spread(name, line(save, dim(" · "), status, " "), width)

    def _strip(self, area: Region) -> list[Line]:
        state = self._state
        left = joined([round_strip.progress(state), None if state.in_combat else difficulty(state)])
        rows = [spread(left, round_strip.pools(state), area.width - PADDING)]
        if aim := round_strip.objective(state):
            rows += wrap(aim, area.width - PADDING)[:2]
        rows += wrap(round_strip.scene(state), area.width - PADDING)[:2] if state.scene else ()
        return box(_titled(round_strip.title(state)), rows, area.width, len(rows) + _BORDERS)

    def _roster(self, area: Region, most: int | None = None) -> list[Line]:
        """With `most`, it is only as tall as it needs to be, unless that leaves no room for a log."""
        view, state, width = self._view, self._state, area.width - PADDING
        places = roster.places(state)
        cursor = self.desk.cursor if view.position is None else roster.active_place(state)
        at = places.index(cursor) if cursor in places else -1
        room = max(0, (area.height if most is None or area.height - most <= _BORDERS else most) - _BORDERS)
        shown = window(len(places), at, room)
        if view.subject is not None and all(places[nth].who != view.subject for nth in shown):
            shown = window(len(places), [place.who for place in places].index(view.subject), room)
        aimed = [nth for nth, place in enumerate(places) if place.who in view.aimed] if view.aimed else []
        if len(aimed) > 1 and aimed[-1] - aimed[0] < room and not (aimed[0] in shown and aimed[-1] in shown):
            start = min(aimed[0], len(places) - room)
            shown = range(start, start + room)
        rows: list[Line] = []
        items: list[int] = []
        spare = room - len(shown)  # a row with many statuses runs on, while there are lines to spare
        plain = roster.rows(state, places[shown.start : shown.stop], width, view.ahead, view.aimed)
        for nth, row in zip(shown, plain, strict=True):
            wrapped = wrap(row, width, _UNDER_THE_NAME)
            parts = wrapped if len(wrapped) - 1 <= spare else (row,)
            spare -= len(parts) - 1
            rows += parts
            items += [nth] * len(parts)
        rows = rows or [line(dim(f"Nobody yet: {self.desk.keymap.key('add')} adds from the library"))]
        height = len(rows) + _BORDERS
        height = area.height if most is None or area.height - height <= _BORDERS else height
        self.zones.append(Zone("roster", area._replace(height=height), items))
        row_of_cursor = items.index(at) if at in items else -1
        return box(_titled("Initiative"), rows, area.width, height, beyond(shown, len(places)), row_of_cursor)

    def _told(self, area: Region) -> list[Line]:
        desk, room = self.desk, max(1, area.height - _BORDERS)
        log = desk.save.history, self._position, area.width - PADDING
        overhang = max(0, self._log.result_rows(*log) - room)
        wanted = room + max(0, overhang + desk.log_scroll)
        rows = self._log.rows(*log, wanted + 1)
        above, rows = len(rows) > wanted, rows[-wanted:]
        below = max(0, len(rows) - room)
        desk.log_scroll = below - overhang
        self.zones.append(Zone("log", area))
        more = [f"↑ {desk.keymap.key('log_back')}"] if above else []
        more += [f"↓ {below} more: {desk.keymap.key('log_on')}"] if below else []
        return box(_titled("Log"), rows, *area.size, "  ".join(more))

    def _card(self, area: Region) -> list[Line]:
        desk, view = self.desk, self._view
        if page := view.page or view.card:
            lines, reached = paged(*page, *area.size, desk.scroll, desk.keymap.scrolling)
        elif desk.opened and (one := self._subject()):
            lines, reached = _paged_card(self._state, one.id, area.size, desk.scroll, desk.keymap.scrolling)
        else:
            lines, reached = paged((), (), *area.size, desk.scroll)
        # The page keys scroll a long preview too, which may go further than the card does.
        desk.page, desk.scroll = max(1, area.height - 4), min(desk.scroll, max(reached, 2 * len(view.notes)))
        self.zones.append(Zone("page", area))
        return lines

    def _subject(self) -> Combatant | None:
        state, cursor = self._state, self.desk.cursor
        subject = self._view.subject if self._view.position is None else state.active
        return state.get(subject) or state.get(cursor.who if cursor else None)

    def _list(self, area: Region) -> list[Line]:
        rows = self._view.rows
        assert rows
        shown = window(rows.length, rows.cursor, area.height - _BORDERS)
        self.zones.append(Zone("list", area, shown))
        self.desk.list_page = max(1, area.height - 2 * _BORDERS)
        lines = [rows.row(index, area.width - PADDING) for index in shown] or [line(dim("Nothing matches."))]
        more = beyond(shown, rows.length)
        return box(rows.title, lines, *area.size, more and f"{more}: PgUp PgDn", rows.cursor - shown.start)


@per_state
def _paged_card(
    state: State, who: int, size: Size, scroll: int, keys: tuple[str, str]
) -> tuple[list[Line], int]:
    one = state.combatants[who]
    return paged(card_title(one), filter(None, card(state, one)), *size, scroll, keys)


def _titled(title: str) -> Line:
    return line(Span(title, "accent"))

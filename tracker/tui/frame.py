"""Laying out one frame of the GM's screen. It is all lines, so a key costs one paint and no layout pass."""

from collections.abc import Callable
from typing import NamedTuple

from tracker.model.state import State
from tracker.tui.boxes import PADDING, beside, beyond, box, paged, window
from tracker.tui.bugs import record_bug
from tracker.tui.desk import Desk
from tracker.tui.footer import footer
from tracker.tui.log_panel import Log
from tracker.tui.prompts.base import Page, Rows, View, problem
from tracker.views import roster, round_strip
from tracker.views.card import card, card_title
from tracker.views.cells import fit, spread
from tracker.views.difficulty import difficulty
from tracker.views.text import Line, Span, dim, joined, line

_THREE_COLUMNS = 160
_LEAST_LOG = 6


class Zone(NamedTuple):
    """Where a panel was drawn, for the mouse."""

    name: str
    x: int
    y: int
    width: int
    height: int
    first: int = 0
    """The index of its first row."""

    def holds(self, x: int, y: int) -> bool:
        return self.x <= x < self.x + self.width and self.y <= y < self.y + self.height


class Frame:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.zones: list[Zone] = []
        self._log = Log()

    def draw(self, width: int, height: int) -> list[Line]:
        desk = self.desk
        desk.width, self.zones = width, []
        view = View()
        with desk.guarded():
            view = desk.prompt.view(desk) if desk.prompt else view
        bottom = self._safely(lambda: footer(desk, view, width, max(3, min(14, height - 14))), width, 1)
        top = [self._title(view, width)]
        if desk.opened and not (view.page or view.rows):
            top += self._safely(lambda: self._strip(self._state(view), width), width, 3)
        room = max(0, height - len(top) - len(bottom))
        return [*top, *self._panels(view, len(top), width, room, height - len(top) - 2), *bottom][-height:]

    def _safely(self, draw: Callable[[], list[Line]], width: int, height: int) -> list[Line]:
        """A bug in one panel leaves the others, and the keys, working."""
        try:
            return draw()
        except Exception as error:
            told = problem(record_bug(error))
            return paged((), [told], width, height, 0)[0] if height > 2 else [fit(told, width)] * height

    def _state(self, view: View) -> State:
        history = self.desk.table.history
        return history.state_at(history.position if view.position is None else view.position)

    def _title(self, view: View, width: int) -> Line:
        desk = self.desk
        if not desk.opened:
            return fit(line(Span(" Combat Tracker", "strong")), width)
        header = desk.table.history.header
        status = Span("NOT SAVED", "bad") if desk.unsaved else dim("saved")
        if view.position is not None and view.position < desk.table.history.position:
            status = Span("REWOUND", "warn")
        return spread(
            line(" ", Span(header.name, "strong"), dim(f" · {header.rules}")), line(status, " "), width
        )

    def _strip(self, state: State, width: int) -> list[Line]:
        left = joined([round_strip.progress(state), None if state.in_combat else difficulty(state)])
        pools, inner = round_strip.pools(state), width - PADDING
        rows = [spread(left, pools, inner), round_strip.scene(state)]
        rows = [row for row in rows if row]
        return box(line(Span(round_strip.title(state), "accent")), rows, width, len(rows) + 2)

    def _panels(self, view: View, y: int, width: int, height: int, usual: int) -> list[Line]:
        """`usual` is the height when nothing is being typed: the roster keeps its size as a preview grows."""
        if view.page or not (self.desk.opened or view.rows):
            return self._safely(
                lambda: self._page(view.page or view.card, 0, y, width, height), width, height
            )
        if view.rows and not view.card:
            rows = view.rows
            return self._safely(lambda: self._list(rows, y, width, height), width, height)
        wide = width >= _THREE_COLUMNS and not view.rows
        card_width = width * 30 // 100 if wide else width // 2 if view.rows else width * 45 // 100
        left = width * 38 // 100 if wide else width - card_width
        cards = self._safely(lambda: self._card(view, left, y, card_width, height), card_width, height)
        if listed := view.rows:
            return beside(self._safely(lambda: self._list(listed, y, left, height), left, height), cards)
        state = self._state(view)
        places = roster.places(state)
        tall = height if wide else min(max(len(places), 1) + 2, max(usual - _LEAST_LOG, usual // 2), height)
        tall = height if height - tall < 3 else tall
        order = self._safely(lambda: self._roster(view, state, places, y, left, tall), left, tall)
        x, log_y, log_width, log_height = (
            (left + card_width, y, width - left - card_width, height)
            if wide
            else (0, y + tall, left, height - tall)
        )
        log = self._safely(lambda: self._told(view, x, log_y, log_width, log_height), log_width, log_height)
        return beside(order, cards, log) if wide else beside(order + log, cards)

    def _roster(
        self, view: View, state: State, places: list[roster.Place], y: int, width: int, height: int
    ) -> list[Line]:
        cursor = self.desk.cursor if view.position is None else roster.active_place(state)
        index = places.index(cursor) if cursor in places else -1
        subject = (
            next((n for n, place in enumerate(places) if place.who == view.subject), -1)
            if view.subject
            else -1
        )
        shown = window(len(places), index, height - 2)
        if subject >= 0 and subject not in shown:
            shown = window(len(places), subject, height - 2)
        self.zones.append(Zone("roster", 0, y, width, height, shown.start))
        rows = roster.rows(state, places[shown.start : shown.stop], width - PADDING, view.ahead, view.aimed)
        empty = [line(dim(f"Nobody yet: {self.desk.keymap.key('add')} adds from the library"))]
        title = line(Span("Initiative", "accent"))
        return box(
            title,
            rows or empty,
            width,
            height,
            beyond(shown, len(places)),
            index - shown.start if index >= 0 else -1,
        )

    def _told(self, view: View, x: int, y: int, width: int, height: int) -> list[Line]:
        desk, room = self.desk, max(0, height - 2)
        history = desk.table.history
        position = history.position if view.position is None else view.position
        rows = self._log.rows(history, position, width - PADDING, room + desk.log_scroll) if room else []
        desk.log_scroll = max(0, len(rows) - room) if room else desk.log_scroll
        self.zones.append(Zone("log", x, y, width, height))
        return box(
            line(Span("Log", "accent")),
            rows,
            width,
            height,
            f"↓ {desk.log_scroll} more" * bool(desk.log_scroll),
        )

    def _card(self, view: View, x: int, y: int, width: int, height: int) -> list[Line]:
        page = view.card
        if not page:
            state, cursor = self._state(view), self.desk.cursor
            past = state.get(state.active) if view.position is not None else None
            if one := past or state.get(view.subject) or state.get(cursor and cursor.who):
                page = Page(card_title(one), filter(None, card(state, one)))
        return self._page(page, x, y, width, height)

    def _page(self, page: Page | None, x: int, y: int, width: int, height: int) -> list[Line]:
        self.zones.append(Zone("page", x, y, width, height))
        lines, self.desk.scroll = paged(*(page or Page((), ())), width, height, self.desk.scroll)
        return lines

    def _list(self, rows: Rows, y: int, width: int, height: int) -> list[Line]:
        shown = window(rows.length, rows.cursor, height - 2)
        self.zones.append(Zone("list", 0, y, width, height, shown.start))
        lines = [rows.row(index, width - PADDING) for index in shown] or [line(dim("Nothing matches."))]
        return box(rows.title, lines, width, height, beyond(shown, rows.length), rows.cursor - shown.start)

    def click(self, x: int, y: int) -> None:
        desk = self.desk
        for zone in (
            zone for zone in self.zones if zone.holds(x, y) and zone.y < y < zone.y + zone.height - 1
        ):
            index = zone.first + y - zone.y - 1
            if zone.name == "roster" and index < len(places := roster.places(desk.state)):
                desk.cursor, desk.scroll = places[index], 0
            elif zone.name == "list" and desk.prompt:
                desk.prompt.click(index)

    def wheel(self, x: int, y: int, step: int) -> None:
        desk = self.desk
        for zone in (zone for zone in self.zones if zone.holds(x, y)):
            if zone.name == "log":
                desk.log_scroll = max(0, desk.log_scroll - step)
            elif zone.name == "page":
                desk.scroll = max(0, desk.scroll + step)
            elif zone.name == "roster":
                desk.move_cursor(step)
            else:
                desk.press("down" if step > 0 else "up")

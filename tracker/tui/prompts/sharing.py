"""The page with the code that phones scan, and the seats."""

from functools import cache, partial
from itertools import zip_longest
from typing import TYPE_CHECKING

from tracker.engine.dialog import PICKING_KEYS
from tracker.model.lines import Line, Span, dim, line, named
from tracker.tui.boxes import PADDING
from tracker.tui.desk import Desk
from tracker.tui.prompts.base import Following, Page, Prompt, View
from tracker.tui.prompts.menu import Menu, Option
from tracker.tui.prompts.sure import Sure
from tracker.views.cells import width_of, wrap

if TYPE_CHECKING:
    from tracker.web.share import Share

_HALVES = {(0, 0): " ", (1, 0): "▀", (0, 1): "▄", (1, 1): "█"}
_QUIET_ZONE = 3
_KEYS = (("f", "free a seat"), ("c", "change the link"), ("s", "stop sharing"), ("enter", "play on"))


@cache
def code(link: str) -> list[Line]:
    """Two rows of modules to a row of text."""
    import segno

    rows = list(segno.make_qr(link, error="l").matrix_iter(border=_QUIET_ZONE))
    pairs = zip_longest(rows[::2], rows[1::2], fillvalue=[0] * len(rows))
    return [line(Span("".join(_HALVES[it] for it in zip(*pair, strict=True)), "code")) for pair in pairs]


class SharePage(Prompt):
    holds_phones = False

    def __init__(self, share: "Share") -> None:
        self.share = share

    def gives_way_to(self, key: str) -> bool:
        return key == "space"

    def press(self, desk: Desk, key: str) -> Following:
        if key == "f":
            return self._free(desk)
        if key == "c":
            return Sure("Change the link, and free every seat?", self._change_link)
        if key == "s":
            desk.phones.stop()
            desk.tell("Sharing has stopped. The link and the seats are kept for next time.")
        return None

    def _change_link(self) -> Following:
        self.share.change_link()
        return self

    def _free(self, desk: Desk) -> Following:
        def free(who: int) -> Following:
            self.share.free(who)
            return self

        seated = [(desk.state.get(who), who) for who in self.share.seats.keys.seats.values()]
        if not seated:
            desk.complain("No seat is taken.")
            return self
        options = [
            Option(key, line(named(one) if one else "a hero who has left"), partial(free, who))
            for key, (one, who) in zip(PICKING_KEYS, seated, strict=False)
        ]
        return Menu("Free whose seat", options)

    def view(self, desk: Desk) -> View:
        link = self.share.seats.keys.link
        picture = code(link)
        margin = " " * width_of(picture[0])
        room = max(10, desk.width - PADDING - len(margin) - 2)
        beside = [row for told in self._told(desk) for row in wrap(told, room, 0) or [()]]
        rows = [line(left or margin, "  ", right) for left, right in zip_longest(picture, beside)]
        return View(line(Span(link, "strong")), _KEYS, page=Page(line(Span("Phones", "accent")), rows))

    def _told(self, desk: Desk) -> list[Line]:
        seated, key = set(self.share.seats.keys.seats.values()), desk.keymap.key
        seats = [
            line(Span("● ", "good") if one.id in seated else dim("○ "), named(one))
            for one in desk.state.side("heroes")
            if one.id in seated or (one.is_creature and not one.concealed)
        ]
        return [
            line(Span("Scan this on the same Wi-Fi, and tap your hero.", "strong")),
            (),
            *seats,
            (),
            line(
                Span(key("accept"), "key"),
                " accepts a request, ",
                Span(key("adjust"), "key"),
                " adjusts it, ",
                Span(key("refuse"), "key"),
                " refuses it.",
            ),
            line(dim("It is plain HTTP: whoever has the link sees what the players see.")),
            line(dim("If the page will not open, a firewall or guest Wi-Fi is in the way.")),
        ]

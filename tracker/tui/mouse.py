"""The mouse: it selects rows and scrolls whichever panel it is over."""

from collections.abc import Sequence
from functools import partial
from typing import Literal, NamedTuple

from textual.geometry import Region

from tracker.tui.desk import Desk
from tracker.tui.router import Router
from tracker.views.roster import places


class Zone(NamedTuple):
    """Where a panel was drawn."""

    panel: Literal["roster", "log", "page", "list"]
    area: Region
    items: Sequence[int] = ()
    """The index of what each of its rows shows."""


def click(router: Router, zones: list[Zone], x: int, y: int) -> None:
    for panel, area, items in zones:
        row = y - area.y - 1
        if area.contains(x, y) and 0 <= row < len(items):
            if panel == "roster":
                router.in_turn(partial(_select, router.desk, items[row]))
            elif panel == "list" and router.prompt:
                router.prompt.click(items[row])


def _select(desk: Desk, nth: int) -> None:
    if nth < len(everyone := places(desk.state)):
        desk.cursor, desk.scroll = everyone[nth], 0


def wheel(router: Router, zones: list[Zone], x: int, y: int, step: int) -> None:
    desk = router.desk
    match next((zone.panel for zone in zones if zone.area.contains(x, y)), None):
        case "log":
            desk.log_scroll -= step
        case "page":
            desk.scroll = max(0, desk.scroll + step)
        case "roster":
            router.in_turn(partial(desk.move_cursor, step))
        case "list":
            router.press("down" if step > 0 else "up")

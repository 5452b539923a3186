"""The main screens, at the smallest size and at a wide one."""

import pytest

from tests.seat import Seat, keys
from tests.tui.fights import CROWD
from tracker.commands.demos import new_demo
from tracker.session import folders
from tracker.session.open_save import OpenSave
from tracker.tui.app import TrackerApp

_OPENING = " a2ad⏎ 9c⏎4⏎ "
SCREENS = {
    "preview": ("hybrid", _OPENING + "a1o12"),
    "owed": ("hybrid", " a2ad⏎:escalation 3⏎ 9c⏎"),
    "odds": ("hybrid", _OPENING + "a1ob1+"),
    "timeline": ("hybrid", _OPENING + "Tk"),
    "summary": ("hybrid", _OPENING + "a1o12⏎E⏎"),
    "enigma": ("enigma", " a1⏎ a0w1⏎"),
    "draw-steel": ("draw-steel", " tb2⏎7r*2⏎ "),
    "offers": ("hybrid", _OPENING + ";"),
    "library": ("draw-steel", "i4gob"),
    "editor": ("hybrid", "jC↓↓↓⏎"),
    "help": ("hybrid", "?"),
    "welcome": (None, ""),
}
WIDE = ("preview", "draw-steel", "timeline", "summary")


def compare(snap_compare, rules, typed, size):
    return shows(snap_compare, TrackerApp(rules and OpenSave(new_demo(rules))), typed, size)


async def odds_counted(pilot):
    await pilot.pause()
    while pilot.app._frame.awaits:
        await pilot.pause(0.005)


def shows(snap_compare, app, typed, size):
    for key in keys(typed):
        app.router.press(key)
    try:
        return snap_compare(app, terminal_size=size, run_before=odds_counted)
    finally:
        app.desk.close()


@pytest.mark.parametrize("name", SCREENS)
def test_small(snap_compare, name):
    assert compare(snap_compare, *SCREENS[name], (80, 24))


@pytest.mark.parametrize("name", WIDE)
def test_wide(snap_compare, name):
    assert compare(snap_compare, *SCREENS[name], (170, 30))


@pytest.mark.parametrize("size", [(80, 24), (160, 45)], ids=["small", "wide"])
@pytest.mark.parametrize(
    "typed", ["", "a", "a1jtka", "a1jtka16"], ids=["table", "abilities", "odds", "result"]
)
def test_crowded(snap_compare, typed, size):
    """Offers stand, and a roll is owed."""
    opening = " tk:condition weakened m⏎:condition prone t⏎:condition bleeding n⏎tm3n⏎:act n --reaction⏎"
    assert shows(snap_compare, TrackerApp(Seat(CROWD, opening).desk.save), typed, size)


def test_light_theme(snap_compare):
    folders.config_file().parent.mkdir()
    folders.config_file().write_text('theme = "textual-light"')
    assert compare(snap_compare, *SCREENS["preview"], (80, 24))

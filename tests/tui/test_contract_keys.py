"""The manual's table of tasks, at the key counts that it gives."""

import re
from pathlib import Path

import pytest

from tests.seat import Seat, keys
from tests.tui.fights import VAULT

ROOT = Path(__file__).parents[2]


def health(seat, *names):
    return [seat[name]["health"] for name in names]


TASKS = [
    (" ", 1, "", lambda seat: seat.shown["active"] == "Aria"),
    ("to", 2, " to  ", lambda seat: seat.shown["active"] == "Ogre" and seat.shown["round"] == 2),
    ("7o⏎", 3, " ", lambda seat: seat["Ogre"]["health"] == 33),
    ("12boi⏎", 6, " ", lambda seat: health(seat, "Bram", "Ogre", "Imp") == [8, 28, 18]),
    ("7o f⏎", 5, " ", lambda seat: seat["Ogre"]["health"] == 35),
    ("+5b⏎", 4, "9b⏎", lambda seat: seat["Bram"]["health"] == 16),
    ("cpeo⏎", 5, " ", lambda seat: seat["Ogre"]["effects"] == [{"name": "prone", "source": "Aria"}]),
    (
        "9c⏎2⏎",
        5,
        " @c1ab⏎:escalation 3⏎",
        lambda seat: (
            (seat["Cade"]["health"], seat["Cade"]["focus"], seat.effects("Aria"), seat.effects("Bram"))
            == (15, None, [], [])
        ),
    ),
    ("a1b14⏎", 6, "  ", lambda seat: (seat["Bram"]["health"], seat.effects("Bram")) == (14, ["prone"])),
    ("8o h<a1p⏎", 9, " ", lambda seat: (seat["Ogre"]["health"], seat.effects("Ogre")) == (32, ["prone"])),
    ("i4gob⏎", 6, "", lambda seat: seat.shown["combatants"][-1]["minions"] == 4),
    ("u", 1, "7o⏎", lambda seat: seat["Ogre"]["health"] == 40),
]


@pytest.mark.parametrize(("typed", "count", "before", "done"), TASKS, ids=[task[0] for task in TASKS])
def test_task(typed, count, before, done):
    seat = Seat(VAULT, before)
    assert not done(seat)
    seat.type(typed)
    assert done(seat)
    assert seat.router.prompt is None
    assert len(keys(typed)) == count


def test_the_readme_gives_these_keys_and_counts():
    rows = re.findall(
        r"^\|[^|]+\| (`.+`) \| (\d+) \|$", (ROOT / "README.md").read_text(encoding="utf-8"), re.M
    )
    stated = {
        (typed.replace("`", "").replace(" ", "").replace("space", " "), int(count)) for typed, count in rows
    }
    assert stated == {task[:2] for task in TASKS}

"""A feature keeps its row when the GM gives its creature a name of their own."""

import pytest

from tests.rules.with_rules import Fight
from tracker.games.draw_steel.features import attaching, table
from tracker.games.draw_steel.features.wording import wording_of
from tracker.model.ability import Ability

TEXT = "The mud lurker's hide oozes, and so the lurker mends 3 as its turn begins."
NAMELESS = "The blob mends 3 as its turn begins."


@pytest.mark.parametrize(
    ("name", "text", "health"),
    [
        ("Mud Lurker", TEXT, 13),
        ("Old Sloppy", TEXT, 13),
        ("Old Sloppy", TEXT.replace("begins", "ends"), 10),
        ("Blob", NAMELESS, 13),
    ],
)
def test_the_row_follows_the_wording_and_not_the_name(monkeypatch, name, text, health):
    printed = (
        wording_of(Ability(name="Ooze", action="passive", text=it), "Mud Lurker") for it in (TEXT, NAMELESS)
    )
    rows = [
        {
            "prints": " ".join(it.fingerprint for it in printed),
            "rules": [{"when": "fight start", "do": "heal $1"}],
        }
    ]
    for module in (table, attaching):
        monkeypatch.setattr(module, "rows_named", lambda key: rows if key == "ooze" else [])
    fight = Fight(
        f"""
rules: draw-steel
heroes: [{{name: Ada}}]
foes: [{{name: {name}, health: 20, wounds: 10, abilities: [{{name: Ooze, action: passive, text: "{text}"}}]}}]
""",
        "start",
    )
    assert fight.health(name) == [health]

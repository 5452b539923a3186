"""The manual's examples run, and its links lead somewhere."""

import re
from pathlib import Path

import pytest

from tests.playing import Play
from tests.seat import Seat, phrase
from tests.tui.fights import VAULT
from tracker import NOTICE, rulesets
from tracker.engine.ruleset import Ruleset
from tracker.session import folders
from tracker.tui.actions.registry import keymap_with
from tracker.tui.settings import read_settings

ROOT = Path(__file__).parents[2]


def page(name):
    return (ROOT / name).read_text(encoding="utf-8")


def example(name, language):
    return re.search(rf"```{language}\n(.*?)```", page(name), re.S)[1]


@pytest.mark.parametrize(
    "path", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda path: path.name
)
def test_links(path):
    links = re.findall(r"\]\((?!http|#)([^)#]+)", path.read_text(encoding="utf-8"))
    assert [link for link in links if not (path.parent / link).exists()] == []


def test_the_readme_carries_the_notice():
    assert NOTICE in page("README.md")


def test_the_new_mechanic_works_once_a_ruleset_lists_it(monkeypatch):
    module = {}
    exec(example("docs/architecture.md", "python"), module)
    hybrid = rulesets.RULESETS["hybrid"]
    extended = Ruleset("hybrid", hybrid.order, hybrid.vitality, [*hybrid.mechanics, module["REGENERATION"]])
    monkeypatch.setitem(rulesets.RULESETS, "hybrid", extended)
    play = Play("foes: [{name: Troll, health: 20}]", "damage 5 t", "regenerate t 2", "start")
    assert play["Troll"]["health"] == 17


def test_the_settings_example():
    folders.config_file().parent.mkdir()
    folders.config_file().write_text(example("docs/keys.md", "toml"), encoding="utf-8")
    assert keymap_with(read_settings(["textual-light"]).keys).keys("undo") == ["u", "ctrl+z"]


PHRASES = {
    "12boi⏎": {"Bram": (8, []), "Ogre": (28, []), "Imp": (18, [])},
    "7o f⏎": {"Ogre": (35, [])},  # immune to 2 of it
    "7o/⏎": {"Ogre": (37, [])},
    "7s*3⏎": {"Skulk": (12, [])},  # no more than the three minions' own 4 each
    "7o@b⏎": {"Ogre": (33, [])},
    "8o<a1p⏎": {"Ogre": (32, ["prone"])},
    "<a1seoi⏎": {"Ogre": (40, ["slowed"])},  # the Imp's Agility is 1
    "5⏎": {},
}


def test_the_phrases_on_the_keys_page():
    written = re.findall(r"^\| ((?:`[^`]+` )*`[^`]*⏎`) \|", page("docs/keys.md"), re.M)
    assert set(map(phrase, written)) == set(PHRASES)

    def everyone(seat):
        return {one["name"]: (one["health"], seat.effects(one["name"])) for one in seat.shown["combatants"]}

    for typed, changes in PHRASES.items():
        seat = Seat(VAULT, " @c1⏎1c⏎")
        before = everyone(seat)
        screen = seat.type(typed)
        assert everyone(seat) == before | changes, typed
        assert bool(seat.shown["pending"]) == bool(changes), typed
        assert changes or re.search(r"Endure.* 5\b", screen)

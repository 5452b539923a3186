"""Each game's screens speak that game alone, and Enigma's demo can be followed from end to end."""

import re

import pytest

from tests.playing import library
from tests.seat import Seat, phrase
from tracker.commands.explaining import at_hand
from tracker.commands.language import completions
from tracker.library.catalog import STARTER
from tracker.model.lines import words
from tracker.model.terms import CONDITIONS
from tracker.views.recap import recap

FOREIGN = {
    "enigma": "edges?|banes?|potenc\\w+|malice|surges?|stamina|recoveries|victories|villain|respite"
    "|maneuvers?|minions?|squads?|captain|tiers?|characteristics?|persistent|" + "|".join(CONDITIONS),
    "draw-steel": "focus|breathers?|capacit\\w+|escalation|mortal peril|(?:dis)?advantage|endure|supplies",
}
# Prompts that lie more than one key deep.
DEEPER = ["7", "7 ", "ci", "a1", "a0", "zb", "T", "«ctrl+p»", "Np", "Np⇥"]


def demo(rules):
    return Seat((STARTER.with_name("demos") / f"{rules}.yaml").read_text(encoding="utf-8"))


def follow(seat, tip):
    for keys in re.findall(r"((?:`[^`]+` )+`⏎`)", tip):
        seat.type(phrase(keys))


def played(rules):
    """The demo's first rounds, by its own hints."""
    seat = demo(rules)
    hints = dict(hint.split(": ", 1) for hint in seat.desk.save.history.header.hints)
    for _ in range(8):
        follow(seat, hints.pop(f"{seat.shown['round']} {seat.shown['active']}", ""))
        seat.type("r" * len(seat.shown["pending"]) + " ")
    return seat


def screens(seat):
    def after(*keys):
        for key in keys:
            seat.router.press(key)
        return seat.screen(120, 300 if keys[-1] in ("?", "ctrl+p") else 40)

    def close():
        while seat.router.prompt:
            seat.router.press("escape")

    state = seat.desk.state
    for _ in state.combatants:
        yield after("down")
    for key, binding in seat.desk.keymap.bound.items():
        if binding.is_listed(state) and binding.name not in ("quit", "share", "undo", "redo", "next"):
            yield after(key)
            close()
    for typed in DEEPER:
        yield seat.type(typed)
        close()
    for form in ("C", "&⏎", "Ih", "If"):
        seat.type(form)
        yield from rows_of_forms(seat, after)
        close()
    for verb in completions("", state):
        yield " ".join([verb, *completions(f"{verb} --", state)])
    for topic in at_hand(state, library()):
        yield " ".join(map(words, [topic.title, *topic.lines()]))
    yield seat.type(":end --force⏎")
    history = seat.desk.save.history
    yield from recap(seat.desk.state, history.story(), history.story())


def rows_of_forms(seat, after, depth=0):
    form = seat.router.prompt
    for _ in range(form.view(seat.desk).rows.length):
        shown = after("down")
        yield shown
        if depth < 1 and "›+ new" in shown:
            after("enter")
            yield from rows_of_forms(seat, after, depth + 1)
            after("escape")


@pytest.mark.parametrize("rules", FOREIGN)
def test_no_screen_speaks_of_the_other_game(rules):
    seen = "\n".join(screens(played(rules)))
    (other,) = FOREIGN.keys() - {rules}
    assert re.search(rf"(?i)\b(?:{FOREIGN[other]})\b", seen)
    foreign = re.compile(rf"\b(?:{FOREIGN[rules]})\b")
    found = [" ".join(row.split()) for row in set(seen.lower().splitlines()) if foreign.search(row)]
    assert not found, "\n".join(found)


def test_the_enigma_demo_teaches_the_core_of_the_game():
    seat = demo("enigma")

    def tip():
        shown = seat.screen(80, 24)
        moment = f"{seat.shown['round']} {seat.shown['active']}".removesuffix(" None")
        hints = dict(hint.split(": ", 1) for hint in seat.desk.save.history.header.hints)
        assert "Tip: " in shown
        return hints[moment]

    follow(seat, tip())
    assert seat["Ivo"]["capacities"]["manifest"] == "d10"
    assert "needs Escalation 2" in seat.type(" a2o")
    seat.type("⎋")
    while seat.shown["round"] == 1:
        follow(seat, tip())
        seat.type(" ")
    assert (seat["Ivo"]["focus"], len(seat.shown["scene"])) == ("Slag Curtain", 1)
    follow(seat, tip())
    assert (seat["Ivo"]["focus"], seat.shown["scene"]) == ("Heat Haze", [])
    seat.type(" ")
    follow(seat, tip())
    assert seat.shown["pending"] == [{"kind": "endure", "who": "Ivo"}]
    seat.type("1⏎")
    assert seat["Ivo"]["focus"] is None
    seat.type("u5⏎ ")
    assert (seat["Ivo"]["focus"], seat["Ivo"]["capacities"]["endure"]) == ("Heat Haze", "d8")
    assert "a Breather" in seat.type("E⏎⎋")
    assert seat.shown["escalation"] == 2
    seat.type("zb⏎")
    assert (seat.shown["escalation"], seat["Ivo"]["capacities"]["manifest"]) == (1, "d12")

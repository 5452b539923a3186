import pytest

from tests.playing import Play
from tracker.model.lines import words
from tracker.views.difficulty import difficulty


def rated(foes, heroes="{name: Hero, count: 5, level: 3}", rules="draw-steel"):
    return words(difficulty(Play(f"rules: {rules}\nheroes: [{heroes}]\nfoes: [{foes}]").state))


@pytest.mark.parametrize(
    ("ev", "band"),
    [
        (39, "trivial"),
        (40, "easy"),
        (49, "easy"),
        (50, "standard"),
        (60, "standard"),
        (61, "hard"),
        (80, "hard"),
        (81, "extreme"),
    ],
)
def test_five_heroes_of_level_three(ev, band):
    assert rated(f"{{name: Foe, health: 9, ev: {ev}}}") == f"{band} EV {ev} against 50"


@pytest.mark.parametrize("victories", [2, 3])
def test_two_victories_are_worth_a_hero(victories):
    heroes = f"{{name: Hero, count: 5, level: 3, victories: {victories}}}"
    assert rated("{name: Foe, health: 9, ev: 50}", heroes).endswith("against 60")


def test_a_minions_value_buys_four():
    assert "EV 4.5 " in rated("{name: Rat, minion: true, count: 6, health: 2, ev: 3}")


def test_enigma_counts_an_elite_once_for_each_turn():
    foes = "{name: Boss, elite: true}, {name: Guard, count: 2}"
    assert rated(foes, "{name: Hero, count: 4}", "enigma") == "even 4 foes against 4 heroes"

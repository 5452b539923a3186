"""Under rules that act by themselves, a power roll is tried only where its outcome may change."""

import json
from fractions import Fraction

import pytest

from tests.playing import Play, command
from tracker.games.draw_steel.rolls.tiers import TWO_D10
from tracker.model.dice import ways
from tracker.views.odds.chances import chances
from tracker.views.odds.figures import UNCOUNTED

_CHATTER = [{"name": f"Taunt {nth}", "when": "damaged", "may": True, "do": "1 damage"} for nth in range(15)]


def chance_to_kill(rule):
    """With so many offers that there is no time to try all nineteen results."""
    jab = {"name": "Jab", "roll": 0, "tiers": ["1 damage"] * 3, "rules": [rule | {"do": "9 damage"}]}
    fight = {
        "rules": "draw-steel",
        "heroes": [{"name": "Aria", "health": 20, "abilities": [jab]}],
        "foes": [{"name": "Ogre", "health": 8, "rules": _CHATTER}],
    }
    state = Play(json.dumps(fight)).state
    [figures] = chances(state, command(state, "use Aria Jab Ogre")).values()
    assert UNCOUNTED not in figures
    return {figure.name: chance for figure, chance in figures.items()}.get("kill", 0)


@pytest.mark.parametrize(
    ("rule", "in_a_hundred"),
    [
        ({"if": "natural = 14"}, 7),
        ({"if": "natural < 5"}, 6),
        ({"if": "critical"}, 3),
        ({"if": "tier 2"}, 35),
        ({"ask": "From behind?"}, 0),
    ],
)
def test_the_odds_follow_a_rule_on_the_dice(rule, in_a_hundred):
    assert chance_to_kill(rule) == Fraction(in_a_hundred, 100)


def duel(own, its, rolled):
    jab = {"name": "Jab", **rolled, "keywords": ["strike"], "tiers": ["3 damage", "6 damage", "9 damage"]}
    fight = {
        "rules": "draw-steel",
        "heroes": [{"name": "Aria", "health": 20, "abilities": [jab | {"rules": own}]}],
        "foes": [{"name": "Ogre", "health": 8, "rules": its}],
    }
    return json.dumps(fight)


_ON_THE_ROLL = ("tier -1", "tier +1", "at most tier 2", "double bane", "-3 on the roll", "automatic total 12")
_STINGS = {"when": "damaged", "to": "other", "do": "1 damage"}


@pytest.mark.parametrize("rolled", [{"roll": 2}, {"test": "might"}])
@pytest.mark.parametrize("stings", [[], [_STINGS]])
@pytest.mark.parametrize(
    ("own", "its"),
    [
        *(([{"do": change}], []) for change in _ON_THE_ROLL),
        *(([], [{"when": "targeted", "do": change}]) for change in _ON_THE_ROLL),
        ([{"when": "hit", "if": "natural = 11", "do": "+2 damage"}], []),
        ([{"when": "hit", "if": "tier 1", "do": "negate; 8 damage"}], []),
        ([], [{"when": "damaged", "if": "natural > 16", "do": "halve"}]),
        ([], [{"when": "tests", "if": "natural = 7", "do": "8 damage"}]),
        ([{"do": "tier -1"}], [{"when": "damaged", "if": "damage < 7", "do": "+2 damage"}]),
    ],
)
def test_the_odds_are_those_of_trying_every_roll(own, its, stings, rolled):
    fight = duel(own, its + stings, rolled)
    in_a_hundred = sum(
        count * Play(fight, f"use Aria Jab Ogre --roll {natural}").state.find("Ogre").dead
        for natural, count in ways(TWO_D10).items()
    )
    state = Play(fight).state
    [figures] = chances(state, command(state, "use Aria Jab Ogre")).values()
    kills = {figure.name: chance for figure, chance in figures.items()}.get("kill", 0)
    assert UNCOUNTED not in figures and kills == Fraction(in_a_hundred, 100)


@pytest.mark.parametrize("given", ["test Aria might", "use Ogre Roar Aria"])
def test_a_critical_test_is_tier_3_though_a_rule_lowers_the_tier(given):
    roar = {"name": "Roar", "test": "might", "tiers": ["3 damage", "2 damage", "1 damage"]}
    fight = {
        "rules": "draw-steel",
        "heroes": [{"name": "Aria", "health": 20, "rules": [{"do": "tier -1 on tests"}]}],
        "foes": [{"name": "Ogre", "health": 8, "abilities": [roar]}],
    }
    state = Play(json.dumps(fight)).state
    [figures] = chances(state, command(state, given)).values()
    assert {figure.name: chance for figure, chance in figures.items()}["T3"] == Fraction(3, 100)


def test_the_odds_of_an_owed_test_follow_a_rule_on_its_dice():
    roar = {"name": "Roar", "test": "might", "tiers": ["3 damage", "2 damage", "1 damage"]}
    jinx = {"when": "tests", "if": "natural = 7", "do": "20 damage"}
    fight = {
        "rules": "draw-steel",
        "heroes": [{"name": "Aria", "health": 20, "rules": [jinx]}],
        "foes": [{"name": "Ogre", "health": 8, "abilities": [roar]}],
    }
    state = Play(json.dumps(fight), "use Ogre Roar Aria").state
    [figures] = chances(state, command(state, "roll")).values()
    assert {figure.name: chance for figure, chance in figures.items()}["dying"] == Fraction(6, 100)


@pytest.mark.parametrize("rolled", [{"roll": 2}, {"test": "might"}])
@pytest.mark.parametrize(("test", "in_a_hundred"), [("natural <= 5", 10), ("natural = 7", 6)])
def test_the_odds_follow_a_condition_that_the_use_itself_imposes(rolled, test, in_a_hundred):
    hexed = {"name": "hexed", "rules": [{"when": "damaged", "if": test, "do": "lose 9"}]}
    hex_ = {"name": "Hex", **rolled, "tiers": ["1 damage"] * 3, "rules": [{"when": "hit", "do": "hexed"}]}
    fight = {
        "rules": "draw-steel",
        "heroes": [{"name": "Aria", "health": 20, "conditions": [hexed], "abilities": [hex_]}],
        "foes": [{"name": "Ogre", "health": 8}],
    }
    state = Play(json.dumps(fight)).state
    [figures] = chances(state, command(state, "use Aria Hex Ogre")).values()
    assert {figure.name: chance for figure, chance in figures.items()}["kill"] == Fraction(in_a_hundred, 100)

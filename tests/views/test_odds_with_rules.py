"""Under rules that act by themselves, a power roll is tried only where its outcome may change."""

import json
from fractions import Fraction

import pytest

from tests.playing import Play, command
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

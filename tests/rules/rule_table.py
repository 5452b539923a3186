"""Four creatures, to which each test gives the rules that it is about."""

import json

import pytest
import yaml

from tests.rules.with_rules import Fight
from tracker.model.terms import RULES_NAMES

every_ruleset = pytest.mark.parametrize("rules", RULES_NAMES)
power_rolls = pytest.mark.parametrize("rules", ["hybrid", "draw-steel"])
contests = pytest.mark.parametrize("rules", ["hybrid", "enigma"])

_ABILITIES = """
- {name: Jab, action: free, keywords: [melee, strike], effect: 4 damage}
- {name: Burn, action: free, keywords: [ranged, magic], effect: 6 fire}
- {name: Swing, action: free, roll: 0, keywords: [melee, strike], tiers: [2 damage, 6 damage, 10 damage]}
- {name: Quake, action: free, test: agility, tiers: ["12 damage; M < 1 prone", 8 damage, 2 damage]}
- {name: Lance, action: free, capacity: attack, against: endure, effect: 8 damage}
"""


def _sheet(name, written):
    """A list is its rules, and anything else its fields."""
    given = yaml.safe_load(written) or []
    fields = {"rules": given} if isinstance(given, list) else given
    abilities = [*fields.get("abilities", []), *yaml.safe_load(_ABILITIES)]
    return {"name": name, "health": 30, "counters": ["rot"], **fields, "abilities": abilities}


def written(rules, ada="", bo="", orc="", imp="", conditions="[]"):
    """Ada and Bo against Orc and Imp, with 30 health each."""
    heroes, foes = [_sheet("Ada", ada), _sheet("Bo", bo)], [_sheet("Orc", orc), _sheet("Imp", imp)]
    fight = {"rules": rules, "conditions": yaml.safe_load(conditions), "heroes": heroes, "foes": foes}
    return json.dumps(fight, indent=1)


def table(rules, *commands, **sheets):
    """On Ada's turn, and then after these commands."""
    fight = Fight(written(rules, **sheets), "start")
    if fight.state.active is None:
        fight.do("next Ada")
    fight.do(*commands)
    return fight


def turn(who):
    return f"next {who} --force"


def rot(fight, *names):
    return [fight[name]["counters"].get("rot", 0) for name in names]


def reaction(rule, fields=""):
    return f"{{abilities: [{{name: Guard, action: reaction, rules: [{rule}], {fields}}}]}}"

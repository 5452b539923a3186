"""A rule can tell a loss of health from damage."""

import pytest

from tests.rules.with_rules import Fight

HUSK = """
rules: draw-steel
heroes: [{name: Ada, health: 20}]
foes:
  - name: Husk
    health: 5
    rules: [{name: Gets Up, when: zero, if: not loss, once: fight, do: revive 3}]
"""


@pytest.mark.parametrize(
    ("commands", "health"),
    [(["damage 9 Husk"], 3), (["condition bleeding Husk", "test Husk might --roll 5", "roll 6"], 0)],
)
def test_only_damage_lets_it_get_up(commands, health):
    assert Fight(HUSK, "start", *commands).health("Husk") == [health]

import pytest

from tests.rules.with_rules import Fight

FIGHT = """
rules: draw-steel
heroes: [{name: Ada, health: 30}]
foes:
  - {name: Rat, minion: true, count: 4, health: 5}
  - name: Guard
    health: 30
    abilities: [{name: Shield, action: reaction, rules: [{when: damaged, of: ally, do: halve}]}]
"""


@pytest.mark.parametrize(
    ("hit", "taken"),
    [
        ("damage 4 Rat*3", 2 + 4 + 4),
        ("damage 8 Rat*2", 4 + 5),
        ("damage 4 Rat*3 --half", 2 + 2 + 2),
        ("damage 8 Rat", 4),
    ],
)
def test_a_shield_halves_the_damage_of_one_minion(hit, taken):
    fight = Fight(FIGHT, "start", "next Ada", hit, "take Shield")
    assert fight.health("Rat") == [20 - taken]

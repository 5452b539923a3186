import pytest

from tests.rules.with_rules import Fight

HEXER = """
rules: draw-steel
heroes:
  - name: Ada
    health: 30
    abilities:
      - {name: Hex, effect: DAMAGE damage, rules: [{when: MOMENT, do: slowed (save ends)}]}
foes: [{name: Rat, minion: true, count: 4, health: 5}]
"""


@pytest.mark.parametrize("moment", ["use", "landed"])
@pytest.mark.parametrize(
    ("damage", "target", "bearers"), [(2, "Rat", [1]), (5, "Rat", []), (3, "Rat*3", [2]), (5, "Rat*2", [])]
)
def test_a_rules_status_is_for_the_struck_minions_who_live(moment, damage, target, bearers):
    fight = Fight(HEXER.replace("DAMAGE", str(damage)).replace("MOMENT", moment), "start", "next Ada")
    fight.do(f"use Ada Hex {target}")
    assert [it.minions for it in fight.state.find("Rat").effects] == bearers


@pytest.mark.parametrize("moment", ["use", "landed"])
@pytest.mark.parametrize(
    ("damage", "target", "bearers"), [(2, "Rat", [1]), (5, "Rat", []), (3, "Rat*3", [2])]
)
def test_so_is_one_that_is_offered(moment, damage, target, bearers):
    text = HEXER.replace("DAMAGE", str(damage)).replace("MOMENT", f"{moment}, may: true")
    fight = Fight(text, "start", "next Ada", f"use Ada Hex {target}")
    assert bool(fight.offers) == bool(bearers)
    fight.do(*(["take Hex"] if bearers else []))
    assert [it.minions for it in fight.state.find("Rat").effects] == bearers

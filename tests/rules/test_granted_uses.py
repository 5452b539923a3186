"""Abilities that a rule uses, and creatures that it summons."""

import re

from tests.rules.with_rules import Fight
from tracker.session import folders

FIGHT = """
rules: draw-steel
heroes:
  - name: Ada
    health: 300
    abilities: [{name: Twist, action: reaction, rules: [{when: targeted, if: named Claw, do: reroll}]}]
foes:
  - name: Ogre
    health: 50
    abilities:
      - {name: Claw, roll: 2, tiers: [1 damage, 2 damage, 3 damage]}
      - {name: Horn, roll: 2, tiers: [1 damage, 2 damage, 3 damage]}
      - {name: Frenzy, rules: [{do: use Claw; use Horn}]}
      - {name: Whistle, rules: [{do: summon 1 Gnat}]}
"""


def dice(log):
    return re.findall(r"(\d+) \+ 2,", log)


def test_two_uses_of_one_rule_are_two_rolls():
    table = Fight(FIGHT, "start foes", "next Ogre")
    rolled = [dice(table.do("use Ogre Frenzy Ada")) for _ in range(4)]
    assert any(first != second for first, second in rolled)


def test_a_reroll_reaches_the_use_that_it_answers_and_no_other():
    changed = []
    for earlier in range(4):
        table = Fight(FIGHT, "start foes", "next Ogre", *["dice d4"] * earlier)
        before, after = dice(table.do("use Ogre Frenzy Ada")), dice(table.do("take Twist"))
        assert before[1] == after[1]
        changed.append(before[0] != after[0])
    assert any(changed)


def test_a_modifier_that_is_good_once_serves_one_of_them():
    table = Fight(FIGHT, "start foes", "next Ogre", 'hit "bane on power rolls (once, encounter)" Ogre')
    assert table.do("use Ogre Frenzy Ada").count(", bane,") == 1


def test_a_foe_summons_the_foe_and_not_a_heros_minion_of_that_name():
    folders.library_folder().mkdir(parents=True, exist_ok=True)
    both = "heroes: [{name: Gnat, health: 4, level: 1}]", "foes: [{name: Gnat, health: 9, level: 2}]"
    for nth, text in enumerate(both):
        (folders.library_folder() / f"{nth}.yaml").write_text(text, encoding="utf-8")
    assert Fight(FIGHT, "start", "use Ogre Whistle").health("Gnat") == [9]


def test_a_rule_that_counts_its_picks_buys_no_further_targets():
    fight = Fight(
        """
rules: draw-steel
heroes: [{name: Ada, health: 20}, {name: Bo, health: 20}, {name: Cy, health: 20}]
foes:
  - name: Drover
    health: 30
    abilities:
      - {name: Lash, target: One creature, effect: 3 damage, spend: {cost: 2, effect: "", targets: 1}}
      - {name: Flurry, rules: [{to: enemies, pick: 3, do: use Lash}]}
""",
        "start foes",
        "malice 5",
        "use Drover Flurry",
    )
    assert "Warning" not in fight.do("take Flurry Ada Bo Cy")
    assert (fight.health("Ada", "Bo", "Cy"), fight.state.malice) == ([17, 17, 17], 5)

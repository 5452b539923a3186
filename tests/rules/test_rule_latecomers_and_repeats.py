from tests.rules.with_rules import Fight

FIGHT = """
rules: draw-steel
conditions:
  - {name: blessed, rules: [{when: hit, do: 5 holy}]}
heroes:
  - name: Ada
    health: 50
    abilities: [{name: Cut, roll: 0, keywords: [melee, strike], tiers: [4 damage, 6 damage, 8 damage]}]
foes:
  - name: Boss
    health: 50
    free_strike: 2
    rules:
      - {name: Welcome, when: arrives, of: ally, to: subject, do: 3 temporary health}
      - {name: Dodge, when: targeted, if: strike, do: reduce 1}
  - name: Guard
    health: 50
    rules: [{name: Spines, when: targeted, if: melee, to: other, do: 2 damage}]
    abilities: [{name: Step In, action: reaction, rules: [{when: targeted, of: ally, do: redirect}]}]
  - {name: Late, health: 10, arrives: 2}
"""


def test_only_those_who_come_after_the_start_arrive():
    fight = Fight(FIGHT, "add Early --health 10", "start", "add Stray --health 10")
    assert fight.do("arrive Late").count("Welcome") == 1
    fight.do("damage 4 Early Stray Late")
    assert fight.health("Early", "Stray", "Late") == [6, 9, 9]


def test_a_condition_from_two_sources_adds_its_damage_once():
    fight = Fight(
        FIGHT, "start", "condition blessed Ada --source Boss", "condition blessed Ada --source Guard"
    )
    fight.do("use Ada Cut Guard --tier 1")
    assert fight.health("Guard") == [41]


def test_a_redirected_strike_meets_the_rules_of_its_new_target():
    fight = Fight(FIGHT, "start", "use Ada Cut Boss --tier 1", "take Step")
    assert fight.health("Ada", "Boss", "Guard") == [48, 50, 46]


def test_a_free_strike_is_the_next_strike():
    fight = Fight(FIGHT, "start", 'hit "edge on strikes (once); edge on power rolls (once)" Boss')
    fight.do('hit "bane on strikes against it (once)" Ada', 'use Boss "Free Strike" Ada')
    assert (fight.effects("Boss"), fight.effects("Ada")) == (["edge on power rolls"], [])

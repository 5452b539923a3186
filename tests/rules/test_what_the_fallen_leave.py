from tests.rules.with_rules import Fight

FIGHT = """
rules: hybrid
heroes:
  - {name: Ada, health: 30}
  - {name: Bo, health: 30}
foes:
  - name: Puffball
    minion: true
    count: 3
    health: 4
    rules: [{name: Pop, when: zero, to: pick, do: 2 damage}]
  - name: Urchin
    health: 5
    rules: [{name: Shatters, when: zero, do: spines (scene)}]
    conditions:
      - name: spines
        rules: [{when: turn start, of: enemy, ask: "On them?", to: subject, do: 3 damage}]
  - {name: Crab, health: 9}
"""


def test_each_fallen_minion_makes_its_own_offer():
    fight = Fight(FIGHT, "start", "damage 8 Puffball", "take Pop Ada", "take Pop Bo")
    assert fight.health("Ada", "Bo") == [28, 28]
    assert "Pop" not in fight.offers


def test_a_zone_outlives_its_source():
    fight = Fight(FIGHT, "start", "damage 5 Urchin", "next", "next", "take spines")
    assert fight.health("Ada", "Bo") == [30, 27]

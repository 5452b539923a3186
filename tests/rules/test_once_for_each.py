"""A rule fires once for each who falls, and once however many imposed its condition."""

from tests.rules.with_rules import Fight

FIGHT = """
rules: draw-steel
conditions:
  - name: rotting
    rules:
      - {when: turn start, do: 1 damage}
      - {name: Reek, when: turn start, do: 2 damage}
heroes:
  - {name: Ada, health: 40}
foes:
  - name: Mite
    minion: true
    count: 4
    health: 3
    rules: [{name: Last Nip, when: zero, to: pick, pick: 1, do: 1 damage}]
  - name: Crab
    health: 9
    rules: [{name: Avenge, when: dies, of: ally, if: not subject minion, to: enemies, pick: 1, do: 5 damage}]
  - {name: Eel, health: 9}
  - {name: Ray, health: 9}
"""


def test_each_fallen_minion_has_a_pick_of_its_own():
    fight = Fight(FIGHT, "start", "damage 6 Mite", "take Last Ada", "take Last Ada")
    assert fight.health("Ada") == [38] and "Last Nip" not in fight.offers


def test_two_allies_felled_at_once_are_two_picks():
    fight = Fight(FIGHT, "start", "damage 9 Eel Ray", "take Avenge", "take Avenge")
    assert fight.health("Ada") == [30]


def test_rules_of_two_names_fire_once_from_two_sources():
    fight = Fight(FIGHT, "start", *(f"condition rotting Ada --source {it}" for it in ("Eel", "Ray")))
    fight.do("next Ada")
    assert fight.health("Ada") == [37]

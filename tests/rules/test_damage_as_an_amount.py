"""Rules that count from the damage of a hit, and a counter that is spent whole."""

from tests.rules.with_rules import Fight

LEECH = """
rules: draw-steel
heroes:
  - {name: Ada, health: 30}
  - {name: Bo, health: 30, immunities: {fire: 2}}
foes:
  - name: Leech
    health: 40
    wounds: 20
    counters: [blood]
    abilities:
      - {name: Drain, effect: 7 fire, rules: [{to: self, do: heal half the damage taken}]}
      - {name: Taste, effect: 7 fire, rules: [{when: landed, do: +the damage taken blood}]}
      - {name: Purge, effect: end blood}
      - name: Mirror
        action: reaction
        rules: [{when: damaged, to: other, do: halve; the damage taken damage}]
"""


def test_a_use_knows_what_all_its_targets_took():
    assert Fight(LEECH, "use Leech Drain Ada Bo").health("Leech") == [26]


def test_a_landed_hit_knows_what_its_own_target_took():
    fight = Fight(LEECH, "use Leech Taste Ada Bo")
    assert [fight[name]["counters"] for name in ("Ada", "Bo")] == [{"blood": 7}, {"blood": 5}]


def test_ending_a_counter_empties_it():
    assert not Fight(LEECH, "use Leech Taste Ada", "use Leech Purge Ada")["Ada"]["counters"].get("blood")


def test_a_hit_halved_to_nothing_passes_nothing_on():
    fight = Fight(LEECH, "start", "damage 1 Leech --source Ada", "take Mirror")
    assert fight.health("Leech", "Ada") == [20, 30]

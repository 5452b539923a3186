import pytest

from tests.rules.with_rules import Fight

TABLE = """
rules: draw-steel
heroes: [{name: Ada, health: 30}, {name: Bo, health: 30}]
foes:
  - name: Witch
    health: 30
    abilities:
      - {name: Hex, effect: 1 damage, rules: [{when: landed, do: M < 0 slowed}, {do: A < 0 prone}]}
      - {name: Fog, effect: fog (scene)}
      - {name: Gust, rules: [{to: self, do: end fog}]}
      - {name: Doom, rules: [{do: die}]}
"""


def test_a_change_of_potency_reaches_an_abilitys_rules():
    fight = Fight(TABLE, "use Witch Hex Ada Bo --potency Ada=1")
    assert (fight.effects("Ada"), fight.effects("Bo")) == (["slowed", "prone"], [])


def test_a_rule_ends_its_owners_zone():
    fight = Fight(TABLE, "use Witch Fog")
    assert fight.state.borne_by(None)
    fight.do("use Witch Gust")
    assert not fight.state.borne_by(None)


def test_death_by_a_rule_passes_over_dying():
    fight = Fight(TABLE, "damage 32 Bo", "use Witch Doom Ada Bo")
    assert [one.dead for one in fight.state.combatants.values()] == [True, True, False]


SQUAD = """
rules: draw-steel
heroes:
  - name: Ada
    health: 30
    abilities: [{name: Wave, keywords: area, effect: 1 damage, rules: [{do: wet (encounter)}]}]
foes:
  - {name: Rat, health: 5, minion: true, count: 4}
  - name: Piper
    health: 30
    abilities:
      - {name: Tune, rules: [{to: allies, do: bold (encounter)}]}
      - {name: Cheer, effect: bold (encounter)}
      - {name: Nod, rules: [{do: bold (encounter)}]}
"""


@pytest.mark.parametrize(
    ("command", "bearers"),
    [("Piper Tune", None), ("Piper Cheer Rat", None), ("Piper Nod Rat", None), ("Ada Wave Rat*3", 3)],
)
def test_how_many_minions_bear_a_status(command, bearers):
    (status,) = Fight(SQUAD, f"use {command}").state.find("Rat").effects
    assert status.minions == bearers


def test_a_condition_on_a_foe_can_give_a_hero_surges():
    fight = Fight(
        """
rules: draw-steel
conditions: [{name: studied, rules: [{when: damaged, to: source, do: 2 surges}]}]
heroes: [{name: Ada, health: 30}]
foes: [{name: Ox, health: 30}]
""",
        "condition studied Ox --source Ada",
        "damage 3 Ox",
    )
    assert [one.count("surges") for one in fight.state.combatants.values()] == [2, 0]


def test_a_granted_use_rolls_once_for_all_of_its_targets():
    fight = Fight(
        """
rules: draw-steel
heroes: [{name: Ada, health: 30, count: 6}]
foes:
  - name: Ox
    health: 30
    abilities: [{name: Gore, roll: 0, tiers: [1, 2, 3]}, {name: Rampage, rules: [{do: use Gore}]}]
"""
    )
    fight.do("use Ox Rampage " + " ".join(f'"Ada {nth}"' for nth in range(1, 7)))
    rolls = [
        it.natural
        for it in fight.save.history.record(fight.save.history.position - 1).events
        if it.type == "power_rolled"
    ]
    assert (len(rolls), len(set(rolls))) == (6, 1)


def test_an_immunity_that_is_confirmed_late_takes_a_condition_back():
    fight = Fight(
        "foes: [{name: Ox, health: 9, rules: [{name: Footing, ask: On stone, do: immune prone}]}]",
        "condition prone Ox",
        "take footing",
    )
    assert fight.effects("Ox") == []


def test_a_spend_that_makes_an_offer_is_paid_for():
    fight = Fight(
        """
rules: draw-steel
heroes: [{name: Ada, health: 30}]
foes:
  - name: Ox
    health: 30
    abilities:
      - name: Gore
        effect: 1 damage
        spend: {cost: 2, effect: ""}
        rules: [{when: landed, if: spend, may: true, do: prone}]
""",
        "start foes",
        "malice 5",
        "use Ox Gore Ada --spend",
    )
    assert (fight.offers[0], fight.shown["malice"]) == ("Gore", 3)


GRANTING = """
rules: draw-steel
heroes: [{name: Ada, health: 30}, {name: Bo, health: 30}]
foes:
  - name: Ox
    health: 30
    abilities:
      - {name: Gore, effect: 2 damage}
      - {name: Frenzy, rules: [{may: true, do: use Gore; use Gore}]}
      - {name: Snort, effect: "+3 damage on abilities (self, once)"}
      - {name: Tangle, cost: 2, effect: M < -1 prone, rules: [{when: landed, do: 1 damage}]}
      - {name: Torch, effect: lit, conditions: [{name: lit, rules: [{when: turn start, do: 4 fire}]}]}
      - {name: Brand, effect: lit, conditions: [{name: lit, rules: [{when: turn start, do: 4 fire}]}]}
"""


def test_a_granted_use_on_several_is_one_use():
    fight = Fight(GRANTING, "use Ox Snort", "use Ox Frenzy Ada Bo", "take frenzy --extra 1")
    assert fight.health("Ada", "Bo") == [30 - (2 + 3 + 1) - (2 + 1)] * 2


def test_what_a_rule_does_after_the_hit_is_paid_for():
    assert Fight(GRANTING, "start foes", "malice 5", "use Ox Tangle Ada").shown["malice"] == 3


def test_a_condition_from_two_abilities_fires_once():
    fight = Fight(GRANTING, "start heroes", "use Ox Torch Ada", "use Ox Brand Ada", "next Ada")
    assert fight.health("Ada") == [26]


@pytest.mark.parametrize(("option", "offers"), [("", ["Duck"]), ("--irreducible", [])])
def test_halving_is_offered_only_where_it_can_help(option, offers):
    duck = "{name: Duck, action: reaction, rules: [{when: damaged, do: halve}]}"
    fight = Fight(f"heroes: [{{name: Ada, health: 30, abilities: [{duck}]}}]", f"damage 6 Ada {option}")
    assert fight.offers == offers

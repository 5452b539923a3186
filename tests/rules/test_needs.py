"""A condition that rides on another."""

from tests.rules.with_rules import Fight

HAGS = """
rules: draw-steel
heroes: [{name: Ada, health: 30}]
foes:
  - name: Hag
    health: 20
    count: 2
    conditions: [{name: withering, needs: Slowed, rules: [{when: turn start, do: 3 damage}]}]
    abilities: [{name: Hex, action: free, effect: slowed (EoT); withering}]
"""


def borne(fight):
    return [(it.name, fight.state.combatants[it.source].name) for it in fight.state.find("Ada").effects]


def test_it_does_not_land_without_its_carrier():
    fight = Fight(HAGS, "start", 'hit "immune slowed" Ada --source Ada')
    assert "not slowed this way, and so not withering" in fight.do('use "Hag 1" Hex Ada')
    assert borne(fight) == [("immune slowed", "Ada")]


def test_it_ends_with_its_carrier_and_outlives_a_renewal():
    fight = Fight(HAGS, "start", 'use "Hag 1" Hex Ada', 'use "Hag 1" Hex Ada', "next Ada")
    assert fight.health("Ada") == [27] and ("withering", "Hag 1") in borne(fight)
    fight.do("next")
    assert borne(fight) == []


def test_another_sources_carrier_does_not_keep_it():
    fight = Fight(HAGS, "start", 'use "Hag 1" Hex Ada', 'condition slowed Ada --source "Hag 2"')
    fight.do("next Ada", "next")
    assert borne(fight) == [("slowed", "Hag 2")]

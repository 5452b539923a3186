"""One choice among an ability's targets, and amounts that count something."""

import pytest

from tests.rules.with_rules import Fight
from tests.seat import Seat
from tracker.model.errors import TrackerError

FIGHT = """
rules: draw-steel
heroes:
  - {name: Ada, health: 40, weaknesses: {fire: 5}}
  - {name: Bo, health: 40}
  - {name: Cy, health: 40}
foes:
  - name: Crab
    health: 60
    abilities:
      - name: Pincers
        roll: 0
        tiers: [1 damage, 2 damage, 3 damage]
        rules:
          - {name: Left, when: landed, if: tier 1, pick: 1, either: true, do: slowed}
          - {name: Left, when: landed, if: tier >= 2, pick: 1, either: true, do: restrained}
          - {name: Right, when: landed, pick: 1, either: true, do: weakened}
      - {name: Foam, effect: 1 fire, rules: [{when: hit, pick: All, cost: 2, do: 2 fire}]}
      - {name: Spray, effect: 1 damage, rules: [{to: enemies, if: recipient hurt, pick: 2, do: prone}]}
      - {name: Squint, effect: 1 damage, rules: [{pick: 1, do: +3 damage}]}
      - {name: Jeer, rules: [{to: pick, pick: 1, do: dazed}]}
      - {name: Rush, effect: 1 fire, rules: [{when: hit, once: round, do: 2 x the number fire}]}
      - {name: Bask, rules: [{ask: "How many pools?", to: self, do: 3 x the number temporary health}]}
      - {name: Feed, effect: 1 damage, rules: [{to: self, do: 2 x the number of targets temporary health}]}
      - name: Snip
        roll: 0
        tiers: [1 damage, 2 damage, 3 damage]
        keywords: [strike]
    rules:
      - {name: Hard, either: true, if: named Snip, do: +5 damage on strikes}
      - {name: Keen, either: true, if: named Snip, do: edge on strikes}
  - name: Mite
    minion: true
    count: 3
    health: 4
    abilities: [{name: Swarm, effect: slowed, rules: [{do: 2 x the number of minions damage}]}]
"""


def fight(*commands):
    return Fight(FIGHT, "start foes", "malice 9", *commands)


def statuses(played):
    return [[it.name for it in one.effects] for one in played.state.side("heroes")]


def test_a_choice_for_one_target_is_one_offer_and_goes_by_that_targets_tier():
    played = fight("use Crab Pincers Ada Bo Cy --roll 11 --edges Bo=1")
    assert played.offers == ["Left", "Right"]
    played.do("take Left Bo")
    assert played.offers == ["Right"]
    with pytest.raises(TrackerError, match="for Ada or Cy, not Bo"):
        played.do("take Right Bo")
    played.do("take Right Cy")
    assert (statuses(played), played.offers) == ([[], ["restrained"], ["weakened"]], [])
    played.do("undo", "undo", "take Left Ada")
    assert statuses(played) == [["slowed"], [], []]


def test_the_pick_is_never_guessed_unless_there_is_only_one():
    with pytest.raises(TrackerError, match="needs a target: Ada or Bo"):
        fight("use Crab Pincers Ada Bo --tier 1", "take Left")
    assert statuses(fight("use Crab Pincers Bo --tier 1", "take Left")) == [[], ["slowed"], []]


def test_declining_drops_it_for_every_target():
    assert fight("use Crab Pincers Ada Bo --tier 1", "decline Left").offers == ["Right"]


def test_all_is_paid_once_and_joins_each_hit():
    played = fight("use Crab Foam Ada Bo")
    before = played.shown["malice"]
    played.do("take Foam")
    assert (played.health("Ada", "Bo"), played.shown["malice"], played.offers) == ([32, 37], before - 2, [])
    played.do("undo")
    assert played.health("Ada", "Bo") == [34, 39]


def test_a_pick_is_among_those_who_pass_the_test():
    played = fight("damage 1 Ada Bo", "use Crab Spray Ada")
    with pytest.raises(TrackerError, match="not Cy"):
        played.do("take Spray Cy")
    played.do("take Spray Ada Bo")
    assert statuses(played) == [["prone"], ["prone"], []]


def test_too_many_are_refused():
    with pytest.raises(TrackerError, match="1 at most, not 2"):
        fight("use Crab Jeer", "take Jeer Ada Bo")


def test_a_change_to_the_use_may_be_for_one_target():
    played = fight("use Crab Squint Ada Bo", "take Squint Bo")
    assert (played.health("Ada", "Bo"), played.offers) == ([39, 36], [])


def test_either_is_a_choice_between_standing_modifiers():
    played = fight("use Crab Snip Bo --roll 10")
    assert (played.health("Bo"), sorted(played.offers)) == ([39], ["Hard", "Keen"])
    played.do("take Hard")
    assert (played.health("Bo"), played.offers) == ([34], [])


def test_the_number_is_asked_for_and_multiplied():
    played = fight("use Crab Rush Ada")
    with pytest.raises(TrackerError, match="needs a number"):
        played.do("take Rush")
    played.do("take Rush --number 3", "use Crab Bask", "take Bask --number 2", "use Crab Rush Bo")
    assert (played.health("Ada"), played["Crab"]["temp"], played.offers) == ([28], 6, [])


def test_targets_and_minions_are_counted():
    played = fight("use Crab Feed Ada Mite*2", "use Mite Swarm Bo")
    assert (played["Crab"]["temp"], played.health("Bo")) == (6, [34])


def test_by_keys():
    seat = Seat(FIGHT, ":start foes⏎:use Crab Bask⏎")
    seat.type(";1")
    assert "How many pools?" in seat.screen(80, 24)
    seat.type("12⏎")
    assert seat["Crab"]["temp"] == 36
    seat = Seat(FIGHT, ":start foes⏎:use Crab Pincers Ada Bo --tier 1⏎")
    seat.type(";1")
    assert "1 of Ada, Bo" in seat.screen(80, 24)
    seat.type(f"{seat['Bo']['label']}⏎")
    assert (seat.effects("Ada"), seat.effects("Bo")) == ([], ["slowed"])


HEAP = """
rules: draw-steel
heroes: [{name: Ada, health: 40}, {name: Bo, health: 40}]
foes:
  - name: King
    health: 60
    abilities:
      - {name: Shove, effect: 1 damage, rules: [{when: landed, ask: "Over the edge?", do: prone}]}
      - {name: Stare, effect: 1 damage, rules: [{ask: "Near?", do: +3 damage}]}
      - {name: Rise, action: villain, effect: 2 temporary health}
      - {name: Roar, action: villain, effect: 7 temporary health}
"""


def test_a_villains_actions_are_one_entry_that_opens():
    seat = Seat(HEAP, ":start heroes⏎:next Ada⏎:next Bo --force⏎")
    assert "King's villain actions ×2: Rise / Roar" in seat.screen(80, 24)
    seat.type(";12⏎")
    assert seat["King"]["temp"] == 7


def test_of_an_offer_for_each_target_the_keys_ask_which():
    seat = Seat(HEAP, ":start foes⏎:use King Shove Ada Bo⏎;1")
    assert "prone → Bo" in seat.screen(80, 24)
    seat.type("2")
    assert (seat.effects("Ada"), seat.effects("Bo")) == ([], ["prone"])


def test_a_doubt_is_taken_for_the_target_that_is_named():
    assert Fight(HEAP, "start foes", "use King Stare Ada Bo", "take Stare Bo").health("Ada", "Bo") == [39, 36]


def test_the_log_tells_added_damage_as_it_was_worked_out():
    rush = "{name: Rush, effect: 2 damage, rules: [{when: hit, do: 2 x the number damage}]}"
    text = f"heroes: [{{name: Bo, health: 40}}]\nfoes: [{{name: Ox, health: 9, abilities: [{rush}]}}]"
    assert "Ox: Rush (6 damage)" in Fight(text, "start", "use Ox Rush Bo").do("take Rush --number 3")

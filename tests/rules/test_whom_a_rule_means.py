"""Minions that die bearing a status, hits that change their target, help, and the newest offers."""

import pytest

from tests.rules.with_rules import Fight
from tests.seat import Seat
from tracker.model.errors import TrackerError
from tracker.model.lines import words
from tracker.views.offers import Listing

FIGHT = """
rules: draw-steel
heroes:
  - name: Ada
    health: 30
    counters: [grudge]
    rules:
      - {name: Tally, when: damaged, of: enemy, if: subject has judged from self, do: +1 grudge}
      - {name: Next, when: zero, of: enemy, if: subject has judged from self, to: pick, do: judged}
      - {name: Jeer, when: deals damage, if: other has judged from self, may: true, to: other, do: taunted}
      - {name: Twist, when: deals damage, if: other has judged from self, may: true, do: +4 damage}
    abilities:
      - {name: Judge, action: maneuver, effect: judged}
      - {name: Cut, roll: 0, keywords: [strike], tiers: [2 damage, 5 damage, 10 damage]}
      - {name: Bless, roll: 0, tiers: [1 temporary stamina, 2 temporary stamina, 3 temporary stamina]}
      - {name: Bind, effect: restrained}
      - {name: Cheer, target: Each ally in the area, effect: 2 temporary stamina}
  - {name: Bo, health: 30}
foes:
  - {name: Rat, health: 5, minion: true, count: 4}
  - name: King
    health: 50
    abilities:
      - {name: Swap, action: reaction, rules: [{when: targeted, if: strike, do: redirect}]}
      - {name: Rally, action: villain, target: Each ally in the area, effect: 5 temporary stamina}
  - {name: Page, health: 50}
"""


def fight(*commands):
    return Fight(FIGHT, "start heroes", "next Ada", *commands)


def test_a_minion_dies_with_its_status_and_its_fellows_without():
    it = fight("use Ada Judge Rat", "use Ada Cut Rat --tier 3")
    assert it.state.find("Ada").count("grudge") == 1
    assert sorted(it.offers) == ["Next", "Twist"]


def test_what_was_added_for_one_target_does_not_follow_a_redirection():
    it = fight("use Ada Judge King", "use Ada Cut King --tier 2", "take Twist")
    with pytest.raises(TrackerError, match="no longer stand"):
        it.do("take Swap Page")
    it.do("take Swap Page --drop")
    assert it.health("King", "Page") == [50, 45]


def test_help_is_not_a_roll_against_a_friend():
    it = fight("use Ada Bind Bo")
    assert "edge" not in it.do("use Ada Bless Bo --roll 10")
    assert "edge" in it.do("use Ada Cut Bo --roll 10")


@pytest.mark.parametrize("command", ["use Ada Cheer", "take Rally"])
def test_an_ability_for_each_ally_asks_who_they_are(command):
    with pytest.raises(TrackerError, match="name each ally"):
        fight("done").do(command)


def test_the_cursor_is_not_taken_for_each_ally():
    seat = Seat(FIGHT, ":start heroes⏎:next Ada⏎:done⏎;1")
    assert "label of each ally" in seat.screen()
    assert "Page temporary health 0 → 5" in seat.type("p⏎")


def test_the_latest_offers_come_first_on_the_line():
    it = fight("use Ada Cut King --tier 1", "use Ada Judge Rat", "damage 5 Rat --source Bo")
    assert it.offers == ["Swap", "Next"]
    assert words(Listing.of(it.state).one_line(";", 20)) == "Offers ;1 Next  +1"

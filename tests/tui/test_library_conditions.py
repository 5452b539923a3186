"""A condition of the library's counts from its first use, and as its file stands at that moment."""

import pytest

from tests.playing import library
from tests.rules.with_rules import Fight
from tests.seat import Seat
from tracker.library.catalog import Library
from tracker.model.rule import Condition
from tracker.tui.app import TrackerApp

FIGHT = """
rules: draw-steel
heroes:
  - name: Wren
    health: 24
    abilities: [{name: Hex, roll: 2, tiers: [1 damage, 2 damage; cursed, 3 damage; cursed]}]
foes: [{name: Ogre, health: 10}, {name: Troll, health: 100}]
"""


def keep(name, **rule):
    library().keep_condition(Condition.model_validate({"name": name, "rules": [rule]}), replace=True)


def test_the_odds_count_it_before_it_is_first_used():
    keep("cursed", when="gains cursed", do="10 damage")
    seat = Seat(FIGHT)
    seat.type(":use Wren Hex Ogre")
    assert "kill 64%" in seat.settled()
    keep("cursed", when="gains cursed", do="1 damage")
    app = TrackerApp(None)
    app.desk, app._busy_at, app.left = seat.desk, 0, True
    app._check_save()  # as in a pause
    assert "kill" not in seat.settled()


def test_an_amendment_takes_it_as_it_is_at_enter():
    keep("cursed", when="gains cursed", do="10 damage")
    seat = Seat(FIGHT, ":damage 1 Troll⏎:amend 1 condition cursed Troll")
    seat.settled()
    keep("cursed", when="gains cursed", do="5 damage")
    seat.type("⏎")
    assert seat["Troll"]["health"] == 95


def test_one_who_bore_its_name_already_has_its_rules_at_once():
    fight = Fight(FIGHT, "condition blazing Ogre")
    keep("blazing", when="gains blazing", of="ally", to="subject", do="5 damage")
    fight.do("condition blazing Troll")
    assert fight.health("Troll") == [95]


def test_erasing_its_first_use_leaves_the_second_its_rules_as_they_were():
    keep("cursed", when="turn start", do="10 damage")
    fight = Fight(FIGHT, "start foes", "condition cursed Ogre", "condition cursed Troll", "next Troll")
    keep("cursed", when="turn start", do="50 damage")
    fight.do("erase 3")
    assert fight.health("Troll") == [90]


def test_a_replayed_command_that_now_imposes_it_reads_it():
    keep("cursed", when="gains cursed", do="10 damage")
    fight = Fight(FIGHT, "use Wren Hex Troll --roll 9")
    fight.do("insert 1 condition restrained Troll")
    assert fight.health("Troll") == [88]


def test_a_replay_gives_no_rules_to_a_status_that_had_none():
    fight = Fight(FIGHT, "damage 1 Troll", "condition cursed Troll")
    keep("cursed", when="gains cursed", do="10 damage")
    fight.do("amend 2 damage 2 Troll")
    assert fight.health("Troll") == [98]


def test_the_odds_of_an_owed_roll_follow_its_file():
    hex_ = "{name: Hex, test: might, tiers: [cursed, 2 damage, 1 damage]}"
    table = FIGHT.replace("health: 10}", f"health: 10, abilities: [{hex_}]}}")
    keep("cursed", when="gains cursed", do="99 damage")
    seat = Seat(table, ":use Ogre Hex Wren⏎")
    assert "dying 55%" in seat.settled().split("Owed: ")[-1]
    keep("cursed", when="gains cursed", do="1 damage")
    assert seat.desk.check_library() and "Owed: " in seat.settled() and "dying" not in seat.settled()


@pytest.mark.parametrize("verb", ["amend", "insert"])
def test_a_new_first_use_takes_it_as_the_save_knows_it(verb):
    keep("cursed", when="turn start", do="10 damage")
    fight = Fight(FIGHT, "start foes", "condition cursed Troll", "next Troll")
    keep("cursed", when="turn start", do="50 damage")
    fight.do(f"{verb} 2 condition cursed Troll Ogre")
    assert fight.health("Troll") == [90]


def test_a_summons_that_found_nothing_finds_nothing_in_a_replay():
    table = FIGHT.replace("health: 10}", "health: 10, abilities: [{name: Call, effect: summon 2 Gloomling}]}")
    fight = Fight(table, "damage 1 Wren", "use Ogre Call")
    library().folder.mkdir(parents=True, exist_ok=True)
    (library().folder / "gloomling.yaml").write_text("foes: [{name: Gloomling, health: 5}]")
    fight.do("amend 2 damage 2 Wren")
    assert len(fight.state.combatants) == 3
    fight.do("use Ogre Call")
    assert len(fight.state.combatants) == 5


def test_a_phrase_looks_at_the_files_once_and_enter_takes_them_as_they_are(monkeypatch):
    keep("cursed", when="gains cursed", do="10 damage")
    seat, looks, look = Seat(FIGHT), [], Library.look
    monkeypatch.setattr(Library, "look", lambda self: looks.append(self) or look(self))
    seat.type(":condition sorely⎋:use Wren Hex Troll --roll 12 --extra 1")
    assert len(looks) == 1
    keep("cursed", when="gains cursed", do="5 damage")
    seat.type("⏎")
    assert seat["Troll"]["health"] == 92

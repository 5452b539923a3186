"""Advantage, improvised contests, Mortal Peril, a new hero and a day's supplies: by command and by key."""

from fractions import Fraction
from itertools import product

import pytest

from tests.playing import Play, command, encounter
from tests.rules.with_rules import Fight
from tests.seat import Seat
from tracker.commands.writing import written
from tracker.library.schema import sheet_fields
from tracker.model.errors import TrackerError
from tracker.model.sheet import Sheet
from tracker.views.odds.chances import chances
from tracker.views.odds.figures import WINS

TABLE = """
rules: enigma
heroes:
  - name: Ada
    capacities: d8 d6 d4 d10 d12 d8
    rules: [{name: Dock Rat, ask: "On a waterfront?", do: advantage on navigate}]
    abilities:
      - {name: Bookish, action: passive, level: 1, capacity: glean, text: You have advantage among books.}
      - {name: Steady, action: passive, text: Advantage on Attack rolls from a rest.}
      - {name: Spark, level: 1, against: navigate, effect: E damage}
  - {name: Bo, capacities: {endure: d4}}
  - {name: Cy}
foes:
  - {name: Ogre, capacities: {endure: d12, glean: d6}}
  - {name: Imp}
"""


@pytest.fixture
def fight():
    return Fight(TABLE)


def keep(fight):
    return fight.state.owed[0].keep


@pytest.mark.parametrize(
    ("status", "option", "kept"),
    [
        ("calm", "--resist-advantage Bo", "highest"),
        ("calm", "--resist-disadvantage Bo", "lowest"),
        ("advantage", "", "highest"),
        ("advantage", "--resist-advantage Bo", "highest"),
        ("advantage", "--resist-disadvantage Bo", "sum"),
        ('"disadvantage on endure"', "", "lowest"),
        ('"disadvantage on glean"', "", "sum"),
    ],
)
def test_the_die_of_whoever_resists(fight, status, option, kept):
    fight.do("start", f"condition {status} Bo", f"attack Ogre Bo --roll 5 {option}")
    assert keep(fight) == kept


def test_advantage_for_a_time_and_for_one_roll(fight):
    fight.do("start", "condition advantage Ada --until eot", 'hit "advantage on glean (once)" Bo')
    assert "Manifest d12: 7 (advantage)" in fight.do("use Ada Spark Ogre --roll 7 --resist 8")
    fight.do("next")
    assert "advantage" not in fight.do("use Ada Spark Ogre --roll 7 --resist 8")
    assert ["advantage" in fight.do("check Bo glean 4") for _ in range(2)] == [True, False]


@pytest.mark.parametrize(
    ("text", "offer", "told"),
    [
        ("check Ada navigate 5 --roll 1", "Dock Rat", "Navigate d6: 6 against 5, succeeds"),
        ("check Ada glean 5 --roll 1", "Bookish", "Glean d10: 6 against 5, succeeds"),
        ("attack Ada Ogre --roll 1 --resist 3", "Steady", "Attack d8: 6 (advantage)"),
        ("attack Ogre Ada --ranged --roll 4 --resist 1", "Dock Rat", "Navigate d6: 6 against 4, resists"),
        (
            "contest Ogre influence Ada glean --roll 4 --resist 1",
            "Bookish",
            "Glean d10: 6 against 4, resists",
        ),
    ],
)
def test_a_passive_or_an_origin_is_offered_when_its_capacity_is_rolled(text, offer, told):
    seat = Seat(TABLE, f":{text}⏎")
    assert [it["name"] for it in seat.shown["offers"]] == [offer]
    assert seat.desk.state.find("Ada").shrunken
    assert "kept die" in seat.type(";1")
    assert told in seat.type("6⏎")
    assert not seat.desk.state.find("Ada").shrunken


def test_an_offer_taken_before_an_owed_roll_gives_it_two_dice(fight):
    fight.do("check Ada manifest 4")
    assert fight.offers == []
    fight.do("strain Ada glean 2")
    with pytest.raises(TrackerError, match="owed roll"):
        fight.do("take Bookish --roll 5")
    fight.do("take Bookish")
    assert keep(fight) == "highest"


def test_a_contest(fight):
    assert "against 3, resists" in fight.do("contest Ada influence Ogre glean --roll 3 --resist 3")
    assert "loses" in fight.do("contest Ada influence Ogre glean --roll 3 --resist 1")
    assert fight["Ogre"]["capacities"]["glean"] == "d4"
    fight.do("contest Ogre attack Bo endure --roll 4 --resist-advantage")
    assert (fight.pending, keep(fight)) == ([("contest", "Bo")], "highest")
    assert "loses" in fight.do("roll 2")
    assert fight["Bo"]["health"] == 4
    fight.rejects("contest Ada glean Ada glean", "two creatures")
    fight.rejects("contest Ada influence Ogre glean --roll 5", "d4")


@pytest.mark.parametrize(
    ("options", "own", "theirs"),
    [
        ("", None, None),
        ("--advantage --resist-disadvantage", max, min),
        ("--disadvantage --resist-advantage", min, max),
        ("--advantage --disadvantage --resist-advantage", None, max),
    ],
)
def test_the_odds_of_a_contest_equal_a_count_of_the_dice(fight, options, own, theirs):
    def results(faces, kept):
        return [kept(pair) if kept else pair[0] for pair in product(range(1, faces + 1), repeat=2)]

    pairs = list(product(results(12, own), results(12, theirs)))
    found = chances(fight.state, command(fight.state, f"contest Ada manifest Ogre endure {options}"))
    assert found == {fight.state.find("Ada").id: {WINS: Fraction(sum(a > b for a, b in pairs), len(pairs))}}


def test_contests_and_the_resisting_die_by_keys():
    seat = Seat(TABLE)
    assert "wins 25%" in seat.type("~aiog")
    assert "Glean d6: 2 against 3, loses" in seat.type("+3~-~2⏎")
    seat.type(":attack Ogre Bo --roll 5⏎e~+⏎")
    assert seat.desk.state.owed[0].keep == "highest"


@pytest.mark.parametrize(
    "text",
    [
        "contest Ada glean Ogre endure --roll 3 --resist 2 --advantage --resist-disadvantage",
        "use Ada Spark Ogre Imp --advantage --resist-advantage Imp",
        "survive Ada",
        "supplies --roll 3",
        "supplies 8",
        "order Cy Ada",
        "capacities Ada 4 6 8 8 10 12",
    ],
)
def test_written_back(fight, text):
    assert written(command(fight.state, text), fight.state) == text


def test_mortal_peril_puts_the_choice_and_a_survivor_is_out_until_healed(fight):
    fight.rejects("survive Bo", "not in Mortal Peril")
    fight.do("start", "damage 9 Bo")
    assert fight.offers == ["Survive", "Sacrifice"]
    assert "price" in fight.do("take")
    assert (fight.offers, fight["Bo"]["state"]) == ([], "mortal_peril")
    fight.do("next", "next")
    assert fight.shown["active"] == "Imp"
    for text, why in (("attack Bo Ogre", "out of the fight"), ("sacrifice Bo", "chosen to survive")):
        with pytest.raises(TrackerError, match=why):
            fight.do(text)
    fight.do("heal 1 Bo", *["next"] * 4)
    assert fight.shown["active"] == "Bo"
    fight.do("damage 1 Bo", "take Sacrifice")
    assert fight["Bo"]["state"] == "dead"


def test_a_fight_can_be_lost():
    seat = Seat(TABLE, " 20ab⏎")
    assert "Lost fight" not in seat.screen()
    seat.type("20c⏎:survive Ada⏎:survive Bo⏎:sacrifice Cy⏎")
    assert "lost" in seat.type(";1")
    assert (seat.shown["in_combat"], seat.shown["offers"]) == (False, [])
    seat.type("zb⏎")
    assert seat.desk.state.find("Ada").takes_turns


def test_party_supplies():
    play = Play(TABLE)

    def after(*commands):
        play.do(*commands)
        return play.shown["supplies"]

    assert after() == "d6"
    assert after("supplies --roll 6") == "d8"
    assert after("supplies --roll 2") == "d6"
    assert after("start", "end", "breather", "supplies --roll 3") == "d4"
    assert "supplies are out" in play.do("supplies --roll 4")
    assert after("rest", "supplies --roll 2") == "d4"
    assert after("rest", "supplies d12", "supplies --roll 12") == "d12"
    play.rejects("supplies d7", "not d4")
    play.rejects("supplies d8 --roll 2", "not both")
    assert Play("rules: draw-steel\nheroes: [{name: Al}]").shown["supplies"] is None
    assert "Party Supplies d10 → d8" in Seat(TABLE).type("zd0zp1⏎")


def test_a_second_rest_with_nothing_between_warns():
    play = Play(TABLE)
    steps = ("rest", "rest", "check Bo glean 2", "rest", "start", "end", "rest")
    assert [nth for nth, text in enumerate(steps) if "Warning" in play.do(text)] == [1]


def sheet(fields):
    return encounter(f"rules: enigma\nheroes:\n  - name: Al\n    {fields}").recruits[0].sheet


@pytest.mark.parametrize("dice", ["d8 d6 d4 d10 d12 d8", "8, 6, 4, 10, 12, 8", "[D8, d6, 4, d10, d12, d8]"])
def test_six_dice_in_a_row(dice):
    assert list(sheet(f"capacities: {dice}").capacities.values()) == [8, 6, 4, 10, 12, 8]


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ("capacities: d8 d6", "six dice"),
        ("capacities: endure d8, endure d6", "each once"),
        ("capacities: 8 6 4 10 12 7", "not d4"),
        ("armor: chain", "no type of armor"),
        ("armor: Flak Armor", "give its Armor Points"),
    ],
)
def test_mistakes_in_a_sheet(fields, why):
    with pytest.raises(TrackerError, match=why):
        sheet(fields)


def test_another_array_warns_and_stands(fight):
    assert "Warning" not in fight.do("check Bo glean 2 --roll 1", "capacities Bo d12 d10 d8 d8 d6 d4")
    assert (fight["Bo"]["max_health"], fight["Bo"]["capacities"]["glean"]) == (12, "d8")
    assert "a new hero shares out" in fight.do("capacities Bo 12 12 8 8 6 4")
    assert fight["Bo"]["speed"] == 12
    fight.rejects("capacities Bo d4", "six dice")
    assert "Ada has d4 d4 d4" in Seat(TABLE).type("C↓↓↓↓↓↓↓↓↓↓«ctrl+u»12 12 12 4 4 4")


@pytest.mark.parametrize(
    ("fields", "armor", "speed"),
    [
        ("armor: Unarmored", 0, 10),
        ("armor: ballistic  weave", 1, 9),
        ("armor_type: Ballistic-Weave", 1, 9),
        ("armor: 3", 3, 8),
        ("armor: 3\n    armor_type: flak\n    speed: 7", 3, 7),
    ],
)
def test_armor_types(fields, armor, speed):
    hero = Play(f"rules: enigma\nheroes:\n  - name: Al\n    {fields}")["Al"]
    assert (hero["armor"], hero["speed"]) == (armor, speed)
    assert Sheet.model_validate(sheet_fields(sheet(fields))) == sheet(fields)


def test_armor_that_is_too_heavy_warns():
    play = Play("rules: enigma\nheroes: [{name: Al, armor: ballistic weave}]")
    assert "needs Endure d6" in play.do("capacities Al 4 6 8 8 10 12")


def test_the_sides_are_put_in_order_before_the_start():
    seat = Seat(TABLE, "Socbi⏎ ")
    assert seat.shown["order"] == ["Cy", "Imp", "Bo", "Ogre", "Ada"]
    assert "use move" in seat.type(":order Ada⏎")

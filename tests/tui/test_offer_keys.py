"""Offers, late reactions and reminders, by keys at 80x24."""

import json

import pytest

from tests.rules.with_rules import EXAMPLE
from tests.seat import Seat
from tracker.model.lines import words
from tracker.views.offers import Listing, on_offer

YES = "«ctrl+y»"
AMBUSH = """
rules: hybrid
heroes:
  - name: Ada
    health: 30
    abilities:
      - name: Riposte
        action: reaction
        roll: 2
        tiers: [2 damage, 4 damage, 30 damage]
        rules: [{when: damaged}]
  - name: Bo
    health: 30
    abilities:
      - {name: Jolt, action: reaction, against: endure, effect: 2 damage, rules: [{when: damaged}]}
foes:
  - name: Husk
    health: 20
    rules:
      - {name: Spit, when: winded, to: pick, do: 1d6 acid, text: It spits at someone near.}
  - {name: Imp, health: 20}
"""


def small(seat):
    return seat.screen(80, 24)


def offers_line(seat):
    return next((row.strip() for row in small(seat).splitlines() if row.startswith(" Offers ")), "")


def health(seat, *names):
    return [seat[name]["health"] for name in names]


def test_the_example_by_keys():
    seat = Seat(EXAMPLE, " ")
    assert offers_line(seat) == "Offers ;1 Husk's Reek for Ada: Adjacent? 2 poison"
    seat.type(";1")
    assert (seat["Ada"]["health"], seat["Ada"]["resource"]) == (28, 1)
    assert offers_line(seat).startswith("Offers ;1 Ada's Cover: halve")
    seat.type("25h⏎")
    assert (seat["Husk"]["health"], seat.effects("Husk")) == (10, ["prone"])
    assert ";2 Ada's Cover" in offers_line(seat) and ";1 Husk's Spines: Was it melee?" in offers_line(seat)
    seat.type(" a1b10⏎")
    assert (seat["Bo"]["health"], seat["Bo"]["counters"], seat.effects("Bo")) == (14, {"rot": 1}, ["slowed"])
    seat.type(" ")
    assert ";2 Ada's Cover" in offers_line(seat) and ";1 Husk's Reek" in offers_line(seat)
    seat.type(";↓")
    assert "Now: " in small(seat) and "Bo 14 → 17; Bo is not slowed" in small(seat)
    seat.type("2")
    assert (seat["Bo"]["health"], seat["Bo"]["counters"], seat.effects("Bo")) == (17, {"rot": 1}, [])
    assert "Bo 14 → 17" in small(seat)
    assert offers_line(seat) == "Offers ;1 Husk's Reek for Bo: Adjacent? 2 poison"
    assert "Undone: Ada: Cover" in seat.type("u") and seat["Bo"]["health"] == 14
    assert "Redone: Ada: Cover" in seat.type("U") and seat["Bo"]["health"] == 17


def guarded_by(names):
    def hero(nth, name):
        rule = {"when": "damaged", "of": "anyone", "do": "reduce 1"}
        ability = {"name": name, "action": "reaction", "rules": [rule]}
        return {"name": f"{'ABCDEFGIJKLM'[nth]}ero", "health": 30, "abilities": [ability]}

    reek = {"name": "Reek", "when": "damaged", "of": "enemy", "ask": "Adjacent?", "do": "lose 1"}
    foes = [{"name": "Husk", "health": 20, "rules": [reek]}]
    return json.dumps({"heroes": [hero(*each) for each in enumerate(names)], "foes": foes})


@pytest.mark.parametrize("count", [5, 12])
def test_many_reactions_do_not_bury_an_aura(count):
    seat = Seat(guarded_by([f"Long Named Guard {nth}" for nth in range(count)]), " 5b⏎")
    number = min(count + 1, 9)
    assert offers_line(seat).startswith("Offers ;1 Long Named Guard") and "  +" in offers_line(seat)
    assert f";{number} Reek" in offers_line(seat)
    assert "Husk: Reek" in seat.type(f";{number}")


def test_namesakes_share_a_number_and_a_label_says_whose():
    seat = Seat(guarded_by(["Guard"] * 5), " 5b⏎")
    assert ";1 Guard ×5" in offers_line(seat)
    assert "Whose Guard?" in seat.type(";1")
    assert "Cero: Guard" in seat.type("c") and seat["Bero"]["health"] == 26
    seat.type(";x")
    assert [offer["name"] for offer in seat.shown["offers"]] == ["Reek"]


def test_declining_answering_for_good_and_muting():
    assert not offers_line(Seat(EXAMPLE, " ;x"))
    assert Seat(EXAMPLE, " ;y   ")["Ada"]["health"] == 26
    seat = Seat(EXAMPLE, " ;X   ")
    assert seat["Ada"]["health"] == 30 and not offers_line(seat)
    seat = Seat(EXAMPLE, " ;m")
    assert not offers_line(seat)
    seat.type(";1")
    assert "Reek" in offers_line(seat) and seat["Ada"]["health"] == 30


def test_an_ability_on_offer_opens_its_prompt_with_its_target_and_odds():
    seat = Seat(AMBUSH, "  3a⏎;1")
    assert "Ada: Riposte on Husk" in small(seat) and "%" in small(seat)
    seat.type("10⏎")
    assert health(seat, "Husk", "Imp") == [16, 20]
    assert "REOPENED" in seat.type("e")
    seat.type("i2⏎")
    assert health(seat, "Husk", "Imp") == [20, 18]


@pytest.mark.parametrize(("hit", "used"), [("3a⏎", "@a1h"), ("3b⏎", "@b1h")])
def test_taking_an_ability_has_the_odds_of_using_it(hit, used):
    def odds(typed):
        return [row for row in Seat(AMBUSH, "  " + hit).type(typed).splitlines() if "%" in row]

    assert odds(";1") == odds(used) != []


def test_an_offer_with_a_pick_takes_a_label_and_dice():
    seat = Seat(AMBUSH, " 10h⏎")
    assert "It spits at someone near." in seat.type(";⇥")
    seat.type("⏎1b4⏎")
    assert seat["Bo"]["health"] == 26


def test_reopening_a_late_reaction_and_pressing_enter_changes_nothing():
    seat = Seat(EXAMPLE, "  a1b10⏎;1")
    before = seat.desk.state
    assert "REOPENED" in seat.type("e")
    seat.type("⏎")
    assert seat.desk.state == before


@pytest.mark.parametrize("typed", [";1", ":take Cover⏎", "@a1⏎"])
def test_a_reaction_asks_before_it_leaves_out_a_later_command(typed):
    seat = Seat(EXAMPLE, "  a1b10⏎xs⏎")
    assert "leave out 1 later command" in seat.type(typed) and seat["Bo"]["health"] == 14
    seat.type(YES)
    assert seat["Bo"]["health"] == 17


def test_the_command_line_previews_a_late_reaction():
    assert "Bo 14 → 17" in Seat(EXAMPLE, "  a1b10⏎").type(":take Cover")


def test_a_long_reminder_takes_one_row_and_a_key_shows_it_whole():
    text = "The floor gives way. " * 12 + "Finis."
    seat = Seat(f"heroes: [{{name: Ada, abilities: [{{name: Quake, text: {text}}}]}}]\nfoes: [{{name: Imp}}]")
    seat.type(" a1⏎j")
    assert small(seat).count("floor gives") <= 2 and "… >" in small(seat) and "Finis" not in small(seat)
    assert "Finis." in seat.type(">")


def test_a_state_is_asked_for_its_offers_once():
    state = Seat(EXAMPLE, " ").desk.state
    assert Listing.of(state).entries is Listing.of(state).entries
    assert list(map(words, on_offer(state))) == ["On offer: Husk's Reek for Ada: Adjacent? 2 poison"]


def test_an_offers_damage_type_is_chosen_at_its_prompt():
    splash = "{name: Splash, when: turn start, may: true, to: enemies, do: 3 fire or acid damage}"
    foes = "[{name: Imp, health: 20, weaknesses: {acid: 2}}]"
    seat = Seat(f"rules: hybrid\nheroes: [{{name: Ada, health: 30, rules: [{splash}]}}]\nfoes: {foes}", " ")
    seat.type(";1;;⏎")
    assert health(seat, "Imp") == [15]


def test_a_guard_names_whom_it_is_against_and_not_as_its_recipient():
    guard = "{name: Ward, to: allies, ask: 'Near?', do: immune slowed}"
    foes = f"[{{name: Imp, health: 9, rules: [{guard}]}}, {{name: Husk, health: 9}}]"
    fight = f"rules: draw-steel\nheroes: [{{name: Ada, health: 9}}]\nfoes: {foes}"
    seat = Seat(fight, ":start heroes⏎:next Ada⏎:condition slowed Husk⏎")
    assert words(on_offer(seat.desk.state)[0]).endswith("for Husk: Near? immune slowed from Ada")


def test_the_prompt_of_a_reaction_names_whom_it_protects():
    fight = EXAMPLE.replace("name: Cover\n", "name: Cover\n        spend: {cost: 1, effect: 1 surge}\n")
    assert "Ada: Cover for Bo" in Seat(fight, ":start⏎:damage 6 Bo⏎").type(";1")


def test_a_figure_that_is_not_counted_is_asked_in_words():
    rule = "{name: Rally, when: turn start, if: resource >= 4, do: 1 damage}"
    ada = f"{{name: Ada, health: 9, resource: {{name: grit, tracked: false}}, rules: [{rule}]}}"
    seat = Seat(
        f"rules: draw-steel\nheroes: [{ada}]\nfoes: [{{name: Imp, health: 9}}]", ":start heroes⏎:next Ada⏎"
    )
    assert "Was it so that its resource is at least 4?" in words(on_offer(seat.desk.state)[0])

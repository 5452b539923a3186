"""Rules in plain words, on cards and on rows."""

import pytest

from tests.rules.with_rules import EXAMPLE, Fight
from tracker.engine.rules.plain_words import in_words
from tracker.model.lines import joined, words
from tracker.model.rule import Rule
from tracker.model.sheet import Sheet
from tracker.model.state import State
from tracker.rulesets import situation
from tracker.views.card import card
from tracker.views.roster import tags
from tracker.views.round_strip import scene


def card_of(fight, name):
    return [words(row).strip() for row in card(fight.state, fight.state.find(name))]


def row_of(fight, name):
    return words(joined(tags(fight.state, fight.state.find(name)), " "))


@pytest.mark.parametrize(
    ("fields", "told"),
    [
        ({"do": "immune slowed; +1 on saves"}, "Always: immune to slowed; +1 on saves"),
        (
            {"when": "damaged", "if": "not fire or holy", "to": "other", "do": "2 damage", "cost": 1},
            "When it takes damage, if the damage is not fire or holy, for 1 Malice: "
            "2 damage → the damage's dealer",
        ),
        (
            {"when": "turn end", "of": "ally", "if": ["subject rot >= 2", "not acted"], "do": "heal 2"},
            "As an ally's turn ends, if that ally's rot is at least 2, and it has not acted this round: "
            "heal 2 → itself",
        ),
        (
            {"to": "allies", "if": "target has prone from self", "do": "edge on strikes"},
            'While the target has "prone" from it: edge on strikes, for its allies',
        ),
        (
            {"when": "targeted", "of": "ally", "do": "redirect"},
            "When an ally is targeted: the hit goes to it instead",
        ),
        ({"when": "winded", "text": "It flees."}, "When it becomes winded: its text is only shown"),
        (
            {"when": "winded", "may": True, "do": "heal 2; it moves up to its speed"},
            "When it becomes winded, if it chooses: heal 2; it moves up to its speed (only shown)",
        ),
    ],
)
def test_a_rule_in_words(fields, told):
    assert words(in_words(situation(State()), Rule(**fields), Sheet(name="It"))) == told


def test_cards_tell_the_rules_of_sheets_abilities_and_borne_conditions():
    fight = Fight(EXAMPLE, "start", "condition smouldering Ada", "mute Spines")
    assert {
        "Gets Up. Once a fight, when it drops to 0, if the damage is not fire: back up with 10 health; prone",
        'Reek. As an enemy\'s turn starts, if you say yes to "Adjacent?": 2 poison → that enemy',
        "Spines. When it takes damage, if the ability is melee: 1 damage → the damage's dealer (muted)",
        "On use, if the target's rot is at least 1: +4 damage on that hit",
    } <= set(card_of(fight, "Husk"))
    assert {
        "As its turn starts: 3 fire",
        "When it or an ally takes damage, it may use this: halve the damage; potency -1 on that hit",
    } <= set(card_of(fight, "Ada"))


def test_what_lasts_leaves_a_trace():
    fight = Fight(
        EXAMPLE, "start", "add Rat --health 2 --minion --count 5", "condition slowed Rat*2 --until eot"
    )
    assert (row_of(fight, "Husk"), row_of(fight, "Rat")) == ("◌ Reek", "×5 slowed×2·EoT")
    fight.do("condition smouldering --scene --source Husk", "mute Reek")
    assert (row_of(fight, "Husk"), words(scene(fight.state))) == ("", "Scene: smouldering from Husk")
    assert "smouldering on the scene" in card_of(fight, "Husk")

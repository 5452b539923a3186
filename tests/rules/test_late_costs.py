"""A late answer is paid for as of its hit."""

import pytest

from tests.rules.with_rules import Fight
from tracker.model.errors import TrackerError

TABLE = """
rules: draw-steel
heroes:
  - name: Ada
    health: 40
    resource: {name: grit, per_turn: 2}
    abilities:
      - name: Brace
        action: reaction
        spend: {cost: 1, effect: 2 surges}
        rules: [{when: damaged, do: halve}]
  - {name: Bo, health: 40}
foes:
  - name: Briar
    health: 90
    abilities:
      - {name: Barbs, action: free reaction, cost: 1, rules: [{when: damaged, to: other, do: 5 damage}]}
      - {name: Sap, action: free reaction, cost: 1, rules: [{when: damaged, to: other, do: 2 acid}]}
"""


def a_round_later(malice):
    last_turn = ["start heroes", "skip Ada", "skip Briar", "next Bo"]
    return Fight(TABLE, *last_turn, f"malice {malice}", "damage 6 Briar", "done", "next Ada")


def test_the_next_rounds_malice_pays_for_no_earlier_hit():
    table = a_round_later(0)
    assert table.state.malice == 4
    assert "Barbs" not in table.offers
    table.do("malice 3", "take Barbs")
    assert table.health("Bo") == [35]


def test_what_was_held_then_is_spent_only_once():
    table = a_round_later(1)
    assert {"Barbs", "Sap"} <= {*table.offers}
    table.do("take Barbs")
    assert "Sap" not in table.offers


def test_a_turns_gain_buys_no_spend_on_an_earlier_hit():
    table = Fight(TABLE, "track yes", "start foes", "next Briar", "damage 10 Ada", "done", "next Ada")
    with pytest.raises(TrackerError, match="as of its hit there was 0"):
        table.do("take Brace --spend")
    table.do("take Brace")
    assert table.health("Ada") == [35]

"""What more targets cost, and what a use costs that is for none of its targets."""

import pytest

from tests.rules.with_rules import Fight
from tracker.engine.triggers.offers import open_offers
from tracker.model.errors import Refusal, TrackerError
from tracker.rulesets import situation

DEN = """
rules: draw-steel
heroes:
  - name: Ada
    health: 30
    characteristics: {might: 0}
    abilities: [{name: Slip, action: reaction, rules: [{when: damaged, do: negate}]}]
  - {name: Bo, health: 30, characteristics: {might: 0}}
  - {name: Cy, health: 30, characteristics: {might: 3}}
  - {name: Di, health: 30, characteristics: {might: 3}}
foes:
  - name: Squid
    health: 40
    abilities:
      - name: Coil
        cost: 1
        target: One creature
        effect: M < 2 slowed
        spend: {cost: 2, effect: It has more arms., targets: 1, repeats: true}
      - name: Lash
        target: One creature
        effect: 2 damage
        spend: {cost: 3, effect: It has more arms., targets: 2}
      - {name: Ink, cost: 2, cost_per_target: true, effect: 1 damage}
      - {name: Crush, cost: 4, effect: 5 damage, rules: [{when: hit, if: not target has prone, do: negate}]}
      - name: Gulp
        cost: 4
        effect: 5 damage; 3 temporary health (self)
        rules: [{when: hit, if: not target has prone, do: negate}]
      - name: Sting
        effect: 1 damage; M < 0 slowed
        spend: {cost: 2, effect: ''}
        rules: [{if: spend, do: potency +1}]
      - {name: Stare, cost: 3, rules: [{to: enemies, pick: 1, further: 2, do: dazed}]}
"""


def paid(*commands):
    return 20 - Fight(DEN, "start", "malice =20", *commands).state.malice


@pytest.mark.parametrize(
    ("use", "price"),
    [
        ("Coil Ada", 1),
        ("Coil Ada Bo", 3),
        ("Coil Ada Bo --spend", 3),
        ("Coil Ada Bo Cy Di", 7),
        ("Coil Ada Bo Cy --cost 0", 0),
        ("Coil Ada Bo Cy --spend --cost 3", 5),
        ("Coil Cy Di", 0),
        ("Sting Ada --spend", 2),
        ("Sting Cy --spend", 0),
        ("Sting Ada Cy --spend", 2),
        ("Lash Ada", 0),
        ("Lash Ada Bo", 3),
        ("Lash Ada Bo Cy Di", 3),
        ("Ink Ada Bo Cy", 6),
        ("Ink Ada Bo Cy --cost 1", 1),
    ],
)
def test_further_targets_are_paid_for(use, price):
    assert paid(f"use Squid {use}") == price


def test_more_than_a_spend_buys_is_warned_of():
    den = Fight(DEN, "start", "malice =20")
    assert "are named" not in den.do("use Squid Lash Ada Bo Cy")
    assert "has 3 targets, and 4 are named" in den.do("use Squid Lash Ada Bo Cy Di")


def test_targets_that_cannot_be_afforded_are_refused():
    with pytest.raises(Refusal, match="costs 5 Malice; there is 4"):
        paid("malice =4", "use Squid Coil Ada Bo Cy")


@pytest.mark.parametrize(
    ("cost", "picks", "price"),
    [("", "Ada", 3), ("", "Ada Bo Cy", 7), (" --cost 5", "Ada Bo", 5), (" --cost 5", "Ada Bo Cy", 7)],
)
def test_further_picks_are_paid_for_once(cost, picks, price):
    assert paid(f"use Squid Stare{cost}", f"take Stare {picks}") == price


@pytest.mark.parametrize(
    ("commands", "price"),
    [
        (["use Squid Crush Bo"], 0),
        (["use Squid Crush Ada Bo"], 4),
        (["use Squid Crush Ada", "take Slip"], 4),
        (["use Squid Gulp Bo"], 4),
    ],
)
def test_only_a_use_that_passes_every_target_by_is_free(commands, price):
    assert paid("condition prone Ada", *commands) == price


def test_an_offer_tells_what_further_picks_cost():
    [offer] = open_offers(situation(Fight(DEN, "start", "malice =20", "use Squid Stare").state))[:1]
    assert (offer.does, offer.most) == ("dazed (past 1, each costs 2)", None)


def test_further_needs_a_number_of_picks():
    with pytest.raises(TrackerError, match="further needs a number"):
        Fight(DEN.replace("pick: 1, ", ""))

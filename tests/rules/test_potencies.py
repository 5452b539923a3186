"""The core text on potencies: its examples, adjusting, and the refund."""

import pytest

from tests.playing import Play
from tracker.engine.wording import resolved
from tracker.model.lines import words
from tracker.rulesets import situation
from tracker.views.card import card

FIGHT = """
rules: %s
heroes:
  - name: Cade
    health: 24
    characteristics: {intuition: 2, presence: 1}
    resource: {name: piety, value: 5}
    abilities:
      - name: Maul
        cost: 3
        roll: intuition
        tiers:
          - 3 + I holy damage; A < WEAK, prone
          - 6 + I holy damage; A < AVERAGE, prone
          - 9 + I holy damage; A < STRONG, prone and can't stand (save ends)
      - {name: Cover, text: An ally strikes., spend: {cost: 1, effect: "R < AVERAGE, slowed (EoT)"}}
      - {name: Sting, spend: {cost: 1, effect: "2 damage; R < AVERAGE, slowed (EoT)"}}
      - {name: Hold, cost: 2, effect: "R < AVERAGE, slowed", spend: {cost: 1, effect: 2 damage}}
      - {name: Chant, cost: 2, effect: "R < AVERAGE, slowed", text: All hear it.}
      - {name: Point, cost: 2, effect: "R < AVERAGE, slowed; an ally may move up"}
      - {name: Lure, cost: 2, effect: "R < AVERAGE, it walks to the nearest door"}
  - {name: Dara, health: 20}
foes:
  - {name: Bandit, health: 30}
  - name: Sage
    health: 30
    characteristics: {agility: 1, reason: 1}
    abilities:
      - {name: Glare, cost: 2, effect: "I < 2, dazed (save ends)"}
      - {name: Hex, cost: 2, against: glean, effect: "I < 2 dazed", spend: {cost: 1, effect: "P < 1 slowed"}}
      - {name: Wail, cost: 2, test: presence, tiers: ["I < 3, dazed", "I < 2, dazed", "I < 0, dazed"]}
"""


@pytest.fixture(params=["hybrid", "draw-steel"])
def play(request):
    return Play(FIGHT % request.param, "start", "malice 5")


@pytest.fixture
def hybrid():
    return Play(FIGHT % "hybrid", "start", "malice 5")


def test_a_card_shows_the_numbers_from_the_highest_characteristic(play):
    sheet = play.state.find("Cade").sheet
    assert "potency\xa00/1/2" in " ".join(map(words, card(play.state, play.state.find("Cade"))))
    assert [resolved(situation(play.state), line, sheet) for line in sheet.abilities[0].tiers] == [
        "5 holy; A < 0 prone",
        "8 holy; A < 1 prone",
        "11 holy; A < 2 prone, can't stand (save ends)",
    ]


@pytest.mark.parametrize(
    ("dice", "damage", "effects"),
    [(9, 5, []), (10, 8, ["prone"]), (14, 8, ["prone"]), (15, 11, ["prone", "can't stand"])],
)
def test_each_tier_against_agility_0(play, dice, damage, effects):
    play.do(f"use Cade Maul Bandit --roll {dice}")
    assert (30 - play["Bandit"]["health"], play.effects("Bandit")) == (damage, effects)
    assert play["Cade"]["resource"] == 2


def test_the_result_reads_aloud_damage_then_potency_then_verdict(play):
    told = play.do("use Cade Maul Bandit Sage --tier 2")
    said = [
        "Bandit 30 → 22 (8 holy)",
        "Sage 30 → 22",
        "if the Bandit's Agility is less than 1, prone: it is 0, lands",
    ]
    assert sorted(said, key=told.index) == said
    assert "it is 1, resisted" in told


def test_potency_is_adjusted_for_all_or_for_one(play):
    play.do("use Cade Maul Bandit Sage --tier 2 --potency 1 --potency Bandit=-2")
    assert (play.effects("Bandit"), play.effects("Sage")) == ([], ["prone"])


def test_a_called_potency_needs_nothing_entered_beforehand(play):
    play.do('hit "8 holy damage; A < 1 prone" Bandit Sage')
    assert (play["Bandit"]["health"], play.effects("Bandit"), play.effects("Sage")) == (22, ["prone"], [])


@pytest.mark.parametrize(
    ("use", "spent"),
    [
        ("Cover Sage --spend", 0),
        ("Cover Bandit --spend", 1),
        ("Sting Sage --spend", 1),
        ("Hold Sage", 0),
        ("Hold Sage --spend", 1),
        ("Hold Sage Bandit", 2),
        ("Hold Sage --potency 1", 2),
        ("Chant Sage", 2),
        ("Point Sage", 2),
        ("Lure Sage", 0),
    ],
)
def test_only_a_resisted_potency_is_free(play, use, spent):
    play.do(f"use Cade {use}")
    assert play["Cade"]["resource"] == 5 - spent


def test_malice_comes_back_too(play):
    assert "refunded" in play.do("use Sage Glare Cade")
    assert play.shown["malice"] == 5
    play.do("use Sage Glare Dara")
    assert play.shown["malice"] == 3


def test_the_gm_gives_a_cost_back_once(play):
    play.do("use Cade Chant Sage", "refund")
    assert play["Cade"]["resource"] == 5
    play.rejects("refund", "no cost")


def test_a_reminder_under_a_potency_follows_its_verdict(play):
    assert "Reminder: it walks" in play.do("use Cade Lure Bandit")
    assert "Reminder" not in play.do("use Cade Lure Sage")


@pytest.mark.parametrize(
    ("targets", "answers", "left"),
    [
        ("Cade", ["roll 2"], 5),
        ("Cade", ["roll 8"], 2),
        ("Cade", ["skip"], 2),
        ("Cade", ["refund", "roll 2"], 5),
        ("Dara", ["roll 2"], 2),
        ("Cade Dara", ["roll 2", "roll 2"], 2),
        ("Dara Cade", ["roll 2", "roll 2"], 2),
        ("Cade Dara --potency Dara=-2", ["roll 2"], 2),
        ("Cade Dara --potency Dara=-2", ["roll 2", "roll 2"], 5),
        ("Cade Dara --potency Dara=-1", ["roll 2", "roll 2"], 3),
        ("Cade Dara --resist Dara=2", ["roll 2"], 2),
        ("Cade --resist 2", [], 5),
        ("Cade --resist 8", [], 2),
    ],
)
def test_a_refund_waits_for_the_dice_that_heroes_owe(hybrid, targets, answers, left):
    hybrid.do(f"use Sage Hex {targets} --roll 6 --spend", *answers)
    assert hybrid.shown["malice"] == left


@pytest.mark.parametrize(("dice", "left"), [(3, 3), (12, 5)])
def test_so_does_one_for_an_owed_test(play, dice, left):
    play.do("use Sage Wail Cade", f"roll {dice}")
    assert play.shown["malice"] == left


def test_a_player_who_keeps_the_count_is_never_refused(play):
    play.do("set Cade resource 0")
    play.refuses("use Cade Maul Bandit", "costs 3 piety")
    assert "spends 3 piety" in play.do("set Cade tracked no", "use Cade Maul Bandit")
    assert "keeps 2 piety" in play.do("use Cade Hold Sage")
    assert play["Cade"]["resource"] == 0

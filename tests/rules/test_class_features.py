"""What the language has for heroes' classes, played with heroes of our own."""

import pytest

from tests.rules.with_rules import Fight
from tracker.model.errors import TrackerError

TABLE = """
rules: draw-steel
heroes:
  - name: Ada
    health: 30
    recoveries: 1
    text: Cannot be dazed, slowed. She sings.
    characteristics: {might: 1, reason: 2}
    resource: {name: grit, value: 2, negative: true, per_turn: 1d3}
    rules: RULES
    abilities:
      - name: Brace
        action: reaction
        spend: {cost: 1, effect: potency -1}
        rules: [{when: damaged, do: halve}]
      - {name: Surge, cost: 3, effect: 2 damage, rules: [{when: hit, if: strained, do: +4 damage}]}
      - {name: Flick, effect: 2 damage; slide 1, rules: [{when: hit, if: strained, do: +4 damage}]}
      - {name: Lend, rules: [{do: spend recovery (self); heal 4}]}
      - {name: Jig, keywords: [performance], effect: "jig (self, encounter)"}
      - {name: Dirge, keywords: [performance], effect: "dirge (self, encounter)"}
      - name: Echo
        action: reaction
        rules: [{when: damaged, to: other, do: half the damage taken psychic damage}]
      - {name: Doom, effect: judged (encounter)}
  - {name: Bo, health: 20}
foes:
  - name: Ogre
    health: 90
    abilities:
      - {name: Club, effect: 10 damage; M < 2 prone}
      - {name: Hex, effect: dazed; slowed; weakened}
      - {name: Sweep, roll: 0, tiers: [1 damage, 5 damage, 9 damage]}
"""


def table(rules="[]"):
    return Fight(TABLE.replace("RULES", rules), "start")


def statuses(fight, name="Ada"):
    return [effect.name for effect in fight.state.find(name).effects]


@pytest.mark.parametrize(("option", "left", "grit"), [("", ["prone"], 2), (" --spend", [], 1)])
def test_a_reactions_spend_changes_the_hit(option, left, grit):
    fight = table()
    fight.do("use Ogre Club Ada", f"take Brace{option}")
    assert (fight.health("Ada"), statuses(fight), fight.state.find("Ada").resource) == ([25], left, grit)


@pytest.mark.parametrize(
    ("rule", "told"),
    [
        ("{do: +2 forced movement}", "slide 3"),
        ("{if: named jab, do: +2 forced movement}", "slide 1"),
        ("{do: +2 forced movement against it}", "slide 1"),
        ("{of: enemy, do: -3 forced movement against it}", "slide 0"),
    ],
)
def test_a_modifier_changes_how_far_a_creature_is_moved(rule, told):
    assert f"Ogre: {told}" in table(f"[{rule}]").do("use Ada Flick Ogre")


def test_an_offer_with_a_choice_of_type_waits_for_it():
    fight = table("[{name: Spray, when: damaged, to: pick, do: R fire or acid damage}]")
    fight.do("damage 1 Ada")
    with pytest.raises(TrackerError, match="fire or acid damage: say which"):
        fight.do("take Spray Ogre")
    assert "2 acid" in fight.do("take Spray Ogre --type acid")


def test_a_hidden_hero_stays_hidden_through_night_watch():
    fight = Fight(TABLE.replace("RULES", "[]").replace("name: Lend", "name: Night Watch"), "start")
    fight.do("use Ada Hide", 'use Ada "Night Watch"')
    assert statuses(fight) == ["hiding"]


def test_a_mark_has_one_source():
    fight = table()
    fight.do("use Ada Doom Ogre", "condition judged Ogre --source Bo")
    assert [it.source for it in fight.state.find("Ogre").effects] == [fight.state.find("Bo").id]


def test_a_score_counts_as_higher_against_potencies():
    fight = table("[{do: +1 might against potencies}]")
    fight.do("use Ogre Club Ada")
    assert statuses(fight) == []


def test_strain_counts_the_cost_that_is_about_to_be_paid():
    fight = table()
    fight.do("use Ada Flick Ogre")
    assert fight.health("Ogre") == [88]
    fight.do("use Ada Surge Ogre", "use Ada Flick Ogre")
    assert fight.health("Ogre") == [76]


def test_a_recovery_is_given_up_for_another_and_none_is_made_up():
    fight = table()
    fight.do("damage 10 Bo", "use Ada Lend Bo")
    with pytest.raises(TrackerError, match="no Recoveries left"):
        fight.do("use Ada Lend Bo")
    assert (fight.health("Bo"), fight.state.find("Ada").recoveries) == ([14], 0)


def test_a_rule_answers_the_turns_die():
    fight = table(
        "[{when: turn gain, if: roll = 3, do: gain 2}, {when: turn gain, if: roll = 1, do: gain 9}]"
    )
    fight.do("next Ada", "roll 3")
    assert fight.state.find("Ada").resource == 7


def test_a_rule_tells_a_slide_from_a_push():
    fight = table(
        "[{when: force moves, if: slide, do: 1 surge}, {when: force moves, if: push, do: 5 surges}]"
    )
    fight.do("use Ada Flick Ogre")
    assert fight.state.find("Ada").surges == 1


def test_one_performance_at_a_time():
    fight = table()
    fight.do("use Ada Jig", "use Ada Dirge")
    assert statuses(fight) == ["dirge"]


def test_immunities_in_a_sheets_text_hold():
    fight = table()
    fight.do("use Ogre Hex Ada")
    assert statuses(fight) == ["weakened"]


def test_a_judgment_needs_a_target():
    with pytest.raises(TrackerError, match="needs a target"):
        table().do("use Ada Doom")


def test_a_bane_on_an_enemys_roll_is_paid_for_once():
    fight = table("[{name: Jinx, of: enemy, cost: 1, do: bane on power rolls}]")
    fight.do("use Ogre Sweep Ada Bo --roll 12", "take Jinx")
    assert (fight.health("Ada", "Bo"), fight.state.find("Ada").resource) == ([29, 19], 1)


def test_a_spend_changes_a_hit_that_the_reaction_itself_leaves_alone():
    fight = Fight(TABLE.replace("RULES", "[]").replace("do: halve", "do: 1 surge"), "start")
    fight.do("use Ogre Club Ada", "take Brace --spend")
    assert (fight.health("Ada"), statuses(fight), fight.state.find("Ada").surges) == ([20], [], 1)


def test_a_reaction_to_an_unseen_hit_is_used_and_says_what_it_lacks():
    fight = table()
    assert "Echo is not applied." in fight.do("use Ada Echo Ogre")


def test_a_fall_can_count_as_shorter():
    fight = table("[{do: falls 2 shorter}]")
    fight.do("fall Ada 5")
    assert fight.health("Ada") == [24]

"""Published features reach all whom they should and nobody else, and charge only for what they do."""

import pytest

from tests.features.bestiary import MORE_HEROES
from tests.features.steps import acting, begun, facing, malice, pregens, turn, with_feature
from tests.rules.with_rules import Fight
from tracker.model.errors import TrackerError

SQUAD = """
rules: draw-steel
heroes:
  - name: Wren
    health: 30
    rules: [{name: Mire, when: turn start, of: enemy, to: subject, do: slowed (EoT), ask: "%s"}]
foes: [{name: Rat, health: 5, minion: true, count: 4}]
"""


def borne(bout, name):
    return [(it["name"], it.get("minions")) for it in bout[name]["effects"]]


def test_a_friends_status_for_a_squads_turn_reaches_every_minion():
    bout = acting("Angulotl Daybringer", "Angulotl Cleaver", then=['use X "Sun Lamp"'])
    bout.do("next Y --force", "take sun")
    assert bout["Angulotl Cleaver"]["speed"] == 9


def test_an_enemys_status_for_a_squads_turn_asks_how_many_are_in_range():
    fight = Fight(SQUAD % "In the mud?", "start foes", "next Rat")
    with pytest.raises(TrackerError, match="how many minions"):
        fight.do("take Mire")
    fight.do("take Mire Rat*3")
    assert borne(fight, "Rat") == [("slowed", 3)]


def test_with_no_question_of_range_it_reaches_them_all():
    assert borne(Fight(SQUAD % "", "start foes", "next Rat"), "Rat") == [("slowed", None)]


def test_a_spend_for_further_targets_is_not_paid_without_any():
    bout = with_feature("Healing Grace")
    bout.do("set Hero resource =1", "condition prone Pal")
    said = bout.do('use Hero "Healing Grace" Pal --spend')
    assert "not paid" in said
    assert "spends" not in said
    assert "Grace Lifts" in bout.offers


@pytest.mark.parametrize(
    "hurt, answered", [("fall Hero 6", False), ("slam Hero 3", False), ("damage 3 Hero", True)]
)
def test_nobody_deals_the_damage_of_a_fall_or_a_slam(hurt, answered):
    bout = with_feature("Entropy Ward")
    turn(bout, "Ada")
    bout.do(hurt)
    assert bool(bout["Ada"]["effects"]) == answered


def test_three_banes_are_lifted_to_one():
    bout = facing("Big Animal A")
    bout.do("use Big Natural Ada --roll 13 --banes 3")
    assert "2, bane, tier 2" in bout.do("take Nature")


def test_a_master_of_arms_lifts_a_bane():
    bout = with_feature("Master of Arms", source=MORE_HEROES)
    bout.do('use Hero "Melee Free Strike" Ada --roll 10 --banes 3')
    assert ", bane, tier" in bout.do('take "Master of Arms"')


@pytest.mark.parametrize("potency, falls", [(0, True), (-5, False)])
def test_a_push_that_a_potency_makes_vertical_offers_a_fall(potency, falls):
    bout = acting("Striped Condor Griffon")
    bout.do(f'use X "Power Wing" Ada --tier 2 --potency {potency}')
    assert ("Fall" in bout.offers) == falls


def test_red_tape_warns_of_a_second_target():
    bout = acting("Devil Jurist")
    assert "1 target, and 2 are named" in bout.do("use X Bureaucratic Ada Bo --tier 3")


def test_an_option_that_only_pays_takes_no_late_target():
    bout = acting("Ashen Hoarder", then=["use X Corpse Ada --tier 1"])
    before = malice(bout)
    with pytest.raises(TrackerError, match="undo Corpse Bomb"):
        bout.do("take Second Bo")
    bout.do("take Second")
    assert malice(bout) == before - 3


def test_a_rivalry_ends_with_the_rival():
    bout = begun("Rival Shadow", then=["take Rivalry Ada"])
    assert bout["Ada"]["effects"]
    bout.do("damage 999 X")
    assert "Rivalry" not in bout.do("next Ada --force")
    assert not bout["Ada"]["effects"]


def test_an_order_to_each_ally_of_a_kind_needs_them_named():
    with pytest.raises(TrackerError, match="name each ally"):
        facing("Human Bandit Chief").do("done", "take Shoot!")


def test_houndblade_gains_a_third_target():
    bout, strike = acting("War Dog Tetrarch"), "use X Houndblade Ada Bo Pal --tier 1 --force"
    assert "3 are named" in bout.do(strike)
    bout.do('use X "You Would" --force')
    assert "3 are named" not in bout.do(strike)


def test_a_search_for_one_in_shadow_form_is_offered_its_bane():
    bout = pregens("Bethell")
    bout.do("use X Shadowmeld", "test Ada intuition --roll 14")
    assert "bane" in bout.do('take "Hard to Find"')


@pytest.mark.parametrize("feature", ["Wode Elf Glamor", "Night Watch 2", "Leave No Trace"])
def test_so_is_a_search_for_others_who_hide_well(feature):
    bout = with_feature(feature, source=MORE_HEROES)
    bout.do("condition hiding Hero", "test Ada intuition --roll 14")
    assert feature in bout.offers


@pytest.mark.parametrize(
    "name, option", [("Hurl Element", " --type fire"), ("Ray of Wrath", ""), ("Mind Spike", "")]
)
def test_what_serves_as_a_free_strike_is_offered_as_one(name, option):
    bout = with_feature(name, source=MORE_HEROES)
    bout.do('hit "free strike" Hero')
    assert "Melee Free Strike" in bout.offers
    bout.do(f'take "{name}" Ada --tier 1{option}')
    assert bout.health("Ada") < [200]
    assert "Melee Free Strike" not in bout.offers


def test_an_ally_joins_in_a_cackletongue_for_nothing_and_only_once():
    bout = acting("Gnoll Carnage", "Gnoll Marauder", then=["use X Carnage Y"])
    before = malice(bout)
    bout.do("use Y Marauder X")
    assert malice(bout) == before
    bout.do("use X Carnage Y --force", "use Y Marauder X --force")
    assert malice(bout) == before - 4 - 3


def test_so_does_one_whom_a_cacklers_test_leaves_out():
    bout = acting("Gnoll Cackler", "Gnoll Marauder", then=["use X Cackler Y"])
    before = malice(bout)
    bout.do("use Y Marauder X")
    assert malice(bout) == before

"""Features whose exact result needs more of the engine than most."""

import pytest

from tests.features.bestiary import VETERANS
from tests.features.steps import acting, hero_acting, lost, malice, with_feature
from tracker.model.commands import Add
from tracker.model.encounter import Recruit
from tracker.model.errors import Refusal, TrackerError
from tracker.model.sheet import Sheet

RATS = "add Rat --minion --health 20 --count 4"


@pytest.mark.parametrize("status", ["fire immunity 5", "fire weakness 5"])
@pytest.mark.parametrize(("level", "name"), [(8, "Mind"), (10, "Psionic")])
def test_a_talent_returns_half_of_what_was_dealt(level, name, status):
    bout = acting("Rival Talent", level=level, who="Ada", then=[f'condition "{status}" Rival'])
    bout.do("use Ada Zap Rival --tier 2", f"take {name}")
    assert lost(bout, "Ada") == 4


@pytest.mark.parametrize(("damage", "below"), [(700, False), (701, True)])
def test_ajax_at_exactly_zero_is_not_below_it(damage, below):
    bout = acting("Ajax the Invincible", who="Ada", then=[f"damage {damage} Ajax"])
    assert ("bleeding" in bout.effects("Ajax the Invincible"), "Ajax falls" in bout.offers) == (below, below)
    before = malice(bout)
    bout.do("done", "skip Bo", "skip Pal", *["next Ajax --force"] * 3, "done")
    if bout.state.round == 1:
        bout.do("next Ada --force")
    assert malice(bout) - before == 4 + (2 if below else 0)
    bout.do("take Vanguard")
    assert ("Insurgent" in bout.offers) == below


def test_a_furys_might_is_part_of_the_slam():
    bout = with_feature("Primordial Strength")
    bout.do('condition "damage weakness 5" Ada', "slam Ada 2", "take Primordial")
    assert lost(bout, "Ada") == 4 + 2 + 5


@pytest.mark.parametrize(("recoveries", "ferocity", "wounds"), [(0, 9, 4), (1, 8, 0)])
def test_the_pack_charges_only_for_a_recovery_that_it_has(recoveries, ferocity, wounds):
    bout = with_feature("The Pack Defends")
    bout.do(f"set Hero recoveries {recoveries}", "next Ada --force", "use Ada Sword Pal --tier 2")
    bout.do('take "The Pack D" --spend')
    assert (bout["Hero"]["resource"], lost(bout, "Pal")) == (ferocity, wounds)


def test_a_limbjumble_grabs_the_prone_instead():
    bout = acting("Troll Limbjumble", then=["condition prone Bo --source Pal", "use X Arm Ada Bo --tier 1"])
    assert (bout.effects("Ada"), bout.effects("Bo")) == (["prone"], ["prone", "grabbed"])


def test_the_fireproof_feel_no_heat_or_pressure():
    bout = acting("Fire Giant Red Fist", then=['condition "fire immunity 3" Ada', "use X Heat Ada --tier 1"])
    assert bout.effects("Ada") == ["fire immunity 3"]
    bout.do("use X Heat Bo --tier 2")
    assert bout.effects("Bo") == ["weakened"]


def test_an_encore_needs_no_drama_in_hand():
    bout = hero_acting("Lliarion (Troubadour) 0", resource=7)
    bout.do(*['use Hero "Star Solo" Ada --tier 1'] * 2)
    assert (bout["Hero"]["resource"], lost(bout, "Ada")) == (0, 18)
    with pytest.raises(Refusal, match="costs 7"):
        bout.do('use Hero "Star Solo" Bo --tier 1')


def test_a_mindkiller_grabs_up_to_size_four():
    bout = acting("Mindkiller", then=["set Ada size 4", "set Bo size 5", "use X Grab Ada --tier 3"])
    assert bout.effects("Ada") == ["grabbed"]
    with pytest.raises(Refusal, match="too big"):
        bout.do("use X Grab Bo --tier 3")


def test_each_minion_over_a_hole_has_its_own_roll():
    bout = with_feature("Instantaneous Excavation")
    assert bout.do(RATS, "use Hero Instant Rat*3").count("Over the Hole on Rat") == 3


def test_one_who_cannot_be_teleported_is_neither_freed_nor_pushed():
    bout = with_feature("Phase Inversion Strike", source=VETERANS)
    bout.do("condition restrained Ada", 'use Hero "Phase Inv" Ada --tier 2')
    assert "Ada: push" not in bout.do('take "No Room"')
    assert bout.effects("Ada") == ["restrained"]


@pytest.mark.parametrize(("death", "can_react"), [("damage 20 Rat", True), ("damage 200 Bo", False)])
def test_rise_is_free_only_for_a_minion(death, can_react):
    bout = hero_acting("summoner-01 1", then=[RATS, death, "take Rise", "use Pal Sword Rat --tier 3"])
    assert ("Focus Fire!" in bout.offers) == can_react
    bout.do("damage 20 Rat")
    assert "Rise!" not in bout.offers


def test_focus_fire_keeps_to_three_surges_and_to_rolls():
    bout = hero_acting("summoner-01 1", then=["damage 4 Ada"])
    with pytest.raises(TrackerError, match="up to 3, not 4"):
        bout.do("take Focus --number 4")
    with pytest.raises(Refusal, match="would do nothing"):
        bout.do("take Focus --number 3 --spend")
    bout.do("use Pal Sword Bo --roll 10", "take Focus --number 3 --spend")
    assert lost(bout, "Bo") == 8


def test_nothing_lessens_damage_in_alkestiss_sights():
    bout = acting("Strategos Alkestis", then=["use X Focus Ada", 'condition "damage immunity 3" Ada'])
    bout.do("damage 8 Ada --half")
    assert lost(bout, "Ada") == 8


def test_wildlings_strike_once_more_for_each_target():
    bout = acting("Gnoll Wildling", then=["add Cy --side heroes --health 30", "use X Flail Ada Bo --tier 3"])
    with pytest.raises(Refusal, match="2 at most"):
        bout.do("take Flail Ada Bo Cy")


def test_an_edacious_squad_strikes_once_for_each_minion():
    bout = acting("Gnoll Carnage", "Gnoll Wildling", then=["use X Edacity Y --force", "take Edacious Ada"])
    with pytest.raises(Refusal, match="4 at most"):
        bout.do("take Edacious Ada*3 Bo*2")


def test_a_second_sweep_hits_an_object_that_has_abilities():
    bout = acting("Wyvern Predator")
    sheet = Sheet(name="Trap", health=50, object=True, abilities=[{"name": "Snap", "effect": "3 damage"}])
    bout.save.execute(Add(recruits=(Recruit(sheet=sheet, side="foes"),)))
    bout.do('use X "Tail Sweep" Ada --spend --tier 1', "take Second Bo Trap --tier 1")
    assert lost(bout, "Trap") >= 6


def test_a_filled_stockade_catches_nobody_else():
    bout = acting("Bredbeddle", then=['use X "Shadow Stock"', "use X Knockback Ada --tier 3"])
    bout.do("use X Knockback Bo --tier 3", "take stockade")
    assert "stockade" not in bout.offers


def test_a_dying_orc_does_not_hand_its_strike_to_an_ally():
    bout = acting("Orc Chainlock", who="Ada", then=["damage 99 Orc"])
    with pytest.raises(TrackerError, match="not Pal"):
        bout.do("take Relentless Pal")

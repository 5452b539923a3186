import pytest

from tests.features.steps import acting, facing
from tracker.model.errors import Refusal, TrackerError

TIRO = '"Kobold Tiro"'


def test_as_many_minions_rise_as_are_paid_for_and_have_fallen():
    bout = facing("Human Death Cultist", "Kobold Tiro", malice=20)
    bout.do(f"damage 15 {TIRO}", f"use Human Rise {TIRO} --cost 2")
    assert bout.health("Kobold Tiro") == [15]
    assert "has lost 1 minion, not 3" in bout.do(f"use Human Raise {TIRO} --cost 3")
    assert bout.health("Kobold Tiro") == [20]


@pytest.mark.parametrize(("spend", "left"), [("", 7), ("--spend", 15)])
def test_a_spend_that_makes_an_area_kills_only_the_minions_caught(spend, left):
    bout = facing("Human Storm Mage", "Kobold Tiro", malice=20)
    bout.do(f"use Human Lightning {TIRO} --tier 3 {spend}")
    assert bout.health("Kobold Tiro") == [left]


def test_bloodstones_lift_the_target_whose_tier_is_lower():
    bout = acting("Human Bandit Chief")
    bout.do("use X Whip Ada Bo --roll 13 --edges Ada=1", "take Bloodstones")
    assert bout.health("Ada", "Bo", "Human Bandit Chief") == [185, 185, 115]


def test_a_dagger_storm_can_buy_the_rapiers_extra_damage():
    bout = acting("Human Scoundrel", malice=30)
    bout.do("use X Dagger Ada Bo --tier 1 --edges Ada=1", "take Storm")
    assert (bout.health("Ada", "Bo"), bout.state.malice) == ([192, 194], 23)


def test_only_the_artillery_named_shoots():
    bout = acting("Human Bandit Chief", "Human Trickshot", "Human Archer")
    bout.do("use X Shoot! Y")
    assert bout.offers.count("Free Strike") == 1


def test_a_latecomer_can_form_up():
    bout = acting("Human Bandit Chief")
    bout.do("use X Form", "add Straggler --health 50", "damage 5 Straggler", "take formed")
    assert bout.health("Straggler") == [47]


def test_kneel_as_a_burst_has_no_edge_against_the_prone():
    bout = acting("Human Bandit Chief")
    bout.do("condition prone Ada")
    assert "tier 1 on Ada" in bout.do("use X Kneel Ada --spend --roll 8")


def test_a_thrown_creature_is_no_longer_held():
    bout = acting("Human Brawler")
    bout.do("use Human Haymaker Ada --tier 3", "use Human Throw Ada", "take Throw")
    assert bout.effects("Ada") == []


def test_a_minion_has_no_alchemical_device():
    with pytest.raises(Refusal, match="cannot use"):
        acting("Human Guard", malice=40).do("use Human Alchemical Ada --tier 1")


def test_leading_from_the_front_whips_four_for_no_malice():
    extras = [f"add {name} --side heroes --health 200" for name in ("Cy", "Di")]
    bout = acting("Human Bandit Chief", who="Ada", then=[*extras, "done", "take Lead"])
    assert "Warning" not in bout.do("take Lead Ada Bo Cy Di --tier 1")
    assert (bout.health("Ada", "Bo", "Cy", "Di"), bout.state.malice) == ([192] * 4, 50)
    with pytest.raises(TrackerError, match="not Ada"):
        bout.do("take Follow Ada")


def test_only_an_ally_strikes_from_a_hawks_back():
    bout = acting("Giant Hawk")
    with pytest.raises(TrackerError, match="not Ada"):
        bout.do("take Mounted Ada")
    bout.do("take Mounted Pal", "take Free Ada")
    assert bout.health("Ada") == [197]


def test_a_blackguard_neither_slides_nor_marks_itself():
    bout = acting("Human Blackguard", then=["use X You!", "take You! Ada", "next Ada", "done"])
    assert (bout.effects("Human Blackguard"), bout.effects("Ada")) == ([], ["singled out"])
    assert "slide" not in bout.do("take Back!")
    assert "Bo: slide 5" in bout.do("take Back! Ada Bo")


def test_one_who_cannot_be_grabbed_is_not_clinched():
    bout = acting("Human Brawler", then=['hit "immune grabbed" Bo', "use X Haymaker Bo --tier 3"])
    assert bout.effects("Bo") == ["immune grabbed"]


def test_a_hostage_is_not_spared_by_the_brawlers_immunity():
    bout = acting("Human Brawler", then=["use X Haymaker Bo --tier 3", 'hit "damage immunity 2" X'])
    bout.do("use Ada Zap X --tier 2", "take Shoot --number 4")
    assert bout.health("Human Brawler", "Bo") == [38, 184]


def test_the_raised_are_remembered_at_the_cultists_death_though_some_fell_again():
    bout = acting("Human Death Cultist", "Human Guard", then=["damage 99 Y", "use X Rise Y --cost 4"])
    bout.do("use Ada Sword Y --tier 3")
    assert "die with it" in bout.do("damage 99 X")

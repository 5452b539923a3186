import pytest

from tests.features.bestiary import VETERANS
from tests.features.steps import hero_acting, turns, with_feature
from tracker.model.errors import Refusal


@pytest.mark.parametrize(("ability", "surges"), [("Optic", 1), ("Soul", 3)])
def test_the_surges_of_strain_go_on_that_very_hit_or_are_kept_but_not_both(ability, surges):
    bout = hero_acting("talent-01 0", resource=-1 if ability == "Optic" else 6)
    bout.do(f"use Hero {ability} Ada --tier 1")
    (before,) = bout.health("Ada")
    bout.do("take Surge")
    assert (bout.health("Ada"), bout["Hero"]["surges"]) == ([before - 2 * surges], 0)
    assert "Keep the Surge" not in bout.offers


def test_what_a_talent_gives_itself_until_its_next_turn_does_nothing_in_that_turn():
    bout = hero_acting("talent-01 0")
    bout.do("use Hero Inertia Hero", "use Hero Applied Hero --tier 1")
    turns(bout, "Ada", answer="roll 2")
    assert "second maneuver" not in turns(bout, "Hero", answer="roll 2")
    assert not [it for it in bout.offers if "soak" in it.lower()]


def test_minor_telekinesis_moves_a_large_creature_only_when_paid_for():
    bout = with_feature("Minor Telekinesis")
    bout.do("set Bo size 2")
    assert "Ada: slide 2" in bout.do("use Hero Minor Ada")
    assert "Bo: slide" not in bout.do("use Hero Minor Bo")
    assert "Bo: slide 2" in bout.do("use Hero Minor Bo --spend")


def test_a_reflected_optic_blast_gives_one_surge():
    bout = with_feature("Optic Blast", resource="=-3")
    assert "by hand" in bout.do("use Hero Optic Ada Bo --tier 1")
    assert (bout.health("Ada", "Bo"), bout["Hero"]["surges"]) == ([195, 195], 1)
    assert not [it for it in bout.offers if "Surge" in it]


def test_the_fall_of_an_enemy_can_be_eased():
    bout = with_feature("Ease their Fall")
    bout.do("fall Ada 4", "take Ease")
    assert bout.health("Ada") == [196]


def test_one_pushed_into_the_fire_burns_once_a_round():
    bout = with_feature("Incinerate")
    bout.do("use Hero Incinerate Ada --tier 1", 'hit "push 2" Bo', "take Into", 'hit "push 2" Bo')
    assert bout.health("Bo") == [198]
    assert "Into the Fire" not in bout.offers


def test_nothing_of_slow_outlasts_the_slowness():
    bout = with_feature("Slow")
    bout.do("use Hero Slow Ada --tier 1", "clear slowed Ada")
    assert bout.effects("Ada") == []


def test_a_strained_iron_bars_maneuvers_and_its_stability_goes_with_the_temporary_stamina():
    bout = with_feature("Iron", resource=4)
    bout.do("use Hero Iron Pal", "damage 10 Pal")
    assert bout.effects("Pal") == []
    assert "cannot use maneuvers" in bout.effects("Hero")


def test_a_strained_overwhelm_ends_with_the_targets_turn():
    bout = with_feature("Overwhelm", resource=4)
    bout.do("use Hero Overwhelm Ada --tier 1")
    with pytest.raises(Refusal, match="cannot use"):
        bout.do('use Hero "Melee Free" Bo')
    turns(bout, "Ada")
    turns(bout, "Pal")
    assert "Melee Free Strike on Bo" in bout.do('use Hero "Melee Free" Bo')


def test_slow_gives_one_of_its_two_effects_and_never_both():
    bout = with_feature("Slow")
    bout.do("set Bo presence 4", "use Hero Slow Ada Bo --tier 1")
    assert (bout.effects("Ada"), bout.effects("Bo")) == (["slowed", "lagging"], ["speed halved", "lagging"])
    with pytest.raises(Refusal, match="no reactions"):
        bout.do("use Bo Duck")


def test_hoarfrost_asks_once_whether_the_talent_is_strained():
    bout = with_feature("Hoarfrost", resource=None)
    bout.do("use Hero Hoarfrost Ada --tier 1", "take Hoarfrost")
    assert (bout.effects("Ada"), bout.effects("Hero")) == (["restrained"], ["slowed"])


def test_each_orb_is_immunity():
    bout = with_feature("Force Orb")
    (before,) = bout.health("Hero")
    bout.do('use Hero "Force Orb"', "damage 4 Hero")
    assert bout.health("Hero") == [before - 1]


def test_smolder_gives_a_weakness_to_the_chosen_type():
    bout = with_feature("Smolder")
    bout.do("use Hero Smolder Ada --tier 1 --type acid")
    bout.do("use Hero Smolder Bo --tier 3 --type fire")
    assert (bout.effects("Ada"), bout.effects("Bo")) == (["acid weakness 5"], ["fire weakness 7"])


def test_a_fall_is_eased_and_other_damage_is_not():
    bout = with_feature("Ease their Fall")
    bout.do("damage 1 Pal")
    assert "Ease their Fall" not in bout.offers
    bout.do("fall Pal 5", 'take "Ease their"')
    assert bout.health("Pal") == [193]


def test_a_fall_eased_to_nothing_eases_no_later_blow():
    bout = with_feature("Ease their Fall")
    bout.do("fall Ada 2", "take Ease", "damage 5 Ada")
    assert "Ease their Fall" not in bout.offers


def test_minor_telekinesis_takes_a_typed_price_and_its_user_does_not_resist():
    bout = with_feature("Minor Telekinesis")
    bout.do("set Bo size 2", "set Hero stability 1")
    assert "Bo: slide 2" in bout.do("use Hero Minor Bo --cost 2")
    assert "Hero: slide 2" in bout.do("use Hero Minor Hero")


def test_an_overridden_enemy_strikes_at_once_or_not_at_all():
    bout = with_feature("Synaptic Override")
    bout.do("use Hero Synaptic Ada --tier 2")
    assert "Sword" in bout.offers
    turns(bout, "Ada")
    assert "Sword" not in bout.offers


def test_entropy_ward_can_reach_each_minion_that_struck():
    bout = with_feature("Entropy Ward")
    bout.do("add Rat --minion --count 6 --health 8", "set Rat free_strike 2")
    bout.do('use Rat "Free Strike" Hero*3', 'take "Entropy for" Rat*2')
    assert sum(it["minions"] for it in bout["Rat"]["effects"] if it["name"] == "no reactions") == 3


def veteran(*then, clarity=20, subclass=0):
    return hero_acting(f"talent-01 {subclass}", resource=clarity, then=then, source=VETERANS)


def test_a_strained_hypersonic_slows_by_itself_from_tier_two():
    bout = veteran("use Hero Hypersonic Ada Bo --tier 2", clarity=7)
    assert [bout.effects(it) for it in ("Hero", "Ada", "Bo")] == [["slowed"]] * 3
    assert veteran("use Hero Hypersonic Ada --tier 1", clarity=7).effects("Ada") == []


def test_hypersonic_frees_the_talent_before_the_roll():
    bout = veteran("hit restrained Hero --source Bo", "use Hero Hypersonic Ada --roll 7")
    assert (bout.health("Ada"), bout.effects("Hero")) == ([200 - 19], [])


def test_a_stasis_shield_pulls_an_ally_from_a_grab():
    bout = veteran("next Ada", "hit grabbed Pal", "use Ada Sword Pal --tier 1", "take Stasis")
    assert (bout.health("Pal"), bout.effects("Pal")) == ([200], [])


@pytest.mark.parametrize(("ability", "subclass", "damage"), [("Soulbound", 0, 9), ('"Gravitic Well"', 1, 7)])
def test_strain_can_make_the_talent_a_target(ability, subclass, damage):
    bout = veteran(f"use Hero {ability} Ada Bo Hero --tier 1", clarity=7, subclass=subclass)
    assert bout["Hero"]["max_health"] - bout["Hero"]["health"] == damage


@pytest.mark.parametrize(("spend", "left"), [("", []), (" --spend", ["levitating"])])
def test_a_paid_levitation_outlasts_the_round(spend, left):
    bout = veteran(f"use Hero Levitation Pal{spend}", subclass=1)
    turns(bout, "Ada", "Hero")
    assert bout.effects("Pal") == left


def test_cascading_strain_keeps_the_damage_type():
    bout = veteran("use Hero Acceleration Pal", "take Time Hero Ada --tier 2", clarity=9)
    assert "7 corruption" in bout.do("take Cascading Bo")


def test_rejuvenate_does_not_end_its_own_strain():
    bout = veteran("condition bleeding Hero --until save", "use Hero Rejuv Hero", "take Refresh", clarity=9)
    assert bout.effects("Hero") == ["weakened", "slowed"]


def test_an_exothermic_shield_can_burn_one_who_makes_a_free_strike():
    bout = veteran("use Hero Exothermic Pal", "next Ada", "use Ada Free Pal", "take exothermic")
    assert bout.health("Ada") == [195]


@pytest.mark.parametrize(("ability", "offered"), [("Sword", False), ("Zap", True)])
def test_only_a_ranged_ability_can_be_triangulated(ability, offered):
    assert ("Triangulate" in veteran(f"use Pal {ability} Ada --tier 1", subclass=1).offers) == offered

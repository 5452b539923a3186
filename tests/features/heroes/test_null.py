import pytest

from tests.features.bestiary import MORE_HEROES, VETERANS
from tests.features.steps import hero_acting, party, pregens, turns, with_feature
from tracker.model.errors import Refusal, TrackerError


def test_the_null_field_takes_one_further_effect_in_a_turn():
    bout = hero_acting("null-01 0")
    bout.do('use Hero "Gravitic Disruption"')
    with pytest.raises(Refusal):
        bout.do('use Hero "Synaptic Break"')
    turns(bout, "Ada", answer="roll 2")
    turns(bout, "Hero", answer="roll 2")
    bout.do('use Hero "Synaptic Break"')
    assert bout.effects("Hero") == ["synaptic break"]


def test_one_pulled_into_the_molecular_field_bleeds():
    bout = with_feature("Molecular Rearrangement Field")
    bout.do("use Hero Molecular", 'hit "pull 2" Bo', "take Into")
    assert bout.effects("Bo") == ["bleeding"]


@pytest.mark.parametrize("ability", ["Dance", "Faster"])
def test_an_effect_for_one_creature_is_refused_for_two(ability):
    bout = hero_acting("null-01 0")
    bout.do(f"use Hero {ability} Ada Bo --tier 1")
    with pytest.raises(Refusal, match="1 at most"):
        bout.do(f"take {ability} Ada Bo")


def test_a_creature_out_of_phase_gets_no_top_tier():
    bout = hero_acting("null-01 0")
    bout.do('use Hero "Phase Strike" Ada --tier 1')
    bout.do("next Ada", "use Ada Sword Pal --roll 18")
    assert bout.health("Pal") == [192]


def test_heat_sink_conceals_the_null():
    bout = hero_acting("null-01 1")
    bout.do('use Hero "Heat Sink"')
    assert "bane" in bout.do("next Ada", "use Ada Sword Hero --roll 12")


@pytest.mark.parametrize(("first", "stays"), [(3, "dazed"), (5, "slowed")])
def test_inertial_shield_lowers_one_potency(first, stays):
    bout = pregens("Null L1x", source=MORE_HEROES)
    hit = f'hit "9 damage; A < {first} slowed (save ends); I < 3 dazed (save ends)" Null'
    bout.do("set Null resource 5", "next Pal", "next Ada", hit, "take Inertial --spend")
    assert [it.name for it in bout.state.find("Null").effects] == [stays]


def test_a_phase_inversion_frees_its_target_and_then_pushes_it():
    bout = hero_acting("null-01 0", then=['hit "grabbed; restrained" Ada --source Pal'])
    assert "push 4" in bout.do('use Hero "Phase Inversion" Ada --tier 2')
    assert bout.effects("Ada") == []


def test_one_who_cannot_be_weakened_is_not_disrupted():
    bout = hero_acting("null-01 0", then=['hit "immune weakened" Ada'])
    bout.do("use Hero Arcane Ada --tier 3")
    assert bout.effects("Ada") == ["immune weakened"]


def test_a_blur_spent_on_an_ability_with_no_roll_leaves_no_edge():
    bout = hero_acting("null-01 0", then=["use Hero Blur", "use Hero Absorption"])
    assert "edge" not in bout.do("use Hero Faster Ada --roll 10")


@pytest.mark.parametrize(("null", "use"), [("null-01 0", "Psychic Ada"), ("null-01 1", "Heat")])
def test_a_field_that_hurts_as_the_turn_ends_spares_allies(null, use):
    bout = hero_acting(null, then=[f"use Hero {use}", "done"])
    with pytest.raises(TrackerError, match="not Pal"):
        bout.do(f"take {use.split()[0]} Pal")


def test_an_ally_pushed_into_the_molecular_field_is_shielded():
    bout = hero_acting("null-01 0", then=["use Hero Molecular", 'hit "push 2" Pal', "take Into"])
    assert bout["Pal"]["temp"] == 2


def test_the_absorption_field_hinders_a_roll_against_all_its_targets():
    bout = hero_acting("null-01 0", then=["use Hero Absorption", "next Ada"])
    bout.do("use Ada Boom Pal Bo --roll 12", "take Absorption")
    assert bout.health("Pal", "Bo") == [196, 196]


def test_a_dying_nulls_field_slides_nobody():
    bout = hero_acting("null-01 0", then=["use Hero Gravitic", "set Hero health 0", "damage 2 Ada"])
    assert "gravitic disruption" not in bout.offers


@pytest.mark.parametrize(("before", "shielded"), [(0, True), (30, False)])
def test_a_kinetic_shield_needs_its_own_temporary_stamina(before, shielded):
    bout = hero_acting("null-01 2", then=[f"set Hero temp {before}", 'use Hero "Kinetic Shield" --tier 1'])
    assert ("kinetic shield" in bout.effects("Hero")) == shielded


def test_chronal_spike_comes_up_on_a_strike_out_of_turn():
    bout = hero_acting("null-01 0", then=["next Ada"])
    assert "Chronal Spike" in bout.do('use Hero "Melee Free" Ada --tier 1')


def test_an_afterimage_hinders_a_roll_against_all_its_targets():
    bout = hero_acting("null-01 0", source=VETERANS, then=['use Hero "Phase Leap"', "next Ada"])
    bout.do("use Ada Boom Pal Bo --roll 12", "take afterimage")
    assert bout.health("Pal", "Bo") == [196, 196]


def test_paying_to_act_instantly_is_no_heroic_ability():
    bout = party("null-01 0", source=VETERANS)
    bout.do("condition surprised Hero", "start heroes")
    turns(bout, "Hero")
    bout.do("take Instant")
    assert bout["Hero"]["temp"] == 0
    bout.do('use Hero "Arcane Disruptor" Ada --tier 1')
    assert bout["Hero"]["temp"] == 10


def test_the_fulcrum_follows_an_anchor_on_the_nulls_own_damage():
    bout = hero_acting("null-01 2", source=VETERANS, then=["next Ada", "use Ada Sword Hero --tier 1"])
    bout.do('take "Synaptic Anchor"', 'take "Inertial Fulcrum" Bo')
    assert bout.health("Bo") == [195]

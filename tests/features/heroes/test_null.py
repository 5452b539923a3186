import pytest

from tests.features.bestiary import MORE_HEROES
from tests.features.steps import hero_acting, pregens, turns, with_feature
from tracker.model.errors import Refusal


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

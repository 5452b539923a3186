"""The asides in what talents and nulls do: sizes, whose temporary Stamina it is, and one surge only."""

import pytest

from tests.features.test_talents_troubadours_and_elementalists import with_feature
from tracker.model.errors import TrackerError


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


@pytest.mark.parametrize(("feature", "how"), [("Iron", "Hero"), ("Kinetic Shield", "--tier 1")])
def test_what_goes_with_temporary_stamina_ends_when_other_stamina_replaces_it(feature, how):
    bout = with_feature(feature)
    bout.do(f'use Hero "{feature}" {how}')
    assert bout.effects("Hero")
    bout.do("temp 12 Hero")
    assert bout.effects("Hero") == []


def test_the_fall_of_an_enemy_can_be_eased():
    bout = with_feature("Ease their Fall")
    bout.do("fall Ada 4", "take Ease")
    assert bout.health("Ada") == [196]


def test_one_pushed_into_the_fire_burns_once_a_round():
    bout = with_feature("Incinerate")
    bout.do("use Hero Incinerate Ada --tier 1", 'hit "push 2" Bo', "take Into", 'hit "push 2" Bo')
    assert bout.health("Bo") == [198]
    assert "Into the Fire" not in bout.offers


def test_one_pulled_into_the_molecular_field_bleeds():
    bout = with_feature("Molecular Rearrangement Field")
    bout.do("use Hero Molecular", 'hit "pull 2" Bo', "take Into")
    assert bout.effects("Bo") == ["bleeding"]


def test_nothing_of_slow_outlasts_the_slowness():
    bout = with_feature("Slow")
    bout.do("use Hero Slow Ada --tier 1", "clear slowed Ada")
    assert bout.effects("Ada") == []


def test_a_coursers_aid_gives_one_creature_a_surge():
    bout = with_feature("Courser: Chanterelle")
    bout.do("use Hero Aid Ada")
    with pytest.raises(TrackerError):
        bout.do("take Courser Pal Hero")
    assert "Pal surges 0 → 1" in bout.do("take Courser Pal")

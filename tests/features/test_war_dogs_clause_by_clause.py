"""The asides and exceptions in the war dogs' features."""

import pytest

from tests.features.test_war_dogs_undead_and_humans import begun
from tracker.model.errors import Refusal


def test_a_grab_does_not_stop_doru():
    bout = begun("Iron Champion Doru")
    speed = bout["Iron Champion Doru"]["speed"]
    bout.do("condition grabbed X")
    assert bout["Iron Champion Doru"]["speed"] == speed != 0


@pytest.mark.parametrize(("offer", "effects"), [("Drop", ["prone"]), ("Some", [])])
def test_a_squad_of_jumpers_falls_prone_only_if_all_are_in_the_air(offer, effects):
    bout = begun("War Dog Blood Jumper")
    bout.do("done", f"take {offer}")
    assert [it["name"] for it in bout["War Dog Blood Jumper"]["effects"]] == effects


def test_enflame_needs_the_third_tier_on_one_who_was_seared():
    bout = begun("War Dog Firestarter")
    bout.do("use X Twin Bo --tier 1", "use X Twin Ada Bo --roll 11 --edges Ada=2")
    assert "Twin Flamebelchers" not in bout.offers
    bout.do("use X Twin Ada Bo --tier 3")
    assert bout.offers.count("Twin Flamebelchers") == 1


def test_a_hypokrite_can_feign_death_with_nobody_beside_it():
    bout = begun("War Dog Hypokrite")
    bout.do("next Ada", "damage 2 X", "take Feign")
    assert bout.health("Ada") == [200]
    bout.do("take Feigned Ada")
    assert 188 <= bout.health("Ada")[0] <= 198


def test_one_dropped_from_the_sky_falls():
    bout = begun("Logostician Vesper")
    bout.do("next Ada", 'take "Portal to the Sky"', "take Dropped Ada --number 7")
    assert bout.health("Ada") == [186]


def test_a_syringe_for_an_ally_earns_no_malice():
    bout = begun("War Dog War Doc", "Strategos Alkestis")
    assert "Tactical Brilliance" not in bout.do("use X Syringe Y --roll 18")
    assert "Tactical Brilliance" in bout.do("use X Syringe Ada --roll 18")


@pytest.mark.parametrize(
    ("name", "first", "take"),
    [
        ("War Dog Blackcap", "use X Ashes", "take First Ada Bo"),
        ("Soulbinder Psyche", "damage 999 X", "take Immortal Y Pal"),
        ("War Dog Neuronite", 'use X "The Voice" Ada', 'take "Voice of warding" Y Pal'),
    ],
)
def test_what_is_for_one_creature_is_refused_for_two(name, first, take):
    bout = begun(name, "War Dog Crucibite")
    bout.do(first)
    with pytest.raises(Refusal, match="1 at most"):
        bout.do(take)

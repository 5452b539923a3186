"""Warbands and beasts: who is spared, what ends together, and what is offered only once."""

import pytest

from tests.features.bestiary import Bout


def opened(*names):
    """In the first one's turn, with Malice to spend."""
    bout = Bout(*names)
    bout.do("start foes", "malice 40", f'next "{names[0]}"')
    return bout


def test_orcs_step_clear_of_their_own_pit():
    bout = opened("Orc Chainlock")
    bout.do('use Orc "Mohler Cavity" Ada Orc --tier 1')
    assert bout.health("Ada", "Orc Chainlock") == [196, 20] and not bout.effects("Orc Chainlock")


def test_the_eyes_free_strike_has_its_element():
    bout = opened("Orc Eye of Grole")
    bout.do("use Orc Power Ada --tier 1 --type fire", "use Orc Free Ada --type fire")
    assert bout.health("Ada") == [190]


def test_a_captain_lengthens_a_bloodsparks_push():
    bout = opened("Orc Bloodspark")
    assert "push 6" in bout.do("set Orc captain Pal", "use Orc Explosive Ada --tier 3", "take Explosive")


def test_a_captained_tonguer_adds_to_its_roll_and_chooses_whether_to_pull():
    bout = opened("Lizardfolk Tonguer")
    assert "pull" not in bout.do("set Lizard captain Pal", "use Lizard Tonguelash Ada --roll 9")
    assert bout.health("Ada") == [196] and "pull 2" in bout.do('take "Tonguelash (pull)"')


@pytest.mark.parametrize(
    ("name", "ability", "condition"),
    [
        ("Lightbender", "Hypnotic", "dazed"),
        ("Lightbender", "Piercing", "bleeding"),
        ("Lightbender Pouncer", "Illusory", "dazed"),
        ("Basilisk", "Petrifying", "restrained"),
        ("Basilisk Tonguesnapper", "Wink", "dazed"),
        ("Wyvern Lurker", "Acidic", "weakened"),
        ("Lizardfolk Skyterror", "Poison", "weakened"),
        ("Gnoll Marauder", '"Iron Jaws (test)"', "bleeding"),
    ],
)
def test_a_rider_ends_with_its_condition(name, ability, condition):
    bout = opened(name)
    bout.do(f'use "{name}" {ability} Ada --tier 2')
    assert len(bout.effects("Ada")) > 1
    bout.do(f"clear {condition} Ada")
    assert not bout.effects("Ada")


def test_a_cacklers_ally_strikes_once():
    bout = opened("Gnoll Cackler")
    bout.do("use Gnoll Moment Pal --tier 2")
    assert bout.offers.count("Free Strike") == 1


def test_the_deathrex_is_asked_about_its_tail_once_for_a_hit():
    bout = opened("Lizardfolk Deathrex")
    bout.do("next Ada", "use Ada Sword Lizard --tier 3")
    assert bout.offers.count("Rex Reptilian Escape") == 1


def test_the_rats_screech_once_and_scatter():
    bout = opened("Radenwight Scrapper")
    bout.do("use Raden Rally", "damage 5 Raden")
    assert "rat wall" not in bout.offers
    bout.do("damage 99 Raden", 'take "rat wall" --tier 1')
    assert bout.health("Ada", "Bo") == [193, 193] and "rat wall" not in bout.offers and not bout.state.scene


def test_a_third_crack_deepens_the_weakness():
    bout = opened("Force of Earth")
    bout.do("damage 2 Force", "take Break", "set Force cracks 3", "damage 1 Force")
    assert bout.health("Force of Earth") == [121]

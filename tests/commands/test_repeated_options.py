"""No option is dropped in silence."""

import pytest

from tests.playing import Play

FIGHT = "heroes: [{name: Ada, health: 20}]\nfoes: [{name: Ogre, health: 40}]"


@pytest.mark.parametrize(
    "text",
    [
        "damage 7 Ogre --type fire --type cold",
        "add Imp --health 5 --count=2 --count 3",
        "condition dazed Ogre --until save --until eot",
    ],
)
def test_two_values_for_one_option_are_refused(text):
    Play(FIGHT).rejects(text, "is given twice")


def test_the_same_value_twice_is_that_value():
    assert "7 fire" in Play(FIGHT).do("damage 7 Ogre --type fire --type=fire")

"""What only some minions bear: damage that is due, and conditions as the squad shrinks and grows."""

import pytest

from tests.playing import Play
from tests.views.stories import screen

FIGHT = """
heroes: [{name: Ada, health: 30}]
foes: [{name: Rat, minion: true, count: 4, health: 10}]
"""


def bearers(play):
    return {effect.name: effect.minions for effect in play.state.find("Rat").effects}


@pytest.mark.parametrize(
    ("commands", "left"),
    [
        (['hit "3 damage (start)" Rat*3'], 31),
        (['hit "3 damage (start)" Rat*4'], 28),
        (['hit "3 damage (start)" Rat*4', "damage 20 Rat"], 14),
        (['hit "3 damage (start)" Rat*4', "add Rat --join Rat --count 2"], 48),
        (['hit "3 damage (start)" Rat*3', "set Rat minions 1"], 7),
        (['hit "10 fire (start)" Rat', 'hit "3 cold (start)" Rat*3'], 24),
    ],
)
def test_damage_that_is_due_reaches_each_living_bearer(commands, left):
    assert Play(FIGHT, "start", *commands, "next")["Rat"]["health"] == left


@pytest.mark.parametrize("more", ["add Rat --join Rat --count 3", "set Rat minions 5"])
def test_newcomers_bear_nothing_that_was_done_to_the_squad(more):
    play = Play(FIGHT, "start", "condition slowed Rat", "condition prone Rat*3", "set Rat minions 2", more)
    assert bearers(play) == {"slowed": 2, "prone": 2}


def test_newcomers_share_what_the_squad_did_for_itself():
    play = Play("rules: draw-steel" + FIGHT, "start", "use Rat Defend", "add Rat --join Rat")
    assert bearers(play) == {"defending": None}


@pytest.mark.parametrize("field", ["health", "max_health"])
def test_a_corrected_pool_says_how_many_minions_it_leaves(field):
    assert "Rat now has 2 minions" in Play(FIGHT, "start").do(f"set Rat {field} 12")


def test_the_players_see_how_many_bear_a_condition():
    assert "prone×2" in screen(Play(FIGHT, "start", "condition prone Rat*2").state)

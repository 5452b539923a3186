"""Where a summoner's minions fight otherwise than the Director's."""

import pytest

from tests.rules.with_rules import Fight
from tracker.model.errors import Refusal

BAND = """
rules: draw-steel
heroes:
  - {name: Ada, level: 3, health: 30, surges: 2, max_minions: 8, abilities: [{name: TRAIT, action: passive}]}
  - name: Imp
    master: Ada
    minion: true
    health: 4
    count: 4
    size: 1M
    free_strike: 1
    characteristics: {might: 2}
foes:
  - name: Ogre
    health: 90
    size: 1M
    abilities: [{name: Sweep, keywords: [strike], effect: 4 damage}]
  - {name: Rat, minion: true, health: 4, count: 4}
"""


def band(*commands, trait="Calm"):
    return Fight(BAND.replace("TRAIT", trait), "start", *commands)


def test_one_strike_on_several_counts_once():
    assert band("use Ogre Sweep Imp*2 Rat*2").health("Imp", "Rat") == [12, 8]


@pytest.mark.parametrize(
    ("commands", "left"),
    [
        (["damage 17 Imp"], 25),
        (["damage 16 Imp"], 30),
        (["damage 1 Imp", "damage 9 Imp*4"], 30),
        (["damage 17 Rat"], 30),
    ],
)
def test_damage_that_a_squad_cannot_take_hurts_its_summoner(commands, left):
    assert band(*commands).health("Ada") == [left]


def test_a_rule_may_spare_them_that():
    assert band("damage 17 Imp", trait="Aloof, rules: [{do: immune excess damage}]").health("Ada") == [30]


@pytest.mark.parametrize(("aim", "tier"), [("Ogre", 1), ("Ogre*2", 2), ("Ogre --roll 18", 3)])
def test_a_maneuver_is_worked_out_unless_dice_are_given(aim, tier):
    assert f"tier {tier}" in band().do(f"use Imp Knockback {aim}")


def test_surges_add_to_a_free_strike():
    fight = band('use Imp "Free Strike" Ogre --surges 1')
    assert (fight.health("Ogre"), fight["Ada"]["surges"]) == ([87], 1)


def test_they_deal_no_damage_while_their_summoner_is_unconscious():
    with pytest.raises(Refusal, match="unconscious"):
        band("damage 60 Ada", "knockout Ada", 'use Imp "Free Strike" Ogre')

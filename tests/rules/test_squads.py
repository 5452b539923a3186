"""Minions: the pool, areas, squad attacks and captains."""

import pytest

from tests.playing import Play

FIGHT = """
rules: %s
heroes:
  - {name: Ada, health: 30, abilities: [{name: Burst, keywords: [area], effect: 7 damage}]}
  - {name: Bo, health: 30}
foes:
  - {name: Chief, health: 9}
  - name: Rat
    minion: true
    free_strike: 2
    abilities: [{name: Bite, roll: 0, keywords: [strike], tiers: [2 poison, 4 poison, 5 poison]}]
    <<: {%s}
"""
SIX, EIGHT = "count: 6, health: 4", "count: 8, health: 5"


@pytest.fixture(params=["hybrid", "draw-steel"])
def squad(request):
    return lambda fields, *commands: Play(FIGHT % (request.param, fields), "start", *commands)


def pool(play):
    return play["Rat"]["health"], play["Rat"]["minions"]


@pytest.mark.parametrize(
    ("fields", "commands", "left"),
    [
        (SIX, ["damage 9 Rat"], (15, 4)),
        (SIX, ["damage 9 Rat", "damage 3 Rat"], (12, 3)),
        (SIX, ["damage 7 Rat*2 --area"], (16, 4)),
        (SIX, ["use Ada Burst Rat*2"], (16, 4)),
        (SIX, ["damage 7 Rat --area"], (20, 5)),
        (EIGHT, ["damage 12 Rat"], (28, 6)),
        (EIGHT, ["damage 12 Rat", "damage 3 Rat"], (25, 5)),
        (EIGHT, ["damage 6 Rat*3"], (25, 5)),
        (EIGHT, ["damage 3 Rat*3"], (31, 7)),
        (EIGHT + ", immunities: {all: 2}", ["damage 5 Rat*3"], (27, 6)),
        (EIGHT + ", weaknesses: {all: 5}", ["damage 5 Rat*3"], (20, 4)),
        (SIX, ["damage 9 Rat", "add Rat --count 2 --join Rat"], (23, 6)),
    ],
)
def test_the_pool_decides_how_many_live(squad, fields, commands, left):
    assert pool(squad(fields, *commands)) == left


def test_deaths_are_told_in_words_and_minions_are_never_winded(squad):
    play = squad(SIX)
    assert "5 minions die, 1 left" in play.do("damage 20 Rat")
    assert play["Rat"]["state"] == "ok"
    play.rejects("damage 1 Rat*2", "has 1 minion")


def test_minions_heal_only_by_force(squad):
    play = squad(SIX, "damage 9 Rat")
    play.refuses("heal 5 Rat", "cannot heal")
    play.refuses("temp 5 Rat", "temporary")
    play.do("heal 5 Rat --force")
    assert pool(play) == (20, 5)


def test_a_new_squad_is_whole(squad):
    imps = squad(SIX, "add Imp --minion --count 4 --health 4")["Imp"]
    assert (imps["health"], imps["max_health"], imps["minions"]) == (16, 16, 4)


def test_minions_on_the_heroes_side_die_at_0_too(squad):
    imps = squad(SIX, "add Imp --minion --count 4 --health 4 --side heroes", "damage 20 Imp")["Imp"]
    assert (imps["health"], imps["minions"], imps["state"]) == (0, 0, "dead")


@pytest.mark.parametrize(("attackers", "damage"), [("", 4), ("*1", 4), ("*2", 6), ("*3", 8)])
def test_each_further_attacker_adds_a_free_strike(squad, attackers, damage):
    play = squad(SIX, f"use Rat Bite Ada{attackers} Bo --tier 2")
    assert (play["Ada"]["health"], play["Bo"]["health"]) == (30 - damage, 26)


def test_the_limits_on_a_squad_attack(squad):
    squad(SIX).refuses("use Rat Bite Ada*4", "At most 3")
    squad(SIX, "damage 12 Rat").refuses("use Rat Bite Ada*3 Bo", "only 3 minions")
    assert "(8 poison)" in squad(SIX).do("use Rat Free Ada*4")


def test_a_captains_stamina_goes_when_it_falls(squad):
    play = squad(SIX + ", captain: Chief, with_captain: +2 bonus to Stamina")
    assert pool(play) == (36, 6)
    play.do("damage 7 Rat", "damage 9 Chief")
    assert (pool(play), play["Rat"]["captain"]) == ((19, 5), None)


def test_a_captains_damage_counts_once_a_target(squad):
    play = squad(
        SIX + ", captain: Chief, with_captain: +1 damage bonus to strikes", "use Rat Bite Ada*3 --tier 2"
    )
    play.do("remove Chief", "use Rat Bite Bo*3 --tier 2")
    assert (play["Ada"]["health"], play["Bo"]["health"]) == (21, 22)

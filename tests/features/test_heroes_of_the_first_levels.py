"""Published heroes of levels 1 to 3: what their surges, spends and granted strikes come to."""

import pytest

from tests.features.test_hero import party
from tests.rules.with_rules import Fight
from tracker.model.errors import Refusal


def acting(name, *followers, resource=12):
    bout = party(name, *followers)
    bout.do("start")
    turn(bout, "Hero")
    bout.do(f"set Hero resource ={resource}")
    return bout


def turn(bout, name):
    said = bout.do(f"next {name} --force")
    while bout.pending:
        said += bout.do("roll 2")
    return said


@pytest.mark.parametrize("health", [10, -1])
def test_the_uttermost_end_adds_its_dice_to_a_winded_furys_strike(health):
    bout = acting("Keth (Fury) 0")
    bout.do(f"set Hero health ={health}", 'use Hero "To the Uttermost" Ada --tier 1 --spend')
    bout.do('take "To the Uttermost" --number 4')
    assert bout.health("Ada") == [200 - 9 - 4]


@pytest.mark.parametrize(("ability", "surges"), [("Optic", 1), ("Soul", 3)])
def test_the_surges_of_strain_go_on_that_very_hit_or_are_kept_but_not_both(ability, surges):
    bout = acting("talent-01 0", resource=-1 if ability == "Optic" else 6)
    bout.do(f"use Hero {ability} Ada --tier 1")
    (before,) = bout.health("Ada")
    bout.do("take Surge")
    assert (bout.health("Ada"), bout["Hero"]["surges"]) == ([before - 2 * surges], 0)
    assert "Keep the Surge" not in bout.offers


def test_what_a_talent_gives_itself_until_its_next_turn_does_nothing_in_that_turn():
    bout = acting("talent-01 0")
    bout.do("use Hero Inertia Hero", "use Hero Applied Hero --tier 1")
    turn(bout, "Ada")
    assert "second maneuver" not in turn(bout, "Hero")
    assert not [it for it in bout.offers if "soak" in it.lower()]


def test_the_null_field_takes_one_further_effect_in_a_turn():
    bout = acting("null-01 0")
    bout.do('use Hero "Gravitic Disruption"')
    with pytest.raises(Refusal):
        bout.do('use Hero "Synaptic Break"')
    turn(bout, "Ada")
    turn(bout, "Hero")
    bout.do('use Hero "Synaptic Break"')
    assert bout.effects("Hero") == ["synaptic break"]


def test_explosive_assistance_names_one_bonus():
    bout = acting("elementalist-01 1")
    said = bout.do("use Hero Distant Ada --tier 2", "take Explosive --spend")
    assert "4 squares" in said and "2 squares" not in said


@pytest.mark.parametrize(
    ("hero", "hold", "answer"),
    [
        ("censor-01 0", "Arrest Ada --tier 1", "Turn the Strike"),
        ("tactician-01 1", "Mark Ada", "Goaded"),
    ],
)
def test_a_strike_is_turned_aside_only_once(hero, hold, answer):
    bout = acting(hero)
    bout.do(f"use Hero {hold}")
    turn(bout, "Ada")
    bout.do("use Ada Sword Pal --tier 1", f'take "{answer}" Hero')
    assert bout.health("Pal") == [200] and answer not in bout.offers


def test_the_strike_that_starts_a_rampage_is_part_of_it():
    bout = acting("beastheart-01 0", "Basilisk")
    bout.do("set Basilisk rampage 4", "use Hero Herd Ada --tier 1", "set Basilisk rampage 5")
    bout.do("use Hero Herd Bo --tier 1")
    assert "stoned" in bout.effects("Bo") and "stoned" not in bout.effects("Ada")


def test_the_surges_of_a_broken_shield_can_go_on_the_hit_that_earns_them():
    bout = acting("beastheart-01 0")
    bout.do("use Hero Shieldbreaker Ada --tier 1", 'use Hero "Melee Free Strike" Ada --tier 1')
    (before,) = bout.health("Ada")
    bout.do("take Through")
    assert (bout.health("Ada"), bout["Hero"]["surges"], bout.effects("Ada")) == ([before - 6], 0, [])


def test_a_chandelier_stunt_gives_no_ranged_strike():
    bout = acting("troubadour-01 1")
    bout.do("use Hero Classic Pal")
    assert "Melee Free Strike" in bout.offers and "Ranged Free Strike" not in bout.offers


def test_a_relentless_orc_may_strike_from_afar_instead():
    bout = acting("Khettovek (Conduit) 0")
    turn(bout, "Ada")
    bout.do("set Hero health 2", "use Ada Sword Hero --tier 1")
    assert "Ranged Free Strike" in bout.do('take "Strike from Afar" Bo --tier 1')
    assert "Relentless" not in bout.offers


def test_a_shade_can_pass_through_a_foe_in_the_turn_that_calls_it():
    bout = acting("summoner-04 1")
    bout.do('use Hero "Call Stalker"', "take Shadow Ada")
    assert bout.health("Ada") == [198]


GRANTS = """
rules: draw-steel
heroes:
  - name: Ada
    health: 20
    abilities:
      - {name: Go, rules: [{do: free strike}]}
      - {name: Stretch, rules: [{do: use Limber}]}
  - {name: Bo, health: 20, abilities: [{name: Limber, effect: 3 temporary stamina}]}
  - {name: Cy, health: 20}
foes: [{name: Ogre, health: 40}]
"""


def test_a_heros_granted_free_strike_is_melee_or_ranged():
    fight = Fight(GRANTS, "start", "next Ada", "use Ada Go Bo")
    assert fight.offers == ["Melee Free Strike", "Ranged Free Strike"]
    fight.do("take Ranged Ogre --tier 3")
    assert (fight.health("Ogre"), fight.offers) == ([34], [])


def test_an_ally_who_lacks_a_granted_ability_is_passed_by():
    fight = Fight(GRANTS, "start", "next Ada")
    assert "passes Cy by" in fight.do("use Ada Stretch Cy Bo")
    assert fight["Bo"]["temp"] == 3

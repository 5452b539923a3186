import pytest

from tests.features.bestiary import Bout
from tests.features.test_dwarves_elves_and_other_folk import acting, new_round, turn_of
from tracker.commands.correcting import carry_out
from tracker.model.commands import Add
from tracker.model.encounter import Recruit
from tracker.model.errors import Refusal


def retainer(name):
    bout = Bout(name, source="forge-steel-more/sourcebooks")
    bout.do("start", f'next "{name}" --force')
    return bout


def test_a_resisted_crossbow_fills_no_quota():
    bout = acting("Dwarf Reel Winch")
    bout.do("condition slowed Ada", 'use Dwarf "Snaring Crossbow" Ada --tier 1 --potency -9')
    assert bout.effects("Ada") == ["slowed"]
    assert "We Have a Quota!" not in bout.offers


def test_chains_are_not_wasted_on_the_free():
    with pytest.raises(Refusal, match="nothing"):
        acting("Dwarf Gunner").do("use Dwarf Ensnaring Ada")


def test_only_those_who_do_not_resist_are_awash():
    bout = acting("High Elf Orbweaver")
    bout.do("use High Awash Ada Bo --tier 2 --potency Bo=-9")
    assert bout.offers.count("Knock down") == 1


def test_a_squads_psi_cage_reaches_a_whole_squad():
    bout = acting("Time Raider Archon", "Dwarf Driver")
    bout.do("set Dwarf reason =-5", "use Time Psi-Cage")
    new_round(bout)
    assert bout.health("Dwarf Driver") == [0]


@pytest.mark.parametrize(("source", "left"), [("Shadow", ["slowed"]), ("Pal", [])])
def test_the_manifold_hardens_saves_against_shadow_elves(source, left):
    bout = acting("Shadow Elf Assassin")
    bout.do("use Shadow Home", f"condition slowed Ada --until save --source {source}")
    turn_of(bout, "Ada")
    bout.do("done", "roll 7")
    assert bout.effects("Ada") == left


@pytest.mark.parametrize("banes", [0, 1])
def test_a_glamor_makes_a_double_bane_whether_or_not_the_first_was_typed(banes):
    bout = acting("Wode Elf Chirurgeon")
    bout.do(f"use Ada Zap Wode --roll 16 --banes {banes}", "take Masking")
    assert bout.health("Wode Elf Chirurgeon") == [36]


@pytest.mark.parametrize(
    ("name", "ability"), [("Kobold Centurion", "Pilum"), ("Time Raider Armiger", "Serr")]
)
def test_a_rider_ends_with_the_weakness(name, ability):
    bout = acting(name)
    bout.do(f'use "{name}" {ability} Ada --tier 3 --spend', "clear weakened Ada")
    assert bout.effects("Ada") == []


def test_the_buffer_is_paid_for_once():
    bout = acting("Time Raider Cannonfall")
    bout.do("use Bo Boom Time Pal --tier 2", "take Buss", "take Buffered")
    assert (bout.health("Time Raider Cannonfall", "Pal"), bout.shown["malice"]) == ([36, 196], 39)


def test_a_bubble_spares_allies():
    bout = acting("Angulotl Wave")
    bout.do("use Angulotl Noxious")
    turn_of(bout, "Ada")
    bout.do("take noxious Ada Pal", "roll 5")
    assert bout.health("Ada", "Pal") == [197, 200]


def test_the_lancet_cures_an_ally_and_burns_an_enemy():
    bout = retainer("Time Raider Mind Healer")
    bout.do("condition slowed Pal --until save --source Ada", "use Time Laser Pal --tier 2", "take Laser")
    bout.do("use Time Laser Ada --tier 2")
    assert (bout.health("Pal", "Ada"), bout.effects("Pal")) == ([200, 192], [])


def test_summers_bolt_shields_the_mentor():
    bout = retainer("High Elf Weatherwise")
    bout.do("use High Summer Pal --tier 2", "take Summer --number 5")
    assert bout.health("Pal") == [200]
    bout.do("damage 6 Pal")
    assert bout.health("Pal") == [199]


def test_a_tempting_offer_is_made_once():
    bout = retainer("Devil Defector")
    bout.do("damage 200 Ada", "take Tempting", "damage 200 Bo")
    assert bout.health("Ada") == [1]
    assert "Tempting Offer" not in bout.offers


def test_a_servitor_arises_once():
    bout = retainer("Undead Servitor")
    bout.do("damage 21 Undead", "take Arise --number 10")
    assert (bout.health("Undead Servitor"), bout.effects("Undead Servitor")) == ([10], ["prone"])
    bout.do("damage 10 Undead")
    assert "Arise" not in bout.offers


@pytest.mark.parametrize(("name", "ability"), [("Vampire Rebel", "Bat"), ("Shadow Elf Shade", "Duskfall")])
def test_an_encounter_ability_is_used_once(name, ability):
    bout = retainer(name)
    bout.do(f'use "{name}" {ability}')
    with pytest.raises(Refusal, match="already used"):
        bout.do(f'use "{name}" {ability}')


def test_two_sun_lamps_heal_once():
    bout = Bout("Angulotl Daybringer", "Angulotl Daybringer", "Angulotl Needler")
    bout.do("start", *(f'use "Angulotl Daybringer {nth}" Sun' for nth in (1, 2)))
    bout.do('next "Angulotl Needler" --force', "take sun")
    assert "sun lamp" not in bout.offers


def test_the_psi_cage_can_fall_with_its_maker():
    bout = acting("Time Raider Tyrannis")
    bout.do("use Time Psi-Cage", "damage 999 Time", "take psi-cage")
    assert not bout.state.scene


def test_the_seer_answers_a_reaction_that_was_taken_from_an_offer():
    bout = Bout("Radenwight Sidekick", source="forge-steel-more/sourcebooks")
    seer = Bout("Wode Elf Green Seer").state.combatants.values()
    recruit = Recruit(sheet=next(it.sheet for it in seer if "Seer" in it.name), side="foes")
    carry_out(bout.save, Add(recruits=(recruit,)))
    bout.do("start", "use Pal Zap Ada --tier 1", "take Duck")
    assert "Foreseen Punishment" not in bout.offers
    bout.do("take Ready", "take Foreseen")
    assert bout.health("Radenwight Sidekick") == [18]

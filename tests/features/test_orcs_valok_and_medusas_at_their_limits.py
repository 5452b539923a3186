"""Orcs, valok, animals and the medusa, where a limit or an exception in the text bites."""

import pytest

from tests.features.bestiary import Bout
from tracker.model.errors import Refusal


def begun(first, *names):
    bout = Bout(*names)
    bout.do("start foes", "malice 50", f"next {first} --force")
    return bout


def test_a_scyza_strikes_back_at_one_creature():
    bout = begun("Ada", "Scyza")
    bout.do("use Ada Sword Scyza --tier 1", "take Brace")
    with pytest.raises(Refusal, match="1 at most"):
        bout.do("take Brace Ada Bo")


def test_a_warleader_sends_one_squad():
    bout = begun("Pal", "Orc Warleader", "Orc Razor", "Orc Blitzer")
    bout.do('use "Orc Warleader" Go Pal')
    with pytest.raises(Refusal, match="1 at most"):
        bout.do('take Go "Orc Razor" "Orc Blitzer"')


def test_a_call_to_victory_asks_whether_a_strike_was_made_in_melee():
    bout = begun("Pal", "Orc Glorifier", "Orc Godcaller")
    bout.do('use "Orc Glorifier" Call Ada --tier 1', 'use "Orc Godcaller" Power Ada --roll 9')
    assert bout.health("Ada") == [194]
    bout.do("take called")
    assert bout.health("Ada") == [192]


def test_a_bodyguard_who_is_already_a_target_is_hit_once():
    bout = begun("Ada", "Multivok Bodyguard")
    bout.do("use Ada Boom Multivok Pal --roll 18", 'take "Valiar Cloak"')
    assert bout.health("Multivok Bodyguard", "Pal") == [236, 200]


def test_valiar_might_comes_up_when_a_player_calls_the_damage():
    bout = begun("Ada", "Multivok Bodyguard")
    assert "Valiar Might" in bout.do("damage 12 Multivok")
    assert "Valiar Might" not in bout.do(
        "next Bo --force", "condition weakened Multivok", "damage 12 Multivok"
    )


def test_a_magnetic_pull_leaves_what_is_too_big():
    bout = begun("Multivok", "Multivok Bodyguard")
    told = bout.do("set Ada size 4", "use Multivok Magnetic Ada Bo")
    assert "Ada: pull" not in told and "Bo: pull 15" in told


def test_a_targeting_beam_ends_with_its_slowing():
    bout = begun("Multivok", "Multivok Chief")
    bout.do("use Multivok Targeting Ada --tier 1", "clear slowed Ada")
    assert not bout.effects("Ada")


@pytest.mark.parametrize(
    "commands",
    [
        ['hit "fire weakness 3 (save ends)" Pal', "use Multivok Quick Pal"],
        ['hit "5 damage; fire weakness 3 (save ends)" Pal', "take Quick --number 15"],
        ['hit "prone and can\'t stand (EoT)" Pal', "take Quick"],
        ['hit "5 damage; slowed (save ends)" Pal', "take Quick"],
    ],
)
def test_a_quick_shield_reaches_the_ally_alone_whatever_ails_it(commands):
    bout = begun("Ada", "Multivok Chief")
    told = bout.do(*commands)
    assert "Pal temporary health 0 → 15" in told and "Chief temporary" not in told
    assert "Quick Shield" not in bout.offers


def test_a_tossed_ally_is_offered_no_fall():
    bout = begun("Big", "Big Animal A")
    bout.do("use Big Toss Pal")
    assert "Free Strike" in bout.offers and "Fall" not in bout.offers
    assert "Ada: vertical slide 3" in bout.do("use Big Toss Ada")


def test_one_freed_from_the_gaze_starts_turning_to_stone_afresh():
    bout = begun("Medusa", "Medusa")
    bout.do("use Medusa Petrify Ada --tier 3", "next Ada", "done", "roll 2", "clear restrained Ada")
    bout.do("use Medusa Petrify Ada --tier 3", "next Ada --force", "done")
    assert "Turned to stone" not in bout.offers


def test_a_cunning_edge_needs_the_gaze_and_no_other_slowing():
    bout = begun("Medusa", "Medusa")
    bout.do("use Medusa Petrify Ada --tier 3", "clear restrained Ada", "condition slowed Ada")
    assert "Cunning Edge" not in bout.do("use Medusa Snake Ada --roll 5")

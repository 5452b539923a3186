import pytest

from tests.features.test_solos_talkers_and_trolls import begun, lost, turn
from tracker.model.errors import Refusal


def test_the_stench_takes_only_what_the_excess_healing_does_not_cover():
    bout = begun("Ada", "Myxovidan the Sintaker")
    bout.do("damage 4 Ada", "heal 5 Ada", "take Stench --number 2")
    assert lost(bout, "Ada") == 2


def test_an_ice_mine_bursts_once_after_its_maker_dies():
    bout = begun("Lyd", "Lydixavus the Deadeye")
    bout.do("use Lyd Parting", "damage 200 Lyd", "next Bo", "take ice Bo --tier 1")
    turn(bout, "Ada")
    assert "ice mine" not in bout.offers


@pytest.mark.parametrize(
    ("creature", "commands", "effect"),
    [
        ("Locratix the Morningstar", ["use Loc Takeoff", "take Takeoff Ada"], "prone"),
        ("Phrrygalax the Subduer", ["use Phr Heavy", "take Heavy Ada"], "prone"),
        ("Wyvern Predator", ["use Wyv Sedating Ada --tier 2"], "slowed"),
        ("Xorannox the Tyract", ["use Ada Sword Xor --tier 1", "take Cower"], "frightened"),
    ],
)
def test_brutal_effectiveness_raises_the_potency(creature, commands, effect):
    bout = begun(creature[:3], creature)
    bout.do(
        "set Ada might 2", "set Ada agility 2", "set Ada intuition 3", f"use {creature[:3]} Brutal", *commands
    )
    assert bout.effects("Ada") == [effect]


def test_banes_count_against_the_sighted_roll():
    bout = begun("Voice", "Voiceless Talker Artillerist")
    bout.do('use Voice "In Our" Ada', 'use Voice "Psionic Rifle" Ada --roll 3 --banes 2')
    assert lost(bout, "Ada") == 19


def test_the_artillerist_teleports_out_of_a_grab():
    name = "Voiceless Talker Artillerist"
    bout = begun("Ada", name)
    bout.do("condition grabbed Voice", "use Ada Sword Voice --tier 1", "take Tactical", "take Teleport")
    assert bout.effects(name) == []


@pytest.mark.parametrize(
    ("creature", "ability"),
    [
        ("Hulking Brain", "Cerebral Suplex"),
        ("Voiceless Talker Invader", "Tentacle Toss"),
        ("Mindkiller", "Mindwipe"),
    ],
)
def test_what_needs_a_grab_is_refused_without_one(creature, ability):
    bout = begun(creature[:4], creature)
    with pytest.raises(Refusal, match="Nobody grabbed"):
        bout.do(f'use {creature[:4]} "{ability}" Ada')
    assert f"{ability} on Ada" in bout.do("condition grabbed Ada", f'use {creature[:4]} "{ability}" Ada')


def test_a_stolen_memory_comes_up_on_its_victims_turn():
    bout = begun("Mind", "Mindkiller")
    bout.do("use Mind Memory Ada --tier 2")
    assert "allies for enemies" in bout.do("next Ada")


def test_one_who_is_slid_may_enter_the_slime():
    bout = begun("Xor", "Xorannox the Tyract")
    bout.do("use Xor Slime", "use Xor Toothful Ada --tier 1", "take slime")
    assert "fire weakness 5" in bout.effects("Ada")


def test_the_dazed_cannot_be_compelled_to_strike():
    bout = begun("Comp", "Compulsion Eye")
    bout.do("condition dazed Ada", "use Comp Compulsion Ada --tier 1")
    assert "Free Strike" not in bout.offers


def test_the_double_edge_ends_with_the_rage():
    bout = begun("Wyv", "Wyvern Predator")
    bout.do("use Wyv Overflowing Ada", "roll 3", "clear enraged Ada")
    assert bout.effects("Ada") == []

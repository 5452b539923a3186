import pytest

from tests.features.bestiary import VETERANS
from tests.features.steps import hero_acting, party, turns, with_feature
from tracker.model.errors import Refusal


@pytest.mark.parametrize("who", ["Hero", "Ada"])
def test_foils_have_a_double_edge_on_tests_against_each_other(who):
    bout = hero_acting("Lliarion (Troubadour) 1")
    bout.do("take Foil Ada", f"test {who} might --roll 8")
    assert f"double edge, tier 2 for {who}" in bout.do("take Foiled")


def test_thunder_mother_strikes_one_creature():
    bout = hero_acting("Lliarion (Troubadour) 2")
    bout.do("use Hero Thunder", "next Ada", "next Pal", "next Bo", "next Hero", "roll 2")
    with pytest.raises(Refusal, match="1 at most"):
        bout.do("take Thunder Ada Bo --tier 2")


def test_fire_up_the_night_lifts_the_bane_of_concealment():
    bout = hero_acting("Lliarion (Troubadour) 2")
    bout.do("use Hero Fire", 'use Hero "Melee Free" Ada --roll 10 --banes 1', 'take "Fire Up"')
    assert bout.health("Ada") == [200 - 9]


def test_a_chandelier_stunt_gives_no_ranged_strike():
    bout = hero_acting("troubadour-01 1")
    bout.do("use Hero Classic Pal")
    assert "Melee Free Strike" in bout.offers and "Ranged Free Strike" not in bout.offers


def test_star_power_lifts_only_the_next_roll():
    bout = with_feature("Star Power")
    bout.do('use Hero "Star Power"')
    assert "tier 2 on Ada" in bout.do('use Hero "Melee Free" Ada --roll 2')
    assert "tier 1 on Ada" in bout.do('use Hero "Melee Free" Ada --roll 2')


def test_witty_banter_is_for_an_ally_who_has_something_to_end():
    bout = with_feature("Witty Banter")
    bout.do("condition slowed Hero --until save", "use Hero Witty Ada --tier 1")
    assert "Witty Banter" not in bout.offers


def test_an_appeal_that_rolls_a_two_feeds_malice_where_the_player_keeps_the_count():
    bout = with_feature("Appeal to the Muses", resource=None)
    before = bout.state.malice
    bout.do('take "The Muses\' Toll"')
    assert bout.state.malice == before + 1
    assert "The Muses' Price" not in bout.offers


def test_an_instigator_can_hand_the_taunt_to_an_ally():
    bout = with_feature("Instigator")
    bout.do("use Hero Instigator Ada --tier 1", "take Shift Pal")
    assert "double bane" in bout.do("use Ada Sword Hero --roll 10")
    assert "double bane" not in bout.do("use Ada Sword Pal --roll 10")


def test_only_those_who_teleport_are_freed_by_flip_the_script():
    bout = with_feature("Flip the Script")
    bout.do("condition slowed Hero Pal", "use Hero Flip Pal", "take Flip Hero")
    assert (bout.effects("Hero"), bout.effects("Pal")) == ([], ["slowed"])


@pytest.mark.parametrize(
    "commands", [["use Hero Flip Pal", "take Flip Pal"], ["use Hero Blocking", "done", "take Teleport Pal"]]
)
def test_a_teleport_frees_an_ally(commands):
    bout = hero_acting("Lliarion (Troubadour) 0")
    bout.do('hit "grabbed; restrained (save ends)" Pal --source Ada', *commands)
    assert bout.effects("Pal") == []


def test_only_the_newest_taunt_is_handed_on():
    bout = with_feature("Instigator")
    bout.do("use Hero Instigator Ada --tier 1", "decline Shift", "use Hero Instigator Bo --tier 1")
    bout.do("take Shift Pal")
    assert [bout[it]["effects"][0]["source"] for it in ("Ada", "Bo")] == ["Hero", "Pal"]


def test_a_second_star_solo_on_one_target_is_free():
    bout = hero_acting("Lliarion (Troubadour) 0", resource=14)
    bout.do(*['use Hero "Star Solo" Ada --tier 1'] * 2)
    assert bout["Hero"]["resource"] == 7


def test_a_monologue_for_two_costs_a_drama():
    bout = hero_acting("Lliarion (Troubadour) 0")
    bout.do('use Hero "Dramatic Mono" Ada Bo')
    assert bout["Hero"]["resource"] == 11


def test_a_twist_revives_with_the_stamina_that_is_given():
    bout = hero_acting("Lliarion (Troubadour) 0")
    bout.do("damage 200 Ada", "use Hero Twist Ada", "take Twist --number 100")
    assert bout.health("Ada") == [100]


def test_a_monsters_free_strike_can_be_riposted():
    bout = hero_acting("Lliarion (Troubadour) 1")
    bout.do("next Ada", 'use Ada "Free Strike" Hero', "take Riposte --tier 2")
    assert bout.health("Ada") == [200 - 9]


def test_thunder_mother_never_strikes_twice():
    bout = hero_acting("Lliarion (Troubadour) 2", then=["use Hero Thunder"])
    turns(bout, "Ada", "Pal", "Bo", "Hero")
    bout.do("take Thunder Ada --tier 1")
    turns(bout, "Ada", "Pal", "Bo", "Hero")
    bout.rejects("take Thunder Ada --tier 1", "not Ada")


def test_a_never_ending_hero_does_not_bleed_for_dying():
    bout = hero_acting("Lliarion (Troubadour) 2", then=["use Hero Never", "damage 35 Hero"])
    turns(bout, "Ada", "Pal", "Bo", "Hero")
    bout.do("take never", 'use Hero "Melee Free" Ada --tier 1')
    assert not bout.pending
    bout.do("next Ada")
    assert "bleeding" in bout.effects("Hero")


def test_a_notice_feeds_malice_after_its_sender_has_died():
    bout = party("Lliarion (Troubadour) 0")
    bout.do("start heroes", "take Formal", "damage 99 Hero", "malice 0")
    turns(bout, "Pal", "Ada", "Bo", "Pal")
    assert bout.state.malice == 1 + 2 + 1


def test_two_star_powers_do_not_add_up():
    bout = hero_acting("Lliarion (Troubadour) 1")
    speed = bout["Hero"]["speed"]
    bout.do('use Hero "Star Power"', 'use Hero "Star Power" --spend')
    assert bout["Hero"]["speed"] == speed + 4


def test_a_reversal_reaches_the_troubadour_unnamed():
    bout = hero_acting("Lliarion (Troubadour) 0")
    bout.do('use Hero "Dramatic Rev" Pal --tier 2')
    assert "edge, tier 2" in bout.do("take Melee Ada --roll 8")


def veteran(*then):
    return hero_acting("troubadour-01 0", resource=20, then=then, source=VETERANS)


def test_an_action_hero_who_deals_nothing_spares_nobody_from_the_next_blow():
    bout = veteran('hit "damage immunity 30" Ada', 'use Hero "Action Hero" Ada --tier 1', "damage 300 Ada")
    assert bout["Ada"]["state"] == "dead"


def test_one_who_is_spared_sets_off_no_reveal():
    bout = veteran('use Hero "Dramatic Reveal"', "set Ada health =5")
    assert "take back" in bout.do('use Hero "Action Hero" Ada --tier 1')
    assert bout.health("Ada") == [1] and "dramatic reveal" not in bout.offers


def test_a_reveal_frees_the_ally_and_gives_a_melee_strike():
    bout = veteran('use Hero "Dramatic Reveal"', "hit grabbed Pal --source Bo", "damage 200 Ada")
    bout.do("take Revealed Pal", "take dramatic Hero")
    assert "Melee Free Strike" in bout.offers and "Ranged Free Strike" not in bout.offers
    bout.do("take Melee Bo --tier 1")
    assert (bout.effects("Pal"), bout.effects("Hero")) == ([], ["dramatic reveal"])


def test_an_edited_weakness_is_to_a_weapon_and_not_to_a_fall():
    bout = veteran("use Hero Saved", 'use Hero "Melee Free" Ada --tier 1', 'take "Edit in a Weak"')
    assert "weakness 5" in bout.do("use Pal Sword Ada --tier 1")
    assert "weakness" not in bout.do("fall Ada 3")

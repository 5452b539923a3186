import pytest

from tests.features.steps import acting, malice
from tracker.model.errors import Refusal


def test_a_motes_push_is_a_choice():
    bout = acting("Orc Bloodspark")
    assert "Ada: push" not in bout.do("use Orc Explosive Ada --tier 3")
    assert "Ada: push 4" in bout.do("take Explosive")


def test_a_bursts_weakness_is_of_its_damage_type():
    bout = acting("Orc Eye of Grole")
    bout.do("use Orc Power Ada --tier 1 --type cold")
    assert bout.effects("Ada") == ["cold weakness 3"]


def test_the_strangled_use_no_magic():
    bout = acting("Orc Garotter", malice=40)
    bout.do("use Orc Strangle Ada --tier 3")
    with pytest.raises(Refusal, match="strangled"):
        bout.do("use Ada Zap Orc --tier 1")


def test_a_scyza_strikes_back_at_one_creature():
    bout = acting("Scyza", who="Ada")
    bout.do("use Ada Sword Scyza --tier 1", "take Brace")
    with pytest.raises(Refusal, match="1 at most"):
        bout.do("take Brace Ada Bo")


def test_a_warleader_sends_one_squad():
    bout = acting("Orc Warleader", "Orc Razor", "Orc Blitzer", who="Pal")
    bout.do('use "Orc Warleader" Go Pal')
    with pytest.raises(Refusal, match="1 at most"):
        bout.do('take Go "Orc Razor" "Orc Blitzer"')


def test_a_call_to_victory_asks_whether_a_strike_was_made_in_melee():
    bout = acting("Orc Glorifier", "Orc Godcaller", who="Pal")
    bout.do('use "Orc Glorifier" Call Ada --tier 1', 'use "Orc Godcaller" Power Ada --roll 9')
    assert bout.health("Ada") == [194]
    bout.do("take called")
    assert bout.health("Ada") == [192]


def test_each_blitzer_that_falls_strikes():
    bout = acting("Orc Blitzer")
    bout.do("damage 8 Orc", "take Bloodfire Ada", "take Bloodfire Ada")
    assert bout.health("Ada") == [198]


def test_an_enemys_failed_test_is_no_cause_for_a_courtesy_call():
    bout = acting("Scyza", "Orc Warleader")
    bout.do("use Scyza Sandstorm Ada --tier 1")
    assert "Courtesy Call" not in bout.offers
    bout.do("use Scyza Whiptail Ada --tier 1")
    assert "Courtesy Call" in bout.offers


def test_orcs_step_clear_of_their_own_pit():
    bout = acting("Orc Chainlock")
    bout.do('use Orc "Mohler Cavity" Ada Orc --tier 1')
    assert bout.health("Ada", "Orc Chainlock") == [196, 20] and not bout.effects("Orc Chainlock")


def test_the_eyes_free_strike_has_its_element():
    bout = acting("Orc Eye of Grole")
    bout.do("use Orc Power Ada --tier 1 --type fire", "use Orc Free Ada --type fire")
    assert bout.health("Ada") == [190]


def test_a_captain_lengthens_a_bloodsparks_push():
    bout = acting("Orc Bloodspark")
    assert "push 6" in bout.do("set Orc captain Pal", "use Orc Explosive Ada --tier 3", "take Explosive")


def test_a_cadenzas_second_ally_is_paid_for():
    bout = acting("Orc Godcaller", "Orc Garotter", malice=5, then=["use X Cadenza Pal Y"])
    assert malice(bout) == 2


def test_nobody_is_strangled_without_a_grab():
    bout = acting("Orc Garotter", then=['hit "immune grabbed" Ada', "use X Strangle Ada --tier 3"])
    assert "strangled" not in bout.effects("Ada")


def test_a_bloodrunner_tramples_outside_its_turn():
    bout = acting("Orc Bloodrunner", who="Pal", then=["use X Unimpeded Ada"])
    assert bout.health("Ada") == [197]


def test_a_pit_kills_only_the_minions_in_it():
    bout = acting("Orc Chainlock", then=["add Rat --health 2 --minion --count 6 --side heroes"])
    bout.do('use X "Mohler Cavity" Rat*2 --tier 2')
    assert bout.health("Rat") == [8]


@pytest.mark.parametrize(("target", "left"), [("Ada", 193), ("Pal", 200)])
def test_a_shield_bash_tramples_nobody(target, left):
    bout = acting("Orc Bloodrunner", then=[f'use X "Shield Bash" {target} --tier 1'])
    assert bout.health(target) == [left]

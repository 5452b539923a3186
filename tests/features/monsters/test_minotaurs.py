import pytest

from tests.features.steps import acting, begun, lost, turn


def test_a_stampede_can_buy_its_familys_rush():
    bout = acting("Minotaur Stampede")
    bout.do('use Mino "Bull Rush 2"')
    assert bout.effects("Minotaur Stampede") == ["bull rush"]


def test_one_minotaurs_halving_is_not_its_squads():
    bout = acting("Minotaur Lackey")
    bout.do("use Mino Cut", "use Ada Boom Mino*3 --tier 1")
    assert lost(bout, "Minotaur Lackey") == 12


def test_a_dazed_minotaur_knocks_nobody_back():
    bout = acting("Minotaur Sunderer")
    bout.do("use Mino Cut", "next Ada")
    assert "Knock them back" in bout.offers
    bout.do("undo", "condition dazed Mino", "next Ada")
    assert "Knock them back" not in bout.offers


def test_the_horns_disembowel_only_the_grabbed():
    bout = acting("Minotaur Sunderer")
    bout.do("condition grabbed Ada", "use Mino Disem Ada --tier 1", "use Mino Disem Bo --tier 1")
    assert bout.health("Ada", "Bo") == [195, 200]
    assert not bout["Bo"]["effects"]
    bout.do("clear bleeding Ada")
    assert [it["name"] for it in bout["Ada"]["effects"]] == ["grabbed"]


@pytest.mark.parametrize(("feature", "status"), [('"Bull Rush"', "bull rush"), ("Cut", "no nonsense")])
def test_malice_lasts_for_one_who_acts_later_in_the_group(feature, status):
    bout = begun("Minotaur Lackey", "Minotaur Sunderer", then=["set X group A", "set Y group A", "next X"])
    bout.do(f"use X {feature} Y", "next Y", "next Ada")
    assert bout.effects("Minotaur Sunderer") == [status]
    turn(bout, "Minotaur Sunderer")
    assert bout.effects("Minotaur Sunderer") == []


def test_bullseye_teleports_out_of_a_grab_and_cows_only_the_frightened():
    bout = acting("Minotaur Sunderer", then=['hit "grabbed; immune frightened" Ada'])
    bout.do("use X Bullseye Ada", "take Teleported", "roll 2")
    assert bout.effects("Ada") == ["immune frightened", "lost"]


def test_a_fall_brings_no_retaliation():
    bout = acting("Minotaur Sunderer", who="Ada")
    bout.do("fall X 6")
    assert "Retaliatory Strike" not in bout.offers
    bout.do("damage 4 X")
    assert "Retaliatory Strike" in bout.offers


def test_the_maul_grabs_nobody_too_big():
    bout = acting("Minotaur Sunderer", then=["set Bo size 3"])
    bout.do("use X Spiked Ada Bo --tier 1")
    assert bout.offers.count("Spiked Maul") == 1

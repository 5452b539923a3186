"""Hobgoblins, minotaurs and worgs, where an aside of the text bites."""

from tests.features.bestiary import Bout


def acting(name, short):
    bout = Bout(name)
    bout.do("start foes", "malice 20", f"next {short}")
    return bout


def test_the_dared_burn_for_called_damage_that_leaves_out_the_trooper():
    bout = acting("Hobgoblin Hell Trooper", "Hob")
    bout.do("use Hob Fight Ada", "next Ada", "damage 5 Hob")
    assert "dared (called)" not in bout.offers
    bout.do("damage 5 Pal", 'take "dared (called)"')
    assert 194 <= bout["Ada"]["health"] <= 199


def test_black_flames_burn_a_grabber_once():
    bout = acting("Hobgoblin Bloodlord", "Hob")
    bout.do("next Ada", 'use Hob "I Am" Bo --tier 1', "use Ada Grab Hob --tier 3")
    assert [it for it in bout.offers if "flames" in it] == ["black flames"]
    bout.do("undo", "condition grabbed Hob --source Ada", 'take "black flames (grab)"')
    assert bout["Ada"]["health"] == 195


def test_a_dazed_minotaur_knocks_nobody_back():
    bout = acting("Minotaur Sunderer", "Mino")
    bout.do("use Mino Cut", "next Ada")
    assert "Knock them back" in bout.offers
    bout.do("undo", "condition dazed Mino", "next Ada")
    assert "Knock them back" not in bout.offers


def test_the_horns_disembowel_only_the_grabbed():
    bout = acting("Minotaur Sunderer", "Mino")
    bout.do("condition grabbed Ada", "use Mino Disem Ada --tier 1", "use Mino Disem Bo --tier 1")
    assert bout.health("Ada", "Bo") == [195, 200]
    assert not bout["Bo"]["effects"]
    bout.do("clear bleeding Ada")
    assert [it["name"] for it in bout["Ada"]["effects"]] == ["grabbed"]


def test_a_worgs_charge_gives_its_rider_one_edge():
    bout = Bout("Worg", "Minotaur Lackey")
    bout.do("start foes", "next Worg", "use Worg Bite Ada --tier 1", "take Mounted Mino")
    assert ", edge, tier 1" in bout.do("use Mino Horn Ada --roll 5")
    assert "Mounted Charger" not in bout.offers

from tests.features.steps import acting, lost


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

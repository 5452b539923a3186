from tests.features.steps import acting, begun


def test_cutting_away_stone_leaves_another_restraint():
    bout = begun(
        "Basilisk", then=["use Bas Petrifying Ada --tier 1", "condition restrained Ada --source Pal"]
    )
    bout.do("use Bas Cut Ada")
    assert (bout.health("Ada"), bout.effects("Ada")) == ([192], ["restrained"])


def test_a_wink_takes_edges_away():
    bout = begun("Basilisk Tonguesnapper", then=["use Bas Wink Bo --tier 1"])
    bout.do("use Bo Zap Bas --roll 10 --edges 1")
    assert bout.health("Basilisk Tonguesnapper") == [36]


def test_two_basilisks_petrify_no_sooner_than_one():
    bout = acting("Basilisk", "Basilisk")
    bout.do(*(f'use "Basilisk {nth}" Petrifying Ada --tier 1' for nth in (1, 2)), "next Ada", "done")
    assert "Petrified" not in bout.offers


def test_the_stone_can_be_cut_away_once_the_basilisk_is_dead():
    bout = acting("Basilisk")
    bout.do("use Basilisk Petrifying Ada --tier 1", "damage 99 Basilisk", "next Bo", "take Cut")
    assert (bout.health("Ada"), bout.effects("Ada")) == ([192], [])


def test_one_who_cannot_be_restrained_does_not_turn_to_stone():
    bout = acting("Basilisk", then=['hit "immune restrained" Ada', "use X Petrifying Ada --tier 1"])
    assert bout.effects("Ada") == ["immune restrained"]


def test_one_who_cannot_be_dazed_is_not_winked_at():
    bout = acting("Basilisk Tonguesnapper", then=['hit "immune dazed" Ada', "use X Wink Ada --tier 1"])
    assert bout.effects("Ada") == ["immune dazed"]


def test_burrowing_on_is_an_offer_apart_from_its_immunity():
    bout = acting("Basilisk", then=["take Stone", "next Ada", "use Ada Zap X --tier 1", "next X --force"])
    bout.do("take Keep")
    assert (bout.health("Basilisk"), bout.effects("Basilisk"), bout.state.malice) == ([76], ["burrowing"], 46)

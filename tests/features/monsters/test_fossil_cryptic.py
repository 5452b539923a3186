from tests.features.steps import acting, begun, lost


def test_the_cryptics_aura_hurts_one_who_is_slid_into_it():
    bout = begun("Fossil Cryptic", then=["next Fossil", "use Fossil Stoneshift Ada", "take Churning"])
    assert bout.health("Ada") == [195]


def test_the_cryptics_second_roll_is_offered():
    bout = acting("Fossil Cryptic", who="Ada")
    bout.do('use Fossil "No Escape" Ada --tier 1', 'take "No Escape" Bo --tier 2')
    assert lost(bout, "Bo") == 3

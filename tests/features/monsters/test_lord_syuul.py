from tests.features.steps import acting, lost
from tests.library.test_real_files import UNIFIED


def test_a_spend_that_also_buys_reach_is_paid_though_the_potency_is_resisted():
    bout = acting("Lord Syuul", malice=30)
    bout.do("set Ada agility 3", "use Lord Tentacle Ada --tier 2 --spend")
    assert (bout.effects("Ada"), bout.state.malice) == ([], 28)


def test_mind_blown_is_only_for_the_grabbed():
    bout = acting("Lord Syuul")
    bout.do("use Lord Tentacle Ada --tier 1", 'use Lord "Mind Blown" Bo --tier 1 --force')
    bout.do("set Ada health 10", 'use Lord "Mind Blown" Ada --tier 1 --force')
    assert bout.health("Ada", "Bo") == [-2, 200]
    assert "Ada is dead" in bout.do("take Mind")


def test_a_dampening_field_helps_tests_until_it_fades():
    bout = acting("Lord Syuul")
    bout.do("use Lord Dampening Ada --tier 1", "next Ada", "test Ada might --roll 12")
    assert "tier 2" in bout.do('take "dampening field (tests)"')
    assert "dampening field ends" in bout.do("take fading")


def test_the_unified_overpower_rewards_lord_syuuls_own_good_roll():
    bout = acting("Lord Syuul", source=UNIFIED)
    bout.do("use Lord Overpower --roll 18", "use Ada Sword Lord --tier 2")
    assert lost(bout, "Lord Syuul") == 3


def test_each_overpower_test_replaces_the_last():
    bout = acting("Lord Syuul")
    bout.do("use Lord Overpower --roll 15", "damage 10 Lord")
    bout.do('use Lord "Overpower (test)" Ada --resist 20', "damage 10 Lord")
    assert lost(bout, "Lord Syuul") == 5 + 15

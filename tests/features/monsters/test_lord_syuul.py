from tests.features.steps import acting, lost, scene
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
    assert "fading field ends" in bout.do("take fading")


def test_the_unified_overpower_rewards_lord_syuuls_own_good_roll():
    bout = acting("Lord Syuul", source=UNIFIED)
    bout.do("use Lord Overpower --roll 18", "use Ada Sword Lord --tier 2")
    assert lost(bout, "Lord Syuul") == 3


def test_each_overpower_test_replaces_the_last():
    bout = acting("Lord Syuul")
    bout.do("use Lord Overpower --roll 15", "damage 10 Lord")
    bout.do('use Lord "Overpower (test)" Ada --resist 20', "damage 10 Lord")
    assert lost(bout, "Lord Syuul") == 5 + 15


def test_a_brief_field_does_not_cut_a_lasting_one_short():
    bout = acting("Lord Syuul")
    bout.do("use Lord Dampening Ada --tier 3", "use Lord Dampening Ada --tier 1", "next Ada", "take fading")
    assert scene(bout) == ["lasting field"]
    assert "double bane" in bout.do("use Ada Zap Lord --roll 15", "take dampening")


def test_plundered_minds_are_those_in_reach_and_strike_at_once():
    bout = acting("Lord Syuul", "Gnoll Wildling")
    bout.do('use Lord "Do It" Ada Gnoll*1 --tier 1', "next Ada")
    assert (bout.health("Gnoll Wildling"), bout.effects("Ada")) == ([15], [])


def test_a_phantom_slips_a_grab_and_its_double_stings():
    bout = acting("Lord Syuul", who="Ada")
    bout.do(
        "condition grabbed Lord",
        "done",
        "take Phantom",
        "take Phantom",
        "next Bo --force",
        'take "The double"',
    )
    assert (bout.effects("Lord Syuul"), lost(bout, "Bo")) == (["invisible"], 10)


def test_tentacles_pull_for_a_typed_price():
    assert "pull 10" in acting("Lord Syuul").do("use Lord Tentacle Ada --tier 1 --cost 2")

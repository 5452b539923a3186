from tests.features.steps import acting, facing, lost, scene, turn, turns


def test_only_the_minions_that_shed_a_tail_get_free():
    bout = acting("Lizardfolk Grunt", who="Ada")
    bout.do("hit slowed Liz*3", "take Rept Liz*2")
    assert [(it["name"], it["minions"]) for it in bout["Lizardfolk Grunt"]["effects"]] == [("slowed", 1)]


def test_each_net_springs_once():
    bout = acting("Lizardfolk Bloodeye")
    bout.do('use Liz "Net Trap"', 'use Liz "Net Trap" --force')
    for hero in ("Ada", "Bo"):
        turn(bout, hero)
        bout.do('take "Net Trap (known)"')
    turn(bout, "Ada")
    assert "Net Trap (known)" not in bout.offers


def test_the_rex_may_shed_any_effect_that_comes_with_a_hit():
    bout = acting("Lizardfolk Deathrex", who="Ada")
    bout.do('hit "3 damage; fire weakness 3 (save ends)" Liz', "take Rex")
    assert bout.effects("Lizardfolk Deathrex") == ["tailless"]


def test_one_tail_ends_one_condition():
    bout = acting("Lizardfolk Bloodeye")
    bout.do('hit "prone; slowed (save ends)" Lizardfolk', "take Reptilian")
    assert "Reptilian Escape" not in bout.offers


def test_each_minion_has_a_tail_of_its_own():
    bout = acting("Lizardfolk Grunt")
    bout.do("hit prone Lizardfolk", "take Reptilian", "hit prone Lizardfolk", "take Reptilian")
    assert bout.effects("Lizardfolk Grunt") == []


def test_a_death_roll_leaves_anothers_grab():
    bout = acting("Lizardfolk Deathrex")
    bout.do("condition grabbed Ada --source Pal", "use Lizardfolk Death Ada --tier 1")
    assert "grabbed" in bout.effects("Ada")


def test_the_deathrex_shares_in_its_own_thrashing():
    bout = acting("Lizardfolk Deathrex")
    bout.do("use Lizardfolk Thresher Pal")
    assert bout.effects("Lizardfolk Deathrex") == bout.effects("Pal") == ["thrashing"]


def test_a_water_pit_leaves_what_no_save_ends():
    bout = acting("Lizardfolk Bloodeye")
    bout.do('hit "dazed (next turn)" Lizardfolk --source Ada', 'use Lizardfolk "Water Pit" --force')
    bout.do('take "Water Pit (dip)"')
    assert bout.effects("Lizardfolk Bloodeye") == ["dazed"]


def test_a_dead_setters_net_springs_once():
    bout = facing("Lizardfolk Grunt", malice=20)
    bout.do('use Liz "Net Trap" --force', "damage 999 Liz", "next Pal", "next Bo")
    bout.do('take "Net Trap (known)" --tier 3', "next Ada")
    assert not [it for it in bout.offers if it.startswith("Net Trap")]


def test_a_death_roll_needs_a_grabbed_target():
    bout = acting("Lizardfolk Deathrex")
    assert "Not in a grab" in bout.do('use Lizard "Death Roll" Bo --tier 1')
    told = bout.do("condition grabbed Ada", 'use Lizard "Death Roll" Ada --tier 1 --force')
    assert "Not in a grab" not in told
    assert (lost(bout, "Ada"), lost(bout, "Bo"), bout.effects("Ada")) == (8, 0, ["dazed"])


def test_a_captained_tonguer_adds_to_its_roll_and_chooses_whether_to_pull():
    bout = acting("Lizardfolk Tonguer")
    assert "pull" not in bout.do("set Lizard captain Pal", "use Lizard Tonguelash Ada --roll 9")
    assert bout.health("Ada") == [196] and "pull 2" in bout.do('take "Tonguelash (pull)"')


def test_the_deathrex_is_asked_about_its_tail_once_for_a_hit():
    bout = acting("Lizardfolk Deathrex")
    bout.do("next Ada", "use Ada Sword Lizard --tier 3")
    assert bout.offers.count("Rex Reptilian Escape") == 1


def test_only_the_worst_bloodshot_stays():
    bout = acting("Lizardfolk Bloodeye")
    bout.do(*(f"use X Bloodshot Ada --tier {tier}" for tier in (1, 3, 2)))
    assert bout.effects("Ada") == ["bloodshot 2"]


def test_a_snack_between_rounds_still_feeds():
    bout = acting("Lizardfolk Deathrex")
    turns(bout, "Ada", "Pal", "Bo")
    bout.do("done", "take Snack", "next Pal", "take Free Ada")
    assert (bout.state.round, bout["Lizardfolk Deathrex"]["temp"]) == (2, 4)


def test_one_who_cannot_be_weakened_does_not_reek():
    bout = acting("Lizardfolk Skyterror", then=['hit "immune weakened" Bo', "use X Poison Bo --tier 1"])
    assert bout.effects("Bo") == ["immune weakened"]


def test_a_drained_pit_is_gone():
    bout = acting("Lizardfolk Bloodeye")
    bout.do('use X "Water Pit"', 'use X "Water Pit (test)" Bo --tier 3', 'take "The last pit"')
    assert scene(bout) == []

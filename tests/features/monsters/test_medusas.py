from tests.features.steps import acting, lost


def test_one_freed_from_the_gaze_starts_turning_to_stone_afresh():
    bout = acting("Medusa")
    bout.do("use Medusa Petrify Ada --tier 3", "next Ada", "done", "roll 2", "clear restrained Ada")
    bout.do("use Medusa Petrify Ada --tier 3", "next Ada --force", "done")
    assert "Turned to stone" not in bout.offers


def test_a_cunning_edge_needs_the_gaze_and_no_other_slowing():
    bout = acting("Medusa")
    bout.do("use Medusa Petrify Ada --tier 3", "clear restrained Ada", "condition slowed Ada")
    assert "Cunning Edge" not in bout.do("use Medusa Snake Ada --roll 5")


def test_the_statues_spare_the_banes_of_one_no_longer_slowed():
    bout = acting("Medusa")
    bout.do("set Bo might 5", "use Medusa Petrify Bo --tier 3", "clear slowed Bo")
    bout.do("use Medusa Shatter Bo", "roll 14")
    assert lost(bout, "Bo") == 6


def test_being_slowed_between_two_petrifications_starts_the_count_again():
    bout = acting("Medusa", who="Ada")
    bout.do("use Med Petrify Ada --tier 1", "done", "roll 10", "set Ada might 4")
    bout.do("use Med Petrify Ada --tier 3", "set Ada might 0", "use Med Petrify Ada --tier 3")
    assert bout.effects("Ada") == ["slowed", "stiffening", "restrained", "petrifying"]
    bout.do("next Ada --force", "done")
    assert "Turned to stone" not in bout.offers


def test_mass_petrify_keeps_to_those_named():
    bout = acting("Medusa", who="Ada")
    bout.do("use Med Mass Bo", "take Mass --tier 1")
    assert ["restrained" in bout.effects(name) for name in ("Ada", "Bo")] == [False, True]


def test_the_immune_neither_petrify_nor_stiffen():
    bout = acting("Medusa", then=['hit "immune restrained" Ada', 'hit "immune slowed" Bo', "set Bo might 5"])
    bout.do("use X Petrify Ada Bo --tier 3")
    assert bout.effects("Ada") + bout.effects("Bo") == ["immune restrained", "immune slowed"]


def test_statues_kill_only_the_minions_that_they_catch():
    bout = acting("Medusa", then=['add "Goblin Runner" --side heroes --count 8'])
    bout.do('use X Shatter "Goblin Runner"*2 --tier 1')
    assert lost(bout, "Goblin Runner") == 8


def test_mass_petrify_keeps_its_potency_into_the_next_round():
    bout = acting("Medusa", then=["set Ada might 2", "next Bo", "next Pal --force", "next Ada", "done"])
    bout.do("use X Mass Ada", "next Pal --force", "take Mass --tier 1", 'take "mass p"')
    assert "restrained" in bout.effects("Ada")


def test_a_slam_draws_no_spit():
    assert "Venomous Spit" not in acting("Medusa", who="Ada", then=["slam X 3"]).offers


def test_a_statue_stays_one_through_a_respite():
    bout = acting("Medusa", then=["use X Petrify Ada --tier 1"])
    bout.do(*["next Ada --force", "done", "roll 2"] * 2, "take Turned", "end", "respite")
    assert bout.effects("Ada") == ["petrified"]

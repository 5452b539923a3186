from tests.features.steps import acting, begun, facing


def test_the_double_edge_ends_with_the_rage():
    bout = acting("Wyvern Predator")
    bout.do("use Wyv Overflowing Ada", "roll 3", "clear enraged Ada")
    assert bout.effects("Ada") == []


def test_the_stingers_acid_is_one_targets_and_part_of_the_hit():
    bout = begun("Wyvern Lurker", then=["use Wyv Agonizing Ada Bo --tier 1 --spend"])
    assert "counted in the hit" in bout.do("take Agonizing Bo")
    assert (bout.health("Ada", "Bo"), "Agonizing Stinger" in bout.offers) == ([191, 185], False)


def test_fury_boils_in_a_wyvern_that_comes_later():
    bout = begun("Wyvern Lurker", "Wyvern Predator", then=['set "Wyvern P" waiting yes'])
    bout.do('use "Wyvern L" Boiling', 'arrive "Wyvern P"')
    assert "double edge" in bout.do('use "Wyvern Predator" Sedating Ada --roll 5')


def test_a_wyvern_rages_only_while_another_lives():
    bout = facing("Wyvern Lurker", "Wyvern Predator", malice=20)
    bout.do('use "Wyvern Lurker" Agon Ada --tier 1')
    assert "Ruthless Rage" in bout.offers
    bout.do("undo", 'damage 999 "Wyvern Predator"', 'use "Wyvern Lurker" Agon Ada --tier 1')
    assert "Ruthless Rage" not in bout.offers


def test_a_wyverns_rage_is_a_taunt_like_any_other():
    bout = acting("Wyvern Predator", "Devil Legate")
    bout.do("use Devil Law Ada", "use Wyvern Overflowing Ada --tier 1")
    assert bout.effects("Ada") == ["enraged", "reckless"]
    assert "double edge" in bout.do("use Pal Sword Ada --roll 5")
    bout.do("use Devil Law Ada")
    assert bout.effects("Ada") == ["taunted"]


def test_who_cannot_be_taunted_is_not_enraged():
    bout = acting("Wyvern Predator", then=['hit "immune taunted" Ada', "use Wyv Overflowing Ada Bo --tier 1"])
    assert (bout.effects("Ada"), bout.effects("Bo")) == (["immune taunted"], ["enraged", "reckless"])


def test_a_second_overflowing_leaves_one_rage_with_one_save():
    bout = acting("Wyvern Predator", then=["use Wyv Overflowing Ada --tier 1"])
    bout.do("use Wyv Overflowing Ada --tier 2 --force", "next Ada", "done")
    assert (bout.effects("Ada"), bout.pending) == (["enraged", "reckless"], [("save", "Ada")])


def test_anger_simmers_in_the_wyvern_that_is_named():
    bout = acting("Wyvern Lurker", "Wyvern Predator", then=['take Simmering "Wyvern P"'])
    assert "Predator: Free Strike on Bo" in bout.do("take simmering Ada Bo")
    assert bout.health("Ada", "Bo") == [194, 194]


def test_the_stingers_acid_is_for_one_of_two_minions():
    bout = acting("Wyvern Lurker", then=["add Oaf --side heroes --minion --health 20 --count 4"])
    bout.do("use Wyv Agonizing Oaf*2 --tier 1 --spend", "take Agonizing Oaf")
    assert bout.health("Oaf") == [80 - 2 * 9 - 6]


def test_the_immune_are_neither_corroded_nor_held_fast():
    bout = acting("Wyvern Lurker", "Wyvern Predator", then=['hit "immune weakened; immune grabbed" Ada'])
    bout.do('use "Wyvern L" Acidic Ada --tier 3', 'use "Wyvern P" Grasping Ada --tier 3')
    assert bout.effects("Ada") == ["immune weakened", "immune grabbed"]

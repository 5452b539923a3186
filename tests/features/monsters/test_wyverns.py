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

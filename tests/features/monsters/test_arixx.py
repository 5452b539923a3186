import pytest

from tests.features.steps import acting, lost


@pytest.mark.parametrize(("banes", "damage"), [(0, 12), (1, 8)])
def test_the_underbelly_lifts_only_the_bane_of_prone(banes, damage):
    bout = acting("Arixx", who="Ada")
    bout.do("condition prone Ada", f"use Ada Sword Arixx --roll 12 --banes {banes}")
    assert lost(bout, "Arixx") == damage


def test_the_dirt_devils_double_edge_is_for_all_targets():
    bout = acting("Arixx")
    bout.do("use Arixx Dirt Ada Bo --roll 5", "take Dirt")
    assert (lost(bout, "Ada"), lost(bout, "Bo")) == (6, 6)


@pytest.mark.parametrize(("ability", "pool"), [("Spitfire", "burning"), ('"Acid Spew"', '"acid puddle"')])
def test_acid_is_offered_for_one_who_is_pushed(ability, pool):
    bout = acting("Arixx")
    bout.do(f"use Arixx {ability} Ada --tier 1 --force", 'hit "push 2" Bo', f"take {pool}")
    assert lost(bout, "Bo") == 2


def test_the_prone_have_a_full_double_edge_on_the_arixx():
    bout = acting("Arixx", who="Ada")
    bout.do("condition prone Ada", "use Ada Sword Arixx --roll 8")
    assert lost(bout, "Arixx") == 8


def test_the_geyser_kills_only_the_minions_in_it():
    bout = acting("Arixx", "Goblin Runner")
    bout.do('use X Geyser "Goblin Runner"*2 --tier 1 --extra 3')
    assert lost(bout, "Goblin Runner") == 8


def test_the_bite_burns_only_while_it_holds():
    bout = acting("Arixx", then=["use X Bite Ada --tier 1", "next Ada", "use Ada Escape --tier 3"])
    assert (lost(bout, "Ada"), bout["Ada"]["effects"]) == (12, [])

import pytest

from tests.features.bestiary import Bout
from tests.features.test_solos_talkers_and_trolls import BOOKS, begun, lost, turn
from tracker.model.errors import Refusal


@pytest.mark.parametrize(("banes", "damage"), [(0, 12), (1, 8)])
def test_the_underbelly_lifts_only_the_bane_of_prone(banes, damage):
    bout = begun("Ada", "Arixx")
    bout.do("condition prone Ada", f"use Ada Sword Arixx --roll 12 --banes {banes}")
    assert lost(bout, "Arixx") == damage


def test_the_dirt_devils_double_edge_is_for_all_targets():
    bout = begun("Arixx", "Arixx")
    bout.do("use Arixx Dirt Ada Bo --roll 5", "take Dirt")
    assert (lost(bout, "Ada"), lost(bout, "Bo")) == (6, 6)


def test_a_challenge_heeds_no_bane():
    bout = begun("Ada", "Bredbeddle")
    bout.do("condition weakened Ada", "use Bred Challenge Ada", "roll 13")
    assert "beheaded" not in bout.effects("Ada")


def test_the_waterlogged_have_no_stability():
    bout = begun("Ess", "Essence of Tides")
    bout.do("set Ada stability 2", 'use Ess "Water Wing" Ada --tier 1')
    assert "push 5" in bout.do('hit "push 3" Ada')


def test_armor_broken_twice_doubles_the_weakness():
    bout = begun("Ada", "Force of Earth")
    bout.do("damage 2 Force", "take Break", "set Force cracks 2", "damage 10 Force")
    assert lost(bout, "Force of Earth") == 1 + 16


@pytest.mark.parametrize(
    ("name", "ability", "offer"),
    [
        ("Lizardfolk Deathrex", "Ripper Ada Bo --tier 1 --spend", "Ripper Ada Bo"),
        ("Radenwight Piper", "Piercing Ada --tier 1", "Piercing Pal Radenwight"),
    ],
)
def test_what_is_for_one_is_refused_for_two(name, ability, offer):
    bout = begun(f'"{name}"', name)
    bout.do(f'damage 5 Pal "{name}"', f'use "{name}" {ability}')
    with pytest.raises(Refusal, match="1 at most"):
        bout.do(f"take {offer}")


@pytest.mark.parametrize(("name", "ability"), [("Fossil Cryptic", "Final"), ("Troll Butcher", "Foul")])
def test_an_ally_named_in_the_area_is_spared(name, ability):
    bout = begun(f'"{name}"', name)
    bout.do("set Pal might =-5", "set Pal agility =-5", f'use "{name}" {ability} Pal')
    assert (lost(bout, "Pal"), bout.effects("Pal")) == (0, [])


def test_being_spat_out_leaves_other_restraints():
    bout = begun("King", "Kingfissure Worm")
    bout.do("condition restrained Ada --source Pal", "use King Maw Ada --tier 3", "use King Maw Bo --tier 3")
    bout.do("damage 25 King --source Ada")
    assert (bout.effects("Ada"), bout.effects("Bo")) == (["restrained", "prone"], ["prone"])


def test_a_pounce_follows_up_only_on_those_that_it_fells():
    bout = begun("Light", "Lightbender Pouncer")
    bout.do("condition prone Bo", "use Light Pounce Ada Bo --tier 2")
    assert bout.offers.count("Pounce") == 1


def test_only_the_minions_that_shed_a_tail_get_free():
    bout = begun("Ada", "Lizardfolk Grunt")
    bout.do("hit slowed Liz*3", "take Rept Liz*2")
    assert [(it["name"], it["minions"]) for it in bout["Lizardfolk Grunt"]["effects"]] == [("slowed", 1)]


def test_each_net_springs_once():
    bout = begun("Liz", "Lizardfolk Bloodeye")
    bout.do('use Liz "Net Trap"', 'use Liz "Net Trap" --force')
    for hero in ("Ada", "Bo"):
        turn(bout, hero)
        bout.do('take "Net Trap (known)"')
    turn(bout, "Ada")
    assert "Net Trap (known)" not in bout.offers


def test_a_stampede_can_buy_its_familys_rush():
    bout = begun("Mino", "Minotaur Stampede")
    bout.do('use Mino "Bull Rush 2"')
    assert bout.effects("Minotaur Stampede") == ["bull rush"]


def test_one_minotaurs_halving_is_not_its_squads():
    bout = begun("Mino", "Minotaur Lackey")
    bout.do("use Mino Cut", "use Ada Boom Mino*3 --tier 1")
    assert lost(bout, "Minotaur Lackey") == 12


def test_the_overture_lets_each_choose():
    bout = begun("Ada", "Radenwight Maestro", "Radenwight Piper")
    bout.do('use "Radenwight M" Overture Pal "Radenwight P"', "take Overture Pal")
    assert (bout.effects("Pal"), bout.effects("Radenwight Piper")) == (["defending"], [])


def test_the_cacophony_cues_only_those_in_range():
    bout = begun("Ada", "Radenwight Maestro", "Radenwight Piper", "Radenwight Bruxer")
    bout.do('use "Radenwight M" Caco Ada --tier 1', 'take Caco "Radenwight P"')
    assert (bout.effects("Radenwight Piper"), bout.effects("Radenwight Bruxer")) == (["cued"], [])


def test_vivace_gives_nothing_unasked():
    bout = begun("Raden", "Radenwight Piper")
    bout.do("use Raden Vivace Pal")
    assert bout.effects("Pal") == []


def test_a_minion_cannot_cut_trousers():
    with pytest.raises(Refusal, match="cannot use"):
        begun("Raden", "Radenwight Scrapper").do("use Raden Trouser Ada --tier 1")


def test_composting_asks_whom_when_nobody_is_named():
    bout = begun("Ada", "Shambling Mound")
    bout.do("use Sham Composting", "take Composting Bo")
    assert (bout.effects("Ada"), bout.effects("Bo")) == ([], ["engulfed", "restrained"])


def test_gourmet_flesh_changes_one_bite():
    bout = begun("Troll", "Troll Butcher")
    bout.do('use Troll "Gourmet Flesh"', 'use Troll "Gourmet Bite" Ada --tier 1 --type corruption')
    bout.do("use Troll Savoring Bo --tier 1")
    assert (lost(bout, "Ada"), bout.effects("Ada"), bout.effects("Bo")) == (9, ["dazed"], ["bleeding"])


def test_one_who_resists_the_roar_keeps_their_feet():
    bout = Bout("Troll Mercenary", source=BOOKS)
    bout.do("start", "set Ada presence 5", 'use Troll "Troll Roar" Ada Bo --tier 3')
    assert (bout.effects("Ada"), bout.effects("Bo")) == ([], ["frightened", "prone"])


def test_the_roots_let_go_of_both_at_once():
    bout = begun("Field", "Field of Growth")
    bout.do("use Field Hamp Ada --tier 2", "use Field Hamp Ada --tier 2", "clear restrained Ada")
    assert bout.effects("Ada") == ["prone"]


def test_a_fresh_grab_is_no_lockjaw():
    bout = begun("Raden", "Radenwight Bruxer")
    bout.do("use Raden Lockjaw Ada --tier 3", "clear grabbed Ada", "use Raden Grab Ada --tier 3")
    turn(bout, "Raden")
    assert lost(bout, "Ada") == 12


def test_the_rex_may_shed_any_effect_that_comes_with_a_hit():
    bout = begun("Ada", "Lizardfolk Deathrex")
    bout.do('hit "3 damage; fire weakness 3 (save ends)" Liz', "take Rex")
    assert bout.effects("Lizardfolk Deathrex") == ["tailless"]


@pytest.mark.parametrize("held", ["slowed", "restrained", "slowed; restrained"])
def test_the_worm_crawls_on(held):
    bout = begun("Ada", "Kingfissure Worm")
    speed = bout["Kingfissure Worm"]["speed"]
    bout.do(f'hit "{held}" King')
    assert bout["Kingfissure Worm"]["speed"] == speed - 2

import pytest

from tests.features.bestiary import BOOKS, Bout
from tests.features.steps import acting, begun, turn
from tests.library.test_real_files import UNIFIED
from tracker.model.errors import Refusal, TrackerError


def test_a_reel_winchs_line_restrains_only_the_already_slowed():
    bout = begun(
        "Dwarf Reel Winch", then=["next Dwarf", "condition slowed Ada", 'use Dwarf "Snaring Line" Ada Bo']
    )
    told = bout.do("roll 14")
    assert "Ada: restrained (save ends)" in told
    assert "Ada: slowed ends" in told
    assert "restrained" not in bout.do("roll 14")


@pytest.mark.parametrize(
    "order", [("condition slowed Ada", "next Ada"), ("next Ada", "condition slowed Ada")]
)
def test_the_harness_catches_one_who_walks_up_before_she_strikes(order):
    bout = begun("Servitor War Walker", then=["next Pal", *order, "take Mobile"])
    assert "double bane" in bout.do("use Ada Sword Servitor --roll 12")
    assert "harnessed ends" in bout.do("clear restrained Ada")


def test_each_target_of_a_squad_earns_an_allys_strike():
    for name, ability in (("Dwarf Axethrower", "Whistling Axes"), ("Time Raider Archon", "Brutal Flail")):
        bout = acting(name)
        bout.do(f'use "{name}" "{ability}" Ada Bo --tier 3')
        assert bout.offers.count(ability) == 2


def test_minions_lay_no_line_and_read_no_tome():
    for name, ability in (("Dwarf Driver", "Snaring Line"), ("Soot Crow", "Gift")):
        with pytest.raises(Refusal, match="it is a minion"):
            acting(name, malice=40).do(f'use "{name}" "{ability}" Ada')


def test_a_taunter_who_steps_in_is_struck_without_the_taunts_banes():
    bout = acting("Dwarf Shieldwall")
    bout.do("condition taunted Ada --source Dwarf")
    turn(bout, "Ada")
    bout.do("use Ada Sword Pal --roll 13", "take Intercepting")
    assert bout.health("Dwarf Shieldwall", "Pal") == [68, 200]


def test_a_larger_breaching_charge_can_break_two_materials():
    bout = acting("Dwarf Gunner")
    bout.do("use Dwarf Breaching --cost 6", 'take "Breaching Charge (stone)" Ada')
    bout.do('take "Breaching Charge (wood)" Bo')
    assert bout.health("Ada", "Bo") == [194, 197]


def test_the_winch_asks_who_restrained_a_target_before_it_pulls():
    bout = acting("Dwarf Reel Winch")
    bout.do("condition restrained Ada --source Pal")
    assert "pull" not in bout.do('use Dwarf "Reel Them In" Ada')
    assert "pull 10" in bout.do("take Reel")


def test_the_quota_is_only_for_one_already_held():
    bout = acting("Dwarf Reel Winch")
    bout.do('use Dwarf "Snaring Crossbow" Ada --tier 1')
    assert bout.effects("Ada") == ["slowed"]
    bout.do('use Dwarf "Snaring Crossbow" Ada --tier 1')
    assert bout.effects("Ada") == ["restrained"]


@pytest.mark.parametrize("source", [BOOKS, UNIFIED])
def test_a_piercing_shell_passes_temporary_stamina_by(source):
    bout = Bout("Dwarf Mortar", source=source)
    bout.do("temp 10 Ada", "use Dwarf Armor Ada --tier 2")
    assert bout.health("Ada") == [195]
    bout.do("damage 10 Ada")
    assert bout.health("Ada") == [195]


def test_a_resisted_crossbow_fills_no_quota():
    bout = acting("Dwarf Reel Winch")
    bout.do("condition slowed Ada", 'use Dwarf "Snaring Crossbow" Ada --tier 1 --potency -9')
    assert bout.effects("Ada") == ["slowed"]
    assert "We Have a Quota!" not in bout.offers


def test_chains_are_not_wasted_on_the_free():
    with pytest.raises(Refusal, match="nothing"):
        acting("Dwarf Gunner", malice=40).do("use Dwarf Ensnaring Ada")


RATS = "add Rat --minion --count 6 --health 4 --side heroes"


@pytest.mark.parametrize(
    ("name", "ability"),
    [
        ("Dwarf Marauder", "Ajax"),
        ("Dwarf Launcher", "Sleep"),
        ("Dwarf Gunner", '"Snaring Line Test"'),
        ("Dwarf Trapper", '"Steam-Powered Snare Test"'),
    ],
)
def test_an_area_kills_only_the_minions_in_it(name, ability):
    bout = acting(name, who="Pal", then=[RATS, "done"])
    bout.do(f"use X {ability} Rat*2 --tier {1 if 'Test' in ability else 3}")
    assert bout.health("Rat") == [16]


@pytest.mark.parametrize(
    ("name", "use", "take"),
    [
        ("Dwarf Gunner", "Breaching", "Breaching Pal"),
        ("Dwarf Gunner", "Portable Ada --tier 1", "Split Ada"),
        ("Dwarf Axethrower", "Whistling Ada --tier 3", "Whistling Bo"),
        ("Dwarf Marauder", "Levitating Ada --tier 3 --spend", "Levitating Bo"),
    ],
)
def test_a_pick_is_only_for_those_whom_it_may_reach(name, use, take):
    bout = acting(name, then=[f"use X {use}"])
    with pytest.raises(TrackerError, match="is for"):
        bout.do(f"take {take}")


def test_one_who_cannot_be_dazed_is_not_drowsy():
    bout = acting("Dwarf Launcher", then=['hit "immune dazed" Ada', "use X Sleep Ada Bo --tier 2"])
    assert ["drowsy" in bout.effects(name) for name in ("Ada", "Bo")] == [False, True]


def test_the_magnets_burst_moves_only_the_restrained():
    bout = acting("Dwarf Marauder", then=["condition restrained Ada"])
    assert "slide" not in bout.do("use X Magnetomancy Ada Bo --spend")
    told = bout.do("take Magnetomancy")
    assert "Ada: vertical slide 5" in told
    assert "Bo" not in told


def test_nobody_moves_themselves_for_want_of_a_target():
    bout = acting("Dwarf Marauder")
    assert "slide" not in bout.do("use X Magnetomancy")
    assert "Ada: vertical slide 5" in bout.do("take Magnetomancy Ada")
    with pytest.raises(Refusal, match="nothing"):
        acting("Dwarf Reel Winch").do("use X Reel")


def test_the_quota_takes_one_out_of_a_grab_only_if_she_is_slowed():
    bout = acting(
        "Dwarf Reel Winch", then=["condition grabbed Ada Bo --source Pal", 'hit "immune slowed" Bo']
    )
    bout.do('use X "Snaring Crossbow" Ada --tier 1')
    assert "Ada: pull 5" in bout.do('take "Snaring Crossbow"')
    bout.do('use X "Snaring Crossbow" Bo --tier 1')
    assert [bout.effects("Ada"), bout.effects("Bo")] == [["restrained"], ["grabbed", "immune slowed"]]


def test_a_shieldwall_is_not_twice_the_target_of_one_strike():
    bout = acting("Dwarf Shieldwall", who="Ada", then=["use Ada Zap Pal X --tier 2"])
    assert "Intercepting Shield" not in bout.offers


def test_the_axes_of_a_villain_action_ask_for_their_targets():
    with pytest.raises(TrackerError, match="needs a target"):
        acting("Dwarf Marauder", who="Ada", then=["done"]).do("take Ajax")

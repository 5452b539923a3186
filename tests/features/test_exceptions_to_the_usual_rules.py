"""Published features that bend a usual rule, and offers that wait until they could apply."""

import pytest

from tests.features.bestiary import Bout
from tests.library.test_real_files import UNIFIED
from tracker.model.errors import TrackerError

BOOKS = "forge-steel-more/sourcebooks"
TIRO = '"Kobold Tiro"'


def opened(*names, **where):
    bout = Bout(*names, **where)
    bout.do("start", "malice 20", "next Ada")
    return bout


@pytest.mark.parametrize(
    ("name", "reaction"),
    [("Count Rhodar von Glauer", "Reactive Rebuke"), ("Rival Talent", "Precognitive Shift")],
)
def test_a_slam_or_a_fall_is_nobodys_strike(name, reaction):
    bout = opened(name)
    bout.do(f'slam "{name}" 8', f'fall "{name}" 12')
    assert reaction not in bout.offers
    bout.do(f'damage 9 "{name}"')
    assert reaction in bout.offers


@pytest.mark.parametrize(
    ("dice", "tier"),
    [("3", 3), ("12 --banes 1", 2), ("12 --banes 2", 2), ("19 --banes 1", 3), ("3 --edges 1 --banes 1", 3)],
)
def test_a_fixed_total_still_meets_banes(dice, tier):
    assert f"tier {tier} on Ada" in opened("Cyclops").do(f"use Cyclops Wild Ada --roll {dice}")


@pytest.mark.parametrize("source", [BOOKS, UNIFIED])
def test_a_piercing_shell_passes_temporary_stamina_by(source):
    bout = Bout("Dwarf Mortar", source=source)
    bout.do("temp 10 Ada", "use Dwarf Armor Ada --tier 2")
    assert bout.health("Ada") == [195]
    bout.do("damage 10 Ada")
    assert bout.health("Ada") == [195]


def test_help_for_one_ally_is_for_one_minion():
    bout = opened("High Elf Deathtouch", "Kobold Tiro")
    bout.do(f"use High Kiss {TIRO}", f"next {TIRO}")
    assert "tier 1 on Ada" in bout.do(f"use {TIRO} Pugio Ada --roll 3")
    assert "tier 3 on Ada" in bout.do("take death")
    assert "1 minion dies" in bout.do("next Bo")


def test_a_granted_use_heeds_a_change_of_potency():
    bout = opened("Kobold Centurion")
    bout.do("use Kobold Firetail Ada --tier 1 --potency -5 --force")
    assert (bout.health("Ada"), bout.effects("Ada")) == ([188], [])


@pytest.mark.parametrize("usual", [5, 6])
def test_a_save_that_needs_eight_needs_it_of_everybody(usual):
    bout = opened("Shadow Elf Assassin")
    bout.do(
        f"set Ada save_on {usual}", "use Shadow Home --force", 'hit "slowed (save ends)" Ada --source Shadow'
    )
    assert "8+ ends it" in bout.do("next Pal")


def test_the_testudo_shields_each_kobold_in_an_area():
    bout = opened("Kobold Centurion", "Kobold Legionary", "Kobold Signifer")
    both = '"Kobold Legionary" "Kobold Signifer"'
    bout.do(f"use Ada Boom {both} --tier 2", f"take Testudo {both}")
    assert bout.health("Kobold Legionary", "Kobold Signifer") == [14, 9]


def test_soured_poison_meets_immunity_once():
    bout = opened("Manticore")
    bout.do(
        "use Man Debil --force", 'hit "poison immunity 3" Bo', "use Man Tail Bo --tier 2 --spend", "next Pal"
    )
    [before] = bout.health("Bo")
    told = bout.do("next Bo")
    assert told.count("immunity 3") == 1
    assert 1 <= before - bout.health("Bo")[0] <= 6


@pytest.mark.parametrize(
    ("name", "feature", "other"),
    [("Radenwight Bruxer", "Trouser", "Lockjaw"), ("Basilisk", "Upchuck", "Noxious")],
)
def test_a_malice_feature_may_be_the_main_action(name, feature, other):
    bout = opened(name)
    bout.do(f'next "{name}"', f'use "{name}" {feature} Ada --tier 1')
    assert "already taken a main action" in bout.do(f'use "{name}" {other} Ada --tier 1')


def test_a_bane_is_lifted_only_where_there_is_one():
    bout = opened("Big Animal A")
    bout.do("use Big Natural Ada --roll 13 --edges 1")
    assert "Nature's Spirit" not in bout.offers
    bout.do("use Big Natural Ada --roll 13 --edges 1 --banes 1")
    assert "tier 3 on Ada" in bout.do("take Nature")
    bout.do("use Big Natural Ada --roll 13 --banes 2")
    assert "2, bane, tier 2" in bout.do("take Nature")


def test_as_many_minions_rise_as_are_paid_for_and_have_fallen():
    bout = opened("Human Death Cultist", "Kobold Tiro")
    bout.do(f"damage 15 {TIRO}", f"use Human Rise {TIRO} --cost 2")
    assert bout.health("Kobold Tiro") == [15]
    assert "has lost 1 minion, not 3" in bout.do(f"use Human Raise {TIRO} --cost 3")
    assert bout.health("Kobold Tiro") == [20]


@pytest.mark.parametrize(("spend", "left"), [("", 7), ("--spend", 15)])
def test_a_spend_that_makes_an_area_kills_only_the_minions_caught(spend, left):
    bout = opened("Human Storm Mage", "Kobold Tiro")
    bout.do(f"use Human Lightning {TIRO} --tier 3 {spend}")
    assert bout.health("Kobold Tiro") == [left]


def test_a_giants_armor_cracks_further_with_each_use():
    bout = opened("Marble Stone Giant")
    for _ in range(5):
        bout.do("damage 2 Marble", "take Break --force")
        bout.do("set Marble health 200")
        bout.do("next Pal --force", "next Bo --force", "next Marble --force", "next Ada --force")
    assert "weakness 15" in bout.do("damage 2 Marble")


@pytest.mark.parametrize(
    ("name", "command", "told"),
    [
        ("Human Scoundrel", 'use Human "Dagger Storm" Ada Bo --tier 1', "tier 1 on Bo"),
        ("Trained Gummy Brick", "use Trained You Ada --roll 10", "10 + 2"),
        ("Trained Gummy Brick", "use Trained You Bo --roll 10", "10 + 2"),
        ("Trained Gummy Brick", "take You --roll 10", "10 + 2"),
        ("Orc Garotter", "use Orc Dagger Ada --tier 1 --edges 1", "10 damage"),
    ],
)
def test_what_is_heeded_is_not_warned_of(name, command, told):
    log = opened(name).do(command)
    assert told in log
    assert "Warning" not in log


def test_a_whirlwind_counts_the_winded_itself():
    bout = opened("Iron Champion Doru")
    bout.do("use Iron Bloody Ada Bo --tier 1")
    assert (bout.health("Bo"), "Bloody Whirlwind" in bout.offers) == ([195], False)
    bout.do("damage 120 Ada", "use Iron Bloody Ada Bo --tier 1")
    assert bout.health("Ada", "Bo") == [65, 185]


def test_a_wyvern_rages_only_while_another_lives():
    bout = opened("Wyvern Lurker", "Wyvern Predator")
    bout.do('use "Wyvern Lurker" Agon Ada --tier 1')
    assert "Ruthless Rage" in bout.offers
    bout.do("undo", 'damage 999 "Wyvern Predator"', 'use "Wyvern Lurker" Agon Ada --tier 1')
    assert "Ruthless Rage" not in bout.offers


@pytest.mark.parametrize("movement", ["push", "vertical push"])
def test_a_sawblade_flies_only_when_thrown_upwards(movement):
    bout = opened("Bugbear Roughneck")
    bout.do(f'hit "{movement} 5" Bugbear')
    assert ("Flying Sawblade" in bout.offers) == (movement == "vertical push")


@pytest.mark.parametrize("roll", [13, 18])
def test_javelins_answer_only_the_lowest_tier(roll):
    bout = opened("Frost Giant Storm Hurler")
    bout.do("damage 3 Frost", f"use Ada Zap Frost --roll {roll}")
    assert "Javelins in reply" not in bout.offers
    bout.do("take Frozen")
    assert ("Javelins in reply" in bout.offers) == (roll == 13)


def test_an_unloaded_ballista_shoots_no_chain():
    bout = opened("Field Ballista")
    bout.do('use Field "Upgrades (second roll)" Ada --tier 1')
    with pytest.raises(TrackerError, match="unloaded"):
        bout.do('use Field "Upgrades (second roll)" Ada --tier 1')


def test_screamers_have_the_books_bonus():
    assert "10 + 2" in opened("Arrow Launcher", source=BOOKS).do("use Arrow Screamers Ada --roll 10")


def test_upgraded_hazards_are_offered():
    bout = opened("Frozen Pond", "Column of Blades")
    bout.do("take Icy --tier 2", "take Whirling --tier 2")
    assert bout.health("Ada") == [191]


def test_a_dead_setters_net_springs_once():
    bout = opened("Lizardfolk Grunt")
    bout.do('use Liz "Net Trap" --force', "damage 999 Liz", "next Pal", "next Bo")
    bout.do('take "Net Trap (known)" --tier 3', "next Ada")
    assert not [it for it in bout.offers if it.startswith("Net Trap")]

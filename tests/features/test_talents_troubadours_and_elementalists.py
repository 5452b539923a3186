"""Talents, troubadours and elementalists, and what ancestries give."""

from functools import cache

import pytest

from tests.features.bestiary import CHOOSY, Bout, published
from tests.library.test_real_files import DATA
from tracker.model.errors import Refusal

HIGHER = "forge-steel-more/heroes"


@cache
def who_has(feature, source):
    library = published(source)
    sheets = (library.sheet(it) for it in library.search() if it.origin == "imported")
    return next(it.name for it in sheets if it.recoveries and feature in (a.name for a in it.abilities))


def settle(bout):
    while bout.pending:
        bout.do("roll 1")


def turn(bout, name):
    if bout.state.active is not None:
        bout.do("done")
        settle(bout)
    bout.do(f"next {name} --force")
    settle(bout)


def next_round(bout):
    for name in ("Ada", "Pal", "Bo", "Hero"):
        turn(bout, name)


def with_feature(feature, resource=9, source=CHOOSY):
    """In the turn of Hero, who has it. With no resource, the player keeps the count."""
    if not DATA.is_dir():
        pytest.skip("the real files are not here")
    name = who_has(feature, source)
    bout = Bout(name, source=source)
    bout.do(f'set "{name}" name Hero', "start heroes")
    turn(bout, "Hero")
    if resource is not None:
        bout.do("track", f"set Hero resource {resource}")
    return bout


def test_a_strained_iron_bars_maneuvers_and_its_stability_goes_with_the_temporary_stamina():
    bout = with_feature("Iron", resource=4)
    bout.do("use Hero Iron Pal", "damage 10 Pal")
    assert bout.effects("Pal") == []
    assert "cannot use maneuvers" in bout.effects("Hero")


def test_a_strained_overwhelm_ends_with_the_targets_turn():
    bout = with_feature("Overwhelm", resource=4)
    bout.do("use Hero Overwhelm Ada --tier 1")
    with pytest.raises(Refusal, match="cannot use"):
        bout.do('use Hero "Melee Free" Bo')
    turn(bout, "Ada")
    turn(bout, "Pal")
    assert "Melee Free Strike on Bo" in bout.do('use Hero "Melee Free" Bo')


def test_slow_gives_one_of_its_two_effects_and_never_both():
    bout = with_feature("Slow")
    bout.do("set Bo presence 4", "use Hero Slow Ada Bo --tier 1")
    assert (bout.effects("Ada"), bout.effects("Bo")) == (["slowed", "lagging"], ["speed halved", "lagging"])
    with pytest.raises(Refusal, match="no reactions"):
        bout.do("use Bo Duck")


def test_hoarfrost_asks_once_whether_the_talent_is_strained():
    bout = with_feature("Hoarfrost", resource=None)
    bout.do("use Hero Hoarfrost Ada --tier 1", "take Hoarfrost")
    assert (bout.effects("Ada"), bout.effects("Hero")) == (["restrained"], ["slowed"])


def test_each_orb_is_immunity():
    bout = with_feature("Force Orb")
    (before,) = bout.health("Hero")
    bout.do('use Hero "Force Orb"', "damage 4 Hero")
    assert bout.health("Hero") == [before - 1]


def test_smolder_gives_a_weakness_to_the_chosen_type():
    bout = with_feature("Smolder")
    bout.do("use Hero Smolder Ada --tier 1 --type acid")
    bout.do("use Hero Smolder Bo --tier 3 --type fire")
    assert (bout.effects("Ada"), bout.effects("Bo")) == (["acid weakness 5"], ["fire weakness 7"])


def test_star_power_lifts_only_the_next_roll():
    bout = with_feature("Star Power")
    bout.do('use Hero "Star Power"')
    assert "tier 2 on Ada" in bout.do('use Hero "Melee Free" Ada --roll 2')
    assert "tier 1 on Ada" in bout.do('use Hero "Melee Free" Ada --roll 2')


def test_draconian_guard_takes_off_the_level():
    bout = with_feature("Draconian Guard")
    bout.do("use Ada Sword Pal --tier 2", "take Draconian")
    assert bout.health("Pal") == [200 - 8 + 3]


def test_a_fall_is_eased_and_other_damage_is_not():
    bout = with_feature("Ease their Fall")
    bout.do("damage 1 Pal")
    assert "Ease their Fall" not in bout.offers
    bout.do("fall Pal 5", 'take "Ease their"')
    assert bout.health("Pal") == [193]


@pytest.mark.parametrize(("feature", "status"), [("Applied Chronometrics", "quickened"), ("Erase", "fading")])
def test_the_tier_limits_the_targets(feature, status):
    bout = with_feature(feature)
    bout.do(f'use Hero "{feature}" Ada Bo Pal --tier 1', f'take "{feature}" Ada')
    assert [bout.effects(it) for it in ("Ada", "Bo", "Pal")] == [[status], [], []]


@pytest.mark.parametrize(
    ("feature", "speed"), [("Perfect Clarity", 3), ("Star Power", 2), ("Fake Your Death", 3)]
)
def test_a_bonus_to_speed_is_counted(feature, speed):
    bout = with_feature(feature)
    before = bout["Hero"]["speed"]
    bout.do(f'use Hero "{feature}"')
    assert bout["Hero"]["speed"] == before + speed


def test_witty_banter_is_for_an_ally_who_has_something_to_end():
    bout = with_feature("Witty Banter")
    bout.do("condition slowed Hero --until save", "use Hero Witty Ada --tier 1")
    assert "Witty Banter" not in bout.offers


def test_an_appeal_that_rolls_a_two_feeds_malice_where_the_player_keeps_the_count():
    bout = with_feature("Appeal to the Muses", resource=None)
    before = bout.state.malice
    bout.do('take "The Muses\' Toll"')
    assert bout.state.malice == before + 1
    assert "The Muses' Price" not in bout.offers


def test_an_instigator_can_hand_the_taunt_to_an_ally():
    bout = with_feature("Instigator")
    bout.do("use Hero Instigator Ada --tier 1", "take Shift Pal")
    assert "double bane" in bout.do("use Ada Sword Hero --roll 10")
    assert "double bane" not in bout.do("use Ada Sword Pal --roll 10")


def test_only_those_who_teleport_are_freed_by_flip_the_script():
    bout = with_feature("Flip the Script")
    bout.do("condition slowed Hero Pal", "use Hero Flip Pal", "take Flip Hero")
    assert (bout.effects("Hero"), bout.effects("Pal")) == ([], ["slowed"])


def test_a_wall_that_is_not_kept_up_burns_until_its_makers_turn():
    bout = with_feature("Wall of Fire")
    bout.do('use Hero "Wall of Fire"', "drop Hero")
    turn(bout, "Ada")
    bout.do('take "In the Wall" --number 3')
    assert bout.health("Ada") == [200 - 3 * 2]
    next_round(bout)
    assert bout.effects("Hero") == []


def test_the_web_still_restrains_once_it_is_dropped():
    bout = with_feature("Web of All That's Come Before", source=HIGHER)
    bout.do("use Hero Web Ada --tier 1", "drop Hero")
    assert bout.effects("Ada") == ["restrained"]


def test_a_disciple_of_fire_ignores_fire_immunity():
    bout = with_feature("Disciple of Fire")
    bout.do('hit "fire immunity 50" Ada', "use Hero Bifurcated Ada --tier 1")
    assert bout.health("Ada") < [200]


def test_a_shadow_on_the_wall_cannot_strike():
    bout = with_feature("Shadowmeld")
    bout.do("use Hero Shadowmeld")
    with pytest.raises(Refusal, match="cannot use"):
        bout.do('use Hero "Melee Free" Ada')

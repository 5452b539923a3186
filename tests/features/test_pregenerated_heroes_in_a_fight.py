"""The heroes' features where they meet squads, reactions, the turn order and one another."""

import pytest

from tests.features.bestiary import Bout
from tracker.model.errors import TrackerError

PREGENS, MORE = "forge-steel", "forge-steel-more/heroes"
TACTICIAN, MAC = "The Earth Cries The Skies Divide", "M.A.C: Multifunctional Android Companion"


def party(*names, source=PREGENS):
    bout = Bout(*names, source=source)
    bout.do("track", "start heroes")
    return bout


def test_a_prayer_buys_the_effect_of_one_domain():
    bout = party("Khettovek")
    bout.do("next Khet", "roll 3", "take Sun Ada")
    assert "Prayer" in bout.offers
    assert not any(it.startswith("Life") for it in bout.offers)


def test_hesitation_gives_the_shadow_the_next_turn_and_the_foes_the_one_after():
    bout = party("Bellamy")
    bout.do("set Bell resource 1", "next Pal", "done", "take Hesitation", "next Bellamy", "roll 1")
    assert "Ada's turn" in bout.do("next")


def test_hesitation_is_too_late_once_a_foe_has_begun():
    bout = party("Bellamy")
    bout.do("set Bell resource 1", "next Pal", "next Ada")
    assert "Hesitation Is Weakness" not in bout.offers


def test_an_ability_that_grabs_one_too_big_is_warned_of():
    bout = party("Jennet")
    bout.do("next Jen", "set Jen resource 10", "set Ada size 3", "set Bo size 2")
    assert "too big" in bout.do("use Jen Arrest Ada --roll 13")
    assert "too big" not in bout.do("use Jen Arrest Bo --roll 13")


def test_only_a_heroic_ability_gives_the_tactician_focus():
    bout = party("Jennet", TACTICIAN)
    bout.do("next Jen", "set Jen resource 9", "use Jen Judgment Ada", "next Ada", "use Ada Zap Pal --roll 12")
    bout.do("take Hinder")
    assert not any(it.startswith("Focus") for it in bout.offers)
    bout.do("use Jen Arrest Ada --roll 13")
    assert any(it.startswith("Focus") for it in bout.offers)


def test_pain_for_pain_knows_who_has_hurt_the_hero_since_their_last_turn():
    bout = party("Jennet")
    bout.do("next Pal", "next Ada", "use Ada Zap Jen --roll 2", "next Jen")
    bout.do("use Jen Pain Ada --roll 12", "use Jen Pain Bo --roll 12")
    assert bout.health("Ada", "Bo") == [191, 193]
    assert "Pain For Pain" not in bout.offers
    bout.do("done", "use Jen Pain Ada --roll 12")
    assert bout.health("Ada") == [184]


def test_pain_for_pain_asks_after_damage_from_nobody_named():
    bout = party("Jennet")
    bout.do("damage 3 Jen", "next Jen", "use Jen Pain Ada --roll 12", "take Pain")
    assert bout.health("Ada") == [191]


@pytest.mark.parametrize(
    "roll", ["test M.A might --roll 10 --banes 1", "use Pal Zap Ada --roll 10 --edges 1 --banes 1"]
)
def test_keeper_of_order_comes_up_once_a_round(roll):
    bout = party(MAC)
    bout.do("next Pal", roll, "take Keeper", roll)
    assert "Keeper of Order" not in bout.offers


def test_a_bloodbound_band_tells_of_its_shared_recoveries():
    assert "Shared Recoveries" in party(MAC).do("damage 30 M.A")


@pytest.mark.parametrize("use", ['"Heart Restored"', '"Heart of" --cost 5'])
def test_a_beastheart_revives_their_partner_unnamed(use):
    bout = party("Beastheart L1x", "Basilisk", source=MORE)
    bout.do("next Beast", "roll 2", "set Beast resource 9")
    with pytest.raises(TrackerError, match="would do nothing"):
        bout.do('use Beast "Heart Restored"')
    bout.do("damage 60 Basilisk", f"use Beast {use}")
    assert bout.health("Basilisk") == [1]


def test_a_distant_knockback_has_the_limits_of_a_knockback():
    bout = party("Elementalist L1x", source=MORE)
    bout.do("set Bo size 2")
    with pytest.raises(TrackerError, match="too big"):
        bout.do("use Elem Distant Bo --tier 3")
    bout.do("use Ada Grab Elem --tier 3")
    with pytest.raises(TrackerError, match="is grabbed"):
        bout.do("use Elem Distant Ada --tier 3")


@pytest.mark.parametrize(("first", "stays"), [(3, "dazed"), (5, "slowed")])
def test_inertial_shield_lowers_one_potency(first, stays):
    bout = party("Null L1x", source=MORE)
    hit = f'hit "9 damage; A < {first} slowed (save ends); I < 3 dazed (save ends)" Null'
    bout.do("set Null resource 5", "next Pal", "next Ada", hit, "take Inertial --spend")
    assert [it.name for it in bout.state.find("Null").effects] == [stays]


def test_a_solo_is_offered_its_solo_action():
    bout = Bout("Thorn Dragon")
    bout.do("start foes", "malice 5", "next Thorn")
    assert "main action" in bout.do("take Solo").lower()


def test_the_dragonsealed_are_asked_about_damage_that_they_deal_themselves():
    bout = Bout("Thorn Dragon")
    bout.do("start foes", "next Thorn", "use Thorn Virulent Ada --tier 1", "next Ada")
    bout.do('hit "1d6 damage (self)" Thorn')
    before = bout["Ada"]["health"]
    bout.do("take dragonsealed --roll 2")
    assert bout["Ada"]["health"] == before - 2
    assert "dragonsealed" not in bout.offers

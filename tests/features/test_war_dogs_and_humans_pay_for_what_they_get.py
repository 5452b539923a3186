"""War dogs and humans, where a row once served the wrong creature or took the wrong price."""

import pytest

from tests.features.bestiary import Bout
from tests.features.test_war_dogs_undead_and_humans import begun, next_round
from tracker.model.errors import Refusal


def test_reconstitute_heals_the_one_named_by_its_own_level():
    bout = begun("War Dog Tormentite", "War Dog Crucibite")
    bout.do("set X health 5", "set Y health 2", "use X Reconstitute Y")
    assert bout.health("War Dog Tormentite", "War Dog Crucibite") == [5, 7]


@pytest.mark.parametrize(
    ("names", "commands"),
    [
        (["War Dog Conscript"], ["use X Reconstitute"]),
        (["War Dog Tetrarch", "War Dog Conscript"], ["malice 1", "use X Get Y Pal"]),
        (["Human Brawler"], ["use X Throw Ada"]),
        (["Human Death Cultist", "Human Guard"], ["use X Rise Y"]),
        (["Human Death Cultist", "Human Brawler"], ["damage 99 Y", "use X Rise Y"]),
    ],
)
def test_what_cannot_be_done_is_refused(names, commands):
    with pytest.raises(Refusal, match="would do nothing"):
        begun(*names).do(*commands)


def test_a_hit_that_fells_a_minion_brings_one_order_and_kills_no_other():
    bout = begun("War Dog Ground Commander", "War Dog Conscript")
    bout.do("next Ada", "use Ada Sword Y --tier 1")
    assert bout.offers.count("Final Orders") == 1
    bout.do("take Final", "next Pal")
    assert bout.health("War Dog Conscript") == [12]


def test_two_detonators_on_one_hero_both_explode():
    bout = begun("War Dog Phosphorite")
    bout.do(*['use X "Caustic Detonator" Ada'] * 2)
    next_round(bout)
    bout.do("take Ticking --tier 1", "take Second --tier 1")
    assert bout.health("Ada") == [192]
    assert set(bout.effects("Ada")) == {"bleeding"}


def test_a_dagger_storm_can_buy_the_rapiers_extra_damage():
    bout = begun("Human Scoundrel")
    bout.do("use X Dagger Ada Bo --tier 1 --edges Ada=1", "take Storm")
    assert (bout.health("Ada", "Bo"), bout.state.malice) == ([192, 194], 23)


def test_forge_steels_champion_laughs_a_strike_off():
    bout = Bout("Iron Champion Doru", source="forge-steel-more/sourcebooks")
    bout.do("start heroes", "next Ada", "use Ada Sword Iron --roll 12", "take Laugh")
    assert bout.health("Iron Champion Doru") == [256]

"""Dragons, demons and draconians, where a feature has a limit or must not act."""

import pytest

from tests.features.bestiary import Bout
from tracker.model.errors import TrackerError


def fight(*names, then=(), **edition):
    bout = Bout(*names, **edition)
    bout.do("start foes", "malice 50", *then)
    return bout


def lost(bout, name, command):
    before = bout[name]["health"]
    bout.do(command)
    return before - bout[name]["health"]


def test_the_ancient_armor_swaps_one_immunity_for_another():
    name = "Phrrygalax the Subduer"
    bout = fight(name, then=["damage 10 Phr --type cold", "take Armor"])
    assert [lost(bout, name, f"damage 10 Phr --type {it}") for it in ("cold", "fire")] == [4, 10]


def test_the_second_shot_is_for_one_creature():
    bout = fight("Lydixavus the Deadeye", then=["use Lyd Breathsnipe Ada --tier 1"])
    with pytest.raises(TrackerError, match="1 at most"):
        bout.do("take Wasn Ada Bo")


def test_the_crescent_claws_are_for_one_creature():
    bout = fight("Meteor Dragon", then=["next Met"])
    with pytest.raises(TrackerError, match="1 at most"):
        bout.do("take Crescent Ada Bo")


def test_the_auroras_double_edge_is_for_the_tail_ray_alone():
    bout = fight("Meteor Dragon", then=["use Met Burning"])
    assert lost(bout, "Ada", 'use Met "A Hero" Ada --roll 3 --potency -9') == 10
    assert lost(bout, "Ada", "take Burning Ada --roll 3") == 21
    assert lost(bout, "Bo", "use Met Cosmic Bo --roll 3") == 15


def test_nobody_has_stability_in_the_meteor_dragons_lair():
    then = ["take Meteor", "set Ada stability 3"]
    bout = fight("Meteor Dragon", then=then, source="forge-steel-more/sourcebooks")
    assert bout.do('hit "push 3" Ada --source Met') == "Ada: push 3"


def test_the_omen_dragon_may_give_chase_before_anyone_has_a_deathcount():
    bout = fight("Omen Dragon", then=["next Ada --force", "take Don"])
    assert bout.state.count("malice") == 49


def test_the_crucible_dragon_falls_only_from_the_air():
    bout = fight("Crucible Dragon", then=["next Cru"])
    assert "Swordfall" not in bout.offers
    bout.do("use Cru Thermo Bo")
    assert lost(bout, "Ada", "use Cru Swordfall Ada") == 7


def test_aurumvas_strikes_along_with_those_he_hastens():
    bout = fight("Aurumvas", "Izyak", then=["use Aur Time Izy"])
    assert bout.offers.count("Free Strike") == 2

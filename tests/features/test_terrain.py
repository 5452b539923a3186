import pytest

from tests.features.bestiary import BOOKS
from tests.features.steps import facing, lost, turn
from tracker.model.errors import Refusal, TrackerError

DISARM = '"Deactivate (test)"'


def test_an_unloaded_ballista_shoots_no_chain():
    bout = facing("Field Ballista", malice=20)
    bout.do('use Field "Upgrades (second roll)" Ada --tier 1')
    with pytest.raises(TrackerError, match="unloaded"):
        bout.do('use Field "Upgrades (second roll)" Ada --tier 1')


def test_screamers_have_the_books_bonus():
    assert "10 + 2" in facing("Arrow Launcher", malice=20, source=BOOKS).do(
        "use Arrow Screamers Ada --roll 10"
    )


def test_upgraded_hazards_are_offered():
    bout = facing("Frozen Pond", "Column of Blades", malice=20)
    bout.do("take Icy --tier 2", "take Whirling --tier 2")
    assert bout.health("Ada") == [191]


@pytest.mark.parametrize(
    ("piece", "offer"),
    [
        ("Angry Beehive", "Swarm"),
        ("Brambles", "Thorns"),
        ("Column of Blades", "Spinning Blades"),
        ("Corrosive Pool", "Wading in acid"),
        ("Flammable Oil", "Oil fire"),
        ("Frozen Pond", "Slippery Surface"),
        ("Lava", "Liquid Hot Magma"),
        ("Quicksand", "Grasping Depths"),
        ("Toxic Plants", "Sleep Spores"),
    ],
)
def test_a_hazard_spares_neither_side(piece, offer):
    bout = facing(piece)
    turn(bout, "Pal")
    bout.do(f'decline "{offer}"')
    assert offer not in bout.offers
    bout.do("use Bo Sword Pal --tier 3")
    assert offer in bout.offers


def test_a_trap_catches_a_monster_that_is_pushed_into_it_and_springs_once():
    bout = facing("Bear Trap")
    bout.do("use Ada Sword Pal --tier 3", "take Bear --tier 2")
    assert (lost(bout, "Pal"), lost(bout, "Ada")) == (12 + 3, 0)
    with pytest.raises(Refusal, match="sprung"):
        bout.do("use Bear Bear Bo --tier 1")


def test_a_chain_replaces_only_the_traps_own_slowing():
    bout = facing("Bear Trap")
    bout.do("condition slowed Ada --source Pal", "take Bear --tier 2", "take Bear")
    assert bout.effects("Ada") == ["slowed", "restrained"]


def test_stakes_hurt_for_each_square_and_once_more_for_a_push():
    bout = facing("Archer's Stakes")
    bout.do("take Onto --number 3", "use Ada Sword Pal --tier 3", "take Forced --number 2")
    assert (lost(bout, "Ada"), lost(bout, "Pal")) == (6, 12 + 7)


def test_a_pool_that_has_exploded_is_gone():
    bout = facing("Corrosive Pool")
    bout.do("use Corr Thrown", "take Explosive Ada --tier 1")
    turn(bout, "Bo")
    bout.do("use Corr Thrown")
    assert not {"Standing in acid", "Wading in acid", "Explosive Reaction"} & {*bout.offers}


def test_the_hive_goes_and_its_swarm_stays():
    bout = facing("Angry Beehive")
    bout.do("take Swarm")
    turn(bout, "Bo")
    bout.do("take bee")
    assert (bout["Angry Beehive"]["health"], lost(bout, "Bo")) == (0, 3)


def test_spores_keep_the_dazed_down_until_they_save():
    bout = facing("Toxic Plants", source=BOOKS)
    bout.do("take Sleep --tier 2")
    turn(bout, "Bo")
    bout.do("take Sleep --tier 2")
    turn(bout, "Ada")
    bout.do("take Drowsy")
    assert "can't stand" in bout.effects("Ada")
    bout.do("done", "roll 10", "next Pal --force")
    assert bout.effects("Ada") == ["prone"]


def test_one_who_saves_drops_from_the_snare():
    bout = facing("Snare Trap")
    bout.do("take Snare --tier 3", "done", "roll 10", "next Pal", "take Drops")
    assert (lost(bout, "Ada"), bout.effects("Ada")) == (3 + 4, ["prone"])


def test_oil_that_was_made_safe_burns_nobody():
    bout = facing("Flammable Oil", source=BOOKS)
    bout.do(f"use Flam {DISARM} Ada", "roll 19")
    turn(bout, "Bo")
    bout.do("damage 2 Bo --type fire")
    assert not {"Oil fire", "Oil catches"} & {*bout.offers}


def test_a_pavise_takes_half_and_shields_no_more_once_broken():
    bout = facing("Pavise Shield")
    bout.do("take Pavise Pal", "use Ada Boom Pal --roll 14", "take behind")
    assert (lost(bout, "Pal"), lost(bout, "Pavise Shield")) == (4, 4)
    assert "Pavise cover" in bout.offers
    bout.do("damage 9 Pavise")
    assert bout.effects("Pal") == []


def test_high_ground_helps_every_ability_and_falls_with_the_tower():
    bout = facing("Watchtower")
    bout.do("take High Pal", "use Pal Boom Ada --roll 10", "damage 50 Watch")
    assert (lost(bout, "Ada"), bout.effects("Pal")) == (8, [])


def test_a_tower_is_entered_with_the_better_score():
    bout = facing("Watchtower")
    assert "Agility test" in bout.do("set Ada agility 2", 'use Watch "Getting Inside (test)" Ada')


@pytest.mark.parametrize(
    ("engine", "shot"),
    [
        ("Arrow Launcher", "Arrow"),
        ("Boiling Oil Cauldron", "Boiling"),
        ("Catapult", "Arcing"),
        ("Field Ballista", "Release"),
        ("Iron Dragon", "Gout"),
    ],
)
def test_a_siege_engine_shoots_only_when_loaded_and_in_order(engine, shot):
    bout, use = facing(engine), f'use "{engine}"'
    bout.do(f"{use} {shot} Bo --tier 1", f"{use} Reload", f"{use} {shot} Bo --tier 1")
    with pytest.raises(Refusal, match="unloaded"):
        bout.do(f"{use} {shot} Bo --tier 1")
    bout.do(f'clear unloaded "{engine}"', f"{use} {DISARM} Ada", "roll 19")
    with pytest.raises(Refusal, match="deactivated"):
        bout.do(f"{use} {shot} Bo --tier 1")


def test_a_rolling_wheel_cannot_be_disarmed_and_explodes_only_once():
    bout = facing("Exploding Mill Wheel")
    bout.do("use Expl Roll Bo --tier 1", f"use Expl {DISARM} Ada", "roll 19")
    assert bout.effects("Exploding Mill Wheel") == ["rolling"]
    bout.do("use Expl Wheel Bo --tier 1")
    assert bout["Exploding Mill Wheel"]["health"] == 0
    assert "Wheel Explodes" not in bout.offers


def test_the_tree_resists_all_but_two_types():
    bout = facing("Tree of Might", source=BOOKS)
    bout.do("damage 8 Tree", "damage 8 Tree --type fire")
    assert lost(bout, "Tree of Might") == 3 + 8


@pytest.mark.parametrize(
    ("piece", "feature"),
    [
        ("The Black Obelisk", "Deactivate"),
        ("The Chronal Hypercube", "Deactivate"),
        ("The Throne of A’An", "Deactivate"),
        ("The Throne of A’An", "Sitting"),
    ],
)
def test_the_hero_rolls_the_test_and_not_the_object(piece, feature):
    bout = facing(piece, source=BOOKS)
    bout.do(f"use The {feature} Ada")
    assert [who for _, who in bout.pending] == ["Ada"]


def test_the_throne_resists_its_hierophant_and_then_gives_nothing():
    bout = facing("The Throne of A'An")
    bout.do("take Seated Ada", f"use The {DISARM} Ada", "roll 18", "damage 12 Ada --type fire")
    assert lost(bout, "Ada") == 2
    bout.do(f"use The {DISARM} Ada", "roll 19", "damage 12 Ada --type fire")
    assert lost(bout, "Ada") == 2 + 12


def test_the_books_throne_thaws_without_being_used():
    bout = facing("The Throne of A’An", source=BOOKS)
    bout.do("use Ada Zap Bo --tier 1", "take Thawed")
    assert lost(bout, "Bo") == 4 + 10

import pytest

from tests.features.test_dwarves_elves_and_other_folk import acting, turn_of
from tracker.model.errors import Refusal, TrackerError


def test_the_juggernaut_strikes_back_at_one_creature():
    bout = acting("Ogre Juggernaut")
    bout.do("use Ada Zap Ogre --tier 1")
    with pytest.raises(Refusal, match="1 at most"):
        bout.do("take Hrr Ada Bo")


def test_the_second_swing_has_one_target():
    bout = acting("Wode Elf Chirurgeon")
    bout.do("use Wode Wild Ada --tier 1 --spend")
    with pytest.raises(Refusal, match="1 at most"):
        bout.do("take Second Ada Bo")


def test_the_sweep_trips_nobody_if_either_is_nimble():
    bout = acting("High Elf Zephyr")
    bout.do("set Bo agility 2", "use High Sweeping Ada --tier 3")
    with pytest.raises(TrackerError, match="not Bo"):
        bout.do("take Trip Ada Bo")
    bout.do("undo", "set Bo agility 1", "use High Sweeping Ada --tier 3", "take Trip Ada Bo")
    assert bout.effects("Ada") == bout.effects("Bo") == ["prone"]


def test_heartpiercer_as_an_area_kills_only_the_minions_inside():
    bout = acting("High Elf Deathtouch", "Soot Crow")
    bout.do("use High Heartpiercer Soot*2 --spend --tier 3")
    assert bout.health("Soot Crow") == [8]


@pytest.mark.parametrize(
    ("name", "ability", "status"),
    [
        ("High Elf Bloodletter", "Razor", "bleeding"),
        ("Wode Elf Druid", "Entangling", "slowed"),
        ("Wode Elf Green Seer", "The Forest", "restrained"),
    ],
)
def test_a_rider_ends_with_the_condition_that_carries_it(name, ability, status):
    bout = acting(name)
    bout.do(f'use "{name}" "{ability}" Ada --tier 3', f"clear {status} Ada")
    assert bout.effects("Ada") == []


def test_the_seer_punishes_an_opportunity_attack():
    bout = acting("Wode Elf Green Seer")
    turn_of(bout, "Pal")
    bout.do('use Ada "Free Strike" Pal', "take Foreseen")
    assert bout.health("Ada") == [197]


def test_the_seer_punishes_with_no_offer_standing():
    bout = acting("Wode Elf Green Seer")
    bout.do("use Wode Foreseen Bo")
    assert bout.health("Bo") == [197]


@pytest.mark.parametrize(
    ("ability", "offer", "left"), [("Blade Wall", "blade", 197), ("Mobile", "zombie Ada", 196)]
)
def test_the_hoarders_hazards_meet_one_who_is_pushed_beside_them(ability, offer, left):
    bout = acting("Ashen Hoarder")
    bout.do(f'use Ashen "{ability}"', 'hit "push 2" Ada', f"take {offer}")
    assert bout.health("Ada") == [left]

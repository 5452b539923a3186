import pytest

from tests.features.bestiary import who_has, written_by
from tests.features.steps import hero_acting, party
from tests.library.test_rows import write_a_hero_of_each_complication
from tracker.model.errors import TrackerError


def test_the_gnoll_mauled_can_strike_at_range_instead():
    bout = hero_acting("censor-04 0", resource=None)
    bout.do("next Ada", "damage 200 Pal")
    assert "Ranged Free Strike on Ada" in bout.do("take Avenge Ada --tier 1")
    assert "Gnoll-Mauled Benefit" not in bout.offers


def test_a_lightning_soul_is_told_of_its_surges():
    bout = hero_acting("beastheart-10 0", resource=None)
    assert "can be lightning" in bout.do("set Hero surges 1", 'use Hero "Melee Free" Ada --tier 1 --surges 1')


def test_the_gnoll_mauled_give_no_ally_a_strike():
    bout = hero_acting("censor-04 0", resource=None, then=["next Ada", "damage 200 Pal"])
    with pytest.raises(TrackerError, match="not Pal"):
        bout.do("take Gnoll Pal")


@pytest.fixture(scope="module")
def complicated():
    """A fight that has started, in which Hero has that feature."""
    folder = written_by(write_a_hero_of_each_complication)

    def started(feature):
        bout = party(who_has(feature, folder), resource=None, source=folder)
        bout.do("start heroes")
        return bout

    return started


TURN, STRIKE = "next Hero --force", 'use Hero "Melee Free" Ada --tier 1'


@pytest.mark.parametrize(
    ("feature", "idle", "apt"),
    [
        ("Animal Form Drawback", [TURN], ["set Hero health 5", "done", TURN]),
        ("Antihero Benefit", [STRIKE], ['use Hero "Your Entrails" Ada --tier 1']),
        ("Fallen Immortal Benefit", [TURN, "damage 3 Ada --type fire"], [STRIKE]),
        ("Lost in Time Benefit", [STRIKE], ["use Hero Brutal Ada --tier 1"]),
        ("Slight Case of Lycanthropy Drawback", [TURN], ["set Hero surges 1", "done", TURN]),
        ("Wrathful Spirit Drawback", ["use Ada Boom Hero --tier 1"], ["use Ada Sword Hero --tier 1"]),
    ],
)
def test_a_complication_comes_up_only_when_it_can_apply(complicated, feature, idle, apt):
    bout = complicated(feature)
    assert feature not in bout.do(*idle)
    assert feature in bout.do(*apt)


def test_an_artifact_comes_up_once_a_fight(complicated):
    bout = complicated(feature := "Artifact Bonded Benefit")
    assert feature in bout.do("set Hero health 2", "damage 3 Hero")
    assert feature not in bout.do("heal 3 Hero", "damage 3 Hero")


def test_a_monologue_does_not_come_up_in_a_fight(complicated):
    assert "Monologue" not in complicated("Engrossing Monologue").do(TURN)

import pytest

from tests.features.steps import hero_acting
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

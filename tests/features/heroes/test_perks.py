import pytest

from tests.features.steps import with_feature
from tracker.model.errors import TrackerError


def test_a_coursers_aid_gives_one_creature_a_surge():
    bout = with_feature("Courser: Chanterelle")
    bout.do("use Hero Aid Ada")
    with pytest.raises(TrackerError):
        bout.do("take Courser Pal Hero")
    assert "Pal surges 0 → 1" in bout.do("take Courser Pal")

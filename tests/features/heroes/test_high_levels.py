import pytest

from tests.features.bestiary import VETERANS
from tests.features.steps import lost, turn, with_feature


@pytest.mark.parametrize("bearer", ["Hero", "Pal"])
@pytest.mark.parametrize("feature", ["Shake It Off", "Synaptic Triage"])
def test_a_condition_entered_in_its_bearers_own_turn_can_be_paid_off(feature, bearer):
    bout = with_feature(feature, source=VETERANS)
    turn(bout, bearer)
    bout.do(f"condition slowed {bearer} --until save")
    turn(bout, "Ada")
    turn(bout, bearer)
    bout.do(f'take "{feature}" --roll 4')
    assert lost(bout, bearer) == 4 and "slowed" not in bout.effects(bearer)

import pytest

from tracker.games.draw_steel.rolls.tiers import tier_of


@pytest.mark.parametrize(
    ("total", "net", "shift", "tier"),
    [(18, 2, -1, 2), (14, 2, -1, 2), (5, -2, 1, 2), (18, -2, -1, 1), (5, 0, -1, 1), (18, 0, 1, 3)],
)
def test_a_shift_moves_the_tier_that_edges_and_banes_came_to(total, net, shift, tier):
    assert tier_of(total, total, net, shift) == tier

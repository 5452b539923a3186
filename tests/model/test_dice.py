from collections import Counter

import pytest

from tracker.model.dice import SeededDice, Throw, formula, ways


@pytest.mark.parametrize(
    ("text", "throw", "flat"),
    [
        ("7", None, 7),
        ("+7", None, 7),
        ("d3", Throw(1, 3), 0),
        ("2D6 + 1", Throw(2, 6), 1),
        ("d4−3", Throw(1, 4), -3),
    ],
)
def test_a_formula(text, throw, flat):
    assert formula(text) == (throw, flat)


@pytest.mark.parametrize("throw", [Throw(1, 8), Throw(2, 10), Throw(2, 6, "highest"), Throw(2, 6, "lowest")])
def test_seeded_dice_fall_as_often_as_they_should(throw):
    rolls = 3000
    seen = Counter(SeededDice(1, line).roll(throw, "test") for line in range(rolls))
    assert set(seen) == set(throw.results)
    for result, count in ways(throw).items():
        assert seen[result] / rolls == pytest.approx(count / throw.faces**throw.number, abs=0.025)

"""Across the families: damage that another takes keeps its type."""

import pytest

from tests.features.steps import acting, lost
from tracker.model.errors import TrackerError


def test_only_the_hostage_is_shot_and_with_the_strikes_type():
    bout = acting("Human Brawler", then=["use X Haymaker Bo --tier 3", 'condition "fire weakness 5" Bo'])
    before = lost(bout, "Bo")
    bout.do("use Ada Zap X --tier 2")
    with pytest.raises(TrackerError, match="is for Bo, not Pal"):
        bout.do("take Shoot Pal --number 4")
    bout.do("take Shoot --number 4")
    assert (lost(bout, "Human Brawler"), lost(bout, "Bo") - before) == (4, 4 + 5)


def test_a_knightfell_takes_its_half_with_the_strikes_type():
    bout = acting("Shadow Elf Knightfell", who="Ada", then=['condition "fire weakness 5" X'])
    bout.do("use Ada Zap Pal --tier 2", "take Trick --number 4")
    assert (lost(bout, "Pal"), lost(bout, "Shadow Elf Knightfell")) == (4, 4 + 5)

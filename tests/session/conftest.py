import pytest

from tests.session.saving import as_format_1, play


@pytest.fixture
def save(tmp_path):
    """Line 1 is the header, 2 the combatants, and 3 to 6 these commands."""
    path = tmp_path / "saves" / "ford.jsonl"
    play(path, "start", "damage 7 Ogre", "damage 2 Imp", "condition Ébloui 竜")
    return path


@pytest.fixture
def old_save(save):
    """The same in format 1, whose lines have no checksum."""
    return as_format_1(save)

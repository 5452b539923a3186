import shutil

import pytest

from tests.session.saving import play
from tracker.model.errors import TrackerError
from tracker.session import folders


def test_a_saves_folder_here_is_used_unless_a_home_is_chosen(home, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    play(tmp_path / "saves" / "ford.jsonl")
    assert folders.saves_folder() == home / "saves"
    monkeypatch.delenv("TRACKER_HOME")
    assert folders.saves_folder() == tmp_path / "saves"
    shutil.rmtree(tmp_path / "saves")
    assert folders.saves_folder().parts[-2:] == ("combat-tracker", "saves")


@pytest.mark.parametrize("name", ["Zoë", "act 2.1", "竜" * 70, "x" * 80, "007", "Orc [1]"])
def test_real_names_make_saves(name):
    play(folders.save_path(name), "start")
    assert [path.stem for path in folders.saves()] == [name]
    assert folders.existing_save(name) == folders.existing_save(f"{name}.jsonl") == folders.saves()[0]


@pytest.mark.parametrize(
    "name", ["", ".", "..", ".hid", "a:b", "NUL", "end.", "x" * 81, "竜" * 80, "a\x1bb", "\udce9"]
)
def test_names_that_cannot_be_stored_everywhere_are_refused(name):
    with pytest.raises(TrackerError, match=r"cannot name a save|is a folder"):
        folders.save_path(name)


def test_finding_a_save(home, tmp_path):
    for name in ("Zoë", "two  spaces", "._Zoë"):
        play(home / "saves" / f"{name}.jsonl")
    assert len(folders.saves()) == 2
    assert folders.existing_save("zoe").stem == "Zoë"
    assert folders.existing_save("two  spaces").stem == "two  spaces"
    assert folders.existing_save(str(home / "saves" / "Zoë")) == home / "saves" / "Zoë.jsonl"
    for wrong, why in [
        ("Zoey", 'Did you mean "Zoë"'),
        ("~nobody-here/a", "no save"),
        ("a/" + "b" * 300, "no save"),
    ]:
        with pytest.raises(TrackerError, match=why):
            folders.existing_save(wrong)


def test_a_free_name_recalls_the_title():
    for title, name in [
        ("The Ford!", "the-ford"),
        ("The Ford?", "the-ford-2"),
        ("?", "fight"),
        ("con", "fight-2"),
    ]:
        play(path := folders.unused_save(title))
        assert path.stem == name

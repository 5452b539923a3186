from pathlib import Path

import pytest

from tests.library.samples import files, forge_hero, legacy, malice, unified
from tracker.library.imports.importing import import_paths


def malice_of(sheet):
    return [ability.name for ability in sheet.abilities if ability.action == "malice"]


def test_bad_files_stop_nothing_and_are_named(bring):
    bad = {"cut.json": '{"type": "stat', "deep.json": '{"a":' * 9999, "twice.json": '{"a": 1, "a": 2}'}
    bad |= files(
        {"hero": forge_hero() | {"state": {}}, "all": {"monsters": [legacy(), legacy("Toad", stamina="?")]}}
    )
    report = bring(bad | {"photo.png": b"\x89PNG\0", "notes.txt": "Buy dice."})
    assert (report.succeeded, report.added, len(report.errors)) == (True, ["Newt Lancer"], 5)
    text = "\n".join(report.lines())
    for words in (
        "Toad: stamina needs a whole number",
        "'staminaDamage' is missing",
        "notes.txt and photo.png",
    ):
        assert words in text


def test_nothing_to_import_is_a_failure_with_progress_to_the_end(library, tmp_path):
    steps = []
    report = import_paths([tmp_path / "nowhere"], library, lambda *step: steps.append(step))
    assert (report.succeeded, report.lines()[-1], steps[-1]) == (False, "Nothing was imported.", (2, 2))


def test_importing_twice_changes_nothing(bring, library):
    bring(files({"a": legacy()}))
    report = bring(files({"b": legacy(), "c": legacy()}))
    assert (report.succeeded, report.unchanged) == (True, ["Newt Lancer"])
    assert len(list(library.imported.iterdir())) == 1


def test_a_hero_is_replaced_by_a_later_self_only(bring, library):
    bring(files({"a": forge_hero(1)}))
    assert bring(files({"a": forge_hero(2)})).updated == ["Wren"]
    assert bring(files({"a": forge_hero(1)})).fuller == ["Wren"]
    assert [listing.level for listing in library.search("Wren")] == [2]


def test_an_edited_entry_is_left_alone(bring, library):
    bring(files({"a": legacy()}))
    path = Path(library.find("Newt").file)
    path.write_bytes(path.read_bytes().replace(b"health: 15", b"health: 150"))
    assert bring(files({"a": legacy(stamina="20")})).edited == [str(path)]
    assert library.find("Newt").health == 150


@pytest.mark.parametrize("order", [(legacy(), unified()), (unified(), legacy())])
def test_the_fuller_generation_stays(bring, sheet_of, order):
    for block in order:
        bring(files({"a": block}))
    assert sheet_of("Newt").abilities[0].text == "The newt hops away."


def test_malice_goes_by_folder_and_level_and_survives_a_lone_import(bring, sheet_of):
    family = {
        "Newts/Statblocks/a.json": legacy("Mount", ancestry=[]),
        "Newts/2nd Echelon/Statblocks/b.json": legacy("Elder", level=4),
        "Newts/Features/a.json": malice(),
        "Newts/Features/b.json": malice(feature="Flood", level=4),
        "Toads/Statblocks/a.json": legacy("Toad"),
        "all.json": {"monsters": [legacy("Toad")]},
    }
    bring(files(family))
    bring(files({"a": legacy("Mount", stamina="30")}))
    assert [malice_of(sheet_of(name)) for name in ("Mount", "Elder", "Toad")] == [
        ["Downpour"],
        ["Downpour", "Flood"],
        [],
    ]
    assert sheet_of("Mount").health == 30


def test_malice_in_a_mixed_folder_goes_by_name(bring, sheet_of):
    report = bring(
        files({"a": legacy(), "b": legacy("Toad", ancestry=[]), "c": malice(), "d": malice("Eel Malice")})
    )
    assert (malice_of(sheet_of("Newt")), malice_of(sheet_of("Toad"))) == (["Downpour"], [])
    assert list(report.skipped.values()) == [["d"]]


def test_our_own_files_import_but_do_not_alter_what_they_borrow(bring, library):
    bring(files({"a": legacy()}))
    fight = "heroes: [{name: Ada}]\nfoes: [{from: Newt, health: 999}, {from: Newt, name: Big Newt}]"
    report = bring({"fight.yaml": fight, "entry.yaml": "name: Bo\nside: heroes\n"})
    assert (sorted(report.added), library.find("Newt Lancer").health) == (["Ada", "Big Newt", "Bo"], 15)

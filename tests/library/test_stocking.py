from pathlib import Path

import pytest

from tests.library.samples import files, legacy, malice
from tracker.library.encounter_file import read_encounter
from tracker.library.imports.importing import import_paths
from tracker.model.errors import TrackerError


def test_an_entry_held_open_leaves_the_library_as_it_was(bring, library, monkeypatch):
    bring(files({"a": legacy("Asp"), "c": legacy("Cod")}))
    before = {path: path.read_bytes() for path in library.imported.iterdir()}
    replace = Path.replace

    def as_on_windows(draft, path):
        if path.name.startswith("cod"):
            raise PermissionError(13, "Access is denied")
        return replace(draft, path)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    with pytest.raises(TrackerError, match=r"cod-level-1\.yaml: Access is denied\. Close any program"):
        bring(files({name: legacy(name, stamina="99") for name in ("Asp", "Bat", "Cod")}))
    assert {path: path.read_bytes() for path in library.imported.iterdir()} == before


def healths(library, name):
    return {listing.key: listing.health for listing in library.search(name) if listing.origin == "imported"}


def test_a_second_different_bandit_stays_beside_the_first(bring, library):
    bring({"a.yaml": "foes: [{name: Bandit, health: 15}]"})
    report = bring({"a.yaml": "foes: [{name: Bandit, health: 30}, {name: Bandit, health: 45}]"})
    assert healths(library, "Bandit") == {"Bandit": 15, "Bandit (imported)": 30, "Bandit (imported 2)": 45}
    assert '"Bandit (imported)" and "Bandit (imported 2)"' in report.lines()[1]
    assert bring({"b.yaml": "foes: [{name: Bandit, health: 30}]"}).unchanged == ["Bandit"]


def test_a_file_imported_again_updates_its_own_foes(library, tmp_path):
    path = tmp_path / "fight.yaml"
    for health in (15, 20):
        path.write_text(f"foes: [{{name: Bandit, health: {health}}}, {{name: Bandit, health: 45}}]")
        import_paths([path], library, lambda done, total: None)
    assert healths(library, "Bandit") == {"Bandit": 20, "Bandit (imported)": 45}


def test_stat_blocks_that_share_only_a_name_both_stay(bring, library):
    bring(files({"a": legacy()}))
    bring(files({"a": legacy(stamina="40", features=[{"name": "Spit", "usage": "Main action"}])}))
    bring({"a": "foes: [{name: Newt Lancer, health: 3}]"})
    assert list(healths(library, "Newt").values()) == [15, 40, 3]


def test_what_is_hidden_or_late_stays_so(bring, library):
    fight = "foes: [{name: Spy, hidden: true, count: 2}, {name: Wolf, arrives: 3}]"
    bring({"a": fight, "b": "name: Mole\nhidden: true"})
    spy, wolf, mole = map(library.named, ("Spy", "Wolf", "Mole"))
    assert (spy.hidden, spy.count, wolf.arrives, mole.hidden) == (True, 1, 3, True)


def test_the_all_in_one_file_changes_nothing_that_the_folders_gave(bring, sheet_of):
    stances = {"type": "featureblock", "name": "Poses", "flavor": "Pick one.", "features": [{"name": "Low"}]}
    eye = legacy("Eye", more=malice()["features"])
    folders = {"Newts/Statblocks/a": legacy(), "Newts/Features/a": stances, "Eyes/Statblocks/a": eye}
    bring(files(folders))
    assert bring(files({"all": {"monsters": [legacy(), eye]}})).unchanged == ["Newt Lancer", "Eye"]
    assert [ability.name for ability in sheet_of("Newt").abilities] == ["Lance", "Poses", "Low"]
    assert [ability.name for ability in sheet_of("Eye").abilities] == ["Lance"]


@pytest.mark.parametrize("together", [True, False])
def test_a_block_that_points_to_another_family_s_features_gets_them(bring, sheet_of, together):
    newts = files({"Newts/Statblocks/a": legacy(), "Newts/Features/a": malice()})
    pointing = malice("Eft Malice", "Newt Malice Features")
    efts = files({"Efts/Statblocks/a": legacy("Eft"), "Efts/Features/a": pointing})
    for brought in [newts | efts] if together else [newts, efts]:
        bring(brought)
    assert [ability.name for ability in sheet_of("Eft").abilities] == ["Lance", "Downpour"]


@pytest.mark.parametrize("outline", ["{name: Ada}", "{name: Ada, health: 5}", "{name: Ada, level: 2}"])
def test_a_hero_s_bare_name_does_not_replace_their_sheet(bring, sheet_of, outline):
    bring({"a": "heroes: [{name: Ada, health: 20, abilities: [{name: Jab, effect: 3 damage}]}]"})
    assert bring({"b": f"heroes: [{outline}]"}).fuller == ["Ada"]
    assert (sheet_of("Ada").health, len(sheet_of("Ada").abilities)) == (20, 1)


def test_namesakes_on_the_heroes_side_both_stay(bring, library):
    bring({"a": "heroes: [{name: Sentry, health: 20}, {name: Sentry, health: 33}]"})
    assert list(healths(library, "Sentry").values()) == [20, 33]
    for file, health in (("b", 8), ("c", 9)):
        bring({file: f"heroes: [{{name: Mule, health: {health}, follower: true}}]"})
    assert list(healths(library, "Mule").values()) == [8, 9]


def test_a_fight_still_loads_once_a_heros_summons_shares_its_foes_name(tmp_path, bring, library):
    bring(
        {
            "a.yaml": "{name: Wisp, level: 1, health: 9}",
            "b.yaml": "{name: Wisp, level: 2, health: 2, side: heroes}",
        }
    )
    (path := tmp_path / "fight.yaml").write_text(
        "{heroes: [from: Wisp], foes: [from: Wisp]}", encoding="utf-8"
    )
    assert [it.sheet.health for it in read_encounter(path, library).recruits] == [2, 9]

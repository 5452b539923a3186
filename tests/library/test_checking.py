import json

import pytest

from tests.library.samples import legacy
from tracker.library.checking import check_path
from tracker.library.encounter_file import read_encounter
from tracker.library.entries import read_entries
from tracker.model.effect_text import parse
from tracker.model.errors import TrackerError

FIGHT = """rules: {rules}
foes:
  - name: Zoë
    health: 9
    abilities:
      - name: Jab
        roll: 2
        keywords: {keywords}
        tiers:
          - {0}
          - {1}
          - {2}
"""


@pytest.fixture
def fight(tmp_path):
    def write(*tiers, rules="hybrid", keywords="melee", encoding="utf-8"):
        path = tmp_path / "fight.yaml"
        path.write_text(FIGHT.format(*tiers, rules=rules, keywords=keywords), encoding=encoding)
        return path

    return write


def test_each_near_miss_is_a_fault_with_its_line(fight, library):
    path = fight("veiled", "restraned", "restraned", keywords="Melee Strike")
    [verdict] = check_path(path, library)
    assert [fault.removeprefix(f"{path}, ") for fault in verdict.faults] == [
        'line 8: Zoë, Jab, keywords: melee strike: did you mean "melee" and "strike"? '
        "Put a comma between keywords.",
        'line 11: Zoë, Jab, tier 2: restraned: did you mean "restrained"?',
        'line 12: Zoë, Jab, tier 3: restraned: did you mean "restrained"?',
    ]


@pytest.mark.parametrize(("rules", "lines"), [("enigma", ["line 10", "line 12"]), ("hybrid", [])])
def test_enigma_has_no_characteristics(fight, library, rules, lines):
    [verdict] = check_path(fight("pull M", "pull E", "A < 1 prone", rules=rules), library)
    assert [fault.split(", ")[1][:7] for fault in verdict.faults] == lines


def test_a_folder_has_its_files_checked(fight, library, tmp_path):
    (tmp_path / "empty").mkdir()
    assert "holds no encounter file" in check_path(tmp_path / "empty", library)[0].faults[0]
    (tmp_path / "notes.md").write_text("Bring dice.")
    path = fight(1, 2, "prone or slowed")
    assert check_path(tmp_path, library) == [(path, [], ["Zoë, Jab, tier 3: prone or slowed"])]


def test_tiers_that_yaml_takes_for_something_else_are_text(fight, library):
    [recruit] = read_encounter(fight("-", "12 - 16: 5 damage", "- M < 1: prone"), library).recruits
    assert list(map(parse, recruit.sheet.abilities[0].tiers)) == list(map(parse, ["Miss", "5", "M<1 prone"]))


def test_utf_16_is_read(fight, library, tmp_path):
    assert read_encounter(fight(1, 2, 3, encoding="utf-16"), library).recruits[0].sheet.name == "Zoë"
    (tmp_path / "newt.json").write_text(json.dumps(legacy()), encoding="utf-16")
    assert check_path(tmp_path / "newt.json", library)[0].faults == []


@pytest.mark.parametrize(
    ("entry", "advice"),
    [
        ("{name: Zoë health:30}", "a comma before it"),
        ("{name: Zoë health: 30}", 'comma before "health:"'),
        ("{name: Zoë, health:30}", 'space after "health:"'),
        ("name: Zoë, health:30", "space after its colon"),
        ("name: Zoë\n      hidden:true", "space after its colon"),
        ("name: Zoë\n    hidden:true\n    health: 3", 'space after "hidden:"'),
        ("name:Zoë", "space after the colon"),
    ],
)
def test_a_missing_comma_or_space_is_named(tmp_path, library, entry, advice):
    path = tmp_path / "fight.yaml"
    path.write_text(f"foes:\n  - {entry}\n", encoding="utf-8")
    with pytest.raises(TrackerError, match=rf"line \d.*{advice}"):
        read_encounter(path, library)


def test_an_entry_stored_with_such_a_name_still_opens(tmp_path):
    path = tmp_path / "zoe.yaml"
    path.write_text("name: Zoe health:30\nside: foes\n")
    assert read_entries(path)[0].sheet.name == "Zoe health:30"


def test_a_hidden_entry_stays_hidden_unless_the_file_shows_it(tmp_path, library):
    library.folder.mkdir(parents=True, exist_ok=True)
    (library.folder / "mole.yaml").write_text("name: Mole\nhidden: true\narrives: 2\n")
    path = tmp_path / "fight.yaml"
    path.write_text("foes: [{from: Mole}, {from: Mole, hidden: false}]")
    recruits = read_encounter(path, library).recruits
    assert [(recruit.hidden, recruit.arrives) for recruit in recruits] == [(True, 2), (False, 2)]

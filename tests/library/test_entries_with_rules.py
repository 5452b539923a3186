"""A library entry's `rules` are its own, and do not make it an encounter file."""

from tests.playing import library
from tracker.library.checking import check_path
from tracker.library.encounter_file import lookup_in
from tracker.library.formats import detect

ENTRY = "name: Wren\nside: heroes\nhealth: 9\nrules: [{when: turn start, do: heal 1}]\n"


def test_it_is_checked_and_read_as_a_creature(tmp_path):
    path = tmp_path / "wren.yaml"
    path.write_text(ENTRY, encoding="utf-8")
    assert [verdict.faults for verdict in check_path(path, library())] == [[]]
    (found,) = detect.read(str(path), path.read_bytes(), lookup_in(library()))
    assert [rule.do for rule in found.sheet.rules] == ["heal 1"]

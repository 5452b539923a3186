from collections import Counter

import pytest

from tests.library.fighting import outcomes_of_every_ability
from tests.library.samples import files, legacy
from tracker.library import entries
from tracker.library.catalog import STARTER, Library
from tracker.library.checking import check_path
from tracker.model.errors import Refusal, TrackerError
from tracker.model.sheet import Sheet
from tracker.model.terms import RULES_NAMES


def test_each_ruleset_has_a_party_and_a_dozen_foes_whose_effects_all_apply(library):
    assert not library.folder.exists()
    counts = Counter((listing.rules, listing.side) for listing in library.search())
    for rules in RULES_NAMES:
        assert (counts[rules, "heroes"], counts[rules, "foes"]) == (4, 12)
        assert [it.faults + it.shown for it in check_path(STARTER / f"{rules}.yaml", library)] == [[]]
    assert library.search("gob")[0].minion


def test_search_puts_the_likeliest_first(library):
    for name in ("Hobnewt", "Red Newt", "Newt King", "Newt"):
        library.keep(Sheet(name=name, role="Swimmer"), "foes")
    assert [each.name for each in library.search("NEWT")] == ["Newt", "Newt King", "Red Newt", "Hobnewt"]
    assert [each.name for each in library.search("swim red")] == ["Red Newt"]


def test_find_takes_a_whole_name_or_the_start_of_one(library):
    for name in ("Zoë", "Zoë the Elder"):
        library.keep(Sheet(name=name), "heroes")
    assert (library.find("zoe").name, library.find("zoe t").name) == ("Zoë", "Zoë the Elder")
    with pytest.raises(TrackerError, match='could be "Zoë" or "Zoë the Elder"'):
        library.find("zo")


def test_namesakes_are_told_apart_by_their_keys(library, bring):
    bring(
        files({"a": legacy("Rival", level=2), "b": legacy("Rival", level=5), "c": legacy("Goblin Potlicker")})
    )
    library.keep(Sheet(name="Rival", level=5), "foes")
    with pytest.raises(TrackerError, match=r'"Rival \(level 5\)" or "Rival \(level 2\)"'):
        library.find("rival")
    assert library.find("Rival (level 5)").origin == "yours"
    assert library.find("gob").origin == library.find("Goblin Potlicker").origin == "imported"
    assert all(library.find(listing.key) == listing for listing in library.search())


def test_keeping_destroys_nothing_unasked(library, sheet_of):
    first = library.keep(Sheet(name="Con/..", health=5), "foes")
    assert (first.parent, first.name) == (library.folder, "con-level-1.yaml")
    assert library.keep(Sheet(name="Con?", health=6), "foes") != first
    assert library.keep(Sheet(name="Con/..", health=5), "foes") == first
    with pytest.raises(Refusal):
        library.keep(Sheet(name="Con/..", health=7), "foes")
    assert library.keep(Sheet(name="Con/..", health=7), "foes", replace=True) == first
    assert (sheet_of("Con/").health, sheet_of("Con?").health) == (7, 6)


def test_hand_edits_are_noticed_and_a_broken_one_hides_nothing(library):
    path = library.keep(Sheet(name="Newt", health=5), "foes")
    assert library.find("Newt").health == 5
    path.write_text("name: Newt\nhealth: 50\n")
    (library.folder / "broken.yaml").write_text("name: Toad\nhelth: 5\n")
    assert library.find("Newt").health == Library(library.folder).find("Newt").health == 50
    assert ["broken.yaml, line 2" in problem for problem in library.problems()] == [True]
    with pytest.raises(TrackerError, match="helth"):
        library.find("Toad")


def test_the_index_is_only_a_cache(library, bring, monkeypatch):
    bring(files({"a": legacy()}))
    listings, index = library.search(), library.folder / ".index"
    for damage in (b"", b"\xff{", index.read_bytes().replace(b"Newt", b"Toad")):
        index.write_bytes(damage)
        assert Library(library.folder).search() == listings
    index.unlink()
    assert Library(library.folder).search() == listings
    monkeypatch.delattr(entries, "read_entries")
    assert Library(library.folder).search() == listings


def test_every_starter_ability_can_be_used_under_its_rules(library):
    for listing in library.search():
        outcomes = outcomes_of_every_ability(library.sheet(listing), listing.side, listing.rules)
        assert all(outcome.events for outcome in outcomes), listing.name

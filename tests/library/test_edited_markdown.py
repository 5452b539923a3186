"""A Markdown stat block that somebody has edited by hand."""

import pytest

from tests.library.test_encounter_imports import HERON
from tests.playing import library
from tracker.library.encounter_file import lookup_in
from tracker.library.formats import detect

LOW, MIDDLE = "> - **≤11:** 4 damage\n", "> - **12-16:** 7 damage\n"


def found(text):
    return detect.read("heron.md", text.encode(), lookup_in(library()))[0]


def edited(old, new):
    assert old in HERON
    return found(HERON.replace(old, new)).sheet


@pytest.mark.parametrize(
    ("written", "tiers"),
    [(MIDDLE + LOW, ("4 damage", "7 damage")), (LOW, ("4 damage", "")), (MIDDLE, ("", "7 damage"))],
)
def test_a_tier_goes_by_its_range_and_not_by_its_place(written, tiers):
    assert edited(LOW + MIDDLE, written).abilities[0].tiers == (*tiers, "9 damage; A < 2 prone")


@pytest.mark.parametrize("written", ["Cold 2; fire 2", "Cold and fire 2"])
def test_immunities_may_be_joined_in_other_ways(written):
    assert edited("Cold 2", written).immunities == {"cold": 2, "fire": 2}


def test_spaces_at_the_ends_of_lines_do_not_hide_the_front_matter():
    named = "---\nname: Egret\n---\n\n" + HERON[HERON.index("|") :]
    assert edited(HERON, named).name == "Egret"
    assert edited(HERON, named.replace("\n", " \t\n")) == edited(HERON, named)


@pytest.mark.parametrize(("old", "new"), [("\n>\n", "\n\n"), ("\n", "\n\n")])
def test_blank_lines_within_a_feature_do_not_part_it(old, new):
    whole = HERON.replace("wades\n> away", "wades away").replace("> Water", "> **Wader:** Water")
    assert edited(HERON, whole.replace(old, new)) == edited(HERON, whole)


def test_a_trait_that_is_added_without_an_icon_is_its_own():
    assert edited(HERON, HERON + "\n\n> **Tall:** It sees far.\n").abilities[-1].name == "Tall"


@pytest.mark.parametrize("note", ["> It guards the weir.", "> [!tip] Tactics\n>\n> **First:** wade in."])
def test_a_quoted_note_is_no_part_of_the_last_feature(note):
    assert edited(HERON, f"{HERON}\n\n{note}\n") == edited(HERON, HERON)


@pytest.mark.parametrize("after", ["", "\n> It guards the weir.\n", "\n> **Tall:** It sees far.\n"])
def test_a_double_spaced_block_is_read_as_the_plain_one(after):
    plain = HERON + after
    assert found(plain.replace("\n", "\n\n")) == found(plain)


def test_a_quote_that_is_left_out_is_reported_unless_it_is_a_callout():
    (remark,) = found(f"{HERON}\n> Nor does mud.\n").remarks
    assert remark.startswith('"Nor does mud." is left out as a note. If it is more of "Stilts"')
    for block in (HERON, HERON.replace("\n>\n", "\n\n")):
        assert found(f"{block}\n> [!tip] Tactics\n\n> It wades.\n") == found(HERON)


def test_a_callout_within_a_feature_costs_none_of_it():
    heron = found(HERON.replace(">\n> **Power Roll", "\n> [!tip] Use first\n\n> **Power Roll"))
    assert heron.sheet == found(HERON).sheet
    assert 'is read as more of "Stab' in heron.remarks[0]


def test_a_labelled_quote_after_plain_text_is_a_trait():
    trait = found(f"{HERON}\nAlso:\n\n> **Special:** It is never surprised.\n").sheet.abilities[-1]
    assert (trait.name, trait.text) == ("Special", "It is never surprised.")


def test_a_quote_that_may_be_a_note_or_a_paragraph_is_reported():
    spread = HERON.replace("\n>\n", "\n\n")
    assert not found(spread).remarks
    (remark,) = found(f"{spread}\n> It guards the weir.\n").remarks
    assert remark.startswith('"It guards the weir." is read as more of "Stilts".')


@pytest.mark.parametrize("above", ["# Keth", "Here it is:\n```json", "```ds-hero"])
def test_text_above_an_export_is_named_as_the_cause(above):
    assert found(above + '\n{\n  "id": "1",\n  "name": "Keth"\n}\n').why.startswith(
        "JSON with other text above it"
    )

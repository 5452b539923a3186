"""Rules in files: a word that nothing knows is refused by line, and what is kept can be read again."""

import pytest

from tests.playing import encounter, library
from tests.rules.with_rules import EXAMPLE, Fight
from tracker.library.campaign.keeping import encounter_of, library_sheet
from tracker.library.checking import check_path
from tracker.library.encounter_file import read_encounter, write_encounter
from tracker.model.errors import TrackerError

SHEET = """name: Moth
health: 9
counters: [dust]
conditions: [{name: glittering}]
abilities:
  - {name: Flutter, keywords: [lunar], effect: 1 damage}
rules:
  - name: Fine
    when: damaged
  - name: Odd
    %s
"""
FAULTS = [
    ("wen: damaged", 'Did you mean "when"'),
    ("when: damagd", 'Did you mean "damaged"'),
    ("when: gains glitering", 'Did you mean "glittering"'),
    ("of: aly", 'Did you mean "ally"'),
    ("to: subjct", 'Did you mean "subject"'),
    ("once: rund", 'Did you mean "round"'),
    ("if: windd", 'Did you mean "winded"'),
    ("if: not fier", 'Did you mean "fire"'),
    ("if: has glitering", 'Did you mean "glittering"'),
    ("if: lunr", 'Did you mean "lunar"'),
    ("if: solar or melee", '"solar"'),
    ("if: glittering", 'Did you mean "has glittering"'),
    ("if: dust", 'Did you mean "dust >= 1"'),
    ("if: target dsut >= 1", 'Did you mean "dust"'),
    ("if: levl > 1", 'Did you mean "level"'),
    ("do: halv", '"halve"'),
    ("do: reviv 3", '"revive"'),
    ("do: edge on strkes", '"strikes"'),
    ("do: imune slowed", '"immune"'),
    ("do: glitering (EoT)", 'Did you mean "glittering"'),
    ("do: +1 dsut", 'Did you mean "dust"'),
    ("do: +1 gloom", "counters: [gloom]"),
]


def sheet_with(field):
    return SHEET % (field if field.startswith("w") else f"{field}\n    when: damaged")


@pytest.mark.parametrize(("field", "advice"), FAULTS)
def test_an_unknown_word_is_refused_by_line(field, advice):
    with pytest.raises(TrackerError) as refused:
        encounter("foes:\n- " + sheet_with(field).replace("\n", "\n  "))
    assert "fight.yaml, line 12" in str(refused.value) and advice in str(refused.value)

    library().folder.mkdir(parents=True)
    (library().folder / "moth.yaml").write_text(sheet_with(field), encoding="utf-8")
    (problem,) = library().problems()
    assert "moth.yaml, line 11" in problem and advice in problem


@pytest.mark.parametrize(
    "field", ["if: lunar", "if: keyword solar", "if: [dust > 1, health < 3, has vexed]", "do: -1 dust; vexed"]
)
def test_known_words_pass(field):
    assert len(encounter("foes:\n- " + sheet_with(field).replace("\n", "\n  ")).recruits[0].sheet.rules) == 2


def test_a_conditions_own_rules_are_checked():
    with pytest.raises(TrackerError, match=r'line 5.*Did you mean "dust"'):
        encounter(
            "conditions:\n- name: dusty\n  counters: [dust]\n  rules:\n  - {when: damaged, do: +1 dsut}"
        )


def test_check_lists_what_is_only_shown(tmp_path):
    text = """
conditions: [{name: dusty, rules: [{when: turn end, do: it sneezes twice and looks about}]}]
foes:
  - name: Moth
    health: 9
    counters: [dust]
    rules: [{name: Flit, when: damaged, do: heal 1; it flies to the nearest lamp}]
    abilities: [{name: Puff, effect: +1 dsut}]
"""
    (tmp_path / "a.yaml").write_text(text, encoding="utf-8")
    assert check_path(tmp_path / "a.yaml", library())[0].shown == [
        "Moth, Flit: it flies to the nearest lamp",
        'Moth, Puff: nothing declares the counter "dsut". Did you mean "dust"?',
        "dusty, rule 1: it sneezes twice and looks about",
    ]


def test_a_kept_encounter_has_its_rules_and_conditions(tmp_path):
    write_encounter(tmp_path / "a.yaml", encounter_of(Fight(EXAMPLE).state))
    kept, first = read_encounter(tmp_path / "a.yaml", library()), encounter(EXAMPLE)
    assert (kept.recruits, kept.conditions) == (first.recruits, first.conditions)


def test_a_kept_creature_has_its_rules_and_conditions():
    state = Fight(EXAMPLE).state
    library().keep(library_sheet(state, state.find("Husk")), "foes")
    fight = Fight("{heroes: [{name: Bo, health: 20}], foes: [{from: Husk}]}", "start foes")
    fight.do("use Husk Rake Bo --roll 18", "next")
    assert fight.health("Bo") == [9] and fight.offers == ["Reek"]


def test_what_is_kept_without_those_whose_words_it_uses(tmp_path):
    text = """
    heroes: [{name: Bo, counters: [dust], abilities: [{name: Beam, keywords: [lunar], effect: 1 damage}]}]
    foes: [{name: Moth, health: 9, rules: [{when: damaged, if: [lunar or fire, dust < 3], do: +1 dust}]}]
    """
    state = Fight(text, "remove Bo").state
    write_encounter(tmp_path / "a.yaml", encounter_of(state))
    library().keep(library_sheet(state, state.find("Moth")), "foes")
    assert read_encounter(tmp_path / "a.yaml", library()).recruits[0].sheet == library().named("Moth").sheet
    fight = Fight(text.partition("foes")[0] + "foes: [{from: Moth}]", "use Bo Beam Moth")
    assert fight["Moth"]["counters"] == {"dust": 1}

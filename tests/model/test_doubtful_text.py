"""Effect text that could be read in two ways is shown, and not applied in one of them."""

import pytest

from tests.playing import library
from tracker.library.checking import check_path
from tracker.model.ability import Ability
from tracker.model.clauses import Amount, Harm, Reminder, Status
from tracker.model.effect_text import parse, parts_of


def applied(line):
    return [part for part in parts_of(line) if not isinstance(part, Reminder)]


def faults(tmp_path, foe):
    (tmp_path / "fight.yaml").write_text(f"foes:\n  - {foe}\n", encoding="utf-8")
    return "\n".join(check_path(tmp_path / "fight.yaml", library())[0].faults)


@pytest.mark.parametrize("line", ["17+7 damage", "17 +7 damage", "★ 17+7 damage"])
def test_a_range_that_could_be_a_sum_is_asked_about(line):
    asking, rest = parts_of(f"{line}; prone")
    assert asking.text.endswith('did you mean "7 damage" or "17 + 7 damage"?')
    assert rest == Status("prone")


@pytest.mark.parametrize(
    ("line", "total"), [("17 + 7 damage", 24), ("16+7 damage", 23), ("17+ 17+7 damage", 24), ("17+, 7", 7)]
)
def test_a_sure_sum_or_range_is_applied(line, total):
    assert parts_of(line) == [Harm(Amount(total))]


@pytest.mark.parametrize(
    "line",
    [
        *("17+2d6 damage", "1,000 fire damage", "2,5 damage", "5, 7, 9 damage", "5; 7; 9", "11; 3 damage"),
        *("6 damage; half", "3 damage, twice", "5 damage; fire", "5 damage, irreducible", "heal 5; self"),
        *("push 2; vertical", "slowed; until end of next turn", "push 3, M<2", "slide 1; A < 0"),
        *("if bleeding; prone", "on a crit; 5 damage", "prone; if size 1"),
    ],
)
def test_what_is_in_doubt_is_only_shown(line):
    assert parts_of(line)
    assert not applied(line)


def test_a_doubt_leaves_the_other_clauses_alone():
    assert applied("5 damage; if bleeding; prone; dazed") == [Harm(Amount(5)), Status("dazed")]
    assert applied("5, 3 fire") == [Harm(Amount(5)), Harm(Amount(3), "fire")]


@pytest.mark.parametrize(
    ("pasted", "clean"),
    [
        ("5&nbsp;damage; M &lt; 2, prone", "5 damage; M < 2, prone"),
        ("&#8804;11 3 damage", "3 damage"),
        ("slowed; (next turn)", "slowed (next turn)"),
        ("heal 3; (self); prone", "heal 3 (self); prone"),
    ],
)
def test_it_means_what_the_clean_line_does(pasted, clean):
    assert parse(pasted) == parse(clean)


@pytest.mark.parametrize("ranges", [("17+", "12-16", "≤11"), ("T3", "T2", "T1")])
def test_tiers_go_by_their_ranges(ranges):
    tiers = tuple(f"{opening} {n} damage" for opening, n in zip(ranges, (7, 5, 3), strict=True))
    ability = Ability(name="Jab", roll=0, tiers=tiers)
    assert [parts_of(line) for line in ability.tiers] == [[Harm(Amount(n))] for n in (3, 5, 7)]


def test_check_names_a_tier_in_the_wrong_place(tmp_path):
    foe = "{name: Imp, abilities: [{name: Jab, roll: 2, tiers: [≤11 3 damage, push 1, 12-16 5 damage]}]}"
    assert "line 2: Imp, Jab, tier 3: 12-16 5 damage: that is tier 2." in faults(tmp_path, foe)


def test_check_names_a_slip_in_what_a_creature_starts_with(tmp_path):
    assert 'line 2: Imp, effects: weakend: did you mean "weakened"?' in faults(
        tmp_path, "{name: Imp, effects: weakend}"
    )

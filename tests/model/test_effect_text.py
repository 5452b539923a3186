from random import Random

import pytest

from tracker.model.clauses import Amount, Clause, Escalate, Harm, Mend, Potency, Reminder, Shove, Status
from tracker.model.dice import Throw
from tracker.model.effect_text import harms, parse, reminders


@pytest.mark.parametrize(
    ("line", "parts"),
    [
        ("7", [Harm(Amount(7))]),
        ("2d6 + 3 + M or A Fire damage.", [Harm(Amount(3, Throw(2, 6), ("might", "agility")), "fire")]),
        ("half E damage (start)", [Harm(Amount(escalation="half"), delayed=True)]),
        ("Vertical push 2, prone", [Shove("vertical push", Amount(2)), Status("prone")]),
        ("slowed and weakened (EoT)", [Status("slowed", "eot"), Status("weakened", "eot")]),
        ("prone and can’t stand (save ends)", [Status("prone"), Status("can't stand", "save")]),
        ("the target is moon touched (round)", [Status("moon touched", "round")]),
        (
            "the target has fire weakness 3 until the end of the encounter",
            [Status("fire weakness 3", "encounter")],
        ),
        ("the target's speed is 0 (next turn)", [Status("speed 0", "next")]),
        ("no reactions", [Status("no reactions")]),
        ("veiled (self, outlasts focus)", [Status("veiled", outlasts=True, on="self")]),
        ("The target regains 4 Stamina.", [Mend(Amount(4))]),
        ("5 temporary health (self)", [Mend(Amount(5), temporary=True, on="self")]),
        ("escalation +1", [Escalate(1)]),
        ("No effect.", []),
    ],
)
def test_what_is_applied(line, parts):
    assert [part for clause in parse(line) for part in clause.parts] == parts


def test_a_potency_gates_the_rest_of_its_clause():
    assert parse("push 2, M < 2 slowed and dazed (EoT); A<weak, 3 damage") == (
        Clause((Shove("push", Amount(2)),)),
        Clause((Status("slowed", "eot"), Status("dazed", "eot")), Potency("might", 2)),
        Clause((Harm(Amount(3)),), Potency("agility", "weak")),
    )


@pytest.mark.parametrize(
    "words",
    [
        "slowed or dazed (EoT)",
        "3 cold or fire damage",
        "prone if it is small",
        "chosen condition (save ends)",
        "the newt shifts 2",
        "you vanish (EoT)",
        "dazed (until lunch)",
        "prone or M < 1 dazed",
        "slowed (EoT); or if A < 1 restrained (EoT)",
        "slowed (EoT); at night it is instead dazed",
        "4 damage; this damage ignores armor",
    ],
)
def test_what_is_unsure_is_shown_whole_and_the_rest_applied(words):
    first, *rest = parse(f"2 damage; {words}")
    assert first == Clause((Harm(Amount(2)),))
    assert [part for clause in rest for part in clause.parts] == list(map(Reminder, words.split("; ")))


def test_a_potency_inside_a_reminder_is_judged_but_gates_nothing():
    line = "if it has R < 1 it flees, and if it has P < −1 it faints"
    assert [(clause.potency, clause.gated) for clause in parse(line)] == [
        (Potency("reason", 1), False),
        (Potency("presence", -1), False),
    ]


def test_a_potency_that_replaces_what_came_before_it_is_shown():
    assert reminders("prone, M < 1 instead dazed") == ["prone, M < 1 instead dazed"]


def test_what_harms():
    assert all(map(harms, ["1 damage", "prone", "M < 1 glowing"]))
    assert not any(map(harms, ["heal 2", "glowing", "slowed (self)", ""]))


def test_no_jumble_of_the_language_crashes_or_loses_a_choice():
    pieces = (
        "3 999999 2d6 0d0 d + E half M a İ ı ² ٣ < [weak] ſtrong , ; . ( ) (EoT) (self) (start) and or if"
    )
    pieces += " push heal fire damage prone weakness temporary health the target is instead − \x00 escalation"
    random = Random(1)
    for _ in range(3000):
        line = random.choice([" ", " ", ""]).join(random.choices(pieces.split(" "), k=random.randint(1, 9)))
        assert reminders(line) or " if " not in f" {line} ", line


@pytest.mark.parametrize("name", ["target lock", "damage shield", "in the open"])
def test_up_to_three_words_before_a_duration_are_a_status(name):
    assert parse(f"{name} (EoT)")[0].parts == (Status(name, "eot"),)

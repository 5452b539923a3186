"""One lost, doubled or stray key never does something drastic, or something else."""

import json
import re
from pathlib import Path
from random import Random
from string import ascii_letters

import pytest

from tests.playing import library
from tests.rules.with_rules import EXAMPLE
from tests.seat import Seat, keys, phrase
from tests.tui.fights import BRIDGE, FOUNDRY, VAULT
from tracker.model.commands import Undo
from tracker.model.sheet import Sheet
from tracker.tui.help import PHRASES

ROOT = Path(__file__).parents[2]
YES = "«ctrl+y»"


def manual_phrases():
    readme, page = ((ROOT / name).read_text(encoding="utf-8") for name in ("README.md", "docs/keys.md"))
    keymap = Seat().desk.keymap
    written = [
        *re.findall(r"^\|[^|]+\| (`.+`) \| \d+ \|$", readme, re.M),
        *re.findall(r"^\| ((?:`[^`]+` )*`[^`]*⏎`) \|", page, re.M),
        *(keymap.key(it.action) + it.keys for it in PHRASES),
    ]
    # Undo is meant to take back an addition, so it has tests of its own.
    return sorted(set(map(phrase, written)) - {"u"})


def slips(typed):
    for at in range(len(typed)):
        yield typed[:at] + typed[at + 1 :]
        yield typed[: at + 1] + typed[at:]


def relabelled(typed, random):
    """Each letter in turn as the first label, and others at random after it."""
    labels = (
        ""
        if typed.startswith("i")
        else "".join(dict.fromkeys(re.findall(r"(?<!^)[obi]|(?<=\d)[cs](?!e)", typed)))
    )
    for first in ascii_letters if labels else "":
        letters = (first + "".join(random.sample(ascii_letters, len(labels))))[: len(labels)]
        yield typed[0] + typed[1:].translate(str.maketrans(labels, letters))


def crowd(rules):
    """With the creature that is added last, every letter is a label."""
    maul = {"name": "Maul", "effect": "1 damage"}
    everyone = [
        {"name": f"Kind {letter}{'x' * nth}", "health": 99} for nth, letter in enumerate(ascii_letters)
    ]
    return json.dumps({"rules": rules, "heroes": [everyone[0] | {"abilities": [maul]}], "foes": everyone[2:]})


def survives(seat, attempts):
    """Each is followed by a sound phrase, which a prompt left open could take for its own."""
    desk = seat.desk
    table, start, present = desk.save, desk.save.history.position, desk.state.combatants.keys()
    for typed in sorted(attempts):
        for key in keys(typed + "7o⏎⎋⎋⎋"):
            seat.router.press(key)
            assert not seat.left and desk.save is table and present <= table.state.combatants.keys(), typed
        if table.history.position > start:
            desk.run(Undo(steps=table.history.position - start))
    seat.type("")


@pytest.mark.parametrize("rules", ["hybrid", "draw-steel", "enigma"])
def test_no_slip_switches_removes_or_quits_whatever_the_labels(rules, monkeypatch, tmp_path):
    monkeypatch.setattr("os.fsync", lambda _: None)
    monkeypatch.chdir(tmp_path)
    Seat(VAULT).desk.close()
    seat, random = Seat(crowd(rules), ":start --force⏎:add Late --health 99⏎"), Random(rules)
    assert {one["label"] for one in seat.shown["combatants"]} == set(ascii_letters)
    phrases = manual_phrases()
    assert len(phrases) >= 15
    variants = {each for typed in phrases for each in (typed, *relabelled(typed, random))}
    survives(seat, {slip for typed in variants for slip in slips(typed)})


@pytest.mark.parametrize("fight", [VAULT, BRIDGE, FOUNDRY], ids=["hybrid", "draw-steel", "enigma"])
def test_no_slip_switches_removes_or_quits_in_a_small_fight(fight):
    Seat(VAULT).desk.close()
    library().keep(Sheet(name="Quasit", health=5), "foes")
    others = ["cdob⏎", "7b o⏎", "-b⏎", "iquasit⏎", "iOgre⏎", "a1b-⏎"]
    library().keep(Sheet(name="Ogre", health=5), "foes")
    survives(Seat(fight, " "), {slip for typed in [*manual_phrases(), *others] for slip in slips(typed)})


@pytest.mark.parametrize("played", [" ", "  a1b10⏎", "  a1b10⏎igob⏎"])
def test_no_slip_among_offers_switches_removes_or_quits(played):
    Seat(VAULT).desk.close()
    phrases = [";1", ";⏎", ";↓⏎", ";x", ";X", ";y", ";m", ";M1", ";⇥⏎⎋", "d2d6⏎", "&⏎⎋", ">⏎"]
    survives(Seat(EXAMPLE, played), {slip for typed in phrases for slip in slips(typed)})


def test_a_doubled_space_does_not_end_the_fight():
    seat = Seat(FOUNDRY, " 9s⏎  ")
    assert seat.shown["in_combat"]
    seat.type("⏎")
    assert not seat.shown["in_combat"]


def test_undoing_an_addition_asks_only_where_u_is_a_label():
    assert len(Seat(VAULT, "igob⏎u").shown["combatants"]) == 8
    seat = Seat("foes: [{name: Urchin}]", "igob⏎")
    assert "That removes Goblin" in seat.type("u")
    seat.type(YES)
    assert len(seat.shown["combatants"]) == 1


def test_a_doubled_undo_does_not_take_back_an_addition():
    seat = Seat(VAULT, "igob⏎7o⏎uu")
    assert (seat["Ogre"]["health"], len(seat.shown["combatants"])) == (40, 9)
    seat.type(YES)
    assert len(seat.shown["combatants"]) == 8


def test_a_big_squad_takes_a_count_of_two_digits():
    big = VAULT.replace("count: 6", "count: 14")
    assert Seat(big, " 9s*12⏎")["Skulk"]["minions"] == 2
    assert "Skulk×12" in Seat(big, " a1s*12").screen()
    assert "Skulk×1  dice 2" in Seat(big, " a1s*1 2").screen()
    assert "Skulk×1  dice 2" in Seat(VAULT, " a1s*12").screen()


def test_q_asks_only_where_it_could_be_a_slip():
    assert Seat(VAULT, "q⏎").left and Seat(VAULT, "ql").left and not Seat(VAULT, "q⎋").left
    assert Seat("foes: [{name: Queen}]", "«ctrl+q»").left
    assert not Seat("foes: [{name: Queen}]", "q").left
    assert Seat("foes: [{name: Queen}]", "q" + YES).left


def test_a_starters_name_that_loses_its_key_neither_quits_nor_acts():
    for typed in ("quill⏎", "quarry ox⏎"):
        seat = Seat(VAULT, typed)
        assert (seat.left, seat.router.prompt, seat.desk.state) == (False, None, Seat(VAULT).desk.state)


def test_nor_does_a_name_of_ones_own():
    library().keep(Sheet(name="Quasit", health=5), "foes")
    seat = Seat(VAULT, " 7o⏎")
    before = seat.desk.state
    assert "start of a name" in seat.type("quasit⏎")
    assert (seat.left, seat.desk.state) == (False, before)


def test_a_rebound_key_is_guarded_too():
    assert not Seat(VAULT, "b", rebound=[("quit", ("b",))]).left


def test_opening_another_save_asks_and_the_screen_names_the_save():
    Seat(VAULT).desk.close()
    seat = Seat(VAULT)
    assert "Leave fight-2, and play in fight?" in seat.type("o⏎⏎")
    assert "fight-2 · saved" in seat.screen(80, 24).splitlines()[0]
    assert "fight · saved" in seat.type(YES).splitlines()[0]


def test_removing_asks_and_any_other_key_is_no():
    seat = Seat(VAULT)
    assert "Remove Ogre and Imp?" in seat.type("-oi⏎")
    seat.type("7o⏎-i⏎" + YES)
    assert seat["Ogre"]["health"] == 33 and len(seat.shown["combatants"]) == 7
    seat.type(":remove Ogre⏎")
    assert len(seat.shown["combatants"]) == 6


@pytest.mark.parametrize(
    "typed",
    [
        "7/2o⏎",
        "7 f2o⏎",
        "7]2o⏎",
        "7oo2i⏎",
        "+5+2b⏎",
        "a1o1+2⏎",
        "a1o=1+2⏎",
        "ye1+0b⏎",
        "7o&⏎",
        "a1o&-3⏎",
        "7oo⏎",
        "7ss*3⏎",
        "+5bb⏎",
        "cpeoo⏎",
        "a1oo14⏎",
        "7..⏎",
        "vii⏎",
        "ye5bc3⏎",
        "fbc⏎",
    ],
)
def test_a_phrase_that_would_mean_something_else_is_spoilt(typed):
    seat = Seat(VAULT, " 9b⏎jj")
    before = seat.desk.state
    assert "Nothing was changed" in seat.type(typed)
    assert (seat.desk.state, seat.router.prompt) == (before, None)


def test_a_label_can_still_be_taken_back():
    seat = Seat(VAULT, " 7oio⏎3ooi⏎")
    assert (seat["Ogre"]["health"], seat["Imp"]["health"]) == (40, 20)


@pytest.mark.parametrize("typed", ["-⏎", "-5⏎", "+5⏎", "++5⏎"])
def test_plus_and_minus_need_a_label_while_a_roll_is_owed(typed):
    seat = Seat(VAULT, "9a⏎ @c1⏎1c⏎")
    before = seat.desk.state
    assert "Nothing was changed" in seat.type(typed)
    assert (seat.desk.state, seat.router.prompt) == (before, None)
    seat.type("+5a⏎")
    assert seat["Aria"]["health"] == 20


def test_every_label_typed_counts():
    heroes = ", ".join(f"{{name: {name}, resource: {{name: grit}}}}" for name in ("Jo", "Kit", "Eve"))
    seat = Seat(f"rules: draw-steel\nheroes: [{heroes}]", "pjke⏎")
    assert [one.counts_resource for one in seat.desk.state.combatants.values()] == [False] * 3
    seat = Seat(VAULT, "voi⏎")
    assert seat["Ogre"]["hidden"] and seat["Imp"]["hidden"]


def test_one_refusal_stops_them_all_and_they_can_be_forced_together():
    seat = Seat("rules: draw-steel\nheroes: [{name: Jo, health: 9}, {name: Kit, health: 9}]", "4j⏎")
    assert "Kit is unhurt" in seat.type("bjk⏎")
    assert seat["Jo"]["health"] == 5
    seat.type("!")
    assert seat["Jo"]["health"] == 8


@pytest.mark.parametrize("typed", ["jcp⏎", "cp⏎o⏎", "j<a1p⏎", "jc/Prone⏎⏎"])
def test_enter_in_place_of_a_duration_means_none(typed):
    seat = Seat(VAULT, " " + typed)
    assert [(effect.name, effect.until) for effect in seat.desk.state.find("Ogre").effects] == [
        ("prone", None)
    ]


def test_a_called_potency_is_kept_secret_by_its_key_and_when_reopened():
    seat = Seat(VAULT, " <a9peo«ctrl+t»⏎e⏎")
    assert [(it.name, it.secret) for it in seat.desk.state.find("Ogre").effects] == [("prone", True)]


def test_a_count_before_a_label_does_not_hit_the_cursor_row_too():
    seat = Seat(VAULT, " jjjjjjj")
    assert "Nothing was changed" in seat.type("7*2o⏎")
    seat.type("7*2⏎")
    assert (seat["Skulk"]["minions"], seat["Ogre"]["health"]) == (4, 40)

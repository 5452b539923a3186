"""What the GM asks for by keys holds: hiding, counts, edits, and what a fight is kept with."""

import os
import re

import pytest

from tests.playing import library
from tests.seat import Seat
from tests.tui.fights import VAULT
from tracker.session import folders

HIDE = "«ctrl+t»"


def shelve(text):
    folders.library_folder().mkdir(parents=True, exist_ok=True)
    (folders.library_folder() / "entry.yaml").write_text(text, encoding="utf-8")


def newcomers(seat):
    return list(seat.desk.state.combatants.values())[8:]


def test_a_new_creature_keeps_the_count_and_the_hiding():
    seat = Seat(VAULT, f"i{HIDE}3make⏎fSpy«ctrl+s»")
    assert [one.hidden for one in newcomers(seat)] == [True] * 3


def test_a_party_can_be_hidden_but_not_counted():
    seat = Seat("foes: [{name: Imp}]")
    assert "not for a party" in seat.type("i2⏎")
    seat.type(f"⌫{HIDE}⏎")
    assert {one.hidden for one in seat.desk.state.side("heroes")} == {True}


def test_a_library_entry_keeps_its_place():
    shelve("{name: Zork, health: 5, hidden: true, arrives: 3, count: 2, group: pit}")
    seat = Seat(VAULT)
    assert "Add hidden" in seat.type("izork")
    seat.type("⏎i1zork⏎")
    assert [(one.hidden, one.waiting, one.group) for one in newcomers(seat)] == [(True, True, "pit")] * 3


def test_a_captain_who_is_not_here_is_named():
    shelve("foes: [{name: Zog, health: 5}, {name: Zed, health: 2, minion: true, captain: Zog}]")
    assert "Zog is not here" in Seat(VAULT).type("ized⏎")
    assert newcomers(Seat(VAULT, "izog⏎ized⏎"))[1].captain is not None


@pytest.mark.parametrize("typed", ["c^peo⏎", "cp^eo⏎", "cpeo^⏎", "jcp^⏎", "c/cur^sed⏎no⏎", "cpeo⏎e^⏎"])
def test_one_key_keeps_a_condition_secret(typed):
    seat = Seat(VAULT, " ")
    before, after = typed.split("^")
    assert "The players will see it" in seat.type(before)
    assert "Kept secret" in seat.type(HIDE)
    seat.type(after + "e⏎")
    assert [effect.secret for effect in seat.desk.state.find("Ogre").effects] == [True]


def test_secrets_are_kept_on_the_command_line_and_revealed_by_keys():
    seat = Seat(VAULT, f" cpeo{HIDE}⏎")
    assert "The players will see it" in seat.type(":condition trap --scene")
    assert "trap on the scene" in seat.type(f"{HIDE}⏎H")
    seat.type("1⏎")
    assert sorted(effect.secret for _, effect in seat.desk.state.effects()) == [False, True]
    assert "No condition is secret" in seat.type("H1⏎H")


@pytest.mark.parametrize("editing", ["Cx", "Cx↓↓↓⏎", "IfSpy", "Cx«ctrl+q»y"])
def test_quitting_an_edited_form_asks(editing):
    seat = Seat(VAULT, editing)
    assert "not kept yet" in seat.type("«ctrl+q»") and not seat.left
    seat.type("«ctrl+q»")
    assert seat.left and Seat(VAULT, "C«ctrl+q»").left


def test_a_form_that_is_refused_stays_open():
    seat = Seat(VAULT, "C«ctrl+u»Ogre↓«ctrl+u»50")
    assert "already named" in seat.type("«ctrl+s»")
    seat.type("↑ss«ctrl+s»")
    assert seat["Ogress"]["health"] == 50


@pytest.mark.parametrize("answer", ["n", "⎋", "z⏎"])
def test_not_replacing_a_library_entry_returns_to_the_form(answer):
    shelve("{name: Zork, health: 5}")
    Seat(VAULT, f"izork«ctrl+o»↓0«ctrl+s»{answer}↑y«ctrl+s»")
    assert library().find("Zorky").health == 50


PREPARED = """
heroes: [{name: Ada, health: 20}, {name: Bo, health: 20}]
foes:
  - {name: Ogre, health: 40, surprised: true}
  - {name: Imp, health: 8}
  - {name: Lich, health: 10, elite: true}
  - {name: Scout, health: 6, arrives: 3}
  - {name: Tardy, health: 6, arrives: 2}
  - {name: Rat, health: 3, minion: true, count: 5, captain: Imp, with_captain: +2 bonus to Stamina}
"""


@pytest.mark.parametrize(
    "correction",
    [
        "set o max 55",
        "set a max 31",
        "set l max 30",
        "set l max 31",
        "set l turns 3",
        "set o turns 2",
        "set i waiting yes",
        "set s waiting no",
        "set a armor 2",
        "move i up",
        "condition surprised a",
    ],
)
def test_a_fight_is_kept_as_it_was_prepared(correction, tmp_path):
    def standing(seat):
        fields = ("name", "max_health", "turns", "armor", "waiting", "minions")
        everyone = seat.shown["combatants"]
        return [([one.get(field) for field in fields], seat.effects(one["name"])) for one in everyone]

    seat = Seat(PREPARED, f":{correction}⏎W«ctrl+u»{tmp_path / 'kept.yaml'}⏎")
    assert seat.desk.save.history.position == 2
    assert standing(Seat((tmp_path / "kept.yaml").read_text(encoding="utf-8"))) == standing(seat)


def test_the_party_of_the_last_save_is_rested_and_whole():
    worn = "wounds: 9, temp: 2, surges: 1, victories: 3, recoveries: 8, recoveries_used: 5"
    fight = f"rules: draw-steel\nheroes: [{{name: Ada, health: 20, {worn}, resource: {{value: 4}}}}]"
    ada = Seat(fight, ":set a max 26⏎NdNext⏎⏎⎋").desk.state.find("Ada")
    assert (ada.health, ada.max_health, ada.recoveries) == (26, 26, 8)
    assert (ada.temp, ada.surges, ada.victories, ada.resource) == (0, 0, 0, 0)


@pytest.mark.parametrize("modifier", ["ctrl", "alt"])
def test_word_jumps(modifier):
    left, right = f"«{modifier}+left»", f"«{modifier}+right»"
    seat = Seat(VAULT, f":damage 7 o{left}{left}1{right}{right} i⏎7{left}{right}o⏎")
    assert (seat["Ogre"]["health"], seat["Imp"]["health"]) == (16, 13)


POSIX = pytest.mark.skipif(os.sep != "/", reason="Windows terminals quote a dragged path")


@pytest.mark.parametrize(
    ("name", "dragged"),
    [
        pytest.param("Keth (Fury).yaml", "{}/Keth\\ \\(Fury\\).yaml ", marks=POSIX),
        pytest.param("Keth's.yaml", "'{}/Keth'\\''s.yaml' ", marks=POSIX),
        pytest.param("a\\(b.yaml", "{}/a\\(b.yaml", marks=POSIX),
        ("(Keth) Fury.yaml", f'"{{}}{os.sep}(Keth) Fury.yaml"'),
        ("Keth Fury.yaml", f"& '{{}}{os.sep}Keth Fury.yaml'"),
        pytest.param("Keth Fury.yaml", "file://{}/Keth%20Fury.yaml\n", marks=POSIX),
    ],
)
@pytest.mark.parametrize("asking", ["l", ":load "])
def test_a_dragged_file_is_found(name, dragged, asking, tmp_path):
    (tmp_path / name).write_text("heroes: [{name: Keth}]", encoding="utf-8")
    seat = Seat(VAULT, asking)
    seat.router.paste(dragged.format(tmp_path))
    seat.type("⏎")
    assert seat["Keth"]["side"] == "heroes"


@POSIX
def test_a_dragged_file_is_found_where_it_arrives_as_keys(tmp_path):
    (tmp_path / "Keth (Fury).yaml").write_text("heroes: [{name: Keth}]", encoding="utf-8")
    assert Seat(VAULT, f":load {tmp_path}/Keth\\ \\(Fury\\).yaml ⏎")["Keth"]["side"] == "heroes"


@pytest.mark.parametrize("prompt", ["", "a1", ":dam", "?"])
@pytest.mark.parametrize(("on", "back"), [("ctrl+f", "ctrl+b"), ("shift+right", "shift+left")])
def test_other_keys_scroll_the_card(prompt, on, back):
    seat = Seat(VAULT, " " + prompt)
    top = seat.screen(80, 16)
    seat.router.press(on)
    assert seat.screen(80, 16) != top
    seat.router.press(back)
    assert seat.screen(80, 16) == top


def test_hints_are_shown_one_for_each_command_beside_those_for_a_moment():
    seat = Seat('hints: [Start it, "7 damage: hit it", "1 Aria: Her turn"]' + VAULT)
    assert "Tip: Start it" in seat.screen()
    screen = seat.type(" ")
    assert "Tip: 7 damage: hit it" in screen and "Tip: Her turn" in screen and "Start it" not in screen
    assert "hit it" not in seat.type("7o⏎")


@pytest.mark.parametrize("name", ["the  den", "the\xa0den", "the\u202fden [2]"])
def test_load_finds_a_file_with_odd_spaces_in_its_name(name, tmp_path):
    (file := tmp_path / name / f"{name}.yaml").parent.mkdir()
    file.write_text("foes: [{name: Newt, health: 3}]", encoding="utf-8")
    seat = Seat("heroes: [{name: Aria, health: 20}]", ":load ")
    seat.router.paste(str(file))
    seat.type("⏎")
    assert seat["Newt"]["health"] == 3


def test_load_does_not_choose_between_names_that_differ_only_in_spaces(tmp_path):
    for name in ("a  den", "a\xa0den"):
        (tmp_path / f"{name}.yaml").write_text("foes: [{name: Newt, health: 3}]", encoding="utf-8")
    seat = Seat("heroes: [{name: Aria, health: 20}]", ":load ")
    seat.router.paste(str(tmp_path / "a  den.yaml"))
    seat.type("⏎")
    assert "differ only in spaces" in "".join(span.text for span in seat.desk.message)


def test_the_editor_shows_victories_as_they_are_and_takes_what_is_typed():
    seat = Seat("rules: draw-steel\nheroes: [{name: Ada, health: 20}]", ":set Ada victories 2⏎C")
    form = seat.router.prompt
    down = "↓" * [getattr(it, "path", "") for it in form._rows()].index("victories")
    assert re.search("victories +2", seat.type(down))
    seat.type("«ctrl+u»0«ctrl+s»")
    assert seat["Ada"]["victories"] == 0
    seat.type(f"C«end»line{down}3«ctrl+s»u")
    assert seat["Ada"]["victories"] == 0
    seat.type("U:set Adaline victories +1⏎C«end»e«ctrl+s»")
    assert seat["Adalinee"]["victories"] == 4


def test_an_edit_leaves_the_other_fields_to_a_correction_of_the_past():
    seat = Seat("rules: draw-steel\nheroes: [{name: Ada, health: 20}]", ":set Ada speed 9⏎C«end»line«ctrl+s»")
    seat.type(":amend 2 set Ada speed 6⏎")
    assert seat.desk.state.find("Adaline").sheet.speed == "6"


def test_so_it_does_the_other_scores():
    seat = Seat("rules: draw-steel\nheroes: [{name: Ada, health: 20}]", ":set Ada might 3⏎C")
    paths = [getattr(it, "path", "") for it in seat.router.prompt._rows()]
    seat.type("↓" * paths.index("characteristics.agility") + "«ctrl+u»2«ctrl+s»:amend 2 set Ada might 1⏎")
    assert seat.desk.state.find("Ada").sheet.characteristics == {"might": 1, "agility": 2}

"""Saves, the command line, rewinding, help, settings and faults, through the keys."""

import random
import re
import string
from pathlib import Path

import pytest

from tests.platforms import moves_an_open_file
from tests.playing import library
from tests.seat import Seat, keys
from tests.tui.fights import BRIDGE, FOUNDRY, VAULT
from tracker import NOTICE
from tracker.commands.demos import new_demo
from tracker.engine.mechanics import damage
from tracker.model.errors import TrackerError
from tracker.model.terms import RULES_NAMES
from tracker.session import folders
from tracker.session.history import History
from tracker.tui import frame, mouse
from tracker.tui.actions.registry import keymap_with
from tracker.tui.settings import read_settings
from tracker.views.cells import width_of


@pytest.fixture
def seat():
    return Seat(VAULT, " ")


def test_the_command_line_completes_previews_and_remembers(seat):
    assert "40 → 37" in seat.type(":dam⇥3 og⇥")
    seat.type("⏎:↑⏎")
    assert seat["Ogre"]["health"] == 34
    assert 'Did you mean "Ogre"' in seat.type(":damage 3 Ogrr⏎")


def test_the_palette_runs_an_action_and_lists_none_that_the_rules_lack(seat):
    seat.type("a2o⏎«ctrl+p»force what⏎")
    assert seat["Ogre"]["health"] == 35
    assert "award hero tokens" not in seat.type("«ctrl+p»hero tok")
    assert "have no hero tokens" in seat.type("⎋h")


def test_help_shows_the_notice_and_the_keys_in_force():
    seat = Seat(VAULT, "7o⏎?", rebound=[("undo", ("ctrl+z", "z"))])
    screen = seat.screen(250, 200)
    assert NOTICE in screen and re.search(r"ctrl\+z z +Undo", screen)
    seat.type("⏎u")
    assert seat["Ogre"]["health"] == 33
    seat.type("z")
    assert seat["Ogre"]["health"] == 40


@pytest.mark.parametrize(
    ("rebound", "cause"),
    [
        ([("unod", ("z",))], 'mean "undo"'),
        ([("undo", ("7",))], "cannot be rebound"),
        ([("undo", ("crtl+z",))], "ctrl\\+z"),
    ],
)
def test_a_bad_binding_is_named(rebound, cause):
    with pytest.raises(TrackerError, match=cause):
        keymap_with(rebound)


def test_a_chosen_theme_is_kept_beside_the_users_own_lines(seat):
    folders.config_file().write_bytes(b'\xef\xbb\xbf# mine\r\n[keys]\r\nundo = "z"\r\n')
    seat.type("«ctrl+p»theme⏎light⏎")
    assert read_settings(seat.themes())[:2] == ("textual-light", (("undo", ("z",)),))
    assert "# mine" in folders.config_file().read_text(encoding="utf-8")


def test_the_manual_lists_every_action_with_its_keys():
    manual = (Path(__file__).parents[2] / "docs" / "keys.md").read_text(encoding="utf-8")
    for action in keymap_with().bindings:
        assert f"| {' '.join(f'`{key}`' for key in action.keys) or 'palette'} | `{action.name}` |" in manual


def test_copying_and_switching_saves(seat):
    seat.type("Oother night⏎7o⏎o⏎«ctrl+y»")
    assert (seat.desk.save.path.stem, seat["Ogre"]["health"]) == ("fight", 40)
    seat.type("Oother night⏎")
    assert 'The save "other night" already exists.' in seat.screen(width=80)
    assert "cannot name a save" in seat.type("«ctrl+u»../up⏎")
    seat.type("⎋oother⏎«ctrl+y»")
    assert seat["Ogre"]["health"] == 33


def test_rewinding_shows_the_past_and_changes_nothing(seat):
    seat.type("7o⏎  5o⏎")
    screen = seat.type("Tkk")
    assert "33/40" in screen and "REWOUND" in screen
    assert "40/40" in seat.type("k")
    assert "28/40" in seat.type("⎋")


def test_going_back_is_an_undo_that_can_be_redone(seat):
    seat.type("7o⏎3i⏎  5o⏎T/imp 27⏎⏎")
    assert (seat["Ogre"]["health"], seat["Imp"]["health"], seat.shown["active"]) == (33, 27, "Aria")
    seat.type("UUU")
    assert seat["Ogre"]["health"] == 28


def test_a_fork_leaves_the_original_whole(seat):
    original = seat.desk.save.path
    seat.type("7o⏎5o⏎Thfwhat if⏎")
    assert (seat.desk.save.path.stem, seat["Ogre"]["health"]) == ("what if", 33)
    assert History.read(original).state.find("Ogre").health == 28


def test_with_no_foe_left_space_offers_the_end_and_the_summary_follows():
    seat = Seat(FOUNDRY, " 9s⏎")
    assert "End the fight?" in seat.type(" ")
    assert "Summary" in seat.type("⏎")
    assert not seat.shown["in_combat"]
    seat.type("q⏎")
    assert seat.left


def test_pasted_text_is_never_keys(seat):
    seat.router.paste("7o\rq")
    assert (seat["Ogre"]["health"], seat.left) == (40, False)
    seat.type(":")
    seat.router.paste("damage 7 o\x1b\n")
    assert seat["Ogre"]["health"] == 40
    seat.type("⏎")
    assert seat["Ogre"]["health"] == 33


@moves_an_open_file
def test_a_deleted_save_is_never_called_saved_and_can_be_copied_out(seat):
    seat.type("7o⏎")
    seat.desk.save.path.unlink()
    assert seat.desk.check_save()
    screen = seat.type("5o⏎")
    assert "NOT SAVED" in screen.splitlines()[0] and seat["Ogre"]["health"] == 33
    assert seat.type("Orescued⏎5o⏎").splitlines()[0].endswith(" saved ")
    assert History.read(folders.named_save("rescued")).state.find("Ogre").health == 28


def test_a_full_disk_is_told_at_once(seat, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", full)
        screen = seat.type("7o⏎")
    assert "NOT SAVED" in screen and "No space left" in " ".join(screen.split())
    assert seat["Ogre"]["health"] == 40
    assert "NOT SAVED" not in seat.type("7o⏎")


@pytest.mark.parametrize(("module", "name"), [(damage, "_taken"), (frame, "card")])
def test_a_bug_costs_one_command(seat, monkeypatch, module, name):
    with monkeypatch.context() as patch:
        patch.setattr(module, name, lambda *_: 1 / 0)
        for key in keys("7o⏎"):
            seat.router.press(key)
        assert "hit a bug" in seat.screen() and "Initiative" in seat.screen()
    assert "ZeroDivisionError" in seat.bugs()
    seat.router.press("space")
    assert seat.shown["active"] == "Ogre"


def test_the_mouse_selects_and_scrolls(seat):
    rows = seat.screen().splitlines()
    mouse.click(seat.router, seat.frame.zones, 10, next(y for y, row in enumerate(rows) if "Imp " in row))
    assert "Imp · foe" in seat.screen()
    seat.type("1o⏎" * 30)
    assert "40 → 39" not in seat.screen()
    mouse.wheel(seat.router, seat.frame.zones, 10, 30, -15)
    assert "40 → 39" in seat.screen()


def test_odd_names_stay_text_and_columns_stay_aligned():
    seat = Seat("heroes: [{name: Zoë}, {name: 竜竜竜}, {name: Пётр}]\nfoes: [{name: 'Orc [/]'}]", " 3a⏎")
    assert seat["竜竜竜"]["health"] == 5 and "Orc [/]" in seat.screen()
    assert {width_of(row) for row in seat.frame.draw(80, 24)} == {80}


def test_the_welcome_screen_leads_to_a_demo():
    seat = Seat()
    assert "Welcome" in seat.type("xo?⏎")
    assert "Vault Ambush" in seat.type("dh")


def test_building_a_fight_shows_its_difficulty_and_leaves_the_library_alone():
    seat = Seat(typed="ndBridge Night⏎⏎")
    goblin = library().find("Goblin")
    assert re.search(r"With 4 Goblin.*trivial EV \d+ against", seat.type("4gob"))
    seat.type("⏎⎋ tg!:set g max_health 17⏎")
    assert (seat.shown["name"], seat.shown["rules"], seat.shown["round"]) == ("Bridge Night", "draw-steel", 1)
    assert library().sheet(goblin).health == goblin.health


@pytest.mark.parametrize("rules", RULES_NAMES)
def test_the_keys_that_a_demo_teaches_all_work(rules):
    seat = Seat(path=new_demo(rules))
    hints = dict(hint.split(": ", 1) for hint in seat.desk.save.history.header.hints)
    taught = 0
    for _ in range(16):
        state = seat.desk.state
        moment = f"{state.round} {seat.shown['active']}"
        for phrase in re.findall(r"((?:`[^`]+` )+`⏎`)", hints.pop(moment, "")):
            seat.type(phrase.replace("`", "").replace(" ", "").replace("space", " "))
            assert (seat.router.prompt, seat.desk.message) == (None, ()), f"{moment}: {phrase}"
            taught += 1
            while seat.shown["pending"]:
                seat.type("R")
        seat.type(" ")
        while seat.shown["pending"]:
            seat.type("R")
    assert taught >= 5


@pytest.mark.parametrize("fight", [VAULT, BRIDGE, FOUNDRY], ids=["hybrid", "draw-steel", "enigma"])
def test_random_keys_never_hit_a_bug_and_all_that_they_do_is_saved(fight, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    seat, rng = Seat(fight), random.Random(7)
    # The palette could start a download, and a path could lead out of the test's folder.
    plain = [key for key in string.ascii_letters + string.digits + string.punctuation if key not in "iNWl"]
    likely = keys("⏎⏎⏎⏎⏎  ⌫⎋⎋⎋↑↓⇥aaac@r1123«ctrl+s»«pagedown»«left»") + [
        one["label"][0] for one in seat.shown["combatants"] if one["label"] not in "il"
    ]
    for _ in range(1500):
        seat.router.press(rng.choice(likely if rng.random() < 0.6 else plain))
        width, height = rng.choice([(80, 24), (170, 40), (30, 8)])
        rows = seat.frame.draw(width, height)
        assert (len(rows), {width_of(row) for row in rows}) == (height, {width})
    seat.type("")
    assert History.read(seat.desk.save.path).state == seat.desk.state


def test_the_timeline_returns_from_a_rewind(seat):
    seat.type("7o⏎  5o⏎Tg⏎")
    assert seat["Ogre"]["health"] == 40
    seat.type("TG⏎")
    assert seat["Ogre"]["health"] == 28


def test_copies_and_statuses_can_be_told_apart_at_80_columns():
    seat = Seat("foes: [{name: Goblin Assassin Adept, count: 2}]", "cbsg2⏎cfsg2⏎crsg2⏎")
    order = "\n".join(row[:44] for row in seat.screen(80, 24).splitlines()[4:10])
    assert "…1" in order and "…2" in order
    assert all(name in order for name in ("bleeding", "frightened", "restrained"))


def test_a_foe_can_be_added_hidden(seat):
    seat.type("i«ctrl+t»gob⏎")
    assert seat.shown["combatants"][-1]["hidden"]

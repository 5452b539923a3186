"""Work that grows with the save goes on between keys."""

import re
from itertools import pairwise

import pytest

from tests.cli.running import TRACKER
from tests.playing import command, encounter
from tests.rules.with_rules import EXAMPLE
from tests.seat import Seat, keys
from tests.terminal import Terminal
from tracker.engine import trials
from tracker.session import folders, history
from tracker.session.history import History
from tracker.session.log_format import Record
from tracker.session.open_save import OpenSave, new_save
from tracker.tui import mouse
from tracker.tui.prompts.working import REPLAYING

FIGHT = "heroes: [{name: Aria, health: 20}]\nfoes: [{name: Ogre, health: 9000}]"


@pytest.fixture
def long():
    """Its checkpoint holds no state from the first 300 commands."""
    path = folders.unused_save("long")
    new_save(path, encounter(FIGHT), 1)
    with OpenSave(path) as save, save.batch():
        for text in ("start", "damage 7 Ogre --type holy"):
            save.execute(command(save.state, text))
        blow = command(save.state, "damage 1 Ogre")
        for _ in range(1700):
            save.execute(blow)
    return path


def hurried(seat, typed):
    """The keys all come before any work is done."""
    for key in keys(typed):
        seat.router.press(key)
    assert seat.router.is_working
    return seat.screen()


def finished(seat):
    while seat.router.is_working:
        seat.router.work()
    return seat.screen()


def test_keys_typed_during_a_search_keep_their_meaning(long):
    seat = Seat(path=long)
    assert 'Searching for "holy"' in hurried(seat, "T/holy⏎⏎2o⏎")
    finished(seat)
    assert seat["Ogre"]["health"] == 9000 - 7 - 2


@pytest.mark.parametrize("by_wheel", [False, True])
def test_the_mouse_does_not_overtake_keys_that_wait(long, by_wheel):
    seat = Seat(path=long, typed="j")
    rows = hurried(seat, ":undo 1340⏎3⏎").splitlines()
    aria = seat.router, seat.frame.zones, 10, next(y for y, row in enumerate(rows) if "a  Aria" in row)
    mouse.wheel(*aria, 1) if by_wheel else mouse.click(*aria)
    finished(seat)
    assert (seat["Ogre"]["health"], seat.desk.selected().name) == (9000 - 7 - 360 - 3, "Aria")


def test_escape_stops_a_far_undo_and_drops_the_keys_typed_since(long):
    seat = Seat(path=long)
    hurried(seat, ":undo 1340⏎2o⏎")
    assert "Nothing was changed. What you typed meanwhile is dropped: 3 keys." in seat.type("⎋")
    seat.router.work()
    assert seat["Ogre"]["health"] == 9000 - 7 - 1700
    seat.type(":undo 1340⏎")
    assert seat["Ogre"]["health"] == 9000 - 7 - 360


def test_quitting_waits_for_a_correction_and_for_the_keys_behind_it(long):
    seat = Seat(path=long)
    hurried(seat, ":amend 200 damage 6 Ogre⏎2o⏎«ctrl+q»u")
    while REPLAYING not in (screen := seat.screen()):
        seat.router.work()
    assert screen.count(REPLAYING) == 1
    assert not seat.left
    finished(seat)
    assert seat.left and seat["Ogre"]["health"] == 9000 - 7 - 1700 - 5 - 2


def test_quitting_does_not_pass_over_the_question_that_a_correction_ends_in(long):
    seat = Seat(path=long)
    hurried(seat, ":insert 200 remove Aria⏎«ctrl+q»")
    assert "That will remove Aria" in finished(seat) and not seat.left


def test_a_search_that_finds_nothing_stays_where_it_was(long):
    seat = Seat(path=long)
    hurried(seat, "T/unicorn⏎")
    screen = finished(seat)
    assert 'does not say "unicorn"' in screen and "1 back" in screen


def test_stopping_the_summary_does_not_deny_that_the_fight_has_ended(long):
    seat = Seat(path=long)
    hurried(seat, ":end⏎")
    assert "Stopped. There is no summary yet." in seat.type("⎋")
    assert not seat.desk.state.in_combat


def test_the_app_carries_a_summary_through_by_itself(long):
    with Terminal([*TRACKER, "open", "long"]) as terminal:
        terminal.wait_for("Ogre")
        terminal.press("#", "1707")
        assert "so far" in terminal.text


def test_the_app_takes_escape_while_it_works(long):
    with OpenSave(long) as save, save.batch():  # so much that the search is still on when Escape comes
        blow = command(save.state, "damage 1 Ogre")
        for _ in range(4000):
            save.execute(blow)
    with Terminal([*TRACKER, "open", "long"]) as terminal:
        terminal.wait_for("Ogre")
        terminal.press("T/unicorn", "unicorn")
        terminal.press("\r", "Searching")
        terminal.press("escape", "Stopped")
        assert "does not say" not in terminal.text


def test_keys_are_taken_while_a_far_amendment_is_previewed(long):
    seat = Seat(path=long)
    for key in keys(":amend 300 damage 2 Ogre"):
        seat.router.press(key)
    assert "Winding the fight" in seat.screen()
    assert any("Playing the later commands again" in seat.screen() for _ in range(200))
    assert "7293→7292" in seat.type(" ")
    assert "7293→7289" in seat.type("«ctrl+u»amend 300 damage 5 Ogre")


def test_a_far_amendment_can_be_stopped_and_given_again(long):
    seat = Seat(path=long)
    hurried(seat, ":amend 300 damage 5 Ogre⏎")
    while "Playing the later commands again" not in seat.screen():
        assert seat.router.is_working
        seat.router.work()
    assert "Nothing was changed" in seat.type("⎋")
    assert seat["Ogre"]["health"] == 9000 - 7 - 1700
    hurried(seat, "⏎2o⏎")
    finished(seat)
    assert seat["Ogre"]["health"] == 9000 - 7 - 1704 - 2


def costs_of(seat, typed, monkeypatch):
    """How many commands each key, frame and stride reads, writes or checks."""
    handled, costs = [], []

    def watch(owner, name):
        real = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *args: handled.append(name) or real(*args))

    def counted(step, *args):
        handled.clear()
        step(*args)
        costs.append(len(handled))

    for watched in ((History, "record"), (Record, "stored"), (history, "checked_steps")):
        watch(*watched)
    for key in keys(typed):
        counted(seat.router.press, key)
        counted(seat.screen)
    while seat.router.is_working or seat.frame.awaits:
        counted(seat.router.work)
        if not (seat.frame.awaits and seat.frame.awaits.advance()):
            counted(seat.screen)
    return costs


@pytest.mark.parametrize(
    "typed",
    [
        ":amend 1500 damage 5 Ogre",
        ":insert --drop 1500 ",
        ":erase 1500",
        ":erase 300⏎",
        ":undo 1500⏎",
        "#",
        "T/holy⏎",
    ],
)
def test_no_key_frame_or_stride_handles_much_of_a_long_save(long, monkeypatch, typed):
    costs = costs_of(Seat(path=long), typed, monkeypatch)
    assert max(costs) < 200 < len(costs)


@pytest.mark.parametrize(("before", "typed", "health"), [("", "u", 7293), ("u", "U", 7289)])
def test_a_far_correction_is_undone_and_redone_between_keys(long, monkeypatch, before, typed, health):
    Seat(path=long, typed=f":amend 300 damage 5 Ogre⏎{before}").desk.close()
    seat = Seat(path=long)
    assert max(costs_of(seat, typed, monkeypatch)) < 200 and seat["Ogre"]["health"] == health


def test_an_undo_leads_back_to_the_very_state_that_was_drawn(long):
    seat = Seat(path=long, typed="2o⏎")
    drawn = seat.desk.state
    seat.type("3o⏎u")
    assert seat.desk.state is drawn


def test_a_far_command_is_reopened_and_amended_once(long):
    seat = Seat(path=long, typed="T" + "«left»" * 300 + "e5")
    hurried(seat, "⏎")
    finished(seat)
    assert seat["Ogre"]["health"] == 9000 - 7 - 1704
    seat.type("u")
    assert seat["Ogre"]["health"] == 9000 - 7 - 1700


def test_the_app_finishes_a_far_preview_by_itself(long):
    with Terminal([*TRACKER, "open", str(long)]) as terminal:
        terminal.wait_for("Initiative")
        terminal.send(":amend 300 damage 5 Ogre")
        assert terminal.wait_for("7293→7289")


def test_odds_that_take_long_follow_the_preview():
    tiers = ", ".join(f"{damage} damage; prone; slowed; weakened; dazed" for damage in (3, 6, 9))
    blast = f"{{name: Blast, roll: 2, tiers: [{tiers}]}}"
    foes = ", ".join(f"{{name: {name}, health: 8}}" for name in ("Imp", "Ogre", "Rat", "Toad"))
    seat = Seat(
        f"rules: draw-steel\nheroes: [{{name: Aria, health: 20, abilities: [{blast}]}}]\nfoes: [{foes}]"
    )
    for key in keys("a1iort"):
        seat.router.press(key)
    first = seat.screen()
    assert seat.frame.awaits and "%" not in first and re.search("Toad +…", first)
    seat.frame.awaits.result()
    assert seat.screen().count("kill 21%") == 4 and not seat.frame.awaits


def test_the_odds_of_an_owed_roll_follow_its_line():
    seat = Seat(FIGHT, ":start⏎:next Aria --force⏎:condition dazed Aria --until save⏎")
    for key in keys(":next⏎"):
        seat.router.press(key)
    assert re.search(r"Owed: [^%]*$", seat.screen()) and seat.frame.awaits
    assert re.search("Owed: .*50%", seat.settled())


def test_no_stride_of_the_odds_tries_more_than_one_set_of_dice(monkeypatch):
    blow = "{name: Blow, roll: 2, tiers: [3 damage, 6 damage, 9 damage]}"
    seat = Seat(
        f"rules: draw-steel\nheroes: [{{name: Aria, health: 20, abilities: [{blow}]}}]\n"
        "foes: [{name: Ogre, health: 8}]"
    )
    tried, decide = [], trials.decide_in
    monkeypatch.setattr(trials, "decide_in", lambda *args: tried.append(args) or decide(*args))
    work, counts = seat.desk.odds(command(seat.desk.state, "use Aria Blow Ogre")), [0]
    while work.advance():
        counts.append(len(tried))
    assert len(tried) >= 3 and max(later - earlier for earlier, later in pairwise([*counts, len(tried)])) == 1


def test_a_late_reaction_is_previewed_and_taken_between_keys():
    seat = Seat(EXAMPLE, ":start⏎:damage 8 Ada⏎:damage 3 Bo⏎")
    seat.router.press(";")
    assert "Playing the later commands again" in seat.screen() and seat.frame.awaits
    hurried(seat, "⏎:")
    seat.router.paste("damage 1 Ada")
    hurried(seat, "⏎4⎋")
    finished(seat)
    assert (seat["Ada"]["health"], seat["Bo"]["health"]) == (30 - 8 - 1, 20 - 1)


def test_winding_that_was_left_goes_on_though_the_commands_have_since_been_dropped(long):
    seat = Seat(path=long)
    past = seat.desk.save.history
    winding = past.approach(past.position - 1)
    next(winding)
    seat.type("uuuu2o⏎")
    list(winding)
    assert seat["Ogre"]["health"] == 9000 - 7 - 1696 - 2

"""Amending, inserting and erasing."""

import json

import pytest

from tests.cli.running import refused, run
from tests.in_memory import InMemory
from tests.playing import encounter
from tests.session.saving import checkpoint_of, do, health, lines_of, play, rewrite, with_checksum
from tracker.model.commands import Damage, Target
from tracker.model.errors import Refusal, TrackerError
from tracker.model.lines import words
from tracker.session.corrections import Rewind
from tracker.session.history import History
from tracker.session.open_save import new_save
from tracker.session.replay import Given
from tracker.tui.watch import Follower
from tracker.views.narration import narrate

FIGHT = """
heroes: [{name: Cade, health: 24}, {name: Aria, health: 20}]
foes: [{name: Ogre, health: 40}, {name: Bandit, count: 2, health: 9}]
"""
FOCUS = ("start", "escalation 3", "focus Cade Mirror Veil", "focus Aria Ward")


def table_of(*texts):
    table = InMemory(encounter(FIGHT), seed=1)
    do(table, *texts)
    return table


def log(history):
    return "\n".join(words(told) for steps in history.story() for told in narrate(steps))


def owing(table):
    return [table.state.combatants[owed.who].name for owed in table.state.owed]


def test_it_says_what_differs_now():
    table = table_of(*FOCUS, "damage 28 Ogre", "damage 9 Cade b2", "roll 1", "next")
    told = do(table, "amend 3 damage 3 Ogre")
    assert "Ogre 12 → 9; Bandit 2 0 → 9; Bandit 2 is alive" in told and "Cade keeps Mirror Veil" in told


def test_a_replacement_keeps_the_dice_and_so_does_all_that_follows():
    table = table_of("temp 100d1000 Ogre", "temp 100d1000 Cade")
    ogre, cade = (table.state.find(name).temp for name in ("Ogre", "Cade"))
    do(table, "amend 2 temp 100d1000 Aria", "insert 2 temp 100d1000 Ogre")
    assert [table.state.find(name).temp for name in ("Aria", "Cade")] == [ogre, cade]
    assert table.state.find("Ogre").temp not in (0, ogre, cade)


def test_names_mean_what_they_meant_then():
    table = table_of("damage 1 Ogre", "set Ogre name Troll", "add Ogre --health 5")
    do(table, "amend 3 damage 4 Ogre")
    assert [table.state.find(name).health for name in ("Troll", "Ogre")] == [36, 5]


def test_a_later_command_never_lands_on_another_creature():
    table = table_of("add Bear --health 9", "add Wolf --health 9", "damage 5 Bear", "damage 1 Wolf")
    before = table.state
    for correction in ("erase {}4", "amend {}4 add Boar --health 9"):
        with pytest.raises(TrackerError, match=r"(?s)--drop.*No longer applies: 2 back, damage 5 Bear"):
            do(table, correction.format(""))
        assert table.state == before
        do(table, correction.format("--drop "))
        assert table.state.find("Wolf").health == 8 and "takes 5" not in log(table.history)
        do(table, "undo")


def test_an_answer_to_a_roll_that_is_gone_is_dropped_and_the_log_says_so():
    table = table_of(*FOCUS, "damage 9 Cade", "damage 9 Aria", "roll 1", "roll 8")
    assert "Cade's answer to the endure roll is dropped" in do(table, "erase 4")
    assert table.state.find("Cade").focus and table.state.find("Aria").focus and not owing(table)
    do(table, "amend 2 damage 8 Aria", "amend 3 focus Aria Ward --force")
    assert log(table.history).count("is dropped") == 1


def test_the_log_says_so_when_nothing_else_follows():
    table = table_of(*FOCUS, "damage 9 Cade", "roll 1")
    do(table, "erase 2")
    assert table.history.position == 5 and "is dropped" in log(table.history).splitlines()[-1]
    do(table, "undo")
    assert not table.state.find("Cade").focus and "is dropped" not in log(table.history)


def test_a_newly_owed_roll_blocks_nothing_and_takes_no_other_answer():
    table = table_of(*FOCUS, "damage 9 Ogre", "damage 9 Aria", "roll 8", "next", "next")
    assert "Cade owes a roll" in do(table, "amend 5 damage 9 Cade")
    assert owing(table) == ["Cade"] and table.state.turn == 3
    do(table, "amend 3 roll 1")
    assert owing(table) == ["Cade"] and not table.state.find("Aria").focus
    do(table, "roll 1")
    assert not table.state.find("Cade").focus


def test_a_die_that_no_longer_fits_is_owed_again():
    table = table_of(*FOCUS, "damage 9 Cade", "roll 8", "next")
    assert "d4 cannot show 8" in do(table, "insert 3 set Cade endure d4")
    assert owing(table) == ["Cade"]


def test_force_belongs_to_the_new_command_and_an_old_one_overrules_nothing_new():
    table = table_of("damage 9 b1", "set Ogre health 99 --force", "damage 1 Cade")
    with pytest.raises(Refusal):
        do(table, "amend 1 damage 1 b1")
    assert "Forced" in do(table, "amend 1 damage 1 b1 --force")
    table = table_of("damage 1 b1", "damage 1 b1 --force")
    with pytest.raises(TrackerError, match="No longer applies"):
        do(table, "amend 2 damage 9 b1")


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("erase 3", "out of range"),
        ("amend 0 next", "out of range"),
        ("insert -1 next", "out of range"),
        ("amend 1", "Usage: amend"),
        ("amend x next", "not a whole number"),
        ("amend 1 --drop next", "before N"),
        ('"amend" 1 next', "before N"),
        ("amend 1 undo", "cannot be put"),
        ("insert 1 erase 1", "cannot be put"),
        ("amend 1 amend 1 next", "cannot be put"),
        ("amend 1 damage 7 Ogre", "change nothing"),
        ("amend 1 damage 7 Nobody", "Nobody"),
    ],
)
def test_what_is_no_correction(text, why):
    table = table_of("start", "damage 7 Ogre")
    with pytest.raises(TrackerError, match=why):
        do(table, text)
    assert table.history.last_number == 3


def test_it_is_one_step_of_undo_across_restarts_and_clears_redo(save):
    states = [History.read(save).state]
    for text in ("amend 3 damage 9 Ogre", "next", "erase 3", "insert 4 damage 1 Imp"):
        states.append(play(save, text))
    for cached in (True, False):
        for text, expected in [
            *(("undo", it) for it in states[-2::-1]),
            *(("redo", it) for it in states[1:]),
        ]:
            if not cached:
                checkpoint_of(save).unlink()
            assert play(save, text) == expected
    assert play(save, "undo 5", "redo 5") == states[-1]
    with pytest.raises(TrackerError, match="nothing to redo"):
        play(save, "undo 2", "erase 1", "redo")


def test_rewinding_goes_through_the_corrected_past():
    table = table_of("damage 1 Ogre", "damage 2 Ogre", "damage 4 Ogre", "amend 3 damage 8 Ogre")
    table.execute(Rewind(steps=2))
    seen = [table.state.find("Ogre").health]
    for text in ("redo 2", "undo", "redo", None, "damage 16 Ogre", "undo", "undo"):
        do(table, text) if text else table.execute(Rewind(steps=2))
        seen.append(table.state.find("Ogre").health)
    assert seen == [32, 26, 33, 26, 32, 16, 32, 40]


def test_watch_and_the_recap_see_it_as_if_it_had_always_been_so(save):
    straight = save.with_stem("straight")
    play(straight, "start", "damage 9 Zoë", "damage 2 Imp", "condition Ébloui 竜")
    follower = Follower(save)
    play(save, "amend 3 damage 9 Zoë")
    assert follower.poll() and follower.picture == Follower(straight).picture
    for options in ([], ["--players"]):
        assert run("recap", str(save), *options).stdout == run("recap", str(straight), *options).stdout


def test_commands_of_format_1_stand_in_the_way_but_can_be_replaced(old_save):
    with pytest.raises(TrackerError, match=r"Cannot be replayed: 1 back.*earlier release"):
        play(old_save, "erase --drop --accept 2")
    state = play(old_save, "damage 1 Ogre", "amend 2 damage 2 Ogre")
    assert state.find("Ogre").health == 30 and not state.find("竜").effects


@pytest.mark.parametrize("command", [{"kind": "teleport"}, {"kind": "damage", "novelty": 1}, {"kind": []}])
def test_a_command_of_a_later_release_opens_and_stands_in_the_way(save, command):
    rewrite(save, 5, lambda line: with_checksum(line, command=command))
    assert health(save, "Imp") == 7 and "2  (Imp" in run("history", str(save)).stdout
    with pytest.raises(TrackerError, match=r"Cannot be replayed: 2 back.*cannot read"):
        play(save, "erase 3")


def test_what_differs_even_unamended_is_listed_apart_and_needs_a_word(save):
    asked = json.loads(lines_of(save)[4])["command"]
    rewrite(save, 5, lambda line: with_checksum(line, command=asked | {"amount": "3"}))
    with pytest.raises(TrackerError, match=r"(?s)--accept.*Differs even unamended: 2 back, damage 3 Imp"):
        play(save, "erase --drop 3")
    assert play(save, "erase --accept 3").find("Imp").health == 6


def test_a_stretch_can_change_an_earlier_command_and_add_a_last_one():
    table = table_of("damage 8 Ogre", "damage 1 Cade")
    history, before = table.history, table.state

    def hit(amount, name):
        return Damage(amount=amount, targets=(Target(before.find(name).id),))

    commands = [Given(hit("4", "Ogre"), history.record(1).serial), 2, Given(hit("2", "Aria"), 4)]
    table.adopt(table.revising(1, commands).result())
    assert [table.state.find(name).health for name in ("Ogre", "Cade", "Aria")] == [36, 23, 18]
    do(table, "undo")
    assert table.state == before


def test_history_and_corrections_from_the_command_line(save):
    path = str(save)
    assert "Now: Ogre 33 → 31" in run("do", path, "next", "undo", "amend 3 damage 9 Ogre").stdout
    assert (
        run("history", path).stdout == "4  start\n3  damage 9 Ogre\n2  damage 2 Imp\n1  condition Ébloui 竜\n"
    )
    assert json.loads(run("history", path, "--json").stdout)[1] == {
        "n": 3,
        "command": "damage 9 Ogre",
        "by": "gm",
    }
    assert "damage 2 Imp: Imp is dead" in refused("do", path, "insert 2 damage 9 Imp")
    assert "Undone: the correction" in run("do", path, "undo").stdout


@pytest.mark.parametrize(
    "text", ["clear prone Aria", "strain Aria endure 1", "condition taunted Ogre --source Aria"]
)
def test_whatever_names_a_creature_that_has_gone_no_longer_applies(text):
    table = table_of("condition prone Aria", text)
    with pytest.raises(TrackerError, match=r"No longer applies: 1 back.*Aria is not there"):
        do(table, "insert 1 remove Aria")


def guarded_hit(tmp_path):
    guard = "{name: Guard, action: reaction, rules: [{when: damaged, do: halve}]}"
    fight = FIGHT.replace("Cade,", f"Cade, abilities: [{guard}],")
    new_save(save := tmp_path / "older.jsonl", encounter(fight), seed=1)
    play(save, "start", "damage 8 Cade --source Ogre")
    return save


def test_a_late_reaction_to_a_hit_that_now_differs_asks_to_accept_that(tmp_path):
    save = guarded_hit(tmp_path)
    asked = json.loads(lines_of(save)[-1])["command"]
    rewrite(save, len(lines_of(save)), lambda line: with_checksum(line, command=asked | {"amount": "10"}))
    with pytest.raises(TrackerError, match="To accept that: take --drop"):
        play(save, "take Guard")
    assert play(save, "take Guard --drop").find("Cade").health == 19


def test_an_offer_that_was_stored_with_less_of_its_moment_needs_no_word(tmp_path):
    save = guarded_hit(tmp_path)
    events = json.loads(lines_of(save)[-1])["events"]
    (offered,) = (event for event in events if event["type"] == "offered")
    del offered["offer"]["moment"]["by_type"]
    rewrite(save, len(lines_of(save)), lambda line: with_checksum(line, events=events))
    assert play(save, "take Guard").find("Cade").health == 20

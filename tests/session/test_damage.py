"""Saves that a crash, a disk or an editor has been at."""

import json
from codecs import BOM_UTF8
from contextlib import suppress
from random import Random

import pytest

from tests.playing import command
from tests.random_play import random_command
from tests.session.saving import (
    as_format_1,
    checkpoint_of,
    do,
    health,
    lines_of,
    names_nobody,
    play,
    play_at_random,
    rewrite,
)
from tracker.model.dice import SeededDice
from tracker.model.errors import TrackerError
from tracker.model.terms import RULES_NAMES
from tracker.rulesets import decide
from tracker.session.history import DamagedSave, History
from tracker.session.open_save import OpenSave
from tracker.views.narration import narrate
from tracker.views.overview import overview
from tracker.views.snapshot import snapshot


def test_cut_at_every_byte_of_its_last_lines(save, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _: None)
    play(save, "undo")
    lines = lines_of(save)
    for kept in range(len(lines) - 3, len(lines)):
        whole, last = b"".join(lines[:kept]), lines[kept]
        before, after = History(save, lines[:kept]).state, History(save, lines[: kept + 1]).state
        assert before != after
        for cut in range(len(last)):
            save.write_bytes(whole + last[:cut])
            checkpoint_of(save).unlink(missing_ok=True)
            only_the_newline = cut == len(last) - 1
            expected = after if only_the_newline else before
            assert History.read(save).state == expected
            assert save.read_bytes() == whole + last[:cut]
            with OpenSave(save) as table:
                assert table.state == expected
                if cut and not only_the_newline:
                    [aside] = save.parent.glob("*.torn-*")
                    assert "cut short" in table.notice and aside.name in table.notice
                    assert aside.read_bytes() == last[:cut]
                    aside.unlink()
                else:
                    assert not table.notice
                do(table, "damage 1 Ogre")
            assert History(save.with_stem("uncached"), lines_of(save)).state.find("Ogre").health == 32


@pytest.mark.parametrize("tail", [b"\0" * 300, b'{"n":6,\0\0\0\0}]}\n', b'{"n":6,"ev\n\n'])
def test_what_a_power_cut_leaves_is_set_aside_and_never_overwritten(save, tail):
    for _ in range(2):
        save.write_bytes(save.read_bytes() + tail)
        play(save, "damage 1 Ogre")
    assert health(save, "Ogre") == 31
    assert [aside.read_bytes() for aside in save.parent.glob("*.torn-*")] == [tail, tail]


def test_losing_the_combatants_leaves_the_next_command_undoable(save):
    save.write_bytes(b"".join(lines_of(save)[:2])[:-20])
    assert not play(save, "add Wolf --health 5", "undo").combatants


def swap(old, new):
    def change(line):
        assert old in line
        return line.replace(old, new)

    return change


def events(*listed):
    return lambda line: json.dumps({"n": json.loads(line)["n"], "events": listed}).encode() + b"\n"


@pytest.mark.parametrize(
    ("number", "change", "why"),
    [
        (1, lambda _: b"name: Ford\n", "not the first line of a Combat Tracker save"),
        (1, lambda _: b"[" * 100_000 + b"\n", "not the first line"),
        (1, swap(b'"hybrid"', b'"chess"'), "rules"),
        (1, swap(b'"version":1', b'"version":3,"novelty":1'), "format 3.*Upgrade"),
        (4, lambda line: line[:30] + b"\n", "not JSON"),
        (4, lambda line: b"\xff" + line, "not JSON"),
        (4, lambda _: b"", "it is entry 4, but entry 3 belongs here"),
        (4, lambda _: b"7\n", "object"),
        (4, lambda _: b'{"n":3}\n', "not one command"),
        (4, lambda _: b'{"n":3,"undo":1,"redo":1}\n', "not one command"),
        (4, lambda _: b'{"n":3,"undo":2}\n', "only 1 to undo"),
        (4, lambda _: b'{"n":3,"redo":1}\n', "nothing to redo"),
        (4, swap(b'"after":33', b'"after":93'), "damaged event contradict"),
        (4, swap(b'"before":40', b'"before":41'), "contradict"),
        (4, swap(b'"amount":7', b'"amount":8'), "contradict"),
        (4, swap(b"damaged", b"\\u001b[2Jtickled"), "tickled"),
        (4, names_nobody, "not there"),
        (6, names_nobody, "not there"),
        (4, events({"type": "flagged", "flag": "hidden", "on": True}), "wrong owner"),
        (4, events({"type": "round_started", "round": 0}), "outside a fight"),
        (
            4,
            events({"type": "roll_owed", "owed": {"id": 9, "kind": "save", "who": 1, "dice": "d10"}}),
            "incomplete",
        ),
        (3, events({"type": "ordered", "order": [1]}), "leaves someone out"),
        (4, events({"type": "ordered", "order": [1]}), "turn order leaves someone out"),
        (4, events({"type": "turns_passed", "over": [9]}), "not there"),
        (2, swap(b'"max_health":40', b'"max_health":0'), "cannot be"),
        (3, events({"type": "turn_started", "who": 1}), "outside a fight"),
        (2, swap(b'"id":2', b'"id":1'), "joins twice"),
        (2, swap(b'"id":2', b'"id":2,"turns":1000000000'), "cannot be"),
    ],
)
def test_damage_is_refused_by_line_and_the_file_is_untouched(old_save, number, change, why):
    save = old_save
    rewrite(save, number, change)
    save.write_bytes(save.read_bytes() + b'{"torn')
    content, changed = save.read_bytes(), save.stat().st_mtime_ns
    for open_ in (History.read, OpenSave, OpenSave):
        with pytest.raises(DamagedSave, match=f"line {number}: .*{why}") as refusal:
            open_(save)
        assert str(refusal.value).isprintable()
        assert ("tracker rescue" in str(refusal.value)) == ("Upgrade" not in why)
    assert (save.read_bytes(), save.stat().st_mtime_ns) == (content, changed)


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: BOM_UTF8 + text,
        lambda text: text.replace(b"\n", b"\r\n"),
        lambda text: text.replace(b"\n", b"\n\n"),
        lambda text: BOM_UTF8 + text.replace(b"\n", b"\r\n \r\n") + b" ",
        lambda text: text.rstrip(),
    ],
)
def test_a_save_that_an_editor_has_resaved(save, resave):
    state = History.read(save).state
    save.write_bytes(resave(save.read_bytes()))
    with OpenSave(save) as table:
        assert (table.state, table.notice) == (state, "")
    play(save, "undo 3", "damage 1 Ogre")
    assert health(save, "Ogre") == 39


def _scramble(random, entry):
    """Change or drop one value, somewhere in a line's events."""
    places, holders = [], [entry["events"]]
    for holder in holders:
        for key in list(holder) if isinstance(holder, dict) else range(len(holder)):
            places.append((holder, key))
            holders += [holder[key]] * isinstance(holder[key], dict | list)
    holder, key = random.choice(places)
    if isinstance(holder[key], int) and random.random() < 0.8:
        holder[key] = random.choice([0, -1, 1, 2, 7, 99, None])
    else:
        del holder[key]


@pytest.mark.parametrize("rules", RULES_NAMES)
def test_a_wrong_line_is_refused_at_once_or_never_crashes(tmp_path, rules, seed=0, tries=80):
    path, random, opened = tmp_path / "sound.jsonl", Random(seed), 0
    play_at_random(path, rules, seed, 70)
    sound = lines_of(as_format_1(path))
    commands = [at for at, line in enumerate(sound) if b'"events"' in line]
    for _ in range(tries):
        entry = json.loads(sound[at := random.choice(commands)])
        _scramble(random, entry)
        try:
            history = History(path, [*sound[:at], json.dumps(entry).encode(), *sound[at + 1 : at + 3]])
        except DamagedSave:
            continue
        opened += 1
        assert [told for steps in history.story() for told in narrate(steps)]
        state = history.state
        for line, text in enumerate(["roll", "next", *(random_command(random, state) for _ in range(4))]):
            assert snapshot(state) and overview(state)
            with suppress(TrackerError):
                state = decide(state, command(state, text), SeededDice(seed, line)).state
    assert 0 < opened < tries

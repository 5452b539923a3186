"""The checkpoint and the states in memory are caches: they save work and change no answer."""

import gc
import re
import shutil
from random import Random

import pytest

from tests.session.saving import checkpoint_of, do, lines_of, play, play_at_random, rewrite
from tracker.model.state import State
from tracker.session import checkpoint
from tracker.session.history import DamagedSave, History
from tracker.session.log_format import JournalLine
from tracker.session.open_save import OpenSave
from tracker.session.packed_state import packed, unpacked


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    path = tmp_path_factory.mktemp("long") / "long.jsonl"
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TRACKER_HOME", str(path.parent))
        play_at_random(path, "hybrid", 1, 400)
        play(path, "add Anvil --health 9999", *["damage 1 Anvil"] * 1100)
        play_at_random(path, "hybrid", 2, 400)
    return path


@pytest.fixture
def long_save(played, tmp_path):
    return shutil.copytree(played.parent, tmp_path / "saves") / played.name


@pytest.fixture
def parsed(monkeypatch):
    """The lines parsed so far, which is the work that a replay does."""
    lines, parse = [], JournalLine.model_validate_json
    monkeypatch.setattr(JournalLine, "model_validate_json", lambda line: lines.append(line) or parse(line))
    return lines


def replayed(path):
    return History(path.with_stem("uncached"), lines_of(path))


def facts(history):
    return history.state, history.trail, history.position, history.last_number, history.size


def test_it_agrees_with_a_full_replay_through_undo_and_redo(long_save):
    for texts in (
        [],
        ["undo 70"],
        ["undo 1300"],
        ["redo 1369"],
        ["undo 350", "add Barrel --health 500", *["damage 1 Barrel"] * 250],
        ["undo 260", "redo 5"],
    ):
        live = play(long_save, *texts)
        assert checkpoint.vouches_for(long_save)
        cached, full = History.read(long_save), replayed(long_save)
        assert facts(cached) == facts(full) and live == full.state
        for position in range(0, len(full.trail), 97):
            assert cached.state_at(position) == full.state_at(position)


def test_an_old_one_serves_for_the_lines_that_it_covers(long_save, parsed):
    old = checkpoint_of(long_save).read_bytes()
    live = play(long_save, "undo 150", "redo 20", "add Wolf --health 5")
    checkpoint_of(long_save).write_bytes(old)
    parsed.clear()
    assert History.read(long_save).state == live
    assert len(parsed) < 200 and not checkpoint.vouches_for(long_save)


def test_deleting_or_damaging_it_loses_nothing(save):
    play(save, *["temp 1 Ogre", "damage 1 Ogre"] * 85)
    expected, sound, random = facts(replayed(save)), checkpoint_of(save).read_bytes(), Random(1)
    spoilt = [b"", b"\n\n", b"x\n7\n", b'x\n["a",1,2,3,4]\n', sound.replace(b'"health":33', b'"health":34')]
    assert sound not in spoilt
    for at in random.sample(range(len(sound)), 8):
        spoilt += [sound[:at], sound[:at] + bytes([sound[at] ^ 1]) + sound[at + 1 :]]
    for content in spoilt:
        checkpoint_of(save).write_bytes(content)
        assert facts(History.read(save)) == expected
    checkpoint_of(save).unlink()
    assert facts(History.read(save)) == expected
    checkpoint_of(save).mkdir()
    assert play(save, "damage 1 Ogre").find("Ogre").health == 32


def test_it_hides_no_damage(long_save):
    rewrite(long_save, 9, lambda line: b"x" + line[1:])
    with pytest.raises(DamagedSave, match="line 9"):
        History.read(long_save)


def test_opening_and_each_of_a_thousand_undos_refold_little(long_save, parsed):
    with OpenSave(long_save) as table, table.batch():
        history = table.history
        assert len(list(history.story(history.position - 60))) == 60
        assert history.position > 1400 and len(parsed) <= 220
        for undone in range(1000):
            parsed.clear()
            do(table, "undo")
            assert table.state and len(parsed) <= 110
            if undone % 25 == 0:
                list(history.story(history.position - 60))
                assert len(parsed) <= 270


def test_the_states_held_do_not_grow_with_the_save(save, monkeypatch):
    def held():
        gc.collect()
        return sum(type(each) is State for each in gc.get_objects())

    monkeypatch.setattr("tracker.session.state_cache._IN_MEMORY", {1: 5, 10: 5})
    play(save, *["temp 1 Ogre", "damage 1 Ogre"] * 150)
    before, history = held(), replayed(save)
    assert held() - before <= 10
    assert history.state_at(3).find("Ogre").health == 33


def test_copies_share_a_sheet_unless_theirs_has_changed(save):
    state = play(save, "add Rat --count 40 --health 777", 'set "Rat 7" stability 3', 'damage 2 "Rat 9"')
    assert unpacked(packed(state)) == state
    assert len(re.findall(rb'"name":"Rat[ 0-9]*","health":777', packed(state))) == 2

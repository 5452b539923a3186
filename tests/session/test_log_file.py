"""A machine that misbehaves: nothing is believed unless it is on disk."""

import errno
import os
import shutil
import stat
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.playing import encounter
from tests.session.saving import FIGHT, do, health, play
from tracker.model.errors import TrackerError
from tracker.session.history import History
from tracker.session.log_file import NotSaved
from tracker.session.open_save import OpenSave, new_save

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files")


@contextmanager
def room_for(size):
    """The system really takes part of a write and then refuses, as on a full disk."""
    resource = pytest.importorskip("resource")
    soft, hard = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, hard))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, (soft, hard))


def failing(number):
    def fail(*_, **__):
        raise OSError(number, os.strerror(number))

    return fail


@pytest.mark.parametrize("spare", [0, 1, 40])
def test_a_full_disk_costs_one_command(save, spare):
    content = save.read_bytes()
    with OpenSave(save) as table:
        for text in ("damage 5 Ogre", "undo")[: 1 + (spare < 10)]:
            with room_for(len(content) + spare), pytest.raises(NotSaved, match="Not saved"):
                do(table, text)
            assert (save.read_bytes(), table.state) == (content, History.read(save).state)
        do(table, "damage 1 Ogre")
    assert health(save, "Ogre") == 32


def test_a_failed_sync_is_not_saved(save, monkeypatch):
    with OpenSave(save) as table:
        monkeypatch.setattr(os, "fsync", failing(errno.ENOSPC))
        with pytest.raises(NotSaved, match="No space left"):
            do(table, "damage 5 Ogre")
        assert table.state.find("Ogre").health == health(save, "Ogre") == 33


def test_after_a_failed_batch_nothing_more_is_written(save):
    content = save.read_bytes()
    with OpenSave(save) as table:
        with room_for(len(content) + 250), pytest.raises(NotSaved), table.batch():
            do(table, *["damage 1 Ogre"] * 5)
        with pytest.raises(NotSaved):
            do(table, "damage 1 Ogre")
    assert save.read_bytes() == content
    assert play(save).find("Ogre").health == 33


def test_a_full_disk_leaves_no_half_of_a_new_save(tmp_path):
    fight = encounter(FIGHT)
    with room_for(200), pytest.raises(TrackerError, match="Cannot create"):
        new_save(tmp_path / "new.jsonl", fight)
    assert not list(tmp_path.iterdir())


def test_a_torn_line_stays_until_it_can_be_set_aside(save):
    save.write_bytes(content := save.read_bytes() + b'{"n":6,"events"')
    with room_for(3), pytest.raises(TrackerError, match="Cannot create"):
        OpenSave(save)
    assert save.read_bytes() == content


@pytest.mark.parametrize("whole_folder", [False, True])
def test_what_is_read_only_is_refused_for_play_and_can_still_be_read(save, monkeypatch, whole_folder):
    # Permissions do not bind root, so the refusal is mocked.
    open_, refuse = Path.open, failing(errno.EACCES)
    if whole_folder:
        monkeypatch.setattr("filelock.FileLock.acquire", refuse)
    else:
        monkeypatch.setattr(Path, "open", lambda *a, **k: (open_ if a[1] == "rb" else refuse)(*a, **k))
    with pytest.raises(TrackerError, match=r"Cannot write to .*ford.jsonl: Permission denied"):
        OpenSave(save)
    assert health(save, "Ogre") == 33
    monkeypatch.undo()
    assert play(save, "damage 1 Ogre").find("Ogre").health == 32


@posix
@pytest.mark.parametrize(
    ("meddle", "why"),
    [
        (lambda save: save.unlink(), "moved or deleted"),
        (lambda save: save.rename(save.with_stem("moved")), "moved or deleted"),
        (lambda save: shutil.rmtree(save.parent), "moved or deleted"),
        (lambda save: shutil.copy(save, save.with_stem("twin")).replace(save), "another program"),
        (lambda save: save.write_bytes(save.read_bytes() + b"\n"), "another program"),
        (lambda save: save.write_bytes(b""), "another program"),
    ],
)
def test_a_save_taken_away_while_open_is_noticed_and_can_be_copied(save, tmp_path, meddle, why):
    with OpenSave(save) as table:
        assert table.trouble() is None
        meddle(save)
        assert why in table.trouble()
        with pytest.raises(NotSaved, match=why):
            do(table, "damage 5 Ogre")
        table.copy(tmp_path / "copy.jsonl")
    assert health(tmp_path / "copy.jsonl", "Ogre") == 33


@posix
def test_a_save_moved_back_plays_on(save):
    with OpenSave(save) as table:
        save.rename(save.with_stem("moved")).rename(save)
        do(table, "damage 1 Ogre")
    assert health(save, "Ogre") == 32


@posix
def test_a_second_writer_is_refused_by_any_path(save, tmp_path):
    (tmp_path / "link.jsonl").symlink_to(save)
    (tmp_path / "folder").symlink_to(save.parent)
    paths = (save, tmp_path / "link.jsonl", tmp_path / "folder" / save.name)
    with OpenSave(save):
        for path in paths:
            with pytest.raises(TrackerError, match="open in another tracker"):
                OpenSave(path)
            assert health(path, "Ogre") == 33
    for path in paths:
        play(path, "damage 1 Ogre")
    assert health(save, "Ogre") == 30


@posix
def test_a_writer_that_slips_past_the_lock_overwrites_nothing(save):
    with OpenSave(save) as first:
        save.with_name(f".{save.name}.lock").unlink()
        play(save, "damage 1 Ogre")
        with pytest.raises(NotSaved, match="another program"):
            do(first, "damage 5 Ogre")
    assert health(save, "Ogre") == 32


def test_opening_what_is_not_there_makes_nothing(tmp_path):
    with pytest.raises(TrackerError, match="Cannot write to"):
        OpenSave(tmp_path / "nowhere" / "none.jsonl")
    assert not list(tmp_path.iterdir())


@posix
def test_new_names_and_every_command_are_synced(tmp_path, monkeypatch):
    synced, path = [], tmp_path / "a" / "b" / "new.jsonl"
    monkeypatch.setattr(os, "fsync", lambda descriptor: synced.append(os.fstat(descriptor)))
    new_save(path, encounter(FIGHT))
    assert [each.st_ino for each in synced] == [each.stat().st_ino for each in (path, *path.parents[:3])]
    with OpenSave(path) as table:
        do(table, "start")
        assert synced[-1].st_size == path.stat().st_size


def test_a_folder_that_cannot_be_synced_is_no_obstacle(tmp_path, monkeypatch):
    refuse = failing(errno.EINVAL)
    monkeypatch.setattr(os, "fsync", lambda opened: stat.S_ISDIR(os.fstat(opened).st_mode) and refuse())
    assert play(tmp_path / "new.jsonl", "start").in_combat

"""Format 2 notices every change, and says what is lost from its end."""

import errno
import json
import sys
from types import SimpleNamespace

import pytest

from tests.session.saving import checkpoint_of, do, encoded, health, lines_of, play, rewrite, with_checksum
from tracker.session.history import DamagedSave, History
from tracker.session.open_save import OpenSave

EVERY_KIND_OF_LINE = ("damage 2d6 Ogre", "undo", "redo", "amend 2 damage 3 Zoë", "damage 10 Ogre")


def changed_digits(line):
    for at, byte in enumerate(line):
        for digit in b"0123456789" if chr(byte).isdigit() and byte < 128 else ():
            if digit != byte:
                yield line[:at] + bytes([digit]) + line[at + 1 :]


def refusal(lines):
    with pytest.raises(DamagedSave) as refused:
        History(None, lines)
    return refused.value.fault


def test_every_changed_digit_is_refused_by_its_line(save):
    play(save, *EVERY_KIND_OF_LINE)
    sound, tried = lines_of(save), 0
    for at, line in enumerate(sound):
        for changed in changed_digits(line):  # as the last line, which could be taken for a torn one
            assert refusal([*sound[:at], changed]).startswith(f"line {at + 1}: "), changed
            tried += 1
        assert refusal([*sound[:at], changed, *sound[at + 1 :]]).startswith(f"line {at + 1}: ")
    assert tried > 2000


@pytest.mark.parametrize("ending", [b"\n", b"\r\n", b""])
def test_no_changed_byte_makes_the_last_line_a_torn_one(save, ending):
    *earlier, last = lines_of(save)
    last = last.rstrip()
    for at in range(len(last)):
        for byte in {*b'x"}'} - {last[at]}:
            assert "line 6: " in refusal([*earlier, last[:at] + bytes([byte]) + last[at + 1 :] + ending])


def test_the_checkpoint_hides_no_changed_digit(save):
    rewrite(save, 4, lambda line: line.replace(b'"after":33', b'"after":32'))
    with pytest.raises(DamagedSave, match=r"line 4: .*checksum"):
        OpenSave(save)


def test_every_command_is_stored_with_who_gave_it(save):
    lines = [json.loads(line) for line in lines_of(save)[2:]]
    assert [line["command"]["kind"] for line in lines] == ["start", "damage", "damage", "impose"]
    assert {line["by"] for line in lines} == {"gm"}


def test_frozen_formats_plays_on_with_nothing_rewritten_and_every_new_digit_checked(old_save):
    before, old = old_save.read_bytes(), len(lines_of(old_save))
    play(old_save, "undo", "damage 4 Ogre")
    play(old_save, "amend 1 damage 5 Ogre")
    assert old_save.read_bytes().startswith(before) and health(old_save, "Ogre") == 28
    lines = lines_of(old_save)
    assert [b"upgrade_to_read_on" in line for line in lines[old:]] == [True, False, False]
    for at in range(old, len(lines)):
        for changed in changed_digits(lines[at]):
            assert refusal([*lines[:at], changed]).startswith(f"line {at + 1}: ")


@pytest.mark.parametrize(
    ("number", "lost"),
    [(7, ["sum"]), (7, ["sum", "by"]), (7, ["sum", "upgrade_to_read_on"]), (8, ["sum", "by"])],
)
def test_losing_its_checksum_does_not_make_a_line_an_old_one(old_save, number, lost):
    play(old_save, "damage 1 Ogre", "damage 1 Ogre")
    fields = json.loads(lines_of(old_save)[number - 1])
    rewrite(old_save, number, lambda _: encoded({k: v for k, v in fields.items() if k not in lost}) + b"\n")
    assert refusal(lines_of(old_save)).startswith(f"line {number}: it has changed")


def test_a_sound_line_that_cannot_be_read_asks_for_an_upgrade(save):
    rewrite(save, 6, lambda line: with_checksum(line, events=[{"type": "teleported"}]))
    with pytest.raises(DamagedSave, match=r"line 6: a later release.*Upgrade"):
        History.read(save)


@pytest.mark.parametrize(
    ("lost", "spare", "told"), [(1, 0, "1 command "), (3, 0, "3 commands"), (3, 9, "3 commands")]
)
def test_lost_last_lines_are_counted_once_and_refuse_nothing(save, lost, spare, told):
    lines = lines_of(save)
    save.write_bytes(b"".join(lines[:-lost]) + lines[-lost][:spare])
    assert told in History.read(save).loss
    with OpenSave(save) as table:
        assert told in table.notice and table.history.position == 5 - lost
    with OpenSave(save) as table:
        assert not table.notice


def test_a_fork_is_not_held_against_an_earlier_save_of_its_name(save):
    fork = save.with_stem("fork")
    play(fork, *["damage 1 Ogre"] * 9)
    fork.unlink()
    with OpenSave(save) as table:
        table.copy(fork)
    assert not History.read(fork).loss


@pytest.mark.parametrize("which", ["save", "old_save"])
@pytest.mark.parametrize("number", [1, 3, 5])
@pytest.mark.parametrize("between", [b"", b" "])
def test_lines_that_run_together_lose_nothing(request, which, number, between):
    save = request.getfixturevalue(which)
    state = History.read(save).state
    rewrite(save, number, lambda line: line.rstrip() + between)
    with OpenSave(save) as table:
        assert (table.state, table.notice) == (state, "")
        do(table, "damage 1 Ogre")
    assert health(save, "Ogre") == 32


def test_a_cut_line_that_runs_into_the_last_is_counted_with_it(save):
    checkpoint_of(save).unlink()
    rewrite(save, 5, lambda line: line[:50])
    with OpenSave(save) as table:
        assert "2 commands" in table.notice and "torn-1" in table.notice
        assert table.state.find("Imp").health == 9


@pytest.mark.parametrize(("error", "plainly"), [(None, 0), (errno.ENOTSUP, 1)])
def test_a_mac_is_asked_to_empty_its_drives_cache(save, monkeypatch, error, plainly):
    asked, synced = [], []

    def fcntl(_, request):
        asked.append(request)
        if error:
            raise OSError(error, "")

    with OpenSave(save) as table, monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "darwin")
        patch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=fcntl, F_FULLFSYNC=51))
        patch.setattr("os.fsync", synced.append)
        do(table, "next")
    assert (asked, len(synced)) == ([51], plainly)

import pytest

from tests.playing import command, library
from tests.rules.with_rules import Fight
from tests.session.saving import do, health, lines_of, play, play_at_random
from tracker.engine.decide import Outcome
from tracker.model.errors import TrackerError
from tracker.model.events import Left, Noted
from tracker.model.rule import Condition
from tracker.model.terms import RULES_NAMES
from tracker.session.history import History
from tracker.session.open_save import OpenSave


@pytest.mark.parametrize("rules", RULES_NAMES)
def test_reloaded_state_equals_live_state(tmp_path, rules):
    path = tmp_path / "random.jsonl"
    for seed in range(3):
        live = play_at_random(path, rules, seed, 150)
        assert History.read(path).state == History(tmp_path / "uncached", lines_of(path)).state == live


def test_undo_and_redo_outlive_a_restart_and_stop_at_the_ends(save):
    last = History.read(save).state
    assert not play(save, "undo 4").in_combat
    with pytest.raises(TrackerError, match="nothing to undo"):
        play(save, "undo")
    with pytest.raises(TrackerError, match="only 4 to redo"):
        play(save, "redo 5")
    assert play(save, "redo 4") == last
    with pytest.raises(TrackerError, match="nothing to redo"):
        play(save, "undo", "next", "redo")


def test_a_roll_that_was_shown_comes_up_the_same_after_a_restart(save):
    with OpenSave(save) as table:
        shown = table.decided(command(table.state, "temp 100d1000 Ogre"), rolled=True).state
    assert play(save, "temp 100d1000 Ogre") == shown
    assert play(save, "undo", "temp 100d1000 Ogre") != shown


@pytest.mark.parametrize("event", [Left(who=99), Noted(kind="note", text="").but(kind="unheard of")])
@pytest.mark.filterwarnings("ignore:Pydantic serializer")
def test_a_faulty_rule_cannot_write_a_line_that_would_not_open(save, monkeypatch, event):
    content = save.read_bytes()
    monkeypatch.setattr(
        "tracker.session.open_save.decide", lambda state, given, *_, **__: Outcome((event,), state, given)
    )
    with pytest.raises(ValueError):
        play(save, "next")
    assert save.read_bytes() == content


def test_a_copy_forks_at_a_position_and_overwrites_nothing(save):
    fork = save.with_stem("fork")
    with OpenSave(save) as table:
        with pytest.raises(TrackerError, match="to undo"):
            table.copy(fork, 0)
        table.copy(fork, 2)
        with pytest.raises(TrackerError, match="already exists"):
            table.copy(fork)
    assert (health(save, "Ogre"), health(fork, "Ogre")) == (33, 40)
    assert play(fork, "redo 3") == History.read(save).state


def test_a_reader_follows_a_line_that_arrives_in_pieces(save):
    *earlier, last = lines_of(save)
    final = History.read(save).state
    save.write_bytes(b"".join(earlier))
    reader = History.read(save)
    for cut, news in [(0, False), (20, False), (len(last) - 1, True)]:
        save.write_bytes(b"".join(earlier) + last[:cut])
        assert (reader.catch_up(), reader.state == final) == (news, news)
    with OpenSave(save) as table:
        do(table, "damage 1 Ogre")
        assert reader.catch_up() and reader.state == table.state


def test_a_reader_starts_again_when_the_save_is_replaced(save):
    reader = History.read(save)
    save.unlink()
    for texts in (["damage 1 Ogre"], ["damage 2 Ogre"] * 9):
        state = play(save.with_stem("other"), *texts)
        save.with_stem("other").replace(save)
        assert reader.catch_up() and reader.state == state


def test_a_preview_is_not_believed_once_the_library_or_the_table_has_changed():
    fight = Fight("heroes: [{name: Ada, health: 20}]")
    blow = fight.read("damage 3 Ada")
    for left in (17, 14):
        assert fight.save.decided(blow).state.find("Ada").health == left
        fight.save.execute(blow)
    fight.save.decided(soaking := fight.read("condition soaked Ada"))
    library().keep_condition(Condition(name="soaked", text="Dripping."))
    fight.save.execute(soaking)
    assert fight.state.conditions["soaked"].text == "Dripping."

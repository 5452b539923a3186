"""Whatever the players do meanwhile, `u` and `U` walk the GM's own steps, or say why not."""

from random import Random

import pytest

from tests.playing import command
from tests.rules.with_rules import EXAMPLE
from tests.seat import Seat
from tests.session.saving import do
from tracker.session.givers import by_player
from tracker.session.own_undo import redoing

FIGHT = "heroes: [{name: Ada, health: 20}]\nfoes: [{name: Ogre, health: 9000}]"


def test_undo_and_redo_walk_the_gms_own_steps(seeds=range(12)):
    for seed in seeds:
        random, seat = Random(seed), Seat(FIGHT)
        save, steps, at, taps = seat.desk.save, [9000], 0, 0
        for nth in range(1, 41):
            move = random.choice(["hit", "hit", "amend", "tap", "tap", "u", "u", "u", "U", "U"])
            before = save.history.last_number
            if move == "tap" and not redoing(save.history.trail):
                taps += 1
                save.execute(command(save.state, f"set Ada surges {taps}"), by_player("Ada"))
                del steps[at + 1 :]
            elif move == "hit" or (move == "amend" and (back := _a_hit_of_the_gms(save.history, random))):
                seat.type(f"{nth}o⏎" if move == "hit" else f":amend {back} damage {nth} Ogre⏎")
                steps[at + 1 :], at = [seat["Ogre"]["health"]], at + 1
            elif move in ("u", "U"):
                screen = seat.type(move)
                if "cannot be redone" in screen:
                    assert at < len(steps) - 1
                    seat.type("⎋")
                    continue
                if save.history.last_number > before:
                    at += 1 if move == "U" else -1
                elif move == "u":
                    assert at == 0 or "A player has acted since your correction" in screen
                else:
                    assert at == len(steps) - 1, seed
            assert 0 <= at < len(steps), seed
            assert (seat["Ogre"]["health"], save.state.find("Ada").surges) == (steps[at], taps), seed
        seat.desk.close()


def test_redo_beneath_a_players_command_outlasts_closing_the_save():
    seat = Seat(FIGHT, "5o⏎")
    seat.desk.save.execute(command(seat.desk.state, "set Ada surges 1"), by_player("Ada"))
    for typed, left in (("u", 9000), ("U", 8995), ("U", 8995)):
        path = seat.desk.save.path
        seat.desk.close()
        seat = Seat(path=path, typed=typed)
        assert seat["Ogre"]["health"] == left


def _a_hit_of_the_gms(history, random):
    own = [history.position - at for at in range(1, history.position) if history.record(at).by == "gm"]
    return random.choice(own) if own else None


def tap(seat, text="set Ada surges 1"):
    seat.desk.save.execute(command(seat.desk.state, text), by_player("Ada"))


def test_a_late_reaction_is_undone_from_beneath_a_players_command():
    seat = Seat(EXAMPLE, ":start⏎:damage 8 Bo⏎:take Cover⏎")
    tap(seat)
    assert "Undone: take Cover" in seat.type("u")
    assert (seat["Bo"]["health"], seat["Ada"]["surges"]) == (12, 1)
    for key, health in (("u", 20), ("U", 12), ("U", 16)):
        seat.type(key)
        assert (seat["Bo"]["health"], seat["Ada"]["surges"]) == (health, 1)


@pytest.mark.parametrize("typed", [True, False])
def test_undo_and_redo_as_commands_never_go_the_wrong_way(typed):
    seat = Seat(FIGHT, "5o⏎")
    tap(seat)
    seat.type("u")

    def give(text):
        seat.type(f":{text}⏎") if typed else do(seat.desk.save, text)
        return seat["Ogre"]["health"], seat.desk.state.find("Ada").surges

    assert [*map(give, ["undo", "redo", "redo"])] == [(9000, 0), (9000, 1), (8995, 1)]
    assert "nothing to redo" in seat.type(":redo⏎")
    assert "one step at a time" in seat.type("u:undo 2⏎")
    assert "There is nothing to undo" in seat.type(":undo⏎:undo⏎")


@pytest.mark.parametrize("forced", [":undo --force⏎", ":undo⏎!"])
def test_the_undo_command_ends_no_redo_unasked(forced):
    seat = Seat(FIGHT, "5o⏎")
    tap(seat)
    assert "cannot be redone" in seat.type("u3o⏎:undo⏎:undo⏎")
    seat.type("U")
    assert seat["Ogre"]["health"] == 8997
    seat.type(f"u{forced}")
    assert seat.desk.state.find("Ada").surges == 0

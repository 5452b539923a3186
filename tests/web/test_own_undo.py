"""Whatever the players do meanwhile, `u` and `U` walk the GM's own steps, or say why not."""

from random import Random

from tests.playing import command
from tests.seat import Seat
from tracker.session.givers import by_player
from tracker.tui.own_undo import redoing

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

"""Durations, saving throws, stacking, and what conditions do."""

import pytest

from tests.playing import Play, command
from tracker.model.dice import SeededDice
from tracker.model.events import PowerRolled
from tracker.rulesets import decide

FIGHT = """
rules: %s
heroes:
  - name: Ada
    level: 3
    health: 30
    save_on: 5
    characteristics: {might: 1, presence: 2}
    abilities:
      - {name: Chop, roll: might, keywords: [melee, strike], tiers: [1, 2, 3]}
      - {name: Boom, roll: highest, action: maneuver, tiers: [1, 2, 3]}
      - {name: Trip, roll: might, action: maneuver, tiers: [1, 2, 3]}
      - {name: Parry, action: reaction}
      - {name: Flick, action: free reaction}
  - {name: Cy, health: 30}
foes:
  - {name: Ogre, health: 40, stability: 1, abilities: [{name: Quake, test: might, tiers: [3, 2, 1]}]}
"""


@pytest.fixture(params=["hybrid", "draw-steel"])
def play(request):
    """It is Ada's turn; then come the Ogre and Cy."""
    play = Play(FIGHT % request.param, "start")
    play.do(*([] if play.shown["active"] else ["next"]))
    return play


def turns_it_lasts(play, name):
    return next(count for count in range(1, 9) if play.do("next") and not play.effects(name))


def test_until_start_means_the_targets_own_turn(play):
    play.do("next", "next", "condition blinded Ogre --until start")
    assert (turns_it_lasts(play, "Ogre"), play.shown["active"]) == (2, "Ogre")


@pytest.mark.parametrize(
    ("name", "until", "turns"),
    [("Ogre", "eot", 2), ("Ada", "eot", 1), ("Ada", "next", 4), ("Ogre", "round", 3), ("Ogre", "source", 3)],
)
def test_each_duration_ends_on_the_right_turn(play, name, until, turns):
    play.do(f"condition slowed {name} --until {until}")
    assert turns_it_lasts(play, name) == turns


def test_each_creature_saves_on_its_own_number(play):
    play.do("condition slowed Ada Cy --until save", "next")
    assert (play.pending, play.shown["active"]) == ([("save", "Ada")], "Ogre")
    play.do("roll 5", "next", "next", "roll 5")
    assert (play.effects("Ada"), play.effects("Cy")) == ([], ["slowed"])


def test_an_owed_roll_holds_up_the_turn_and_nothing_else(play):
    play.do("condition slowed Ada --until save", "next", "damage 1 Ogre")
    for blocked in ("next", "done", "end"):
        play.refuses(blocked, "Ada still owes")
    play.rejects("roll 11", "d10 cannot show 11")
    play.do("skip")
    assert (play.pending, play.effects("Ada")) == ([], ["slowed"])
    play.rejects("roll", "No roll is owed")


@pytest.mark.parametrize("tags", ["save ends", "self, save ends"])
def test_one_save_ends_what_one_clause_imposed(play, tags):
    play.do(f'hit "prone and slowed and weakened ({tags})" Ada', "next")
    assert len(play.pending) == 1
    play.do("roll 6")
    assert play.effects("Ada") == ["prone"]


def test_a_save_against_a_cleared_effect_is_void(play):
    play.do("condition slowed Ada --until save", "next", "clear slowed Ada")
    assert play.pending == []


def test_a_condition_holds_while_any_source_does(play):
    play.do("condition slowed Ogre --until eot", "condition slowed Ogre --source Cy", "next", "next")
    assert play["Ogre"]["effects"] == [{"name": "slowed", "source": "Cy"}]


@pytest.mark.parametrize("name", ["frightened", "taunted", "grabbed"])
def test_a_new_source_replaces_the_old(play, name):
    play.do(f"condition {name} Ogre", f"condition {name} Ogre --source Cy")
    assert play["Ogre"]["effects"] == [{"name": name, "source": "Cy"}]


@pytest.mark.parametrize("name", ["judged", "marked"])
def test_a_heros_mark_moves_when_it_is_reassigned(play, name):
    play.do(f"condition {name} Ogre", f"condition {name} Cy")
    assert (play.effects("Ogre"), play.effects("Cy")) == ([], [name])


def test_the_end_clears_all_but_unconscious_and_calls_for_no_saves(play):
    play.do("condition slowed Ada --until save", "condition unconscious Cy", "end")
    assert (play.effects("Ada"), play.effects("Cy"), play.pending) == ([], ["unconscious"], [])


@pytest.mark.parametrize(
    ("conditions", "ability", "net"),
    [
        (["weakened Ada", "weakened Ada --source Ogre"], "Chop", -1),
        (["weakened Ada", "prone Ada"], "Chop", -2),
        (["weakened Ada", "prone Ada Ogre"], "Chop", -1),
        (["prone Ada"], "Boom", 0),
        (["prone Ogre"], "Boom", 0),
        (["restrained Ada"], "Boom", -1),
        (["restrained Ogre"], "Boom", 1),
        (["frightened Ada --source Ogre"], "Boom", -1),
        (["frightened Ada --source Cy"], "Boom", 0),
        (["frightened Ogre"], "Boom", 1),
        (["grabbed Ada --source Cy"], "Boom", -1),
        (["grabbed Ada --source Ogre"], "Boom", 0),
        (["taunted Ada --source Cy"], "Boom", -2),
        (["taunted Ada --source Ogre"], "Boom", 0),
        (["surprised Ogre"], "Boom", 1),
        (["unconscious Ogre"], "Boom", 2),
        (["marked Ogre --source Cy"], "Boom", 1),
        (["defending Ogre"], "Boom", -2),
        (["defending Ogre", "taunted Cy --source Ogre"], "Boom", 0),
    ],
)
def test_conditions_give_edges_and_banes(play, conditions, ability, net):
    play.do(*(f"condition {words}" for words in conditions))
    events = decide(play.state, command(play.state, f"use Ada {ability} Ogre"), SeededDice(1, 1)).events
    assert [event.net for event in events if isinstance(event, PowerRolled)] == [net]


def test_the_log_says_where_an_edge_came_from(play):
    assert "edge (target prone)" in play.do("condition prone Ogre", "use Ada Chop Ogre")


def test_bleeding_is_lost_once_an_action_past_immunity(play):
    play.do("condition bleeding Ada", 'condition "damage immunity 5" Ada', "use Ada Chop Ogre Cy", "roll 4")
    assert (play["Ada"]["health"], play.pending) == (23, [])


@pytest.mark.parametrize(
    ("text", "bleeds"),
    [
        ("use Ada Trip Ogre", True),
        ("use Ada Boom Ogre", False),
        ("use Ada Parry", True),
        ("use Ada Flick", False),
        ("act Ada --reaction", True),
        ("use Ogre Quake Ada --roll 10", True),
    ],
)
def test_what_makes_a_creature_bleed(play, text, bleeds):
    play.do("condition bleeding Ada", text)
    assert play.pending == ([("bleeding", "Ada")] if bleeds else [])


@pytest.mark.parametrize("name", ["dazed", "surprised"])
def test_the_dazed_and_the_surprised_take_no_triggered_actions(play, name):
    play.do(f"condition {name} Ada")
    play.refuses("use Ada Parry", name)
    play.refuses("use Ada Flick", name)


def test_the_dazed_act_once_but_for_a_critical(play):
    play.do("condition dazed Ada", "use Ada Chop Ogre --roll 19", "use Ada Chop Ogre --roll 18")
    play.refuses("use Ada Trip Ogre", "already acted")


def test_surprise_lasts_through_round_1(play):
    play.do("condition surprised Ogre")
    assert (turns_it_lasts(play, "Ogre"), play.shown["round"]) == (3, 2)


@pytest.mark.parametrize(
    ("state", "squares"),
    [("slowed Ogre", 3), ("restrained Ogre", 0), ("grabbed Ogre", 3), ("grabbed Ogre --source Cy", 0)],
)
def test_forced_movement_is_shown_less_stability(play, state, squares):
    assert f"Ogre: push {squares}" in play.do(f"condition {state}", 'hit "push 4" Ogre')

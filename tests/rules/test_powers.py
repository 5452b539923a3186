"""The core text on powers: the Escalation gate, strain and Focus."""

import pytest

from tests.playing import Play

FIGHT = """
rules: %s
heroes:
  - name: Cade
    health: 20
    capacities: {navigate: d6, manifest: d12}
    abilities:
      - {name: Slip, level: 1, capacity: navigate}
      - {name: Veil, level: 1, focus: true, minutes: 1, effect: veiled; dazzled (outlasts focus)}
      - {name: Mist, level: 1, focus: true, effect: mist (scene)}
      - {name: Storm, level: 3, focus: true, effect: charged}
      - {name: Lance, level: 2, against: endure, effect: E damage}
      - {name: Keen, level: 5, action: passive, text: Advantage in the dark.}
      - {name: Shout}
      - {name: Snare, level: 2, focus: true, roll: 0, tiers: [1, 2, "A < 1, restrained (EoT)"]}
  - {name: Aria, health: 20}
foes:
  - {name: Ogre, health: 40}
"""
ROUND = ["next"] * 3


@pytest.fixture(params=["hybrid", "enigma"])
def idle(request):
    return Play(FIGHT % request.param)


@pytest.fixture
def play(idle):
    idle.do("start", "use Cade Veil Aria")
    return idle


def test_escalation_rises_each_round_and_opens_powers(play):
    for escalation in (1, 2):
        assert play.shown["escalation"] == escalation
        play.refuses("use Cade Storm", "needs Escalation 3")
        assert play["Cade"]["focus"] == "Veil"
        play.do(*ROUND)
    play.do("use Cade Storm")
    assert (play["Cade"]["focus"], play.pending) == ("Storm", [])


def test_passives_and_plain_abilities_neither_wait_nor_strain(idle):
    assert "Advantage in the dark." in idle.do("use Cade Keen", "use Cade Shout")
    assert idle.pending == []
    idle.do("start", "use Cade Keen")
    assert idle["Cade"]["actions"] == 2


@pytest.mark.parametrize(
    ("power", "die", "capacity", "size"),
    [
        ("Slip", 1, "navigate", "d4"),
        ("Slip", 2, "navigate", "d6"),
        ("Slip", 3, "navigate", "d6"),
        ("Storm", 1, "manifest", "d10"),
        ("Storm", 3, "manifest", "d10"),
        ("Storm", 4, "manifest", "d12"),
    ],
)
def test_outside_combat_a_roll_up_to_the_level_costs_one_size(idle, power, die, capacity, size):
    idle.do(f"use Cade {power}")
    assert idle.pending == [("strain", "Cade")]
    idle.do(f"roll {die}")
    assert idle["Cade"]["capacities"][capacity] == size


def test_a_strained_power_still_works(idle):
    idle.do("use Cade Storm", "roll 1")
    assert idle.effects("Cade") == ["charged"]


@pytest.mark.parametrize(("die", "size"), [(1, "d10"), (2, "d10"), (3, "d12")])
def test_the_powers_own_roll_serves_for_strain(idle, die, size):
    idle.do(f"use Cade Lance Ogre --roll {die}")
    assert (idle["Cade"]["capacities"]["manifest"], idle.pending) == (size, [])


def test_in_combat_only_a_natural_1_shrinks(play):
    play.do("escalation 2", "use Cade Lance Ogre --roll 2")
    assert play["Cade"]["capacities"]["manifest"] == "d12"
    play.do("use Cade Lance Ogre Aria --roll 1")
    assert play["Cade"]["capacities"]["manifest"] == "d10"


def test_both_texts_run_with_no_abilities_entered(idle):
    idle.do("strain Aria glean 2", "roll 2", "focus Aria Glow", "start")
    idle.do("condition lit Ogre --until focus --source Aria")
    assert (idle["Aria"]["capacities"]["glean"], idle.effects("Ogre")) == ("d6", ["lit"])
    idle.refuses("strain Aria glean 2", "do not strain in combat")
    idle.do("focus Aria Hum")
    assert idle.effects("Ogre") == []


def test_a_swap_ends_what_the_old_focus_held_but_for_what_outlasts_it(play):
    assert play.effects("Aria") == ["veiled", "dazzled"]
    play.do("use Cade Mist")
    assert (play.effects("Aria"), play.shown["scene"]) == (["dazzled"], [{"name": "mist", "source": "Cade"}])
    play.do("use Cade Veil Ogre")
    assert play.shown["scene"] == []


def test_the_same_power_again_is_a_swap(play):
    play.do("use Cade Veil Ogre")
    assert (play.effects("Aria"), play.effects("Ogre")) == (["dazzled"], ["veiled", "dazzled"])


def test_its_user_drops_it_free_on_their_own_turn_and_the_gm_at_any_time(play):
    play.do("drop Cade")
    assert (play["Cade"]["focus"], play["Cade"]["actions"]) == (None, 1)
    play.do("use Cade Mist", "next")
    play.refuses("drop Cade", "own turn")
    assert "null field" in play.do("break Cade null field")
    assert play["Cade"]["focus"] is None


def test_the_focus_outlives_the_fight_and_is_then_dropped_at_will(play):
    play.do("end")
    assert (play["Cade"]["focus"], play.effects("Aria")) == ("Veil", ["veiled"])
    play.do("drop Cade")
    assert play.effects("Aria") == []


@pytest.mark.parametrize(("die", "focus"), [(3, "Veil"), (2, None)])
def test_damage_calls_for_endure_against_escalation_as_it_stood(play, die, focus):
    play.do("escalation 3", "damage 2 Cade", "escalation 8")
    assert play.pending == [("endure", "Cade")]
    play.do(f"roll {die}")
    assert (play["Cade"]["focus"], "veiled" in play.effects("Aria")) == (focus, bool(focus))


@pytest.mark.parametrize(
    ("commands", "checks"),
    [
        (["set Cade health -5", "set Cade max 10"], 0),
        (["damage 0 Cade", "damage 1 Cade --half"], 0),
        (["temp 5 Cade", "damage 2 Cade"], 1),
        (["set Cade armor 5", "damage 2 Cade"], 1),
        (['hit "2 fire and 2 cold damage" Cade'], 1),
        (["damage 1 Cade", "damage 1 Cade"], 2),
        (["damage 1 Cade", "break Cade"], 0),
        (["escalation 3", "damage 1 Cade", "damage 1 Cade", "roll 2"], 0),
    ],
)
def test_one_check_for_each_hit_that_hurts(play, commands, checks):
    play.do(*commands)
    assert play.pending == [("endure", "Cade")] * checks


def test_a_certain_check_is_still_rolled_for_its_1(play):
    play.do("damage 1 Cade", "roll 1")
    assert (play["Cade"]["focus"], play["Cade"]["capacities"]["endure"]) == ("Veil", "d6")


@pytest.mark.parametrize(
    "blow",
    [
        "condition incapacitated Cade",
        "condition Unconscious Cade",
        "damage 25 Cade",
        'hit "2; unconscious" Cade',
    ],
)
def test_helplessness_ends_it_with_no_check(play, blow):
    play.do(blow)
    assert (play["Cade"]["focus"], play.pending, play.effects("Aria")) == (None, [], ["dazzled"])
    play.refuses("use Cade Veil", "Cade is")


def test_a_minute_ends_as_its_users_turn_starts_ten_rounds_later(play):
    play.do(*(ROUND * 10)[1:])
    assert (play.shown["round"], play["Cade"]["focus"]) == (10, "Veil")
    play.do("next")
    assert play["Cade"]["focus"] is None


@pytest.mark.parametrize("ending", [["drop Cade"], ["next", "next"]])
def test_hybrid_a_held_condition_ends_with_its_duration_or_the_focus(ending):
    play = Play(FIGHT % "hybrid", "start", "escalation 2", "use Cade Snare Ogre --tier 3")
    assert play.effects("Ogre") == ["restrained"]
    play.do(*ending)
    assert play.effects("Ogre") == []


def test_hybrid_a_power_roll_does_not_serve_for_strain():
    assert Play(FIGHT % "hybrid", "use Cade Snare Ogre --roll 2").pending == [("strain", "Cade")]


@pytest.mark.parametrize(
    ("rules", "second_fight"),
    [
        ("hybrid", 1),
        ("enigma", 2),
        ("hybrid\nrulings: {escalation_resets: rest}", 2),
        ("enigma\nrulings: {escalation_resets: fight}", 1),
    ],
)
def test_what_escalation_a_second_fight_starts_at(rules, second_fight):
    play = Play(FIGHT % rules, "start", *ROUND, "end", "add Wolf --health 5", "start")
    assert play.shown["escalation"] == second_fight


@pytest.mark.parametrize(("rules", "reached"), [("hybrid", 8), ("hybrid\nrulings: {escalation_cap: 6}", 6)])
def test_escalation_has_no_cap_unless_the_table_sets_one(rules, reached):
    assert Play(FIGHT % rules, "start", *ROUND * 7).shown["escalation"] == reached

"""Enigma's checks, contests, Life and actions, and each kind of power."""

import pytest

from tests.playing import Play, command
from tracker.games.enigma.speed import speed
from tracker.rulesets import decide, situation

FIGHT = """
rules: enigma
heroes:
  - name: Ada
    armor: 2
    capacities: {endure: d10, navigate: d6, influence: d4}
    abilities:
      - name: Grip
        against: glean
        effect: half E damage
        spend: {actions: 1, effect: speed halved (next turn); half E damage (start)}
      - {name: Jolt, against: endure, effect: "no reactions (start); speed 0 (self, EoT)"}
      - {name: Root, effect: "speed 0 (self, next turn)"}
      - {name: Wall, focus: true, against: navigate, effect: fire wall (scene), again: E fire damage}
      - {name: Crest, against: endure, effect: escalation +1; E damage}
      - {name: Wild, against: endure, disadvantage: forced, effect: E damage}
      - {name: Sure, against: endure, disadvantage: ignored, effect: E damage}
      - {name: Flurry, capacity: attack, against: endure, attacks: 2, effect: E damage}
      - {name: Brace, difficulty: 4, effect: braced (self)}
      - {name: Parry, action: reaction}
foes:
  - {name: Tough, health: 30, abilities: [{name: Duck, action: reaction}]}
  - {name: Wisp, capacities: {endure: d4}}
"""


@pytest.fixture
def play():
    return Play(FIGHT, "start")


def lost(play):
    return 30 - play["Tough"]["health"]


def speed_of(play, name):
    return speed(situation(play.state), play.state.find(name))


def test_life_and_speed_follow_the_base_dice(play):
    play.do("check Ada endure 2 --roll 1", "check Ada navigate 2 --roll 1")
    dice = play["Ada"]["capacities"]
    assert (dice["endure"], dice["navigate"], dice["glean"]) == ("d8", "d4", "d8")
    assert (play["Ada"]["max_health"], speed_of(play, "Ada"), play["Wisp"]["health"]) == (10, 6, 4)


def test_a_check_meets_or_beats_its_difficulty(play):
    assert "succeeds" in play.do("check Ada glean 5 --roll 5")
    assert "fails" in play.do("check Ada glean 5 --roll 4")
    play.rejects("check Ada glean 5 --roll 9", "d8 cannot show 9")


def test_a_1_shrinks_a_foes_die_too_but_never_a_d4(play):
    play.do("check Ada influence 2 --roll 1", "attack Ada Tough --roll 2 --resist 1")
    assert (play["Ada"]["capacities"]["influence"], play["Tough"]["capacities"]["endure"]) == ("d4", "d6")


class Showing:
    """Dice that show 1 and 6."""

    def roll(self, throw, purpose):
        return throw.read([1, 6][: throw.number])


@pytest.mark.parametrize(("flag", "size"), [("--advantage", 8), ("--disadvantage", 6)])
def test_only_the_kept_die_shrinks(play, flag, size):
    after = decide(play.state, command(play.state, f"check Ada glean 4 {flag}"), Showing()).state
    assert after.find("Ada").die("glean") == size


@pytest.mark.parametrize(
    ("text", "number", "keep"),
    [
        ("attack Ada Tough --advantage", 2, "highest"),
        ("attack Ada Tough --disadvantage", 2, "lowest"),
        ("attack Ada Tough --advantage --disadvantage", 1, "sum"),
        ("use Ada Grip Tough --edges 2", 2, "highest"),
        ("use Ada Grip Tough --edges 2 --banes 1", 1, "sum"),
        ("use Ada Wild Tough", 2, "lowest"),
        ("use Ada Sure Tough --banes 1", 1, "sum"),
    ],
)
def test_advantage_and_disadvantage_cancel_and_do_not_stack(play, text, number, keep):
    assert decide(play.state, command(play.state, text), None).unrolled == (number, 8, keep)


@pytest.mark.parametrize(("reach", "resisting"), [("", "Endure"), ("--ranged", "Navigate")])
def test_a_basic_attack_deals_e(play, reach, resisting):
    told = play.do("escalation 3", f"attack Ada Tough {reach} --roll 5 --resist 4")
    assert (lost(play), "Ada Attack d8" in told, f"Tough {resisting} d8" in told) == (3, True, True)


@pytest.mark.parametrize(("rulings", "damage"), [("", 0), ("rulings: {ties: attacker}", 1)])
def test_a_tie_goes_to_the_defender_unless_ruled_otherwise(rulings, damage):
    assert lost(Play(FIGHT + rulings, "start", "attack Ada Tough --roll 4 --resist 4")) == damage


def test_a_foes_die_is_rolled_and_a_heros_is_owed(play):
    assert "Tough Endure d8" in play.do("escalation 3", "attack Ada Tough")
    play.do("attack Tough Ada --roll 5", "escalation 9")
    assert (play.pending, play["Ada"]["armor"]) == ([("contest", "Ada")], 2)
    play.do("remove Tough", "roll 4")
    assert (play["Ada"]["armor"], play["Ada"]["health"]) == (0, 9)


@pytest.mark.parametrize(("escalation", "damage"), [(1, 1), (3, 1), (4, 2)])
def test_half_e_rounds_down_to_at_least_1(play, escalation, damage):
    play.do(f"escalation {escalation}", "use Ada Grip Tough --roll 8 --resist 2")
    assert lost(play) == damage


def test_a_rider_for_a_second_action(play):
    play.do("escalation 4", "use Ada Grip Tough --roll 8 --resist 2 --spend")
    assert (lost(play), speed_of(play, "Tough"), play["Ada"]["actions"]) == (2, 4, 0)
    play.do("next")
    assert (lost(play), speed_of(play, "Tough")) == (4, 4)
    play.do("next", "next", "next")
    assert (lost(play), play.effects("Tough")) == (4, [])


def test_no_reactions_and_speed_0_for_this_turn(play):
    play.do("use Ada Jolt Tough --roll 8 --resist 2")
    play.refuses("use Tough Duck", "no reactions")
    assert speed_of(play, "Ada") == 0
    play.do("next", "use Tough Duck")
    assert speed_of(play, "Ada") == 6


def test_speed_0_until_the_users_next_turn_ends(play):
    play.do("use Ada Root", "next", "next", "next")
    assert speed_of(play, "Ada") == 0
    play.do("next")
    assert speed_of(play, "Ada") == 6


def test_a_wall_is_triggered_again_while_it_lasts(play):
    play.do("use Ada Wall", "use Ada Wall Tough --again --roll 8 --resist 2")
    assert (lost(play), play["Ada"]["actions"], len(play.shown["scene"])) == (1, 1, 1)
    play.do("drop Ada")
    play.refuses("use Ada Wall Tough --again", "not running")


def test_e_is_raised_once_and_before_the_damage(play):
    play.do("use Ada Crest Tough Wisp --roll 8 --resist 2")
    assert (play.shown["escalation"], lost(play), play["Wisp"]["health"]) == (2, 2, 2)


@pytest.mark.parametrize(
    ("dice", "damage"),
    [("--roll 5 --roll 3 --resist 4", 1), ("--roll 5 --roll 3 --resist 4 --resist 2", 2)],
)
def test_several_attacks_each_have_their_dice(play, dice, damage):
    play.do(f"use Ada Flurry Tough {dice}")
    assert (lost(play), play["Ada"]["actions"]) == (damage, 1)
    play.rejects("use Ada Grip Tough --resist 2 --resist 3", "too many dice")


def test_a_failed_check_does_nothing_for_its_user(play):
    play.do("use Ada Brace --roll 3")
    assert play.effects("Ada") == []
    play.do("use Ada Brace --roll 4")
    assert play.effects("Ada") == ["braced"]


def test_a_third_action_warns_and_goes_through(play):
    assert "Warning" not in play.do("act Ada", "act Ada")
    assert "past 2 actions" in play.do("attack Ada Tough --roll 8 --resist 2")
    assert lost(play) == 1


def test_reactions_borrow_from_the_next_turn_two_at_most(play):
    play.do("next", "use Ada Parry", "next", "next")
    assert play["Ada"]["actions"] == 1
    play.do("next", "use Ada Parry", "act Ada --reaction")
    play.refuses("use Ada Parry", "both actions")
    play.do("next", "next")
    assert play["Ada"]["actions"] == 0


def test_at_0_a_foe_dies_and_a_hero_keeps_their_place_in_mortal_peril(play):
    play.do("damage 99 Ada Wisp")
    assert [(play[n]["health"], play[n]["state"]) for n in ("Ada", "Wisp")] == [
        (0, "mortal_peril"),
        (0, "dead"),
    ]
    assert (play.shown["order"], play.pending) == (["Ada", "Tough"], [])
    play.refuses("focus Ada Glow", "Mortal Peril")
    play.do("heal 1 Ada", "focus Ada Glow")
    assert play["Ada"]["state"] == "ok"


def test_a_sacrifice_is_final(play):
    play.refuses("sacrifice Ada", "not in Mortal Peril")
    play.do("damage 99 Ada", "sacrifice Ada", "set Ada max 12", "end", "rest")
    assert play["Ada"]["state"] == "dead"


def test_what_enigma_lacks_is_null(play):
    assert {play.shown["malice"], *(play["Ada"][key] for key in ("resource", "recoveries", "minions"))} == {
        None
    }
    play.rejects("malice 3", "enigma rules have no malice")

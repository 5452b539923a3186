"""Who goes when: the fixed order of battle, and the free order."""

import pytest

from tests.playing import Play
from tracker.model.terms import RULES_NAMES

HEROES = ["Ada", "Bo", "Cy", "Di"]
SIX = "{name: Guard, count: 6, health: 9}"
DRAGON = "{name: Dragon, health: 90, turns: 2}"


def fight(rules, foes, *commands, heroes=4):
    party = ", ".join(f"{{name: {name}, health: 20}}" for name in [*HEROES, "Ed", "Flo"][:heroes])
    return Play(f"{{rules: {rules}, heroes: [{party}], foes: [{foes}]}}", *commands)


def turns(play, count):
    return [play.do("next") and play.shown["active"] for _ in range(count)]


def test_the_sides_alternate_and_every_round_repeats():
    play = fight("enigma", SIX, "start")
    order = ["Ada", "Guard 1", "Bo", "Guard 2", "Cy", "Guard 3", "Di", "Guard 4", "Guard 5", "Guard 6"]
    assert (play.shown["order"], turns(play, 19), play.shown["round"]) == (order, order[1:] + order, 2)


@pytest.mark.parametrize("ambush", [["start foes"], ["condition surprised Ada Bo Cy Di", "start"]])
def test_in_an_ambush_the_foes_go_first(ambush):
    assert fight("enigma", SIX, *ambush).shown["order"][:2] == ["Guard 1", "Ada"]
    assert turns(fight("draw-steel", SIX, *ambush), 2) == ["Guard 1", "Ada"]


def test_a_gap_closes_and_a_latecomer_goes_last():
    play = fight("enigma", SIX, "start", "remove g1", "add Eve --side heroes --health 5")
    assert (play.shown["order"][:3], play.shown["order"][-1]) == (["Ada", "Bo", "Guard 2"], "Eve")


def test_reordering_never_skips_or_repeats_a_turn():
    play = fight("hybrid", "{name: Ogre}", "move Bo up", "start", "move Bo 2", heroes=2)
    assert (play.shown["order"], turns(play, 3)) == (["Ogre", "Ada", "Bo"], ["Ogre", "Ada", "Ogre"])


@pytest.mark.parametrize("going", ["remove Ada", "remove g1", "damage 9 g1"])
def test_losing_someone_skips_no_turn(going):
    play = fight("hybrid", SIX, "start", "next", going)
    assert (turns(play, 1), play.shown["round"]) == (["Bo"], 1)


def test_next_who_skips_those_between():
    play = fight("hybrid", SIX, "start", "next Cy")
    assert turns(play, 1) == ["Guard 3"]
    play.do("next Bo")
    assert (play.shown["active"], play.shown["round"], play.shown["escalation"]) == ("Bo", 2, 2)


@pytest.mark.parametrize(("heroes", "times"), [(1, 2), (4, 2), (5, 2), (6, 3)])
def test_an_elite_is_scaled_when_it_joins(heroes, times):
    play = fight(
        "enigma", "{name: Boss, elite: true}", "add Late --side heroes --count 4", "start", heroes=heroes
    )
    assert (play.shown["order"].count("Boss"), play["Boss"]["health"]) == (times, 8 * times)
    assert play.shown["order"][1:4:2] == ["Boss", "Boss"]


def test_a_free_order_alternates_until_a_side_runs_out():
    play = fight("draw-steel", SIX, "start")
    assert play.shown["active"] is None
    assert "".join("H" if name in HEROES else "E" for name in turns(play, 11)) == "HEHEHEHEEEH"
    assert play.shown["round"] == 2


def test_each_side_chooses_freely_and_alternation_can_be_forced():
    play = fight("draw-steel", SIX, "start", "next Cy")
    play.refuses("next Ada", "not next")
    play.do("next g4", "done")
    assert (play.shown["active"], play.shown["up_next"]) == (None, ["Ada", "Bo", "Di"])
    play.refuses("next Cy", "already acted")


def test_groups_and_captains_with_their_squads_act_together():
    foes = "{name: Imp, count: 2, health: 5, group: x}, {name: Chief, health: 9}, "
    play = fight(
        "draw-steel", foes + "{name: Rat, minion: true, count: 4, health: 2, captain: Chief}", "start"
    )
    assert turns(play, 8) == ["Ada", "Imp 1", "Imp 2", "Bo", "Chief", "Rat", "Cy", "Di"]


def test_a_solo_takes_two_turns_but_not_running():
    play = fight("draw-steel", DRAGON, "start", "next", "next", heroes=3)
    assert (play["Dragon"]["turns_left"], play.shown["up_next"]) == (1, ["Bo", "Cy"])
    play.refuses("next Dragon", "two turns running")
    assert turns(play, 4) == ["Bo", "Dragon", "Cy", "Ada"]


def test_the_round_waits_for_an_owed_turn_unless_it_is_skipped():
    play = fight("draw-steel", DRAGON, "start", "next", "next", heroes=1)
    play.refuses("next", "owed a turn")
    play.do("skip Dragon", "next")
    assert (play.shown["round"], play.shown["active"]) == (2, "Ada")


def test_a_solo_that_closes_one_round_and_opens_the_next_is_only_warned_of():
    play = fight("draw-steel", DRAGON, "start foes", "next", "next", "next", heroes=1)
    assert "Warning" in play.do("next")
    assert play.shown["active"] == "Dragon"


@pytest.mark.parametrize("rules", RULES_NAMES)
def test_reinforcements_wait_for_their_round_or_the_gms_word(rules):
    play = fight(
        rules, "{name: Ogre, health: 9}, {name: Imp, count: 4, health: 5, arrives: 3}", "start", heroes=1
    )
    play.refuses("damage 1 i1", "not arrived")
    play.do("arrive i4")
    seen = set()
    while play.shown["round"] < 3:
        seen.add(play.shown["active"])
        play.do("next")
    assert seen - {None} == {"Ada", "Ogre", "Imp"}
    assert len(play.shown["order"]) == 6


@pytest.mark.parametrize(("die", "picker"), [(6, "players"), (5, "Director")])
def test_a_d10_says_who_picks_the_first_side(die, picker):
    assert picker in fight("draw-steel", SIX).do(f"initiative --roll {die}")


@pytest.mark.parametrize("rules", RULES_NAMES)
def test_with_everyone_down_next_says_so(rules):
    play = fight(rules, "{name: Imp, count: 2, health: 5}", "start", "damage 5 i1", "damage 9 i2", heroes=1)
    assert [play[name]["state"] for name in ("Imp 1", "Imp 2")] == ["dead", "dead"]
    assert "No foe is left" in play.do("next")
    play.do("damage 99 Ada")
    if not play.state.find("Ada").dead:
        play.do("sacrifice Ada")
    play.rejects("next", "Nobody is left standing")


@pytest.mark.parametrize("rules", RULES_NAMES)
def test_start_needs_a_foe_and_end_takes_them_away(rules):
    play = fight(rules, SIX, "start", "next", "end")
    shown = play.shown
    assert (shown["in_combat"], shown["round"], shown["active"], shown["order"]) == (False, 0, None, [])
    assert [one["name"] for one in shown["combatants"]] == HEROES
    play.refuses("start", "needs a foe")

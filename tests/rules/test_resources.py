"""Malice, Heroic Resources, hero tokens, the limits of a round, and what a fight's end resets."""

import pytest

from tests.playing import Play

FIGHT = """
rules: draw-steel
heroes:
  - name: Ada
    health: 21
    recoveries: 4
    victories: 2
    characteristics: {reason: 2}
    resource:
      name: essence
      per_turn: 2
      triggers: [{when: it burns}, {when: winded, gain: 1d3, once: encounter}]
    abilities:
      - {name: Ward, persistent: 1, effect: warded}
      - {name: Wall, persistent: 2}
      - {name: Parry, action: reaction}
      - {name: Flick, action: free reaction}
  - name: Bo
    health: 21
    victories: 2
    characteristics: {reason: 2}
    resource: {name: clarity, negative: true}
    abilities: [{name: Five, cost: 5}, {name: Seven, cost: 7}]
  - name: Cy
    health: 21
    victories: 2
    resource: {name: insight, value: 1, per_turn: 1d3+1, edge_discount: 1}
    abilities: [{name: Stab, cost: 3, roll: 0, tiers: [1, 2, 3]}]
  - {name: Di, health: 21, victories: 2}
foes:
  - name: Boss
    health: 90
    turns: 2
    end_effect: 5
    free_strike: 1
    immunities: {all: 3}
    characteristics: {might: 2}
    abilities:
      - {name: Five, cost: 5}
      - {name: Three, cost: 3}
      - {name: Glare, effect: "R < 2, slowed"}
      - {name: Roar, action: villain}
      - {name: Howl, action: villain}
  - {name: Aide, health: 9, abilities: [{name: Plot, action: villain}]}
"""


@pytest.fixture
def play():
    return Play(FIGHT, "start")


def next_round(play):
    wanted = play.shown["round"] + 1
    while play.shown["round"] < wanted:
        play.do("skip" if play.pending else "next")


def test_malice_is_gained_spent_and_never_negative(play):
    assert play.shown["malice"] == 7
    play.do("use Boss Five")
    assert play.shown["malice"] == 2
    play.refuses("use Boss Three", "costs 3 Malice; there is 2")
    play.do("use Boss Three --force")
    assert play.shown["malice"] == 0


def test_a_fight_with_no_heroes_starts():
    assert Play("{rules: draw-steel, foes: [{name: Imp, health: 1}]}", "start", "next").shown["malice"] == 1


@pytest.mark.parametrize(("damage", "gains"), [(0, [9, 7, 8, 9]), (10, [9, 7, 8, 9]), (15, [9, 7, 7, 8])])
def test_malice_counts_the_round_and_the_heroes_who_live(damage, gains):
    heroes = "{name: Hero, count: 5, health: 10, victories: 3}, {name: Page, role: Retainer Support}"
    play = Play(f"{{rules: draw-steel, heroes: [{heroes}], foes: [{{name: Imp, health: 1}}]}}", "start")
    for nth, gain in enumerate(gains, 1):
        assert play.shown["malice"] == gain
        play.do("malice 0", f"damage {(damage if nth == 2 else 0)} h1 --force")
        next_round(play)


@pytest.mark.parametrize(("cost", "extra"), [(5, 2), (7, 4), (9, 6), (11, 6)])
def test_malicious_strike(play, cost, extra):
    play.do("malice 20", f"use Boss Malicious --cost {cost}", "use Boss Free Di", "use Boss Free Cy")
    assert (play["Di"]["health"], play["Cy"]["health"], play.shown["malice"]) == (20 - extra, 20, 20 - cost)
    play.refuses("use Boss Brutal", "already been bought")
    next_round(play)
    play.refuses("use Aide Malicious", "two rounds running")


def test_brutal_effectiveness_raises_the_next_potency_only(play):
    play.do("use Boss Brutal", "use Boss Free Di", "use Boss Glare Ada", "use Boss Glare Bo")
    assert (play.effects("Ada"), play.effects("Bo"), play.shown["malice"]) == (["slowed"], [], 4)


def test_resources_come_from_victories_and_each_turn(play):
    assert [play[name]["resource"] for name in ("Ada", "Cy", "Di")] == [2, 3, None]
    play.do("next Ada", "next", "next Cy")
    assert play.pending == [("resource", "Cy")]
    play.do("roll 3")
    assert (play["Ada"]["resource"], play["Cy"]["resource"]) == (4, 7)


def test_an_untracked_resource_asks_for_nothing(play):
    play.do("set Cy tracked no", "next Cy")
    assert (play.pending, play["Cy"]["resource"]) == ([], 3)


def test_a_count_that_the_gm_sets_is_kept(play):
    play.do("set Di resource 5", "use Di Defend --cost 2", "set Ada resource =-3", "next Ada", "done")
    assert (play["Di"]["resource"], play["Ada"]["health"]) == (3, 21)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("gain Ada", "this round"),
        ("use Ada Parry", "no triggered action"),
        ("act Ada --reaction", "no triggered"),
    ],
)
def test_once_a_round_resets_with_the_round(play, text, why):
    play.do("next Bo", text, "next", "next Ada", "use Ada Flick")
    play.refuses(text, why)
    play.do("skip Cy", "skip Di", "skip Boss", "skip Aide", "next Bo", text)
    assert play.shown["round"] == 2


def test_a_gain_may_be_dice_and_once_an_encounter(play):
    play.do("gain Ada 2 --roll 3")
    assert play["Ada"]["resource"] == 5
    next_round(play)
    play.refuses("gain Ada 2", "this encounter")


def test_an_edge_makes_an_ability_cheaper_for_some(play):
    play.do("use Cy Stab Boss Aide --edges Aide=1")
    assert play["Cy"]["resource"] == 1


def test_a_resource_may_go_below_zero_and_then_hurts(play):
    play.do("next Bo")
    play.refuses("use Bo Seven", "Bo has 2")
    play.do("use Bo Five", "done")
    assert (play["Bo"]["resource"], play["Bo"]["health"]) == (-3, 18)


def test_a_persistent_ability_cuts_the_gain(play):
    play.do("use Ada Ward", "next Ada")
    assert play["Ada"]["resource"] == 2 + 1
    play.refuses("use Ada Wall", "drop another")
    play.do("next", "drop Ada")
    assert play.effects("Ada") == []


@pytest.mark.parametrize(("between", "effects"), [([], []), (["next"], ["warded"])])
def test_enough_damage_in_one_turn_breaks_it(play, between, effects):
    play.do("next", "use Ada Ward", "damage 6 Ada", *between, "damage 4 Ada")
    assert (play.effects("Ada"), play.pending) == (effects, [])


def test_villain_actions_are_one_a_round_and_each_once_a_fight(play):
    play.do("next", "done", "use Boss Roar")
    play.refuses("use Aide Plot", "this round")
    next_round(play)
    play.refuses("use Boss Roar", "in this fight")
    assert "Boss: Howl" in play.do("use Boss Howl")


def test_end_effect_buys_off_a_failed_save(play):
    play.do("next", "next Boss", "condition dazed Boss --until save", "condition slowed Boss --until save")
    play.do("next", "roll 1", "roll 1", "endeffect Boss dazed")
    assert (play.effects("Boss"), play["Boss"]["health"]) == (["slowed"], 85)
    play.refuses("endeffect Boss", "already used")


def test_hero_tokens(play):
    play.do("next Di", "condition slowed Di --until save", "token Di surges")
    play.refuses("token Di heal", "already spent")
    play.do("next", "roll 2", "token Di save", "damage 10 Ada", "token Ada heal")
    assert (play["Di"]["surges"], play.effects("Di"), play["Ada"]["health"], play["Ada"]["recoveries"]) == (
        2,
        [],
        18,
        4,
    )
    play.refuses("token Bo reroll", "the party has 0")
    play.do("session")
    assert play.shown["hero_tokens"] == 4


def test_what_the_end_of_a_fight_and_a_respite_reset(play):
    def ada():
        return [
            play["Ada"][key] for key in ("health", "temp", "resource", "surges", "recoveries", "victories")
        ]

    play.do("damage 15 Ada", "recover Ada", "temp 5 Ada", "token Ada surges", "use Ada Ward", "use Bo Five")
    play.refuses("respite", "between fights")
    play.do("end")
    assert (ada(), play["Ada"]["sustained"], play["Bo"]["resource"]) == ([13, 0, 0, 0, 3, 3], [], 0)
    assert (play.shown["malice"], play.shown["hero_tokens"]) == (0, 3)
    play.do("add Imp --health 1", "start")
    assert (play["Ada"]["resource"], play.shown["malice"]) == (3, 8)
    play.do("end --victories 2")
    assert ada()[-1] == 5
    play.do("respite")
    assert ada() == [21, 0, 0, 0, 4, 0]

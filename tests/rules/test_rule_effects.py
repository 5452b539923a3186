"""What a rule's `do` can do: modifiers, acts and counters."""

import pytest

from tests.playing import library
from tests.rules.rule_table import contests, every_ruleset, power_rolls, rot, table, turn


@power_rolls
@pytest.mark.parametrize(
    ("sheets", "roll", "damage"),
    [
        ({"ada": "edge on strikes"}, 10, 6),
        ({"ada": "edge on ranged strikes"}, 10, 2),
        ({"ada": "edge on tests"}, 10, 2),
        ({"ada": "bane on strikes"}, 13, 2),
        ({"ada": "double edge on strikes"}, 2, 6),
        ({"ada": "double bane on ability rolls"}, 18, 6),
        ({"ada": "+1 on power rolls"}, 11, 6),
        ({"ada": "+2 damage on strikes"}, 10, 4),
        ({"orc": "edge against it"}, 10, 6),
        ({"orc": "double bane against it"}, 12, 2),
        ({"orc": "damage immunity 1"}, 12, 5),
        ({"orc": "reduce 4"}, 12, 2),
    ],
)
def test_a_standing_modifier_acts_and_shows_its_cause(rules, sheets, roll, damage):
    fight = table(rules, **{who: f"[{{name: Knack, do: {do}}}]" for who, do in sheets.items()})
    log = fight.do(f"use Ada Swing Orc --roll {roll}")
    assert fight.health("Orc") == [30 - damage]
    assert ("Knack" in log) == (not any(word in str(sheets) for word in ("ranged", "tests")))


@power_rolls
def test_potency_saves_and_stability(rules):
    ada, orc = "[{name: Keen, do: potency +1}]", "[{name: Firm, do: +1 on saves; +2 stability}]"
    fight = table(rules, ada=ada, orc=orc)
    log = fight.do('hit "push 3; M < 0 dazed (save ends)" Orc')
    assert fight.effects("Orc") == ["dazed"] and "Keen" in log and "push 1" in log
    log = fight.do(turn("Orc"), "done", "roll 5")
    assert fight.effects("Orc") == [] and "Firm" in log


@every_ruleset
def test_immune(rules):
    fight = table(rules, orc="[{name: Sure, if: not winded, do: immune slowed}]")
    assert "Sure" in fight.do('hit "slowed; prone" Orc')
    assert fight.effects("Orc") == ["prone"]
    fight.do('hit "15 damage; slowed" Orc')
    assert fight.effects("Orc") == ["prone", "slowed"]


@contests
@pytest.mark.parametrize(
    ("sheet", "command", "word"),
    [
        ({"ada": "disadvantage on attack"}, "use Ada Lance Orc", "disadvantage"),
        ({"orc": "advantage on endure"}, "use Ada Lance Orc", "advantage"),
        ({"ada": "advantage on endure"}, "check Ada endure 4", "advantage"),
    ],
)
def test_advantage(rules, sheet, command, word):
    log = table(rules, **{who: f"[{{name: Knack, do: {do}}}]" for who, do in sheet.items()}).do(command)
    assert word in log and "Knack" in log


@power_rolls
def test_a_modifier_for_allies(rules):
    fight = table(rules, bo="[{name: Banner, to: allies, do: +2 damage on strikes}]")
    fight.do("use Ada Jab Orc", "use Bo Jab Imp", "use Orc Jab Bo")
    assert fight.health("Orc", "Imp", "Bo") == [24, 26, 26]


@power_rolls
def test_on_this_use_is_judged_for_each_target(rules):
    ada = """{abilities: [{name: Cut, roll: 0, tiers: [2 damage, 6 damage, 10 damage],
        rules: [{if: target has slowed, do: edge; +4 damage}]}]}"""
    fight = table(rules, "condition slowed Imp", "use Ada Cut Orc Imp --roll 10", ada=ada)
    assert fight.health("Orc", "Imp") == [28, 20]


@every_ruleset
def test_once_ends_a_modifier_when_it_is_used(rules):
    fight = table(rules, 'hit "+2 damage on strikes (once)" Ada', "use Ada Burn Imp")
    assert len(fight.effects("Ada")) == 1
    fight.do("use Ada Jab Orc", "use Ada Jab Orc")
    assert (fight.health("Orc"), fight.effects("Ada")) == ([20], [])


@contests
def test_once_is_once_among_several_attacks(rules):
    ada = "{abilities: [{name: Flurry, capacity: attack, against: endure, attacks: 2, effect: 6 damage}]}"
    fight = table(
        rules, 'hit "reduce 2 (once)" Orc', "use Ada Flurry Orc --roll 8 --roll 8 --resist 1", ada=ada
    )
    assert fight.health("Orc") == [20]


@power_rolls
def test_a_modifier_with_a_duration_is_a_status(rules):
    fight = table(rules, 'hit "edge on strikes (EoT)" Ada', "use Ada Swing Orc --roll 10", turn("Orc"))
    fight.do("use Ada Swing Imp --roll 10")
    assert fight.health("Orc", "Imp") == [24, 28]


@every_ruleset
@pytest.mark.parametrize("word", ["edge", "halve", "recovery"])
def test_single_words_act_only_in_do(rules, word):
    fight = table(rules, f"hit {word} Orc", "damage 4 Orc")
    assert (fight.effects("Orc"), fight.health("Orc")) == ([word], [26])


@every_ruleset
@pytest.mark.parametrize(
    ("do", "health"), [("halve", 25), ("reduce 3", 23), ("negate", 30), ("+2 damage", 18)]
)
@pytest.mark.parametrize("when", ["damaged", "targeted"])
def test_a_change_that_nobody_must_decide_is_made_at_once(rules, when, do, health):
    fight = table(rules, "damage 10 Orc", orc=f"[{{when: {when}, do: {do}}}]")
    assert (fight.health("Orc"), fight.offers) == ([health], [])


@every_ruleset
def test_a_change_can_hang_on_how_hard_the_hit_is(rules):
    fight = table(
        rules, "use Ada Burn Orc", "use Ada Jab Orc", orc="[{when: damaged, if: damage >= 5, do: halve}]"
    )
    fight.do("take")
    assert fight.health("Orc") == [23]


def on_damage(do, fields=""):
    return f"{{rules: [{{when: damaged, once: fight, do: {do}}}], {fields}}}"


def test_the_acts_of_draw_steel():
    ada = on_damage("gain 2; 2 surges; recovery; end slowed", "resource: {name: grit}, recoveries: 3")
    fight = table("draw-steel", "condition slowed Ada", ada=ada, orc=on_damage("+2 Malice"))
    one, malice = fight.state.find("Ada"), fight.state.malice
    fight.do("damage 15 Ada Orc")
    after = fight.state.find("Ada")
    assert (after.resource - one.resource, after.surges, after.recoveries, after.health) == (2, 2, 2, 25)
    assert (fight.effects("Ada"), fight.state.malice - malice) == ([], 2)


@every_ruleset
@pytest.mark.parametrize(
    ("do", "health"),
    [("lose 3", 23), ("die", 0), ("heal the damage taken", 30), ("2 x level damage", 20), ("use Mend", 28)],
)
def test_acts_on_health(rules, do, health):
    orc = on_damage(do, "level: 3, abilities: [{name: Mend, effect: heal 2}]")
    assert table(rules, "damage 4 Orc", orc=orc).health("Orc") == [health]


@power_rolls
def test_a_free_strike_back(rules):
    orc = "{free_strike: 3, rules: [{when: damaged, to: other, do: free strike}]}"
    assert table(rules, "use Bo Jab Orc", orc=orc).health("Ada", "Bo") == [30, 27]


@every_ruleset
def test_a_use_with_nobody_to_aim_at_is_offered(rules):
    fight = table(rules, turn("Orc"), orc="[{when: turn start, do: use Burn}]")
    fight.do("take Burn Bo")
    assert (fight.health("Bo"), fight.offers) == ([24], [])


@every_ruleset
def test_counters(rules):
    fight = table(rules, 'hit "+2 rot" Ada', 'hit "-1 rot" Ada Bo')
    assert [fight[name]["counters"] for name in ("Ada", "Bo")] == [{"rot": 1}, {}]
    fight.do("set Bo rot 5")
    assert rot(fight, "Bo") == [5]
    assert 'Did you mean "rot"' in fight.do('hit "+2 rott" Ada')
    assert fight["Ada"]["counters"] == {"rot": 1}
    fight.do("end")
    assert rot(fight, "Ada", "Bo") == [0, 0]


def names(fight):
    return [one["name"] for one in fight.shown["combatants"]]


def keep(text, name="mine.yaml"):
    folder = library().folder
    folder.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text(text, encoding="utf-8")
    return folder / name


@every_ruleset
def test_a_summons_from_the_fight_comes_whole(rules):
    fight = table(rules, "damage 5 Imp", "damage 1 Orc", orc=on_damage("summon 2 Imp"))
    assert [one.health for one in fight.state.side("foes")] == [29, 25, 30, 30]


@power_rolls
def test_summoned_minions_fill_a_squad_first(rules):
    fight = table(
        rules, "damage 1 Orc", orc=on_damage("summon 4 Imps"), imp="{minion: true, count: 6, health: 2}"
    )
    assert [one.minions for one in fight.state.side("foes")] == [None, 8, 2]


@every_ruleset
def test_what_the_library_gave_is_in_the_save(rules):
    file = keep(
        "foes: [{name: Gnat, health: 3}]\n"
        "conditions: [{name: singed, rules: [{when: turn start, do: 2 fire}]}]"
    )
    fight = table(rules, "damage 1 Bo", "damage 1 Orc", "condition singed Imp", orc=on_damage("summon Gnat"))
    file.unlink()
    fight.save.draw_on(lambda: pytest.fail("a replay opened the library"))
    fight.do("amend 3 damage 2 Bo", turn("Imp"))
    assert fight.health("Gnat", "Bo", "Imp") == [3, 28, 28]


@every_ruleset
def test_endless_summoning_stops(rules):
    fight = table(
        rules, orc="[{when: round start, do: summon 30 Orc}, {when: damaged, do: summon 999999 Orc}]"
    )
    assert "at most 500" in fight.do("damage 1 Imp", 'damage 1 "Orc 1"')
    assert len(names(fight)) == 34


@every_ruleset
def test_dice(rules):
    assert table(rules).do("dice 2d1+3") == "2d1+3: 5"


@power_rolls
def test_an_improvised_test(rules):
    fight = table(rules, ada="{characteristics: {might: 2}, rules: [{when: tests, do: +1 rot}]}")
    assert "tier 2" in fight.do("test Ada might --roll 10")
    assert "tier 1" in fight.do("condition weakened Ada", "test Ada might --roll 10")
    assert rot(fight, "Ada") == [2]


@every_ruleset
def test_a_delayed_hit_is_halved(rules):
    assert table(rules, 'hit "8 fire damage (start)" Orc --half', turn("Orc")).health("Orc") == [26]


SQUAD = "{minion: true, count: 8, health: 4}"


@power_rolls
def test_a_delayed_area_on_one_minion_kills_one(rules):
    fight = table(rules, 'hit "8 fire damage (start)" Imp --area', turn("Imp"), imp=SQUAD)
    assert fight.state.find("Imp").minions == 7


def test_defend_helps_with_a_test():
    fight = table("draw-steel", "use Ada Defend", turn("Orc"), "use Orc Quake Ada Bo", "roll 10", "roll 10")
    assert fight.health("Ada", "Bo") == [22, 18]


@power_rolls
def test_a_condition_on_some_minions(rules):
    fight = table(rules, 'hit "1 damage; weakened (save ends)" Imp', "condition weakened Imp*2", imp=SQUAD)
    assert fight.state.find("Imp").bearers("weakened") == 3
    fight.do(turn("Imp"), "use Imp Swing Ada --roll 12")
    assert fight.health("Ada") == [24]
    fight.do("take weakened")
    assert fight.health("Ada") == [28]
    fight.do("done")
    assert fight.pending == [("save", "Imp")]
    fight.do("roll 1", "damage 12 Imp")
    assert fight.effects("Imp") == []


@power_rolls
@pytest.mark.parametrize(
    "commands", [["condition weakened Imp"], ["condition weakened Imp*8"], ["condition weakened Imp*4"] * 2]
)
def test_a_condition_on_all_minions_needs_no_word(rules, commands):
    fight = table(rules, *commands, "use Imp Swing Ada --roll 12", imp=SQUAD)
    assert (fight.health("Ada"), fight.offers) == ([28], [])


@power_rolls
@pytest.mark.parametrize(
    "ada",
    [
        "[{if: edge, do: +3 damage on strikes}]",
        "[{when: use, if: edge, do: +3 damage}]",
        "[{when: hit, if: edge, do: +3 damage}]",
        "[{when: deals damage, if: edge, do: +3 damage}]",
    ],
)
def test_more_damage_with_an_edge(rules, ada):
    fight = table(rules, "condition prone Orc", "use Ada Swing Orc Imp --roll 12", ada=ada)
    assert (fight.health("Orc", "Imp"), fight.offers) == ([21, 24], [])


@power_rolls
@pytest.mark.parametrize("when", ["use", "hit"])
@pytest.mark.parametrize("test", ["tier >= 3", "natural >= 17"])
def test_more_damage_on_a_good_roll(rules, when, test):
    ada = f"[{{when: {when}, if: {test}, do: +3 damage}}]"
    fight = table(rules, "use Ada Swing Orc --roll 17", "use Ada Swing Imp --roll 16", ada=ada)
    assert fight.health("Orc", "Imp") == [17, 24]


@power_rolls
def test_a_standing_modifier_once_a_round(rules):
    ada = "[{once: round, do: +2 damage on strikes}]"
    assert table(rules, "use Ada Jab Orc Imp", "use Ada Jab Orc", ada=ada).health("Orc", "Imp") == [20, 24]


@power_rolls
def test_an_aura_ends_with_its_owner(rules):
    orc = "[{of: enemy, do: bane on strikes}]"
    fight = table(
        rules, "use Ada Swing Imp --roll 12", "damage 30 Orc", "use Ada Swing Imp --roll 12", orc=orc
    )
    assert fight.health("Imp") == [22]


@every_ruleset
def test_a_condition_on_the_scene_is_its_sources(rules):
    conditions = (
        "[{name: fog, until: round, rules: [{when: turn start, of: enemy, to: subject, do: 1 cold}]}]"
    )
    fight = table(rules, "condition fog --scene", turn("Orc"), turn("Bo"), turn("Imp"), conditions=conditions)
    fight.do(turn("Ada"), turn("Orc"))
    assert fight.health("Ada", "Bo", "Orc", "Imp") == [30, 30, 29, 29]


@every_ruleset
@pytest.mark.parametrize(
    ("field", "then", "bearers"),
    [
        ("until: eot", [turn("Orc"), turn("Bo")], []),
        ("one_bearer: true", ["condition hexed Imp"], ["Imp"]),
        ("one_source: true", ["condition hexed Orc --source Bo"], ["Orc"]),
        ("ends_if_source: falls", ["damage 30 Ada"], []),
        ("ends_if_source: dies", ["damage 30 Ada"], ["Orc"]),
        ("outlasts_fight: true", ["condition hexed Bo", "end"], ["Bo"]),
    ],
)
def test_the_fields_of_a_condition(rules, field, then, bearers):
    state = table(rules, "condition hexed Orc", *then, conditions=f"[{{name: hexed, {field}}}]").state
    assert [state.combatants[who].name for who, it in state.effects() if it.name == "hexed"] == bearers

"""When rules fire, for whom, and in what order."""

import re

import pytest

from tests.rules.rule_table import contests, every_ruleset, power_rolls, rot, table, turn
from tests.rules.with_rules import EXAMPLE, Fight

EVERYONE = ("Ada", "Bo", "Orc", "Imp")
ROUND = [turn("Orc"), turn("Bo"), turn("Imp"), turn("Ada")]


def test_a_fight_with_a_bit_of_everything():
    fight = Fight(EXAMPLE, "start")
    assert fight.offers == ["Reek"]
    fight.do("take Reek")
    assert (fight.health("Ada"), fight.state.find("Ada").resource, fight.offers) == ([28], 1, ["Cover"])
    fight.do("damage 25 Husk")
    assert (fight.health("Husk"), fight.effects("Husk"), fight.offers) == (
        [10],
        ["prone"],
        ["Cover", "Spines"],
    )
    fight.do("next")
    assert fight.offers == ["Cover"]
    fight.do("use Husk Rake Bo --roll 10")
    assert (fight.health("Bo"), rot(fight, "Bo"), fight.effects("Bo")) == ([14], [1], ["slowed"])
    assert fight.offers == ["Cover"]
    fight.do("next")
    assert fight.offers == ["Cover", "Reek"]
    fight.do("take Cover")
    assert (fight.health("Bo"), rot(fight, "Bo"), fight.effects("Bo")) == ([17], [1], [])
    assert fight.offers == ["Reek"]


@every_ruleset
@pytest.mark.parametrize(
    ("when", "commands", "times"),
    [
        ("fight start", ROUND, 1),
        ("round start", ROUND, 2),
        ("round end", ROUND[:3], 0),
        ("round end", ROUND, 1),
        ("turn start", ROUND[:1], 1),
        ("turn end", ROUND[:1], 0),
        ("turn end", ROUND[:2], 1),
        ("turn end", [turn("Orc"), "done"], 1),
        ("targeted", ["use Ada Jab Orc", "use Ada Jab Imp"], 1),
        ("targeted", ["damage 1 Orc"], 1),
        ("uses", ["use Orc Jab Ada Bo", "use Imp Jab Ada"], 1),
        ("damaged", ["damage 1 Orc", "damage 0 Orc", 'hit "2 fire and 2 cold" Orc'], 2),
        ("damaged", ["temp 5 Orc", "damage 1 Orc"], 1),
        ("deals damage", ["use Orc Jab Ada Bo", "damage 1 Ada --source Orc", "damage 1 Ada"], 3),
        ("winded", ["damage 14 Orc"], 0),
        ("winded", ["damage 15 Orc", "damage 1 Orc"], 1),
        ("healed", ["heal 3 Orc", "damage 1 Orc", "heal 3 Orc"], 1),
        ("gains prone", ["condition prone Orc", "condition dazed Orc"], 1),
        ("loses prone", ["condition prone Orc", "condition dazed Orc", "clear dazed Orc"], 0),
        ("loses prone", ["condition prone Orc", "condition prone Orc"], 0),
        ("loses prone", ["condition prone Orc", "condition prone Orc --source Bo", "clear prone Orc"], 1),
        ("loses dazed", ["condition dazed Orc --until eot", turn("Orc"), "done"], 1),
        ("force moved", ['hit "push 2" Orc', 'hit "push 0" Orc'], 1),
        ("force moves", ['hit "push 2" Ada --source Orc'], 1),
        ("[damaged, healed]", ["damage 1 Orc", "heal 1 Orc"], 2),
        ("[damaged, winded, zero, healed, dies]", ["set Orc health 0", "set Orc health 30"], 0),
    ],
)
def test_each_moment(rules, when, commands, times):
    assert rot(table(rules, *commands, orc=f"[{{when: {when}, do: +1 rot}}]"), "Orc") == [times]


@every_ruleset
@pytest.mark.parametrize(
    ("of", "heard"),
    [
        ("self", "Orc"),
        ("ally", "Imp"),
        ("enemy", "Ada Bo"),
        ("[self, ally]", "Orc Imp"),
        ("anyone", "Ada Bo Orc Imp"),
    ],
)
def test_whose_moment(rules, of, heard):
    fight = table(
        rules, "damage 1 Ada Bo Orc Imp", orc=f"[{{when: damaged, of: {of}, to: subject, do: +1 rot}}]"
    )
    assert rot(fight, *EVERYONE) == [int(name in heard) for name in EVERYONE]


@every_ruleset
@pytest.mark.parametrize("imp", ["{object: true}", "{arrives: 5}"])
def test_never_an_object_or_the_waiting(rules, imp):
    rule = "[{when: [damaged, round start, fight start], of: ally, do: +1 rot}]"
    assert rot(table(rules, "damage 1 Imp --force", orc=rule, imp=imp), "Orc") == [0]


@every_ruleset
@pytest.mark.parametrize(
    ("to", "got"),
    [("self", "Orc"), ("subject", "Imp"), ("other", "Bo"), ("allies", "Imp"), ("enemies", "Ada Bo")],
)
def test_who_gets_it(rules, to, got):
    fight = table(rules, "use Bo Jab Imp", orc=f"[{{when: damaged, of: ally, to: {to}, do: +1 rot}}]")
    assert rot(fight, *EVERYONE) == [int(name in got) for name in EVERYONE]


@every_ruleset
@pytest.mark.parametrize(("once", "times"), [("turn", 5), ("round", 2), ("fight", 1), ("encounter", 1)])
def test_once(rules, once, times):
    hits = ["damage 1 Ada"] * 2
    commands = [*hits, *(each for move in ROUND for each in (move, *hits))]
    fight = table(rules, *commands, ada=f"[{{when: damaged, once: {once}, do: +1 rot}}]")
    assert rot(fight, "Ada") == [times]
    fight.do("end", "add Wolf --health 3", "start", *hits)
    assert rot(fight, "Ada") == [1]


def named(log):
    return re.findall(r": (R\w+)", log)


@every_ruleset
def test_the_order_of_a_killing_hit(rules):
    moments = {
        "Rdeals": "deals damage",
        "Rdamaged": "damaged",
        "Rwinded": "winded",
        "Rdies": "dies",
        "Rzero": "zero",
    }
    watching = ", ".join(
        f"{{name: {name}, when: {at}, of: anyone, do: +1 rot}}" for name, at in moments.items()
    )
    log = table(rules, bo=f"[{watching}]").do("damage 30 Orc")
    assert named(log) == ["Rzero", "Rdies", "Rdamaged", "Rdeals"]
    log = table(rules, bo=f"[{watching}]", orc="[{when: zero, do: revive 1}]").do("damage 30 Orc")
    assert named(log) == ["Rzero", "Rwinded", "Rdamaged", "Rdeals"]


@every_ruleset
def test_the_subject_then_the_roster_then_as_written(rules):
    def watching(*names):
        return f"[{', '.join(f'{{name: {name}, when: damaged, of: anyone, do: +1 rot}}' for name in names)}]"

    conditions = f"[{{name: wary, rules: {watching('Rwary')}}}]"
    fight = table(
        rules, bo=watching("Rz", "Ra"), orc=watching("Rorc"), imp=watching("Rimp"), conditions=conditions
    )
    assert named(fight.do("damage 1 Orc")) == ["Rorc", "Rz", "Ra", "Rimp"]
    fight.do("condition wary Ada")
    assert named(fight.do("damage 1 Orc")) == ["Rorc", "Rwary", "Rz", "Ra", "Rimp"]


@every_ruleset
def test_an_ability_lands_whole_before_what_it_sets_off(rules):
    fight = table(rules, "use Ada Jab Orc Imp", orc="[{when: damaged, to: allies, do: heal 3}]")
    assert fight.health("Imp") == [29]


@every_ruleset
def test_the_dead_have_only_the_rules_of_their_death(rules):
    orc = """[{when: damaged, to: other, do: 1 damage}, {when: dies, to: enemies, do: 2 damage},
        {when: [round start, turn start, damaged], of: enemy, if: dead, to: enemies, do: +1 rot}]"""
    fight = table(rules, "damage 30 Orc", turn("Imp"), turn("Bo"), turn("Ada"), orc=orc)
    assert (fight.health("Ada", "Bo"), rot(fight, "Ada")) == ([27, 28], [0])


@every_ruleset
@pytest.mark.parametrize(
    "commands", [['hit "30 fire and 3 cold" Orc'], ["damage 30 Orc", "damage 3 Orc --force"]]
)
def test_one_dies_once(rules, commands):
    orc = "[{when: zero, to: allies, do: 1 damage}, {when: dies, to: allies, do: +1 rot}]"
    fight = table(rules, *commands, orc=orc)
    assert (fight.health("Imp"), rot(fight, "Imp")) == ([29], [1])


@every_ruleset
@pytest.mark.parametrize(
    ("hit", "health"), [("30 cold", 9), ("30 fire", 0), ("30 cold and 1 fire", 0), ("1 fire and 30 cold", 0)]
)
def test_getting_up_looks_at_the_whole_hit(rules, hit, health):
    orc = "[{when: zero, if: not fire, do: revive 9}, {when: dies, to: allies, do: +1 rot}]"
    fight = table(rules, f'hit "{hit}" Orc', orc=orc)
    assert (max(0, *fight.health("Orc")), rot(fight, "Imp")) == (health, [0 if health else 1])


@power_rolls
def test_a_squad_fires_once_but_falls_one_by_one(rules):
    imp = """{minion: true, count: 5, health: 2,
        rules: [{when: [damaged, turn start], to: allies, do: +1 rot},
        {when: zero, to: allies, do: 1 damage}]}"""
    fight = table(rules, "damage 2 Imp*3", turn("Imp"), imp=imp)
    assert (rot(fight, "Orc"), fight.health("Orc")) == ([2], [27])


@every_ruleset
def test_the_fight_starts_before_its_first_turn(rules):
    ada = "[{when: turn start, if: rot >= 1, do: 5 damage}, {when: fight start, do: +1 rot}]"
    assert table(rules, ada=ada).health("Ada") == [25]


@contests
@pytest.mark.parametrize(
    ("dice", "health", "rotten"), [("8 --resist 1", 20, [1, 0]), ("1 --resist 8", 30, [0, 1])]
)
def test_hit_and_miss(rules, dice, health, rotten):
    hex_ = """{abilities: [{name: Hex, capacity: attack, against: endure, effect: 8 damage, rules: [
        {when: hit, do: +1 rot}, {when: miss, to: self, do: +1 rot},
        {when: landed, if: target hurt, do: 2 damage}]}]}"""
    fight = table(rules, f"use Ada Hex Orc --roll {dice}", ada=hex_)
    assert (fight.health("Orc"), rot(fight, "Orc", "Ada")) == ([health], rotten)


@contests
def test_hit_rules_come_before_the_effect(rules):
    hex_ = """{abilities: [{name: Hex, capacity: attack, against: endure, effect: 8 fire,
        rules: [{when: hit, do: fire weakness 3 (EoT)}]}]}"""
    assert table(rules, "use Ada Hex Orc --roll 8 --resist 1", ada=hex_).health("Orc") == [19]


@every_ruleset
@pytest.mark.parametrize(
    ("test", "holds", "fails"),
    [
        ("winded", ["set Orc health 19"], []),
        ("not winded", [], ["set Orc health 19"]),
        ("has prone", ["condition prone Orc"], ["condition prone Ada"]),
        ("other has prone", ["condition prone Ada"], ["condition prone Orc"]),
        ("subject has prone or slowed", ["condition slowed Orc"], []),
        (
            "other has hexed from self",
            ["condition hexed Ada --source Orc"],
            ["condition hexed Ada --source Imp"],
        ),
        ("imposes hexed", ["condition hexed Bo --source Orc"], ["condition hexed Bo --source Imp"]),
        ("other rot >= 2", ["set Ada rot 2"], ["set Ada rot 1"]),
        ("[winded, has prone]", ["set Orc health 9", "condition prone Orc"], ["condition prone Orc"]),
        ("other hurt", ["set Ada health 29"], []),
        ("other acting", [], [turn("Imp")]),
        ("acted", [turn("Orc"), turn("Bo")], []),
        ("health < 10", ["set Orc health 13"], ["set Orc health 14"]),
        ("round >= 2", ROUND, []),
        ("level > 2", ["set Orc level 3"], ["set Orc level 2"]),
    ],
)
def test_tests_of_a_creature(rules, test, holds, fails):
    orc = f"[{{when: damaged, if: {test}, to: allies, do: +1 rot}}]"
    assert [rot(table(rules, *it, "use Ada Jab Orc", orc=orc), "Imp") for it in (holds, fails)] == [[1], [0]]


@power_rolls
@pytest.mark.parametrize(
    ("test", "holds", "fails"),
    [
        ("fire", "Burn Orc", "Jab Orc"),
        ("not fire", "Jab Orc", "Burn Orc"),
        ("typed", "Burn Orc", "Jab Orc"),
        ("melee", "Jab Orc", "Burn Orc"),
        ("magic or psionic", "Burn Orc", "Jab Orc"),
        ("damage >= 5", "Burn Orc", "Jab Orc"),
        ("named Burn", "Burn Orc", "Jab Orc"),
        ("targets >= 2", "Jab Orc Bo", "Jab Orc"),
        ("rolled", "Swing Orc", "Jab Orc"),
        ("edge", "Swing Orc --edges 1", "Swing Orc --edges 1 --banes 1"),
        ("bane", "Swing Orc --banes 1", "Swing Orc"),
        ("tier >= 3", "Swing Orc --roll 17", "Swing Orc --roll 16"),
        ("natural >= 19", "Swing Orc --roll 19", "Swing Orc --roll 18 --edges 1"),
    ],
)
def test_tests_of_the_moment(rules, test, holds, fails):
    orc = f"[{{when: damaged, if: {test}, to: allies, do: +1 rot}}]"
    fights = [table(rules, f"use Ada {it}", orc=orc) for it in (holds, fails)]
    assert [(rot(it, "Imp"), it.offers) for it in fights] == [([1], []), ([0], [])]


@every_ruleset
@pytest.mark.parametrize(
    ("commands", "hurt", "offers"),
    [
        (["damage 1 Orc"], "Ada", []),
        (["damage 1 Orc --source Bo"], "Bo", []),
        ([turn("Imp"), "damage 1 Orc"], "", ["Thorns"]),
    ],
)
def test_whom_bare_damage_comes_from(rules, commands, hurt, offers):
    fight = table(rules, *commands, orc="[{name: Thorns, when: damaged, to: other, do: +1 rot}]")
    assert (rot(fight, *EVERYONE), fight.offers) == ([int(name == hurt) for name in EVERYONE], offers)


@every_ruleset
def test_with_nothing_to_do_its_text_is_shown(rules):
    fight = table(rules, conditions="[{name: itchy, text: It scratches., rules: [{when: turn start}]}]")
    assert "It scratches." in fight.do("condition itchy Orc", turn("Orc"))


@every_ruleset
def test_a_conditions_rules_are_its_bearers(rules):
    conditions = """[{name: leeched,
        rules: [{when: turn end, do: 3 damage}, {when: turn end, to: source, do: +1 rot}]}]"""
    commands = ["condition leeched Orc --until eot", turn("Orc"), turn("Bo"), turn("Orc"), turn("Imp")]
    fight = table(rules, *commands, conditions=conditions)
    assert (fight.health("Orc"), rot(fight, "Ada"), fight.effects("Orc")) == ([27], [1], [])


@every_ruleset
@pytest.mark.parametrize(
    "rule",
    [
        "{when: [damaged, healed], do: heal 1; 1 damage}",
        "{when: damaged, of: anyone, to: [self, allies, enemies], do: heal 9; 1 damage}",
        "{when: zero, do: revive 1; heal 1}, {when: healed, do: 5 damage}",
        "{when: [damaged, gains prone], of: anyone, to: allies, do: summon 2 Orc; prone}",
        "{when: targeted, to: other, do: use Jab}",
    ],
)
def test_rules_that_loop_stop_with_nothing_lost(rules, rule):
    fight = table(rules, **dict.fromkeys(("ada", "bo", "orc", "imp"), f"{{health: 900, rules: [{rule}]}}"))
    before = fight.state
    assert "limit" in fight.do(f"damage {900 if 'zero' in rule else 1} Orc")
    fight.do("undo")
    assert fight.state == before


@every_ruleset
def test_the_other_of_a_lost_status_is_its_source(rules):
    fight = table(
        rules, "condition dazed Orc --source Bo", orc="[{when: loses dazed, to: other, do: +1 rot}]"
    )
    fight.do("clear dazed Orc")
    assert rot(fight, "Ada", "Bo") == [0, 1]


@every_ruleset
def test_reducing_all_of_a_hit_covers_each_of_its_types(rules):
    fight = table(rules, 'hit "2 fire and 3 cold" Orc', orc="[{when: damaged, do: reduce all}]")
    assert fight.health("Orc") == [30]


def test_one_who_is_revived_has_not_been_healed():
    rules = "[{name: Up, when: zero, do: revive 5}, {name: Glad, when: healed, do: glad}]"
    fight = Fight(f"rules: draw-steel\nfoes: [{{name: Husk, health: 9, rules: {rules}}}]", "start")
    assert "Glad" not in fight.do("damage 9 Husk") and fight.health("Husk") == [5]
    assert "Glad" in fight.do("heal 1 Husk")

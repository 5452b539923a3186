"""Numbers that are easy to get wrong in silence: edited sheets, repeated dice, and each game's own rules."""

import re

import pytest

from tests.playing import Play
from tracker.model.commands import Edit
from tracker.rulesets import decide

SQUAD = """
rules: draw-steel
heroes: [{name: Ada, health: 30, recoveries: 8}]
foes:
  - {name: Chief, health: 9}
  - {name: Rat, minion: true, count: 4, health: 3, with_captain: +2 bonus to Stamina, captain: Chief}
  - {name: Newt, minion: true, count: 4, health: 3}
"""
OGRE = "{rules: %s, heroes: [{name: Ada, health: 30, %s}], foes: [{name: Ogre, health: 40, %s}]}"


def edit(play, name, **changes):
    one = play.state.find(name)
    play.state = decide(play.state, Edit(who=one.id, sheet=one.sheet.but(**changes)), None).state


def pool(play, name):
    return play[name]["health"], play[name]["minions"]


@pytest.mark.parametrize("rules", ["enigma", "hybrid"])
def test_three_attacks_roll_three_dice_of_damage(rules):
    flurry = (
        "abilities: [{name: Flurry, capacity: attack, against: navigate, attacks: 3, effect: 1d12 damage}]"
    )
    play, differ = Play(OGRE % (rules, flurry, ""), "start"), 0
    for _ in range(6):
        told = play.do("use Ada Flurry Ogre --roll 8 --roll 8 --roll 8 --resist 1 --force")
        dealt = [int(before) - int(after) for before, after in re.findall(r"Ogre.* (\d+) → (\d+)", told)]
        assert len(dealt) == 3 and all(1 <= each <= 12 for each in dealt), told
        differ += len(set(dealt)) == 3
        play.do("set Ogre health 40")
    assert differ


def test_a_captains_bonus_stays_on_top_of_an_edited_stamina():
    play = Play(SQUAD, "start")
    assert pool(play, "Rat") == (20, 4)
    edit(play, "Rat", health=4)
    assert pool(play, "Rat") == (24, 4)
    play.do("damage 9 Chief")
    assert pool(play, "Rat") == (16, 4)


def test_editing_a_squad_changes_each_living_minion():
    play = Play(SQUAD, "start", "damage 3 Newt")
    edit(play, "Newt", health=5)
    assert (*pool(play, "Newt"), play["Newt"]["max_health"]) == (15, 3, 20)


def test_the_log_tells_of_a_minion_that_dies_with_its_captains_bonus():
    play = Play(SQUAD, "start", "damage 4 Rat")
    told = play.do("damage 9 Chief")
    assert pool(play, "Rat") == (8, 3)
    assert "16 → 8" in told and "1 minion dies of its wounds, 3 left" in told


@pytest.mark.parametrize("rules", ["enigma", "draw-steel", "hybrid"])
@pytest.mark.parametrize(
    ("lost", "most", "after"), [(5, 100, (95, "ok")), (5, 30, (25, "ok")), (40, 100, (0, "dead"))]
)
def test_an_edited_health_keeps_what_was_lost(rules, lost, most, after):
    play = Play(OGRE % (rules, "", ""), "start", f"damage {lost} Ogre")
    edit(play, "Ogre", health=most)
    assert (play["Ogre"]["health"], play["Ogre"]["state"]) == after


def test_edited_victories_act_and_spent_recoveries_stay_spent():
    play = Play(SQUAD, "set Ada recoveries 2")
    edit(play, "Ada", victories=2, recoveries=9)
    assert (play["Ada"]["victories"], play["Ada"]["recoveries"]) == (2, 3)


@pytest.mark.parametrize("rules", ["enigma", "hybrid"])
def test_a_foe_edited_into_an_elite_is_one(rules):
    plain, born = (Play(OGRE % (rules, "", more), "start") for more in ("", "elite: true"))
    edited = Play(OGRE % (rules, "", ""))
    edit(edited, "Ogre", elite=True)
    edited.do("start")
    assert edited["Ogre"] == born["Ogre"] != plain["Ogre"]


@pytest.mark.parametrize("rules", ["draw-steel", "hybrid"])
@pytest.mark.parametrize("most", [10, 100])
def test_a_new_maximum_does_not_wind_the_unhurt(rules, most):
    play = Play(OGRE % (rules, "", ""))
    assert "winded" not in play.do(f"set Ogre max_health {most}")
    assert (play["Ogre"]["health"], play["Ogre"]["state"]) == (most, "ok")


@pytest.mark.parametrize(
    ("own", "cost"), [("", 5), ("abilities: [{name: Solo Action, action: malice, cost: 4}]", 4)]
)
def test_solo_action_buys_an_action_at_the_sheets_own_price(own, cost):
    play = Play(OGRE % ("hybrid", "", f"role: Solo, turns: 2, {own}"), "start foes", "malice 9")
    actions = play["Ogre"]["actions"]
    play.do('use Ogre "Solo Action"')
    assert (play["Ogre"]["actions"], play.shown["malice"]) == (actions + 1, 9 - cost)


@pytest.mark.parametrize(("rules", "left"), [("enigma", 38), ("hybrid", 38), ("draw-steel", 33)])
def test_armor_soaks_only_where_the_game_has_it(rules, left):
    assert Play(OGRE % (rules, "", "armor: 5"), "damage 7 Ogre")["Ogre"]["health"] == left


@pytest.mark.parametrize(("rules", "held"), [("enigma", "Veil"), ("hybrid", "Veil"), ("draw-steel", None)])
def test_focus_is_held_only_where_the_game_has_it(rules, held):
    veil = "abilities: [{name: Veil, focus: true, effect: veiled}]"
    assert Play(OGRE % (rules, veil, ""), "start", "use Ada Veil Ogre")["Ada"]["focus"] == held


@pytest.mark.parametrize(
    ("rules", "fields", "named"),
    [
        ("draw-steel", "armor: 5", "armor"),
        ("draw-steel", "abilities: [{name: Veil, focus: true}]", "focus"),
        ("enigma", "stability: 2", "stability"),
        ("enigma", "characteristics: {might: 2}", "characteristics"),
    ],
)
def test_a_field_that_cannot_act_is_named_as_its_creature_joins(rules, fields, named, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "imp.yaml").write_text(f"foes: [{{name: Imp, health: 5, {fields}}}]", encoding="utf-8")
    told = Play(OGRE % (rules, "", "")).do("load imp.yaml")
    assert f"Imp: the {rules} rules have no use for {named}." in told
    assert "no use" not in Play(OGRE % ("hybrid", "", "")).do("load imp.yaml")


@pytest.mark.parametrize("effect", ["pull M", "M < 1, prone"])
def test_might_is_named_and_not_guessed_where_there_is_none(effect):
    play = Play(OGRE % ("enigma", f'abilities: [{{name: Hook, effect: "{effect}"}}]', ""), "start")
    told = play.do("use Ada Hook Ogre")
    assert "these rules have no Might" in told and "pull 0" not in told
    assert play.effects("Ogre") == []


@pytest.mark.parametrize("status", ["marked", "judged"])
def test_a_status_of_draw_steel_is_only_a_word_under_enigma(status):
    play = Play(OGRE % ("enigma", "", ""), "add Imp --health 5", "start")
    play.do(f"condition {status} Ogre --source Ada", f"condition {status} Imp --source Ada")
    assert play.effects("Ogre") == play.effects("Imp") == [status]


def test_a_near_miss_of_a_condition_names_the_one_meant():
    Play(OGRE % ("hybrid", "", "")).refuses("condition weakend Ogre", 'did you mean "weakened"')


@pytest.mark.parametrize(("characteristic", "left"), [("might", 33), ("agility", 33), ("reason", 36)])
def test_the_restrained_take_a_bane_on_tests_of_the_body(characteristic, left):
    quake = f"abilities: [{{name: Quake, test: {characteristic}, tiers: [7 damage, 4 damage, 1 damage]}}]"
    play = Play(OGRE % ("draw-steel", quake, ""), "start", "condition restrained Ogre")
    play.do("use Ada Quake Ogre --resist 12")
    assert play["Ogre"]["health"] == left


@pytest.mark.parametrize(
    ("hero", "foe", "first"), [(True, True, "heroes"), (True, False, "foes"), (False, True, "heroes")]
)
def test_foes_go_first_only_if_the_heroes_alone_are_surprised(hero, foe, first):
    play = Play(OGRE % ("hybrid", f"surprised: {hero}", f"surprised: {foe}"), "start")
    assert play.state.first == first

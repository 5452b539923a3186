"""What is offered, how long it stands, and what taking it does."""

import pytest

from tests.rules.rule_table import contests, every_ruleset, power_rolls, reaction, rot, table, turn
from tracker.model.errors import TrackerError
from tracker.session.open_save import OpenSave

GUARD = reaction("{when: damaged, of: [self, ally], do: halve}")
AURA = "[{name: Reek, when: turn start, of: enemy, ask: 'Near?', to: subject, do: 2 damage}]"


@every_ruleset
@pytest.mark.parametrize(
    "orc",
    [
        "[{name: Spite, when: damaged, may: true, do: +1 rot}]",
        "[{name: Spite, when: damaged, ask: 'Near?', do: +1 rot}]",
        "[{name: Spite, when: damaged, if: melee, do: +1 rot}]",
        "{hidden: true, rules: [{name: Spite, when: damaged, do: +1 rot}]}",
        "{abilities: [{name: Spite, action: reaction, rules: [{when: damaged, do: +1 rot}]}]}",
    ],
)
def test_what_somebody_must_decide_is_offered(rules, orc):
    fight = table(rules, "damage 1 Orc", orc=orc)
    assert [(it["name"], it["who"]) for it in fight.shown["offers"]] == [("Spite", "Orc")]
    assert rot(fight, "Orc") == [0]
    fight.do("take sp")
    assert (rot(fight, "Orc"), fight.offers) == ([1], [])
    fight.do("undo")
    assert fight.offers == ["Spite"]
    fight.do("decline")
    assert (rot(fight, "Orc"), fight.offers) == ([0], [])


@every_ruleset
def test_a_pick_needs_a_target(rules):
    fight = table(rules, "damage 1 Orc", orc="[{name: Spite, when: damaged, to: pick, do: +1 rot}]")
    fight.rejects("take", "needs a target")
    fight.do("take Spite Bo Orc")
    assert rot(fight, "Ada", "Bo", "Orc") == [0, 1, 1]


@power_rolls
def test_a_price_is_paid_and_too_high_a_one_hides_the_offer(rules):
    ada = "{resource: {name: grit}, rules: [{name: Spite, when: damaged, cost: 2, do: +1 rot}]}"
    fight = table(rules, "set Ada resource 1", "damage 1 Ada", ada=ada)
    assert fight.offers == []
    fight.do("set Ada resource 3", "damage 1 Ada", "take")
    assert (rot(fight, "Ada"), fight.state.find("Ada").resource, fight.offers) == ([1], 1, [])


@power_rolls
def test_where_the_player_keeps_the_count(rules):
    ada = """{resource: {name: grit, tracked: false},
        rules: [{name: Spite, when: damaged, cost: 9, do: +1 rot}, {when: damaged, do: gain 1}]}"""
    fight = table(rules, ada=ada)
    assert "grit" in fight.do("damage 1 Ada").lower()
    assert (fight.offers, fight.state.find("Ada").resource) == (["Spite"], 0)


@every_ruleset
def test_how_long_an_offer_stands(rules):
    orc = "[{name: Spite, when: [damaged, turn end], may: true, do: +1 rot}]"
    assert table(rules, "damage 1 Orc", turn("Imp"), orc=orc).offers == []
    assert table(rules, "damage 1 Orc", "done", orc=orc).offers == []
    fight = table(rules, turn("Orc"), turn("Bo"), orc=orc)
    assert fight.offers == ["Spite"]
    fight.do(turn("Imp"))
    assert fight.offers == []


@every_ruleset
def test_how_long_a_reaction_stands(rules):
    assert table(rules, "damage 8 Bo", turn("Orc"), ada=GUARD).offers == ["Guard"]
    assert table(rules, "damage 8 Bo", turn("Orc"), turn("Bo"), ada=GUARD).offers == []
    assert table(rules, "damage 8 Bo", "end", ada=GUARD).offers == []
    fight = table(rules, "damage 8 Bo", "damage 4 Ada", "take", ada=GUARD)
    assert (fight.health("Ada", "Bo"), fight.offers) == ([28, 22], [])


@every_ruleset
def test_namesakes_on_one_subject_are_merged(rules):
    fight = table(
        rules, "damage 1 Orc", "damage 1 Orc", orc="[{name: Spite, when: damaged, may: true, do: +1 rot}]"
    )
    fight.do("take")
    assert rot(fight, "Orc") == [1]


@every_ruleset
def test_whose_offer_and_which_hit(rules):
    fight = table(rules, "use Orc Burn Ada Bo", "take Guard Bo --who Bo", ada=GUARD, bo=GUARD)
    assert fight.health("Ada", "Bo") == [24, 27]


@every_ruleset
def test_a_hit_is_halved_once(rules):
    assert table(rules, "damage 8 Bo --half", "take", ada=GUARD).health("Bo") == [26]
    assert table(rules, "damage 8 Bo", "take", "take", ada=GUARD, bo=GUARD).health("Bo") == [26]


@every_ruleset
def test_two_reactions_to_one_hit(rules):
    bo = reaction("{when: damaged, do: reduce 3}")
    fight = table(rules, "damage 10 Bo", "take --who Ada", "take --who Bo", ada=GUARD, bo=bo)
    assert fight.health("Bo") == [28]
    fight.do("erase 2")
    assert (fight.health("Bo"), fight.offers) == ([23], ["Guard"])


@every_ruleset
@pytest.mark.parametrize("answer", ["take", "use Ada Guard", "use Ada Guard Bo", "take Guard Bo"])
def test_a_spent_reaction_is_not_offered(rules, answer):
    all_but_one = [] if rules == "draw-steel" else ["act Ada --reaction"]
    fight = table(rules, turn("Orc"), *all_but_one, "damage 8 Bo", answer, "damage 2 Bo", ada=GUARD)
    assert (fight.health("Bo"), fight.offers) == ([24], [])


@power_rolls
def test_the_dazed_are_judged_as_before_the_hit(rules):
    assert table(rules, "condition dazed Ada", "damage 8 Ada", ada=GUARD).offers == []
    fight = table(rules, 'hit "8 damage; dazed" Ada', "take", ada=GUARD)
    assert (fight.health("Ada"), fight.effects("Ada")) == ([26], ["dazed"])


@every_ruleset
@pytest.mark.parametrize("who", ["Ada", "Orc"])
@pytest.mark.parametrize("answer", ["take", "use {} Guard"])
def test_the_felled_can_still_react(rules, who, answer):
    fight = table(rules, f"damage 50 {who}", answer.format(who), **{who.lower(): GUARD})
    assert (fight.health(who), fight.state.find(who).dead) == ([5], False)


@every_ruleset
def test_a_reaction_across_a_round_is_the_old_rounds(rules):
    late = [turn("Orc"), turn("Bo"), turn("Imp"), "damage 8 Bo", turn("Ada"), "take"]
    fight = table(rules, *late, "damage 2 Bo", "take", ada=GUARD)
    assert fight.health("Bo") == [25]


@every_ruleset
def test_a_reaction_after_a_restart(rules, tmp_path):
    fight = table(rules, "damage 8 Bo", "heal 1 Bo", ada=GUARD)
    fight.save.copy(tmp_path / "a.jsonl")
    for command, health in (("take", 27), ("undo", 23), ("redo", 27)):
        with OpenSave(tmp_path / "a.jsonl") as fight.save:
            fight.do(command)
            assert fight.health("Bo") == [health]


@every_ruleset
@pytest.mark.parametrize(
    ("correction", "health", "offers"),
    [
        ("amend 2 damage 12 Bo", 24, []),
        ("insert 2 temp 3 Bo", 29, []),
        ("erase 1", 22, ["Guard"]),
        ("amend 1 decline", 22, []),
        ("erase --drop 2", 30, []),
        ("amend --drop 2 damage 8 Orc", 30, []),
    ],
)
def test_a_reaction_and_a_correction(rules, correction, health, offers):
    fight = table(rules, "damage 8 Bo", "take", correction, ada=GUARD)
    assert (fight.health("Bo"), fight.offers) == ([health], offers)


@every_ruleset
def test_a_forgotten_reaction_can_be_put_in(rules):
    fight = table(rules, "damage 8 Bo", "damage 2 Ada", "insert 1 take Guard", ada=GUARD)
    assert fight.health("Ada", "Bo") == [28, 26]


@power_rolls
def test_a_reaction_to_an_owed_tests_hit(rules):
    ada = reaction("{when: damaged, of: ally, do: halve; potency -1}")
    fight = table(rules, turn("Orc"), "use Orc Quake Bo", "roll 5", ada=ada)
    assert (fight.health("Bo"), fight.effects("Bo")) == ([18], ["prone"])
    fight.do("take")
    assert (fight.health("Bo"), fight.effects("Bo")) == ([24], [])


@contests
def test_a_reaction_to_an_owed_contests_hit(rules):
    assert table(rules, "use Orc Lance Bo --roll 8", "roll 1", "take", ada=GUARD).health("Bo") == [26]


@contests
def test_the_rolls_that_a_hit_called_for_follow(rules):
    ada = reaction("{when: damaged, of: ally, do: negate}")
    fight = table(rules, "focus Bo Veil", "damage 8 Bo", ada=ada)
    assert fight.pending == [("endure", "Bo")]
    fight.do("take")
    assert (fight.pending, fight.health("Bo")) == ([], [30])
    fight.do("undo", "roll 1", "take")
    assert fight.state.find("Bo").focus


@every_ruleset
def test_what_a_halved_hit_no_longer_sets_off(rules):
    fight = table(rules, "damage 20 Bo", "take", ada=GUARD, bo="[{when: winded, do: +1 rot}]")
    assert rot(fight, "Bo") == [0]


@every_ruleset
@pytest.mark.parametrize("when", ["damaged", "targeted"])
@pytest.mark.parametrize("hit", ["use Orc Burn Bo", "damage 6 Bo --source Orc"])
def test_redirect_and_negate(rules, when, hit):
    def after(who, rule, answer="take"):
        fight = table(rules, hit, answer, **{who: reaction(f"{{when: {when}, {rule}}}")})
        return fight.health("Ada", "Bo", "Imp")

    assert after("ada", "of: ally, do: redirect") == [24, 30, 30]
    assert after("ada", "of: ally, do: redirect; halve") == [27, 30, 30]
    assert after("bo", "do: redirect", "take Guard Imp") == [30, 30, 24]
    assert after("ada", "of: ally, do: negate") == [30, 30, 30]


@power_rolls
@pytest.mark.parametrize("when", ["damaged", "targeted"])
@pytest.mark.parametrize(
    ("do", "answer", "health"),
    [("bane", "take", 28), ("reroll", "take --roll 18", 20), ("halve", "take", 27)],
)
def test_changing_the_roll(rules, when, do, answer, health):
    ada = reaction(f"{{when: {when}, of: ally, do: {do}}}")
    assert table(rules, "use Orc Swing Bo --roll 12", answer, ada=ada).health("Bo") == [health]


@power_rolls
@pytest.mark.parametrize(
    ("do", "answer", "health"),
    [("reroll", "take --roll 18", 28), ("negate", "take", 30), ("halve", "take", 24)],
)
@pytest.mark.parametrize("when", ["damaged", "targeted"])
def test_changing_a_test_that_was_owed(rules, when, do, answer, health):
    ada = reaction(f"{{when: {when}, of: ally, do: {do}}}")
    assert table(rules, "use Orc Quake Bo", "roll 5", answer, ada=ada).health("Bo") == [health]


@power_rolls
def test_a_reaction_with_a_roll_of_its_own(rules):
    ada = reaction("{when: damaged}", "roll: 0, tiers: [1 damage, 2 damage, 3 damage]")
    assert table(rules, "use Orc Jab Ada", "take --roll 17", ada=ada).health("Orc") == [27]


@every_ruleset
@pytest.mark.parametrize(("answer", "health"), [("take", 26), ("decline", 30)])
def test_always_answers_for_one_owner_and_subject(rules, answer, health):
    fight = table(rules, f"{answer} Reek --always", turn("Orc"), turn("Bo"), orc=AURA)
    assert fight.offers == ["Reek"]
    fight.do(turn("Imp"), turn("Ada"))
    assert (fight.health("Ada", "Bo"), fight.offers) == ([health, 30], [])


@power_rolls
def test_a_modifier_that_asks(rules):
    fight = table(rules, "use Ada Burn Imp", ada="[{name: Flank, ask: 'Flanking?', do: edge on strikes}]")
    assert fight.offers == []
    fight.do("use Ada Swing Orc --roll 10")
    assert (fight.health("Orc"), fight.offers) == ([28], ["Flank"])
    fight.do("take --always", "use Ada Swing Orc --roll 10")
    assert (fight.health("Orc"), fight.offers) == ([18], [])


@every_ruleset
@pytest.mark.parametrize("do", ["reduce 2", "damage immunity 2"])
def test_a_defence_that_asks(rules, do):
    fight = table(rules, "damage 5 Orc", "take", orc=f"[{{name: Cover, ask: 'Behind it?', do: {do}}}]")
    assert fight.health("Orc") == [27]


@every_ruleset
def test_mute(rules):
    orc = "[{name: Spite, when: damaged, do: +1 rot}, {name: Hide, do: reduce 1}]"
    fight = table(rules, "mute spite", "mute hide", "mute reek", "damage 2 Orc", orc=orc, imp=AURA)
    assert (rot(fight, "Orc"), fight.health("Orc"), fight.offers) == ([0], [28], [])
    fight.do("unmute spite", "damage 1 Orc")
    assert rot(fight, "Orc") == [1]


@every_ruleset
def test_what_is_not_on_offer(rules):
    with pytest.raises(TrackerError, match="Nothing is on offer"):
        table(rules, "take")
    table(rules, orc=AURA).rejects("take Reak", 'Did you mean "Reek"')
    table(rules, orc=AURA).rejects("take --who Imp", "no offer of Imp's")


VILLAIN = "{turns: 2, end_effect: 5, abilities: [{name: Roar, action: villain, effect: 1 damage}]}"


@power_rolls
def test_a_villain_action_against_a_lone_solo(rules):
    fight = table(rules, "remove Imp", turn("Orc"), orc=VILLAIN)
    assert "Roar" in fight.offers
    fight.do("take Roar Ada Bo")
    assert fight.health("Ada", "Bo") == [29, 29] and "Roar" not in fight.offers


@power_rolls
def test_end_effect_after_a_failed_save(rules):
    fight = table(rules, "condition dazed Orc --until save", turn("Orc"), "done", "roll 1", orc=VILLAIN)
    fight.do('take "End Effect"')
    assert (fight.health("Orc"), fight.effects("Orc")) == ([25], [])


@power_rolls
def test_a_malice_feature(rules):
    orc = "{abilities: [{name: Gloom, action: malice, cost: 9, effect: gloom (scene)}]}"
    assert "Gloom" not in table(rules, "malice 8", turn("Orc"), orc=orc).offers
    fight = table(rules, "malice 9", turn("Orc"), "take Gloom", orc=orc)
    assert (fight.state.malice, len(fight.state.scene)) == (0, 1)


@power_rolls
def test_a_new_captain(rules):
    imp = "{minion: true, count: 4, health: 2, captain: Orc}"
    fight = table(rules, "add Wolf --health 9", "damage 30 Orc", imp=imp)
    while fight.state.round == 1:
        fight.do("next")
    fight.do('take "New captain" Wolf')
    assert fight.state.find("Imp").captain == fight.state.find("Wolf").id


@power_rolls
def test_a_persistent_roll(rules):
    ada = """{resource: {name: essence, per_turn: 3},
        abilities: [{name: Flame, persistent: 1, roll: 0, tiers: [1 damage, 2 damage, 3 damage]}]}"""
    fight = table(rules, "use Ada Flame Orc --roll 2", ada=ada)
    assert fight.offers == []
    fight.do(turn("Orc"), turn("Bo"), turn("Imp"), turn("Ada"), "take Flame Imp --roll 17")
    assert (fight.health("Imp"), fight.offers) == ([27], [])


@contests
def test_a_running_powers_again(rules):
    ada = "{abilities: [{name: Wall, focus: true, effect: wall (scene), again: 2 fire}]}"
    fight = table(rules, "use Ada Wall", turn("Orc"), "take Wall Orc", ada=ada)
    assert (fight.health("Orc"), fight.offers) == ([28], [])


@every_ruleset
def test_an_offer_between_turns_stands_through_the_next(rules):
    orc = "[{name: Spite, when: damaged, may: true, do: +1 rot}]"
    fight = table(rules, "done", "damage 1 Orc", turn("Orc"), orc=orc)
    assert fight.offers == ["Spite"]
    fight.do(turn("Bo"))
    assert fight.offers == []


@every_ruleset
@pytest.mark.parametrize("orc", ["hidden: true, rules: [{", "rules: [{may: true, "])
def test_getting_up_on_offer(rules, orc):
    fight = table(rules, "damage 40 Orc", "take", orc=f"{{{orc}when: zero, do: revive 9; prone}}]}}")
    assert (fight.health("Orc"), fight.effects("Orc"), fight.state.find("Orc").dead) == (
        [9],
        ["prone"],
        False,
    )


@every_ruleset
@pytest.mark.parametrize(("do", "health"), [("+4 damage", 24), ("3 fire", 25), ("+4 damage; 3 fire", 21)])
@pytest.mark.parametrize("when", ["use", "hit"])
def test_a_choice_on_an_abilitys_own_use(rules, when, do, health):
    ada = f"{{abilities: [{{name: Cut, effect: 2 damage, rules: [{{when: {when}, may: true, do: {do}}}]}}]}}"
    fight = table(rules, "use Ada Cut Orc", ada=ada)
    assert (fight.health("Orc"), fight.offers) == ([28], ["Cut"])
    fight.do("take")
    assert (fight.health("Orc"), fight.offers) == ([health], [])


@every_ruleset
def test_a_late_change_is_still_only_once(rules):
    orc = "[{name: Duck, when: damaged, may: true, once: fight, do: halve}]"
    fight = table(rules, "damage 8 Orc", "take", "damage 8 Orc", orc=orc)
    assert (fight.health("Orc"), fight.offers) == ([18], [])
    orc = "[{name: Duck, ask: 'Behind it?', once: fight, do: reduce 4}]"
    fight = table(rules, "damage 8 Orc", "take", "damage 8 Orc", orc=orc)
    assert (fight.health("Orc"), fight.offers) == ([18], [])


@every_ruleset
@pytest.mark.parametrize(("answer", "health"), [("take", 22), ("decline", 14)])
def test_always_on_a_change(rules, answer, health):
    orc = "[{name: Duck, when: damaged, ask: 'Behind it?', do: halve}]"
    fight = table(rules, "damage 8 Orc", f"{answer} --always", "damage 8 Orc", orc=orc)
    assert (fight.health("Orc"), fight.offers) == ([health], [])


@every_ruleset
def test_a_reaction_with_an_act_beside_its_change(rules):
    ada = reaction("{when: damaged, to: other, do: halve; 3 damage}")
    assert table(rules, "use Orc Burn Ada", "take", ada=ada).health("Ada", "Orc") == [27, 27]


@every_ruleset
def test_a_reaction_to_a_rules_damage_and_to_delayed_damage(rules):
    assert table(rules, "take Reek", "take Guard", ada=GUARD, orc=AURA).health("Ada") == [29]
    fight = table(rules, 'hit "8 fire damage (start)" Bo', turn("Orc"), turn("Bo"), "take", ada=GUARD)
    assert fight.health("Bo") == [26]


@contests
def test_a_reaction_answers_one_of_several_attacks(rules):
    orc = "{abilities: [{name: Flurry, capacity: attack, against: endure, attacks: 2, effect: 8 damage}]}"
    fight = table(rules, "use Orc Flurry Bo --roll 8 --roll 8 --resist 1", "take", ada=GUARD, orc=orc)
    assert fight.health("Bo") == [18]


@every_ruleset
def test_a_later_command_that_a_reaction_undoes_needs_a_word(rules):
    orc = reaction("{when: damaged, do: negate}")
    fight = table(rules, 'hit "1 damage; prone" Orc', "clear prone Orc", orc=orc)
    fight.rejects("take", "take --drop")
    fight.do("take --drop")
    assert fight.health("Orc") == [30]


@contests
def test_a_sacrifice_is_a_death(rules):
    fight = table(rules, "damage 30 Bo", "sacrifice Bo", ada="[{when: dies, of: ally, do: +1 rot}]")
    assert rot(fight, "Ada") == [1]


def test_targets_who_roll_one_by_one_each_keep_the_offer_of_their_hit():
    orc = "[{name: Fog, when: hit, ask: 'Near?', pick: all, do: 3 psychic}]"
    fight = table("draw-steel", "use Orc Quake Ada Bo", "roll 13", "roll 19", orc=orc)
    fight.do("take Fog", "take Fog")
    assert fight.health("Ada", "Bo") == [30 - 8 - 3, 30 - 2 - 3]

"""What the screen says in a crowded fight, and how it is read and edited."""

import asyncio
import re

import pytest

from tests.playing import Play
from tests.seat import Seat, keys
from tests.tui.fights import CROWD, FOUNDRY, VAULT
from tracker.commands.demos import new_demo
from tracker.model.effect_text import reminders
from tracker.model.errors import TrackerError
from tracker.model.unread import nearest_wording, why_unread
from tracker.tui.app import TrackerApp

KINDS = "foes: [{name: Goblin Sniper}, {name: Goblin Underboss}, {name: Goblin Warrior, count: 2}]"


def small(seat):
    return seat.screen(80, 24)


def labels(fight):
    return [one["label"] for one in fight.shown["combatants"]]


def test_a_label_is_from_the_word_that_tells_creatures_apart():
    assert labels(Seat(KINDS)) == ["s", "u", "w1", "w2"]
    assert labels(Seat("foes: [{name: Orc Chief, keywords: orc}, {name: The Duke}]")) == ["c", "d"]


def test_a_label_that_is_set_takes_damage_and_can_be_undone():
    seat = Seat(VAULT, ":set Ogre label x7⏎5x7⏎")
    assert (seat["Ogre"]["label"], seat["Ogre"]["health"]) == ("x7", 35)
    seat.type("uu")
    assert seat["Ogre"]["label"] == "o"


@pytest.mark.parametrize("label", ["u", "w", "u1", "w2", "7", "ab", "w0", "é"])
def test_a_label_that_could_not_be_typed_is_refused(label):
    with pytest.raises(TrackerError, match="label"):
        Play(KINDS).do(f"set s label {label}")


def test_each_target_has_a_row_with_its_odds_and_then_its_result():
    seat = Seat(CROWD, " :next m --force⏎:condition weakened m⏎:condition prone t⏎a1jtka")
    assert len(re.findall(r"^   \w+ +T1 \d+%  T2 \d+%", small(seat), re.M)) == 4
    seat.type("16")
    assert re.search(r"Jory +T2  16→8  winded, restrained", small(seat))
    assert "on each: bane (Spider Matriarch: weakened)" in small(seat)
    assert re.search(r"Tavi +T3.*resists restrained.*edge \(target prone\)", small(seat))
    assert re.search(r"│   Kest +T2  30→22", seat.type("⏎"))


def test_a_rule_that_uses_an_ability_with_no_roll_leaves_the_tiers_their_odds():
    fight = """
    rules: draw-steel
    heroes:
      - name: Hob
        health: 20
        abilities: [{name: Glare, effect: taunted, rules: [{when: damaged, do: use Glare}]}]
    foes: [{name: Ogre, health: 9, abilities: [{name: Club, roll: 0, tiers: ["1", "2", "3"]}]}]
    """
    assert "T1 55%" in Seat(fight, "@o1h").screen()


def test_the_list_of_abilities_says_what_each_does_and_why_it_cannot_be_used():
    seat = Seat(CROWD, " :next m --force⏎a")
    assert re.search(r"1 Web Burst +3 burst +4/8/12 damage; M < 3", small(seat))
    assert "Skitter" not in small(seat)
    assert re.search(r"Brood Call  9 Malice \(has 6\)", seat.type("↓"))
    assert "Spider Matriarch: Web Burst" in seat.type("↑⏎")


def test_a_stray_a_and_enter_choose_nothing():
    assert "Nothing was changed" in Seat(VAULT, " ").type("a⏎")


def test_a_card_starts_with_what_matters_now():
    screen = Seat(CROWD, ":condition slowed s⏎").type("9s")
    card = "".join(row.partition("││")[2] for row in screen.splitlines())
    assert card.index("slowed") < card.index("captain") < card.index("speed\xa06")


def test_all_who_join_take_one_row_of_the_log():
    screen = Seat(KINDS).screen()
    assert "4 added: Goblin Sniper, Goblin Underboss, Goblin Warrior ×2" in screen and "label" not in screen


def test_the_strip_counts_the_round_that_is_being_opened():
    fight = "{rules: draw-steel, heroes: [{name: Hob}], foes: [{name: Ogre, health: 9}]}"
    screen = Seat(fight, " :next Hob⏎:next Ogre⏎:done⏎").screen()
    assert "Round 2 is next   turns left: heroes 1, foes 1" in screen and "✓" not in screen


def test_a_list_pages():
    seat = Seat(VAULT, "«ctrl+p»«pagedown»")
    assert seat.router.prompt.index == seat.desk.list_page > 10
    seat.type("«pageup»«pageup»")
    assert seat.router.prompt.index == 0


def test_the_welcome_screen_takes_the_key_for_a_new_fight():
    assert Seat().type("N") == Seat().type("n") != Seat().screen()


def test_help_leaves_out_the_other_games_keys():
    assert "surge for damage" in Seat(VAULT, "?").screen(120, 300)
    assert "surge for damage" not in Seat(FOUNDRY, "?").screen(120, 300)


def test_pasted_lines_are_joined_in_a_form():
    seat = Seat(VAULT, "IfTroll⏎30⏎⏎⏎Rend⏎⏎")
    seat.router.paste("4 damage;\r\nprone")
    assert seat.router.prompt.text == "4 damage; prone"


def test_long_text_is_edited_with_selection_and_undo_and_the_cursor_marks_the_caret():
    app = TrackerApp(Seat(VAULT).desk.save)

    async def edit():
        async with app.run_test(size=(80, 24)) as pilot:
            await pilot.press(*keys('"one two«left»'))
            await pilot.pause()
            caret = app.cursor_position
            await pilot.press("left", "left")
            await pilot.pause()
            assert app.cursor_position == (caret.x - 2, caret.y)
            await pilot.press("ctrl+x")
            await pilot.pause()
            await pilot.press(*keys("«ctrl+shift+left»⌫«ctrl+z»«end»⏎x«alt+b»y«ctrl+s»"))
            await pilot.pause()
            assert app.router.prompt.text == "one two yx"

    asyncio.run(edit())
    app.desk.close()


@pytest.mark.parametrize(
    ("text", "why", "nearest"),
    [
        ("the target is prone if its size is 1", "depends", "prone"),
        ("slowed or dazed (save ends)", "choice", "slowed"),
        ("the ally regains 5 Stamina at once", "not effect text", "heal 5"),
        ("badly slowed until the end of their next turn", "duration", "slowed (next turn)"),
        ("an ally shifts 3", "map", ""),
        ("it can't be knocked prone by this", "not effect text", ""),
    ],
)
def test_wording_that_is_only_shown_says_why_and_what_would_run(text, why, nearest):
    assert reminders(text) and not reminders(nearest)
    assert why in why_unread(text) and nearest_wording(text) == nearest


def test_the_form_gives_that_advice():
    screen = Seat(VAULT, "IfTroll⏎30⏎⏎⏎Rend⏎⏎").type("prone if small")
    assert "because it depends on something" in screen and "this would run: prone" in screen


def test_a_spend_that_rules_carry_out_is_no_reminder():
    fight = """
    heroes:
      - name: Hob
        abilities:
          - name: Jab
            effect: 2 damage
            spend: {effect: the jab hurts three points more}
            rules: [{if: spend, do: +3 damage}]
            text_runs: %s
    foes: [{name: Ogre, health: 20}]
    """
    for runs in ("true", "false"):
        play = Play(fight % runs)
        assert ("Reminder" in play.do("use Hob Jab Ogre --spend")) == (runs == "false")
        assert play["Ogre"]["health"] == 15


def test_reducing_all_and_reacting_are_told_plainly():
    screen = Seat("foes: [{name: Ghost, rules: [{when: damaged, do: reduce all}]}]").screen(200, 30)
    assert "reduce the damage to 0" in screen
    assert "Wren will have 1 action next turn" in Seat(FOUNDRY, " ").type(":act Wren --reaction⏎")


def test_a_party_of_the_other_game_is_not_the_first_choice():
    screen = Seat(CROWD, "NeNext⏎").screen()
    assert screen.index("The starter party") < screen.index("The party of the last save")


def test_a_late_reaction_says_what_it_costs_next_turn():
    seat = Seat(path=new_demo("hybrid"), typed=" a2ad⏎ 9c⏎4⏎ ;↓")
    assert "Aria has 1 action less next turn" in seat.screen()


def test_the_keys_of_the_first_fight_page():
    seat = Seat(path=new_demo("draw-steel"), typed=" tb2⏎a1m14⏎7m⏎cpne⏎")
    assert (seat["Marshal Orr"]["health"], seat.effects("Sergeant")) == (34, ["prone"])


def test_an_attacks_die_comes_before_the_row_of_whoever_resists_it():
    screen = Seat(FOUNDRY, " ").type("a0w4")
    assert re.search(r"Attack d\d+: 4.*\n +Wren +then rolls", screen)


def test_copies_with_a_long_name_keep_their_numbers_in_a_preview_and_the_log():
    seat = Seat("""
rules: draw-steel
heroes: [{name: Aria, health: 20, abilities: [{name: Blast, roll: 2, tiers: [1 damage, 2 damage, 3 damage]}]}]
foes: [{name: Hobgoblin Battle Mage, health: 30, count: 2}]
""")
    for typed in (':use Aria Blast "Hobgoblin Battle Mage 1" "Hobgoblin Battle Mage 2"', "⏎"):
        screen = seat.type(typed)
        assert "Hobgoblin Battle…1  T" in screen and "Hobgoblin Battle…2  T" in screen

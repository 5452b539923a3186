"""Conditions as data, the editor's rules, dice and a source, by keys."""

import pytest

from tests.playing import library
from tests.rules.with_rules import EXAMPLE
from tests.seat import Seat
from tests.tui.fights import BRIDGE, FOUNDRY, VAULT
from tracker.commands.demos import new_demo
from tracker.library.campaign.keeping import encounter_of
from tracker.library.encounter_file import read_encounter, write_encounter
from tracker.model.rule import Condition, Rule
from tracker.model.terms import CONDITIONS, RULES_NAMES
from tracker.tui.actions.registry import keymap_with
from tracker.tui.prompts.conditions import condition_keys

KEEP = "«ctrl+s»"


def to_row(seat, label):
    """Moves down a form, to the first row that begins so."""
    for _ in range(80):
        rows = seat.router.prompt.view(seat.desk).rows
        if "".join(span.text for span in rows.row(rows.cursor, 60)).startswith(label):
            return seat
        seat.router.press("down")
    raise AssertionError(label)


def test_no_two_actions_share_a_key():
    keys = [key for binding in keymap_with().bindings for key in binding.keys]
    assert sorted(keys) == sorted(set(keys))


def test_the_list_is_made_of_the_conditions_in_play():
    library().keep_condition(Condition(name="glum", key="q"))
    library().keep_condition(Condition(name="peeved", key="p"))
    keys = condition_keys(Seat(EXAMPLE).desk)
    assert {*CONDITIONS, "smouldering", "peeved"} <= {*keys.values()}
    assert (keys["p"], keys["s"], keys["z"], keys["q"]) == ("prone", "slowed", "surprised", "glum")
    assert Seat(EXAMPLE, " cqnb⏎").effects("Bo") == ["glum"]


def test_all_of_the_list_shows_on_a_small_screen():
    screen = Seat(EXAMPLE, " c").screen(80, 24)
    assert all(name in screen for name in (*CONDITIONS, "smouldering", "surprised", "other"))


def test_enigma_lists_none_of_draw_steels_but_takes_any_name():
    seat = Seat(FOUNDRY, " ")
    assert not {*CONDITIONS, "judged", "marked"} & {*condition_keys(seat.desk).values()}
    seat.type("c/prone⏎ns⏎")
    assert seat.effects("Stoker") == ["prone"]


def test_some_minions_bear_a_condition_and_it_reopens_so():
    seat = Seat(BRIDGE, " tbcser*2⏎")
    assert "slowed×2·EoT" in seat.screen()
    assert "Rabble×2" in seat.type("e")
    assert "slowed×3·EoT" in seat.type("*3⏎")


def test_a_condition_is_made_in_a_form_kept_and_edited():
    seat = Seat(VAULT, " &⏎itchy")
    assert "As its turn starts: 2 acid" in to_row(seat, "+ new rule").type("⏎↓turn start↓↓↓↓↓↓↓2 acid")
    seat.type(KEEP + KEEP)
    assert library().conditions() == [Condition(name="itchy", rules=[Rule(when="turn start", do="2 acid")])]
    seat.type(f"c{next(key for key, name in condition_keys(seat.desk).items() if name == 'itchy')}no⏎ ")
    assert seat["Ogre"]["health"] == 38
    seat.type("&itchy⏎↓It scratches." + KEEP)
    assert (
        [it.text for it in library().conditions()]
        == ["It scratches."]
        == [seat.desk.state.conditions["itchy"].text]
    )


def test_a_namesake_in_the_library_is_replaced_only_on_the_gms_word():
    library().keep_condition(Condition(name="glum", text="Old."))
    seat = Seat(VAULT)
    assert "Replace it?" in seat.type("&⏎glum↓New." + KEEP) and library().conditions()[0].text == "Old."
    seat.type("y")
    assert [it.text for it in library().conditions()] == ["New."]


def test_editing_a_sheet_keeps_its_rules_and_shows_how_a_new_one_is_understood():
    seat = Seat(EXAMPLE, " jC")
    before = seat.desk.state.find("Husk").sheet
    assert "Once a fight, when it drops to 0" in to_row(seat, "rule").type("⏎")
    seat.type(KEEP)
    assert "rule On use, if the target" in to_row(seat, "ability").type("⏎")
    seat.type(KEEP)
    to_row(seat, "+ new rule")
    assert 'Did you mean "damaged"?' in seat.type("⏎Ooze↓damagd")
    assert "and it is winded" in seat.type("⌫ed↓↓fire, acid or cold; winded↓↓↓↓↓+1 rot")
    seat.type(KEEP + KEEP)
    ooze = Rule(name="Ooze", when="damaged", tests=["fire, acid or cold", "winded"], do="+1 rot")
    assert seat.desk.state.find("Husk").sheet == before.but(rules=(*before.rules, ooze))


def test_a_written_encounter_leaves_out_the_wounds_that_a_hero_has_healed():
    table = "heroes: [{name: Ada, health: 30, wounds: 25}]\nfoes: [{name: Ogre, health: 40, wounds: 9}]"
    written = encounter_of(Seat(table, ":heal 20 Ada⏎:heal 5 Ogre⏎").desk.state)
    assert {it.sheet.name: it.sheet.wounds for it in written.recruits} == {"Ada": 5, "Ogre": 9}


def test_offers_that_have_lost_their_key_are_not_given_numbers_that_would_mean_damage():
    seat = Seat(EXAMPLE, ":start⏎:damage 8 Bo⏎", rebound=[("summary", (";",))])
    assert "Offers Ada's Cover" in seat.screen()
    assert "Take offer 1" not in seat.type("?")


def test_a_written_encounter_keeps_the_saves_conditions(tmp_path):
    seat = Seat(EXAMPLE)
    write_encounter(tmp_path / "kept.yaml", encounter_of(seat.desk.state))
    assert read_encounter(tmp_path / "kept.yaml", library()).conditions == (
        *seat.desk.state.conditions.values(),
    )


def test_dice_by_key():
    assert "3d1+4: 7" in Seat(VAULT, "d3d1+4⏎").screen()


def test_a_source_by_key_is_whom_a_rule_answers():
    seat = Seat(EXAMPLE, " ;x3h@b⏎;1")
    assert (seat["Ada"]["health"], seat["Bo"]["health"]) == (30, 19)
    assert "Damage 3 to Husk from Bo" in seat.type("ue")


@pytest.mark.parametrize("rules", RULES_NAMES)
def test_each_demo_soon_has_an_offer(rules):
    seat = Seat(path=new_demo(rules))
    assert any("Offers ;1" in seat.type(" ") for _ in range(2))


def test_a_rules_own_dice_need_no_second_enter():
    fight = """
heroes: [{name: Ada, health: 30, resource: {name: grit}, rules: [{when: damaged, do: gain 1d3}]}]
foes: [{name: Ox, health: 9}]
"""
    ada = Seat(fight, " 7a⏎").desk.state.find("Ada")
    assert (ada.health, ada.resource in (1, 2, 3)) == (23, True)

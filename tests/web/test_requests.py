"""What a player's request comes to, and that it never races the GM."""

import pytest

from tests.seat import keys
from tests.web.hosting import PARTY, Phone, text
from tracker.session import inbox


def test_what_touches_only_the_hero_applies_at_once_and_is_logged_as_theirs(hosting):
    gm = hosting(PARTY % "draw-steel", "start", "damage 10 Aria")
    aria = gm.phone("Aria")
    for title in ("+1 piety", "-1 surges", "Spend a Recovery", "Brace"):
        assert aria.ask(title) is None
    assert aria.ask("Gain 1d3", numbers=[3]) is None
    hero = gm["Aria"]
    assert (hero["resource"], hero["surges"], hero["health"], gm.effects("Aria")) == (9, 1, 22, ["braced"])
    assert gm.givers[-5:] == ["player:Aria"] * 5 and aria.waiting == []
    assert "(Aria's phone)" in gm.screen(200, 60)
    assert "Gain 1d3 piety" not in aria.titles


@pytest.mark.parametrize(
    "asked", [("Storm Maul", "Ogre"), ("Brace", "Cade"), ("Raise Fog",), ("1 hero token: two surges",)]
)
def test_all_else_waits_for_the_gm(hosting, asked):
    gm = hosting(PARTY % "draw-steel", "start", "next Aria")
    aria, before = gm.phone("Aria"), gm.shown
    assert aria.ask(*asked) is None
    assert gm.shown == before and len(aria.waiting) == 1
    gm.type("Y")
    assert gm.shown != before and (aria.waiting, aria.fate, gm.givers[-1]) == ([], "done", "gm:Aria")


def test_the_gm_sees_the_real_preview_and_accepts_with_one_key(gm, aria):
    aria.ask("Storm Maul", ("Ogre", {"surges": 1}), numbers=[12])
    screen = gm.screen(200)
    assert "Aria asks: Storm Maul on Ogre (12)" in screen and "40→32" in screen
    gm.type("Y")
    assert (gm["Ogre"]["health"], gm.effects("Ogre"), gm["Aria"]["resource"]) == (32, ["prone"], 2)
    assert "Ogre is hit for 8 holy: hurt" in [text(told).strip() for told in aria.look()["log"]]
    gm.type("u")
    assert gm["Ogre"]["health"] == 40


def test_the_gm_adjusts_or_refuses(gm, aria):
    aria.ask("Storm Maul", "Ogre", numbers=[12])
    gm.type("M/⎋")
    assert len(aria.waiting) == 1
    gm.type("M&9⌫⌫/⏎")
    assert (gm["Ogre"]["health"], aria.fate) == (37, "done")
    aria.ask("Deal damage", ("Rat", {"minions": 2}), numbers=[3], choice="fire")
    gm.type("M⏎")
    assert gm["Rat"]["health"] == 6
    aria.ask("Deal damage", "Ogre", numbers=[30])
    gm.type("F")
    assert (gm["Ogre"]["health"], aria.fate) == (37, "refused")


def test_only_the_gm_can_force(gm, aria):
    assert "piety" in aria.ask("Sunburst", "Ogre")
    aria.ask("Storm Maul", "Ogre", numbers=[2])
    gm.do("set Aria resource 0")
    assert "M ! forces it" in gm.screen(200)
    gm.type("Y!")
    assert gm["Ogre"]["health"] == 40
    gm.type("M!")
    assert (gm["Ogre"]["health"], aria.waiting) == (37, [])


def test_our_dice_roll_only_on_commit(gm, aria):
    told = aria.preview("Storm Maul", "Ogre")
    assert "T1 36%  T2 43%  T3 21%" in told and "tier" not in told
    aria.ask("Storm Maul", "Ogre")
    assert "tier" not in gm.screen(200)
    assert "tier" in gm.type("Y") and gm["Ogre"]["health"] < 40


def test_a_player_answers_only_their_own_roll_wherever_it_is_in_the_queue(gm, aria):
    cade = gm.phone("Cade")
    gm.do('use Cade "Mirror Veil" Aria', "focus Aria Glow", "damage 3 Cade Aria")
    assert [it["who"] for it in gm.shown["pending"]] == ["Cade", "Aria"]
    assert "cannot show 9" in aria.ask("Roll", numbers=[9])
    assert aria.ask("Roll", numbers=[8]) is None
    assert [it["who"] for it in gm.shown["pending"]] == ["Cade"] and "Roll d8" not in aria.titles
    assert cade.ask("Roll") is None and gm.shown["pending"] == []


@pytest.mark.parametrize(("opens", "closes"), [("7", "⎋"), ("T", "⎋"), (":", "⎋"), ("u", "U")])
def test_requests_wait_while_a_phrase_the_timeline_or_a_redo_is_open(gm, aria, opens, closes):
    gm.type(f"3o⏎{opens}")
    aria.ask("+1 piety")
    assert (gm["Aria"]["resource"], aria.waiting) == (5, ["+1 piety"])
    gm.type(closes)
    assert (gm["Aria"]["resource"], gm["Ogre"]["health"], aria.waiting) == (6, 37, [])


def test_the_page_with_the_code_holds_nothing_up(gm, aria):
    gm.type("Q")
    aria.ask("+1 piety")
    assert gm["Aria"]["resource"] == 6


def test_a_roll_that_both_answer_is_answered_once_and_never_passes_to_the_next(gm, aria):
    gm.do("focus Aria Glow", 'use Cade "Mirror Veil" Aria', "damage 3 Aria Cade")
    gm.type("8")
    aria.ask("Roll", numbers=[1])
    gm.type("⏎")
    assert [it["who"] for it in gm.shown["pending"]] == ["Cade"]
    assert aria.fate == "lapsed" and gm.desk.state.find("Aria").focus


def test_dice_that_the_gm_has_been_shown_hold(gm, aria):
    shown = gm.type("a1o⏎")
    aria.ask("+1 surges")
    assert gm.screen() == shown


def test_u_and_e_mean_the_gms_own_last_command(gm, aria):
    def table():
        return gm["Ogre"]["health"], gm["Aria"]["resource"]

    gm.type("3o⏎4o⏎")
    aria.ask("+1 piety")
    for typed, after in [("e/⏎", 35), ("u", 33), ("u«ctrl+y»", 37), ("u", 40), ("U", 37), ("U", 33)]:
        gm.type(typed)
        assert table() == (after, 6), typed
    gm.type(":undo⏎")
    assert table() == (33, 5)


def test_u_does_not_pass_a_correction_over(gm, aria):
    gm.type("4o⏎e/⏎")
    aria.ask("+1 piety")
    assert "A player has acted since" in gm.type("u") and gm["Ogre"]["health"] == 38


def test_u_undoes_an_amendment_of_what_u_once_took_back(gm, aria):
    gm.type("7o⏎3o⏎")
    aria.ask("+1 piety")
    gm.type("uU:amend 3 damage 20 Ogre⏎u")
    assert gm["Ogre"]["health"] == 30


def test_u_does_not_pass_over_a_correction_beneath_what_it_took_back(gm, aria):
    gm.type("7o⏎4o⏎:amend 2 damage 9 Ogre⏎3o⏎")
    aria.ask("+1 piety")
    assert "A player has acted since" in gm.type("uu") and gm["Ogre"]["health"] == 27


def test_a_redo_beneath_a_players_command_holds_the_phones_and_is_done_once(gm, aria):
    gm.type("7o⏎3o⏎")
    aria.ask("+1 piety")
    gm.type("u")
    aria.ask("+1 surges")
    assert aria.waiting == ["+1 surges"]
    assert "Redone: Ogre 33 → 30" in gm.type("U")
    assert (aria.waiting, gm["Aria"]["surges"]) == ([], 3)
    gm.type("uU")
    assert "nothing to redo" in gm.type("U") and gm["Ogre"]["health"] == 30


def test_u_never_takes_back_a_players_command(hosting):
    gm = hosting(PARTY % "hybrid")
    gm.phone("Aria").ask("+1 piety")
    assert "nothing to undo" in gm.type("u") and gm["Aria"]["resource"] == 6


def test_a_players_command_leaves_the_gms_refusal_to_be_forced(gm, aria):
    gm.type(":use Aria Sunburst Ogre⏎")
    aria.ask("+1 surges")
    gm.type("!")
    assert gm["Ogre"]["health"] == 38


def test_a_turn_ends_after_what_was_asked_in_it(gm, aria):
    aria.ask("Storm Maul", "Ogre", numbers=[5])
    aria.ask("End my turn")
    assert gm.desk.state.active
    gm.type("Y")
    assert gm.desk.state.active is None and gm.givers[-2:] == ["gm:Aria", "player:Aria"]


def test_a_late_end_of_turn_does_not_end_the_next(gm, aria):
    gm.type("t")
    aria.ask("End my turn")
    gm.type("o")
    assert gm.desk.state.active == gm.desk.state.find("Ogre").id and aria.fate == "lapsed"


def test_what_was_asked_in_an_earlier_turn_needs_the_gm(gm, aria):
    gm.type("t")
    aria.ask("Brace")
    gm.type("o")
    assert (aria.waiting, gm.effects("Aria")) == (["Brace"], [])


def test_asking_to_go_next(hosting):
    gm = hosting(PARTY % "draw-steel", "start")
    aria, cade = gm.phone("Aria"), gm.phone("Cade")
    cade.ask("Go next")
    assert "waiting for the GM already" in cade.ask("Go next")
    aria.ask("Go next")
    gm.type("Y")
    assert "End my turn" in cade.titles and aria.waiting == ["Go next"]
    gm.do("next Ogre", "next Aria")
    assert aria.waiting == []


def test_a_key_meant_for_one_request_does_not_land_on_another(gm, aria, monkeypatch):
    aria.ask("Deal damage", "Ogre", numbers=[1])
    aria.ask("Deal damage", "Ogre", numbers=[39])
    monkeypatch.setattr(inbox, "monotonic", lambda: 100)
    aria.withdraw()
    assert "Look, and press again" in gm.type("Y") and gm["Ogre"]["health"] == 40
    monkeypatch.setattr(inbox, "monotonic", lambda: 102)
    gm.type("Y")
    assert gm["Ogre"]["health"] == 1


def test_nor_does_it_where_the_inbox_was_empty_between_the_two(gm, aria, monkeypatch):
    monkeypatch.setattr(inbox, "monotonic", lambda: 100)
    aria.ask("Deal damage", "Ogre", numbers=[1])
    aria.withdraw()
    aria.ask("Deal damage", "Ogre", numbers=[39])
    assert "Look, and press again" in gm.type("Y") and gm["Ogre"]["health"] == 40


def test_a_request_withdrawn_while_it_is_adjusted_does_not_happen(gm, aria):
    aria.ask("Storm Maul", "Ogre", numbers=[12])
    gm.type("M")
    aria.withdraw()
    assert "withdrawn" in gm.type("⏎") and gm["Ogre"]["health"] == 40


def test_accepting_in_the_same_breath_as_removing_the_hero(gm, aria):
    aria.ask("Raise Fog")
    for key in keys(":remove Aria⏎Y"):
        gm.router.press(key)
    assert "no longer here" in gm.screen()


def test_a_request_whose_creatures_have_gone(gm, aria):
    aria.ask("Storm Maul", "Ogre", numbers=[12])
    gm.do("remove Ogre")
    assert aria.fate == "lapsed"
    aria.ask("Raise Fog")
    gm.do("remove Aria")
    assert gm.desk.phones.waiting == () and aria.look()["me"] == {"away": True}
    assert "a hero who has left" in gm.type("Qf")
    gm.type("1")
    assert aria.look()["me"] is None


def test_the_player_chooses_the_type_of_damage(gm, aria):
    assert "does not fit" in aria.ask("Spark", "Ogre", choice="holy")
    aria.ask("Spark", "Ogre", choice="cold")
    assert "(4 cold)" in gm.type("Y") and gm["Ogre"]["health"] == 36


def test_a_request_is_not_given_the_forecast_of_one_from_before_sharing_began_again(hosting):
    gm = hosting(PARTY % "draw-steel", "start", "next Aria")
    aria = gm.phone("Aria")
    aria.ask("Storm Maul", "Ogre")
    assert "T1 36%" in gm.settled()
    gm.desk.phones.stop()
    gm.share = gm.desk.phones.start(gm.desk.save)
    assert Phone(gm.link, aria.token).ask("Raise Fog") is None
    assert "Raise Fog" in gm.settled() and "T1" not in gm.settled()

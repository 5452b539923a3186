"""Offers and conditions on a phone: a hero's own, and only those that tell no secret."""

import json

import pytest

from tests.seat import keys
from tracker.session.replay import Replayer

FIGHT = """
rules: hybrid
conditions:
  - name: smouldering
    text: Takes 3 fire as its turn starts.
    rules: [{when: turn start, do: summon 1 Werewolf, may: true}, {do: bane on strikes}]
  - {name: cursed, text: Turns at the full moon.}
heroes:
  - name: Ada
    health: 30
    resource: {name: grit, value: 1}
    rules:
      - {name: Grudge, when: damaged, may: true, do: gain 1}
      - {name: Watchful, when: turn start, of: enemy, may: true, do: gain 1}
      - {name: Sense Curse, when: turn start, of: enemy, if: subject has cursed, may: true, do: gain 1}
      - {name: Sense Might, when: turn start, of: enemy, if: subject level >= 1, may: true, do: gain 1}
      - {name: Defy, when: gains cursed, may: true, do: gain 1}
      - {name: Tumble, when: gains prone, ask: "How far?", do: 2 x the number temporary health}
      - {name: Glare, when: gains dazed, to: enemies, pick: 1, do: 1 damage}
    abilities:
      - {name: Jab, roll: 2, keywords: [strike], tiers: [1 damage, 2 damage, 3 damage]}
      - name: Cover
        action: reaction
        text: Get a shield in the way.
        rules: [{when: damaged, of: [self, ally], do: halve}]
  - {name: Bo, health: 20}
foes:
  - {name: Husk, health: 20, rules: [{name: Spines, when: damaged, may: true, to: other, do: 1 damage}]}
  - {name: Lurker, health: 20, hidden: true}
"""


@pytest.fixture
def gm(hosting):
    return hosting(FIGHT, "start", "next Husk")


@pytest.fixture
def ada(gm):
    return gm.phone("Ada")


def offers(phone):
    return [move["title"] for move in phone.look()["me"]["moves"] if move["group"] == "offer"]


def test_a_player_takes_or_declines_their_own_offers(gm, ada):
    gm.do("damage 1 Husk", "damage 4 Ada")
    assert sorted(offers(ada)) == ["Cover", "Grudge", "Watchful"] and offers(gm.phone("Bo")) == []
    assert "grit 1 → 2" in ada.preview("Grudge")
    assert ada.ask("Grudge") is None and ada.ask("Decline Watchful") is None
    assert gm["Ada"]["resource"] == 2 and offers(ada) == ["Cover"] and gm.givers[-2:] == ["player:Ada"] * 2


def test_a_reaction_to_the_last_hit_on_oneself_applies_at_once(gm, ada):
    gm.type("8a⏎")
    ada.ask("Cover")
    assert (gm["Ada"]["health"], ada.waiting, gm.givers[-1]) == (26, [], "player:Ada")
    gm.type("u«ctrl+y»")
    assert gm["Ada"]["health"] == 30


@pytest.mark.parametrize(
    ("given", "hurt"), [(["damage 8 Ada", "damage 1 Husk"], "Ada"), (["damage 8 Bo"], "Bo")]
)
def test_one_that_replays_later_commands_or_shields_another_needs_the_gm(gm, ada, given, hurt):
    whole = gm[hurt]["health"]
    gm.do(*given)
    ada.ask("Cover")
    assert gm[hurt]["health"] == whole - 8 and ada.waiting == ["Cover"]
    assert f"{whole - 8} → {whole - 4}" in gm.settled(200)
    gm.type("Y")
    assert gm[hurt]["health"] == whole - 4 and ada.fate == "done"
    gm.type("u")
    assert gm[hurt]["health"] == whole - 8


@pytest.mark.parametrize("typed", ["Y", "M⏎"])
def test_the_gm_is_asked_before_a_reaction_costs_a_later_command(gm, ada, typed):
    gm.do("damage 20 Bo", "sacrifice Bo")
    ada.ask("Cover")
    assert "leave out 1 later command" in gm.type(typed) and ada.waiting == ["Cover"]
    gm.type("«ctrl+y»")
    assert (gm["Bo"]["health"], gm.givers[-1], ada.fate) == (10, "gm:Ada", "done")


@pytest.fixture
def late(gm, ada):
    """Ada asks to answer a hit that thirty commands have followed."""
    gm.do("damage 8 Ada", *["heal 1 Bo"] * 30)
    ada.ask("Cover")


def test_keys_are_taken_while_a_late_reaction_is_foreseen(gm, late):
    first = gm.screen(200)
    assert "Ada asks: Cover" in first and "Playing the later commands again" in first and gm.frame.awaits
    assert "22 → 26" in gm.settled(200)


def test_a_late_reaction_is_replayed_once_and_accepted_between_keys(gm, ada, late, monkeypatch):
    gm.settled()
    monkeypatch.delattr(Replayer, "_answered")
    gm.router.press("Y")
    assert gm.router.is_working and ada.waiting == ["Cover"]
    gm.type("3h⏎")
    assert (gm["Ada"]["health"], gm["Husk"]["health"], ada.fate) == (26, 17, "done")
    assert gm.givers[-3:] == ["gm", "gm:Ada", "gm"]


@pytest.mark.parametrize("typed", ["Y", "M⏎"])
def test_a_withdrawal_after_the_gms_key_is_too_late(gm, ada, late, typed):
    for key in keys(typed):
        gm.router.press(key)
    assert gm.router.is_working
    ada.withdraw()
    gm.type("3h⏎")
    assert (gm["Ada"]["health"], gm["Husk"]["health"], ada.fate) == (26, 17, "done")


def test_one_before_it_closes_the_prompt(gm, ada, late):
    gm.type("M")
    ada.withdraw()
    assert "withdrawn" in gm.type("⏎")
    gm.type("3h⏎")
    assert (gm["Ada"]["health"], gm["Husk"]["health"], ada.fate) == (22, 17, "withdrawn")


def test_an_owed_roll_keeps_its_odds_while_a_request_is_foreseen(gm, ada):
    gm.do("damage 8 Ada", "condition dazed Husk --until save", "next")
    assert "50%" in gm.settled(200)
    ada.ask("Cover")
    assert "50%" in gm.screen(200) and gm.frame.awaits


def test_offers_on_a_phone_leave_the_gms_line_but_not_the_list(gm):
    def offered():
        return next(row for row in gm.screen(200).splitlines() if "Offers" in row)

    gm.do("damage 1 Husk", "damage 4 Ada")
    assert "Cover" in offered()
    gm.phone("Ada")
    assert "Cover" not in offered() and "Spines" in offered() and "3 on phones" in offered()
    assert "Cover" in gm.type(";")


@pytest.mark.parametrize("group", ["offer", "ability"])
def test_a_reaction_never_passes_to_a_newer_hit(gm, ada, group):
    gm.do("damage 8 Ada")
    gm.type("6a")
    move = next(it for it in ada.look()["me"]["moves"] if (it["title"], it["group"]) == ("Cover", group))
    assert ada.ask("Cover", move=move["id"]) is None
    gm.type("⏎")
    assert gm["Ada"]["health"] == 16 and ada.fate == "lapsed"


@pytest.mark.parametrize(
    ("given", "name"),
    [
        (["decline Watchful", "next Lurker"], "Watchful"),
        (["condition cursed Husk --secret", "next Ada", "next Husk"], "Sense Curse"),
        ([], "Sense Might"),
        (["condition cursed Ada --secret"], "Defy"),
        (["damage 2 Ada --source Lurker"], "Cover"),
        (["condition smouldering Ada", "next Ada"], "smouldering"),
    ],
)
def test_an_offer_that_would_tell_of_a_secret_stays_with_the_gm(gm, ada, given, name):
    gm.do(*given)
    assert {"name": name, "who": "Ada"} in gm.shown["offers"] and name not in offers(ada)
    assert not any(
        secret in json.dumps(ada.look()) for secret in ("Lurker", "Werewolf", "full moon", "Spines")
    )


def test_one_about_a_condition_in_plain_sight_is_the_players(gm, ada):
    gm.do("condition cursed Ada Husk", "next Ada", "next Husk")
    assert "Sense Curse" in offers(ada)


def test_a_heros_conditions_have_their_text_and_count_in_the_odds(gm, ada):
    assert "T1 36%" in ada.preview("Jab", "Husk")
    gm.do("condition smouldering Ada", "condition slowed Ada", "condition cursed Husk")
    told = {it["name"]: it["text"] for it in ada.look()["me"]["conditions"]}
    assert told["smouldering"] == "Takes 3 fire as its turn starts." and told["slowed"]
    assert "T1 55%" in ada.preview("Jab", "Husk") and "full moon" not in json.dumps(ada.look())
    assert {"prone", "Escalation"} <= {it["title"] for it in ada.look()["glossary"]}


def test_an_offer_asks_the_phone_for_its_number(gm, ada):
    gm.do("condition prone Ada")
    assert "number" in ada.ask("Tumble") and gm["Ada"]["temp"] == 0
    assert ada.ask("Tumble", numbers=[-1]) and gm["Ada"]["temp"] == 0
    assert ada.ask("Tumble", numbers=[3]) is None and gm["Ada"]["temp"] == 6


def test_a_pick_on_a_phone_names_nobody_who_is_hidden(gm, ada):
    gm.do("condition dazed Ada")
    assert "Lurker" not in json.dumps(ada.look()) and "Glare" in offers(ada)
    assert "Lurker" not in json.dumps([ada.preview("Glare"), ada.ask("Glare"), ada.look()])
    gm.do("reveal Lurker")
    assert "Glare" in offers(ada)

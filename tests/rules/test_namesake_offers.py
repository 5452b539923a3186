"""Offers of one name: which is meant, and how each is told."""

from zlib import crc32

import pytest

from tests.rules.with_rules import Fight
from tracker.model.lines import words
from tracker.views.offers import Listing, on_offer, told

TABLE = """
rules: draw-steel
heroes:
  - name: Ada
    health: 40
    abilities: [{name: Cover, action: reaction, rules: [{when: damaged, of: ally, do: halve}]}]
  - {name: Bo, health: 40}
foes:
  - name: Briar
    health: 90
    rules:
      - {name: Burrs, when: force moved, of: enemy, to: subject, do: 1d3 poison}
      - {name: Blight, when: turn start, of: enemy, ask: "Starts near?", to: subject, do: 2 acid}
      - {name: Blight, of: enemy, ask: "Near?", do: healing halved}
    abilities:
      - {name: Sweep, effect: 12 damage; push 2}
      - {name: Lash, effect: 1 damage, rules: [{when: landed, ask: "Close?", do: 3 cold}]}
      - name: Creep
        action: passive
        rules: [{when: turn start, ask: "Through whom?", to: pick, do: 3 damage}]
"""


def fight(*commands):
    return Fight(TABLE, "start foes", "next Briar", *commands)


def offered(table):
    return "\n".join(map(words, on_offer(table.state)))


@pytest.mark.parametrize("hit", ["use Briar Sweep Bo", 'hit "12 damage; push 2" Bo'])
@pytest.mark.parametrize("answer", ["take Cover", "take Cover Bo", "use Ada Cover Bo"])
def test_a_reaction_answers_the_main_hit(hit, answer):
    table = fight(hit)
    (before,) = table.health("Bo")
    table.do(answer)
    assert table.health("Bo") == [before + 6]


def test_each_hit_can_be_chosen():
    table = fight("use Briar Sweep Bo")
    poison = 28 - table["Bo"]["health"]
    assert f"halve the damage (on 12 damage or {poison} poison)" in offered(table)
    entry = next(it for it in Listing.of(table.state).entries if it.first.name == "Cover")
    assert [words(told(table.state, it)) for it in entry.apart] == [
        "Ada's Cover for Bo: halve the damage (on 12 damage)",
        f"Ada's Cover for Bo: halve the damage (on {poison} poison)",
    ]
    table.do("decline Cover", "take Cover")
    assert table.health("Bo") == [28 - poison // 2]


def test_namesakes_that_differ_are_both_told():
    table = fight("damage 9 Bo", "heal 4 Bo", "done", "next Bo")
    assert "Near? healing halved | Starts near? 2 acid" in offered(table)


def test_an_offer_names_whom_it_is_for():
    assert "Lash: Close? 3 cold → Bo" in offered(fight("use Briar Lash Bo"))
    assert "Lash ×2: Close? 3 cold → Ada, Bo" in offered(fight("use Briar Lash Ada Bo"))


def test_the_log_names_the_die_of_a_rules_damage():
    assert "poison, Burrs, rolled on d3)" in fight().do("use Briar Sweep Bo")


def test_using_a_feature_takes_its_offer():
    table = fight("use Briar Creep Ada Bo")
    assert table.health("Ada", "Bo") == [37, 37]
    assert "applies nothing" in table.do("use Briar Creep Ada")
    assert table.health("Ada") == [37]


def test_a_spend_that_an_offer_lacks_is_named():
    fight = Fight(TABLE, "start", "next Ada")
    assert "Blight has no use for --spend here" in fight.do("take Blight --spend")


def test_offers_whose_ids_hash_alike_both_stand(monkeypatch):
    monkeypatch.setattr(
        "tracker.engine.decision.crc32",
        lambda text: 7 if text.endswith(b" 0") and text.startswith(b"offer") else crc32(text),
    )
    rules = "[{when: turn start, of: enemy, ask: Near, to: subject, do: 2 acid}]"
    foes = ", ".join(f"{{name: {name}, health: 9, rules: {rules}}}" for name in ("Imp", "Rat", "Bat"))
    fight = Fight(
        f"{{rules: draw-steel, heroes: [{{name: Ada, health: 9}}], foes: [{foes}]}}", "start", "next Ada"
    )
    assert len({it.id for it in fight.state.offers}) == 3

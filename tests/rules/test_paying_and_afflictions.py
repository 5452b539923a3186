"""`pay`, the moment `afflicted`, effective size, lent hero tokens, and cutting in."""

import pytest

from tests.rules.with_rules import Fight
from tracker.model.errors import Refusal

TABLE = """
rules: draw-steel
heroes:
  - name: Ada
    health: 30
    size: 1M
    characteristics: {might: 0}
    abilities:
      - {name: Clutch, keywords: [melee, weapon], effect: 2 damage; grabbed; push 1}
      - {name: Swell, effect: "+1 effective size (self, encounter)"}
      - {name: Rally, rules: [{to: self, do: lend 2 hero tokens}]}
      - {name: Gust, keywords: [knockback], effect: push 1}
  - name: Bo
    health: 20
    resource: {name: nerve}
    abilities:
      - name: Dart In
        action: free reaction
        cost: 1
        effect: "goes next (self, start)"
        rules: [{when: turn end, of: ally}]
      - {name: Lure, action: free reaction, rules: [{when: targeted, of: ally, do: redirect}]}
  - {name: Cy, health: 20}
foes:
  - name: Ogre
    health: 40
    size: 2
    counters: [grudge]
    rules: [{name: Resents, when: afflicted, do: +1 grudge}]
    abilities:
      - {name: Bleed, rules: [{to: self, ask: "How much?", do: pay the number}]}
      - {name: Gamble, rules: [{to: self, may: true, do: pay 1d20}]}
      - {name: Brace, effect: "slowed (self, EoT)"}
      - {name: Swipe, effect: 3 damage}
  - {name: Rat, health: 9, size: 1M}
"""


def fight(*commands):
    return Fight(TABLE, "track", "start heroes", *commands)


def test_a_price_in_health_passes_temporary_health_by():
    ogre = fight("temp 9 Ogre", "use Ogre Bleed", "take Bleed --number 5")["Ogre"]
    assert (ogre["health"], ogre["temp"]) == (35, 9)


@pytest.mark.parametrize("die", [3, 17])
def test_the_tables_die_counts_for_an_instruction(die):
    assert fight("use Ogre Gamble", f"take Gamble --roll {die}").health("Ogre") == [40 - die]


def test_a_foe_cannot_pay_more_than_it_has():
    with pytest.raises(Refusal, match="only 40"):
        fight("temp 9 Ogre", "use Ogre Bleed", "take Bleed --number 41")


@pytest.mark.parametrize(
    ("command", "times"),
    [
        ('hit "fire weakness 3 (save ends)" Ogre', 1),
        ('hit "slowed and weakened (save ends)" Ogre', 1),
        ('hit "prone and can\'t stand (EoT)" Ogre', 1),
        ('hit "slowed (EoT); weakened (save ends)" Ogre', 2),
        ('hit "prone" Ogre', 0),
        ('hit "slowed (encounter)" Ogre', 0),
        ("use Ogre Brace", 0),
    ],
)
def test_an_affliction_is_what_a_save_or_a_turn_ends(command, times):
    assert grudge(fight("next Ada", command)) == times


def grudge(table):
    return next(one for one in table.state.combatants.values() if one.name == "Ogre").count("grudge")


def test_one_too_big_suffers_all_but_the_grab():
    table = fight("use Ada Clutch Ogre")
    assert (table.health("Ogre"), table.effects("Ogre")) == ([38], [])


def test_effective_size_counts_for_a_grab_and_a_push():
    table = fight("use Ada Swell", "use Ada Clutch Ogre")
    assert table.effects("Ogre") == ["grabbed"]
    assert "push 2" in table.do("use Ada Clutch Rat")


def test_the_knockback_keyword_brings_its_limit():
    with pytest.raises(Refusal, match="too big"):
        fight("use Ada Gust Ogre")


@pytest.mark.parametrize(("spenders", "left"), [([], 3), (["Ada"], 3), (["Ada", "Bo", "Cy"], 2)])
def test_lent_tokens_are_spent_first_and_go_with_the_fight(spenders, left):
    table = fight("use Ada Rally")
    assert table.state.hero_tokens == 5
    table.do(*(f"token {who} surges" for who in spenders), "end")
    assert table.state.hero_tokens == left


@pytest.mark.parametrize(
    ("commands", "left"),
    [(["next Bo"], 1), (["done", "next Bo"], 1), (["next Bo --force"], 2), (["next Rat", "next Bo"], 2)],
)
def test_a_turn_out_of_order_is_paid_for_by_the_reaction_that_allows_it(commands, left):
    table = fight("set Bo resource 2", "next Ada", *commands)
    assert table.state.get(table.state.active).name == "Bo" and table["Bo"]["resource"] == left
    assert "Dart In" not in table.offers


def test_one_who_cannot_pay_cannot_cut_in():
    with pytest.raises(Refusal, match="not next"):
        fight("next Ada", "next Bo")


def test_a_rule_turns_one_target_of_each_use():
    table = fight("use Ogre Swipe Ada Cy", "take Lure")
    assert "Lure" not in table.offers
    table.do("use Ogre Swipe Ada", "take Lure")
    assert table.health("Ada", "Bo", "Cy") == [30, 14, 17]

"""More damage is part of the hit that it follows, and a rule takes its hit as that came out."""

import pytest

from tests.rules.with_rules import Fight
from tracker.model.errors import TrackerError

FIGHT = """
rules: draw-steel
heroes:
  - name: Ada
    health: 60
    weaknesses: {all: 5}
    rules: [{name: Tally, when: damaged, do: +1 bruises}]
    counters: [bruises]
    abilities:
      - {name: Duck, action: reaction, rules: [{when: damaged, do: halve}]}
      - {name: Shrug, action: free reaction, rules: [{when: damaged, do: damage only}]}
  - {name: Bo, health: 60, immunities: {all: 7}}
foes:
  - name: Imp
    health: 20
    characteristics: {might: 1}
    rules: [%s]
    abilities: [{name: Jab, effect: 6 damage}, {name: Tint, effect: 1 fire or cold damage}]
  - {name: Hag, health: 20, characteristics: {might: 4}, rules: [%s]}
"""
MOMENTS = ["when: hit", "when: landed", "when: use", "when: uses, to: other", "when: deals damage, to: other"]


def fight(imps="", hags=""):
    return Fight(FIGHT % (imps, hags), "start foes")


def ada(played):
    return played["Ada"]["health"], played["Ada"]["counters"]["bruises"]


@pytest.mark.parametrize("offered", [False, True])
@pytest.mark.parametrize("moment", MOMENTS)
def test_weakness_immunity_and_rules_count_once(moment, offered):
    played = fight(f"{{name: Fog, {moment}, may: {offered}, do: 4 psychic}}")
    take = ["take Fog"] if offered else []
    played.do("use Imp Jab Ada", *take)
    assert ada(played) == (45, 1)
    played.do("take Duck")
    assert ada(played) == (50, 1)
    if "deals" not in moment:
        played.do("use Imp Jab Bo", *take)
        assert played.health("Bo") == [57]


def test_anothers_damage_has_its_owners_numbers_and_the_tables_dice():
    played = fight(hags="{name: Hex, when: damaged, of: enemy, to: subject, may: true, do: 1d6 + M fire}")
    played.do("use Imp Jab Ada", "take Hex --roll 2")
    assert ada(played) == (43, 1)
    played.do("damage 3 Ada --type cold")
    told = played.do("take Hex --roll 1")
    assert ada(played) == (30, 2) and "3 cold" in told and "5 fire" in told


def test_it_joins_only_the_hits_on_those_who_are_named():
    played = fight("{name: Fog, when: use, may: true, do: 4 psychic}")
    played.do("use Imp Jab Ada Bo")
    with pytest.raises(TrackerError, match="none on Hag"):
        played.do("take Fog Hag")
    played.do("take Fog Bo")
    assert played.health("Ada", "Bo") == [49, 57]


@pytest.mark.parametrize("moment", ["hit", "landed", "use"])
def test_damage_only_stops_what_the_hits_rules_impose(moment):
    played = fight(f"{{when: {moment}, do: slowed}}")
    played.do("use Imp Jab Ada Bo", "take Shrug")
    assert [[it.name for it in one.effects] for one in played.state.side("heroes")] == [[], ["slowed"]]


def test_the_chosen_type_can_be_tested_though_it_did_no_harm():
    played = fight("{when: landed, if: cold, do: slowed}")
    assert "slowed" not in played.do("use Imp Tint Bo --type fire")
    assert "slowed" in played.do("use Imp Tint Bo --type cold")


def test_one_who_is_prone_is_not_knocked_prone_again():
    played = fight("{when: gains prone, of: enemy, to: subject, do: 1 damage}")
    played.do('hit "prone" Ada', 'hit "1 damage; prone" Ada')
    assert ada(played) == (48, 2)


def test_an_offered_revival_means_that_it_never_died():
    played = fight(
        "{name: Cling, when: zero, may: true, once: fight, do: revive 1}, "
        "{when: dies, to: enemies, do: 9 fire}"
    )
    played.do('hit "slowed (save ends)" Imp', "damage 99 Imp", "take Cling")
    assert (played.health("Imp", "Ada"), "Cling" in played.offers) == ([1, 60], False)
    assert [it.name for it in played.state.side("foes")[0].effects] == ["slowed"]
    played.do("undo")
    assert played.health("Imp", "Ada") == [0, 46]


def test_what_lessens_healing_takes_no_more_than_was_regained():
    played = fight(hags="{when: healed, of: ally, to: subject, do: lose 5}")
    played.do("damage 19 Imp", "temp 4 Imp", "heal 2 Imp")
    assert (played["Imp"]["health"], played["Imp"]["temp"]) == (1, 4)


def test_a_status_may_have_another_source_than_its_rules_owner():
    played = fight(hags='{when: damaged, of: enemy, to: subject, do: "frightened (save ends, by other)"}')
    played.do("use Imp Jab Ada")
    (fear,) = played.state.find("Ada").effects
    assert (fear.source, fear.until) == (played.state.find("Imp").id, "save")


@pytest.mark.parametrize(
    ("do", "need"), [("heal 3", "damage 1 Hag"), ("end one effect", 'hit "slowed (save ends)" Hag')]
)
def test_help_is_on_offer_only_while_it_would_do_something(do, need):
    played = fight(hags=f"{{name: Balm, when: turn start, may: true, do: {do}}}")
    played.do("next Hag")
    assert "Balm" not in played.offers
    played.do(need)
    assert "Balm" in played.offers

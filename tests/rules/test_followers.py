"""A companion and a summoner's minions share their hero's turn and pools."""

import pytest

from tests.rules.with_rules import Fight
from tests.seat import Seat
from tracker.model.errors import Refusal, TrackerError

PACK = """
rules: draw-steel
heroes:
  - name: Ada
    health: 30
    recoveries: 5
    surges: 2
    characteristics: {might: 1}
    resource: {name: ferocity, value: 6, per_turn: 1}
    abilities:
      - &maul {name: Maul, cost: 3, keywords: [companion], roll: 0, tiers: [M damage; taunted, prone, prone]}
      - &duck {name: Duck, action: reaction, effect: 1 temporary stamina}
      - {name: Cheer, action: free, effect: 2 surges}
      - {name: Shove, action: maneuver, effect: push 1}
      - {name: Wildness, action: passive, counters: [rampage]}
      - {name: Pat, action: free, rules: [{to: partner, do: recovery}]}
  - name: Wolf
    role: Companion
    master: ada
    follower: true
    health: 30
    characteristics: {might: 3}
    rules: [{name: Licks, when: turn start, if: [hurt, acting], do: heal 1}]
    abilities: [*maul, *duck, {name: Trip, action: free, cost: 2, effect: M < 0 prone}]
  - {name: Bo, health: 20}
foes:
  - {name: Ogre, health: 90, characteristics: {might: 2}}
"""
HORDE = """
rules: draw-steel
heroes:
  - name: Ada
    health: 30
    max_minions: 10
    resource: {name: essence, value: 9}
    rules: [{name: Free Imps, when: turn start, may: true, do: summon 3 Imp}]
    abilities:
      - {name: Imps, action: free, cost: 1, effect: summon 4 Imp}
      - {name: Bats, action: free, cost: 1, effect: summon 1 Bat}
      - {name: Rats, action: free, cost: 1, effect: summon 1 Rat}
  - {name: Imp, master: Ada, minion: true, health: 2, count: 4}
  - {name: Bat, master: Ada, minion: true, health: 2, count: 1}
  - {name: Rat, master: Ada, minion: true, health: 2, count: 1}
foes:
  - {name: Ogre, health: 90}
"""


def test_a_companion_has_no_turn_of_its_own():
    fight = Fight(PACK, "start")
    assert "In the same turn: Wolf" in fight.do("next Wolf")
    assert fight.shown["active"] == "Ada"
    fight.do("next Ogre", "next Bo", "next")
    assert (fight.state.round, fight.shown["active"]) == (2, "Ada")


def test_the_turn_starts_and_ends_for_both():
    fight = Fight(PACK, "start", "damage 5 Wolf", 'hit "slowed (EoT); dazed (save ends)" Wolf', "next Ada")
    assert fight.health("Wolf") == [26]
    fight.do("done")
    wolf = fight.state.find("Wolf")
    assert ([it.name for it in wolf.effects], [it.who for it in fight.state.owed]) == (["dazed"], [wolf.id])


def test_it_takes_turns_once_its_hero_is_dead_but_not_twice_in_a_round():
    fight = Fight(PACK, "start", "next Ada", "next Ogre", "damage 60 Ada", "next Bo", "next")
    assert (fight.state.round, fight.shown["active"]) == (2, "Wolf")


def test_a_skipped_hero_takes_the_companion_along():
    assert Fight(PACK, "start", "skip Ada")["Wolf"]["turns_left"] == 0


@pytest.mark.parametrize("user", ["Ada", "Wolf"])
def test_its_abilities_are_its_own_and_paid_from_the_heros_pools(user):
    fight = Fight(PACK, "start", "next Ada", f"use {user} Maul Ogre --tier 1 --surges 1")
    assert (fight["Ada"]["resource"], fight["Ada"]["surges"], fight.health("Ogre")) == (4, 1, [84])
    assert (fight["Ogre"]["effects"][0]["source"], fight["Wolf"]["counters"]) == ("Wolf", {"rampage": 3})
    fight.do("refund")
    assert (fight["Ada"]["resource"], fight["Wolf"]["counters"]) == (7, {})


def test_it_cannot_spend_what_its_hero_lacks():
    with pytest.raises(Refusal, match="3 ferocity; Ada has 2"):
        Fight(PACK, "start", "set Ada resource 2", "use Wolf Maul Ogre --tier 1")


def test_a_resisted_potency_neither_feeds_nor_starves_rampage():
    fight = Fight(PACK, "start", "set Wolf rampage 5", "use Wolf Trip Ogre")
    assert (fight["Ada"]["resource"], fight["Wolf"]["counters"]) == (6, {"rampage": 5})


def test_it_spends_its_heros_recoveries():
    fight = Fight(PACK, "start", "damage 25 Wolf", "recover Wolf", "use Ada Pat")
    assert (fight.health("Wolf"), fight["Ada"]["recoveries"]) == ([25], 3)
    with pytest.raises(Refusal, match="Ada has no Recoveries"):
        fight.do("set Ada recoveries 0", "recover Wolf")


@pytest.mark.parametrize(("gainers", "surges"), [("Wolf", 4), ("Ada Wolf", 4), ("Wolf Bo Ada", 4), ("Bo", 2)])
def test_surges_for_both_are_gained_once(gainers, surges):
    assert Fight(PACK, "start", f"use Ada Cheer {gainers}")["Ada"]["surges"] == surges


def test_they_have_one_triggered_action_between_them():
    with pytest.raises(Refusal, match="no triggered action left"):
        Fight(PACK, "start", "next Bo", "use Wolf Duck", "use Ada Duck")


def test_they_split_the_main_action_and_the_maneuver():
    fight = Fight(PACK, "start", "next Ada", "use Wolf Maul Ogre --tier 1")
    assert "partner" not in fight.do("use Ada Shove Ogre")
    told = fight.do("use Ada Defend")
    assert ("already taken a main action" in told, "their partner the other" in told) == (True, True)


def test_the_bond_follows_a_new_name_and_can_be_set():
    fight = Fight(PACK, "set Ada name Cy", "start", "use Wolf Maul Ogre --tier 1")
    assert fight["Cy"]["resource"] == 3
    with pytest.raises(TrackerError, match="a master serves nobody"):
        fight.do("set Bo master Wolf")
    fight.do("set Wolf master none", "next Wolf")
    assert fight.shown["active"] == "Wolf"


def test_a_paid_summons_comes_whole_and_a_free_one_as_far_as_there_is_room():
    fight = Fight(HORDE, "damage 2 Rat", "start", "use Ada Imps")
    with pytest.raises(Refusal, match="9 of at most 10 minions"):
        fight.do("set Bat minions 1", "use Ada Imps")
    assert "room for 2" in fight.do("damage 2 Bat", "next Ada", "take Free")
    assert [one.minions for one in fight.state.side("heroes") if one.kind == "Imp"] == [8, 2]
    assert (fight["Ada"]["resource"], "Imp 2" in fight.do("next Ogre", "next Ada")) == (8, True)


def test_a_third_squad_is_refused_unless_it_is_forced():
    fight = Fight(HORDE, "damage 2 Rat", "start", "use Ada Bats")
    with pytest.raises(Refusal, match="2 of at most 2 squads"):
        fight.do("use Ada Rats")
    fight.do("use Ada Rats --force")
    assert fight["Rat 2"]["minions"] == 1


def test_too_many_added_by_hand_are_warned_of():
    assert "3 of at most 2 squads" in Fight(HORDE).do("add Rat --join Rat")


def test_the_summoned_leave_with_the_fight():
    fight = Fight(HORDE, "remove Rat", "damage 2 Bat", "start", "use Ada Imps", "next Ada", "take Free")
    fight.do("end --victories 1")
    assert [one.kind for one in fight.state.side("heroes")] == ["Ada", "Imp", "Bat"]


def test_the_heros_key_uses_the_companions_ability():
    seat = Seat(PACK, ":start⏎:next Ada⏎a1o5⏎")
    assert seat["Ogre"]["effects"][0]["source"] == "Wolf"


def test_a_rule_for_its_partner_alone_is_no_aura():
    bond = "{name: Bond, of: ally, if: subject partner, do: +1 on saves}"
    rules = f"    rules: [{bond}, {{name: Rally, of: ally, do: +1 speed}}]\n"
    screen = Seat(PACK.replace("    surges: 2\n", rules)).screen()
    assert "◌ Rally" in screen
    assert "◌ Bond" not in screen

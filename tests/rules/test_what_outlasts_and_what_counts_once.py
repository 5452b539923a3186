"""Gains for the hit in hand, limits for each creature, and what goes on once its cause is gone."""

import pytest

from tests.rules.test_properties import check_state
from tests.rules.with_rules import Fight
from tracker.model.errors import Refusal

FIGHT = """
rules: draw-steel
heroes:
  - name: Ada
    health: 30
    speed: 5
    resource: {{name: grit, tracked: true}}
    characteristics: {{might: 2}}
    rules: [{rules}]
    abilities:
      - {{name: Jab, roll: 0, keywords: [melee, strike], tiers: [3 damage, 5 damage, 7 damage; grabbed]}}
      - {{name: Shout, cost: 3, effect: 1 damage}}
      - {ability}
  - {{name: Bo, health: 30}}
foes:
  - {{name: Ogre, health: 90, counters: [rot], {foe}}}
  - {{name: Imp, health: 90, {imp}}}
  - {{name: Rat, minion: true, count: 4, health: 2}}
"""


def fight(rules="", ability="{name: Wait}", foe="level: 1", imp="level: 1"):
    text = FIGHT.format(rules=rules, ability=ability, foe=foe, imp=imp)
    return Fight(text, "start heroes", "next Ada", "set Ada resource 6", "set Imp health 90")


def ada(played):
    return played.state.find("Ada")


def test_a_plain_use_leaves_out_what_waits_for_a_moment():
    rule = "{when: uses, of: enemy, ask: 'Near?', do: 5 temporary health}"
    played = fight(ability=f"{{name: Lunge, cost: 1, effect: 2 damage, rules: [{rule}]}}")
    played.do("use Ada Lunge Ogre")
    assert (played.health("Ogre"), ada(played).temp) == ([88], 0)


def test_a_reaction_with_two_moments_is_done_once_without_an_offer():
    rules = "{when: winded, ask: 'So?', do: 2 surges}, {when: healed, ask: 'Or so?', do: 2 surges}"
    played = fight(ability=f"{{name: Rally, action: reaction, rules: [{rules}]}}")
    played.do("use Ada Rally")
    assert ada(played).surges == 2


def test_a_reaction_with_choices_makes_none_without_an_offer():
    rules = "{when: winded, either: true, do: 2 surges}, {when: winded, either: true, do: gain 1}"
    played = fight(ability=f"{{name: Rally, action: reaction, rules: [{rules}]}}")
    assert "apply one yourself: 2 surges or gain 1" in played.do("use Ada Rally")
    assert (ada(played).surges, ada(played).resource) == (0, 6)


def test_the_peak_of_a_resource_holds_to_the_end_of_its_turn():
    played = fight("{name: Fury, if: peak resource >= 6, do: +10 damage on strikes}")
    played.do("use Ada Shout Imp", "use Ada Jab Ogre --tier 1 --force")
    assert played.health("Ogre") == [77]
    played.do("next Ogre", "use Ada Jab Ogre --tier 1 --force")
    assert played.health("Ogre") == [74]


@pytest.mark.parametrize(("typed", "health", "left"), [(0, 83, 3), (2, 81, 2)])
def test_surges_gained_for_a_hit_add_to_it_up_to_three(typed, health, left):
    played = fight("{name: Opening, when: deals damage, may: true, do: 2 surges now}")
    played.do("set Ada surges 3", f"use Ada Jab Ogre --tier 1 --surges {typed}", "take Opening")
    assert (played.health("Ogre"), ada(played).surges) == ([health], left)


def test_surges_are_kept_where_the_damage_was_not_rolled():
    played = fight("{name: Opening, when: deals damage, do: 2 surges now}")
    played.do("use Ada Shout Ogre")
    assert (played.health("Ogre"), ada(played).surges) == ([89], 2)


def test_a_roll_for_its_user_alone_needs_no_target():
    tiers = "[4 temporary health, 6 temporary health, 8 temporary health]"
    played = fight(ability=f"{{name: Ward, target: Self, roll: 0, tiers: {tiers}}}")
    played.do("use Ada Ward --tier 2")
    assert ada(played).temp == 6


def test_the_dying_bleed_only_while_they_are_not_immune():
    played = fight()
    played.do("damage 32 Ada", 'hit "immune bleeding (EoT)" Ada')
    assert not ada(played).has("bleeding")
    played.do("next Ogre")
    assert ada(played).has("bleeding")


def test_a_hero_whom_a_rule_kills_stays_dead():
    played = fight("{when: damaged, do: die}")
    played.do("damage 1 Ada")
    check_state(played.state)
    played.do("damage 1 Ada --force")
    assert ada(played).dead


def test_one_who_cannot_die_knows_when_they_would_have():
    played = fight("{do: cannot die}, {when: cheats death, do: prone}")
    played.do("damage 44 Ada")
    assert not ada(played).has("prone")
    played.do("damage 1 Ada")
    assert (ada(played).has("prone"), ada(played).standing) == (True, "dying")


def test_being_slowed_may_leave_more_speed():
    played = fight("{do: slowed speed 3}")
    played.do("condition slowed Ada")
    assert played["Ada"]["speed"] == 3


def test_a_third_performance_ends_the_oldest_of_two():
    songs = (
        f"{{name: {it}, keywords: [performance], effect: {it} tune (self)}}" for it in ("Low", "Mid", "Top")
    )
    played = fight("{do: 2 performances at once}", "\n      - ".join(songs))
    played.do(*(f"use Ada {it} --force" for it in ("Low", "Mid", "Top")))
    assert played.effects("Ada") == ["mid tune", "top tune"]


def test_a_persistent_boon_lasts_to_the_turn_after_it_is_dropped():
    played = fight(ability="{name: Glow, persistent: 1, effect: glowing (user's start)}")
    played.do("use Ada Glow Bo", "next Ogre", "next Ada --force", "drop Ada")
    assert played.effects("Bo") == ["glowing"]
    played.do("next Imp", "next Ada --force")
    assert played.effects("Bo") == []


def test_a_zone_of_the_dead_keeps_time_and_can_end_itself():
    rules = (
        "{when: round start, to: enemies, do: 1 damage}, {when: round start, do: +1 rot},"
        " {name: Lifts, when: round start, may: true, do: end fog}"
    )
    played = fight(
        foe=f"rules: [{{when: zero, do: fog (scene)}}], conditions: [{{name: fog, rules: [{rules}]}}]"
    )
    played.do("damage 90 Ogre")
    while played.state.round == 1:
        played.do("next")
    assert (played.health("Bo"), played.state.find("Ogre").count("rot")) == ([29], 1)
    played.do("take Lifts")
    assert not played.state.scene


def test_a_limit_for_each_subject_is_shared_by_all_who_have_the_rule():
    rule = "{name: Din, when: turn start, of: enemy, once: round, per: subject, may: true,"
    rule += " to: subject, do: 2 sonic}"
    played = fight(foe=f"rules: [{rule}]", imp=f"rules: [{rule}]")
    played.do("take Din")
    assert "Din" not in played.offers
    played.do("next Ogre", "next Bo", "take Din")
    assert played.health("Ada", "Bo") == [28, 28]


def test_a_status_comes_with_its_abilitys_keywords():
    played = fight(foe="rules: [{when: gains grabbed, if: melee, to: other, do: 2 damage}]")
    played.do("condition grabbed Ogre --source Bo", "use Ada Jab Ogre --tier 3")
    assert played.health("Ada", "Bo") == [28, 30]


def test_fallen_minions_offer_a_reaction_once():
    rule = "{when: dies, of: ally, do: 5 temporary health}"
    played = fight(foe=f"abilities: [{{name: Mourn, action: reaction, rules: [{rule}]}}]")
    played.do("damage 6 Rat")
    assert played.offers.count("Mourn") == 1


def test_a_gain_that_comes_once_is_offered_once():
    played = fight("{name: Grudge, when: damaged, once: round, ask: 'Hard?', do: gain 1}")
    played.do("damage 1 Ada", "damage 1 Ada", "damage 1 Ada")
    assert played.offers.count("Grudge") == 1


def test_nobody_pays_for_an_ability_that_would_do_nothing():
    played = fight(
        ability="{name: Pin, cost: 2, text_runs: true, rules: [{if: target has prone, do: slowed}]}"
    )
    with pytest.raises(Refusal, match=r"would do nothing.*prone"):
        played.do("use Ada Pin Ogre")
    played.do("condition prone Ogre", "use Ada Pin Ogre")
    assert ada(played).resource == 4


def test_a_conditions_offer_that_only_reminds_shows_its_text():
    condition = "{name: dizzy, text: It reels., rules: [{name: Reel, when: damaged, may: true}]}"
    played = fight(ability=f"{{name: Spin, effect: dizzy (EoT), conditions: [{condition}]}}")
    assert "It reels." in played.do("use Ada Spin Ogre", "damage 1 Ogre", "take Reel")


def test_a_pick_brings_one_thing_on_one_creature_once_for_a_whole_use():
    rule = "{name: Arc, when: deals damage, of: enemy, pick: all, to: subject, do: 2 damage}"
    played = fight(foe=f"rules: [{rule}]")
    played.do("use Ada Shout Ogre Imp", "take Arc")
    assert (played.health("Ada"), played.offers.count("Arc")) == ([28], 0)


@pytest.mark.parametrize("moment", ["targeted", "damaged"])
def test_a_redirection_spares_one_minion_of_those_caught(moment):
    guard = f"{{name: Guard, action: reaction, rules: [{{when: {moment}, of: ally, do: redirect}}]}}"
    played = fight(ability="{name: Blast, keywords: [area], effect: 2 damage}", foe=f"abilities: [{guard}]")
    played.do("use Ada Blast Rat*3", "take Guard")
    assert played.health("Ogre", "Rat") == [88, 4]


def test_a_condition_heeds_each_of_its_sources():
    rule = "{when: turn start, of: enemy, if: subject is source, do: 3 damage}"
    hex_ = f"abilities: [{{name: Hex, effect: hexed, conditions: [{{name: hexed, rules: [{rule}]}}]}}]"
    played = fight(foe=hex_, imp=hex_)
    played.do("use Ogre Hex Bo", "use Imp Hex Bo", "next Ogre", "next Bo", "next Imp")
    assert played.health("Bo") == [24]

import pytest

from tests.rules.with_rules import Fight
from tracker.model.errors import Refusal

TABLE = """
rules: draw-steel
heroes:
  - name: Ada
    health: 60
    characteristics: {might: 2}
    size: 1M
    recoveries: 3
    abilities:
      - {name: Jab, roll: 0, keywords: melee, target: One creature, tiers: [1 damage, 2 damage, 3 damage]}
      - {name: Bolt, effect: "7 cold, fire, or acid damage"}
      - {name: Gust, effect: push 3 (no stability)}
      - {name: Yank, effect: slide 2 (even if restrained)}
      - {name: Toss, effect: vertical push 4}
      - {name: Mend, effect: heal recovery value}
      - {name: Roar, action: maneuver, once: other round, effect: loud}
      - {name: Last Resort, action: maneuver, once: fight, effect: loud}
  - name: Bo
    health: 60
    characteristics: {agility: 2}
    size: 1S
    abilities: [{name: Poke, roll: 0, tiers: [1, 2, 3]}]
foes:
  - name: Ox
    health: 100
    size: 2
    characteristics: {might: 3}
    stability: 1
    free_strike: 4
    keywords: [Beast]
    weaknesses: {fire: 5}
    abilities:
      - {name: Stamp, action: malice, cost: 2, effect: free strike value + 2 x extra cost damage}
      - {name: Butt, roll: 0, keywords: "melee, weapon", tiers: [push 1, push 2, push 3]}
      - {name: Glare, action: maneuver, effect: tier -1 (EoT)}
      - {name: Sure Blow, roll: 0, tiers: [1, 2, 3], rules: [{if: is beast, do: automatic tier 3}]}
"""


@pytest.fixture
def fight():
    return Fight(TABLE, "start heroes", "next Ada")


def refused(fight, command, why):
    with pytest.raises(Refusal, match=why):
        fight.do(command)


def test_a_type_settles_a_choice_of_damage(fight):
    fight.do("use Ada Bolt Ox --type fire")
    assert fight.health("Ox") == [88]
    fight.rejects("use Ada Bolt Ox --type holy", "cold, fire or acid")
    assert "no use for --type" in fight.do("use Ada Jab Ox --type fire")


def test_forced_movement_may_be_exempt_and_a_larger_creature_adds_a_square(fight):
    assert "push 3" in fight.do("use Ada Gust Ox")
    assert "push 2" in fight.do("use Ox Butt Ada --tier 1")
    fight.do("condition restrained Bo")
    assert "restrained" in fight.do("use Ada Gust Bo")
    assert "restrained" not in fight.do("use Ada Yank Bo")


def test_rules_shift_or_set_the_tier(fight):
    fight.do("use Ox Sure Ada --roll 2", "use Ox Glare Ada", "use Ada Jab Ox --roll 17")
    assert fight.health("Ada", "Ox") == [57, 98]


def test_amounts_from_the_cost_and_the_sheet(fight):
    fight.do("malice 9", "use Ox Stamp Ada --cost 5", "damage 20 Ada")
    assert fight.health("Ada") == [30]
    fight.do("use Ada Mend")
    assert fight.health("Ada") == [50]


def test_a_rationed_ability_waits(fight):
    fight.do("use Ada Roar", "use Ada Last")
    for allowed in (False, True):
        fight.do("next Ox", "next Bo", "next Ada")
        fight.do("use Ada Roar") if allowed else refused(fight, "use Ada Roar", "two rounds running")
    refused(fight, "use Ada Last", "this fight")


def test_a_grab_at_tier_2_is_bought_with_a_free_strike(fight):
    fight.do("use Ada Grab Ox --tier 2", "take")
    assert (fight.effects("Ox"), fight.health("Ada")) == (["grabbed"], [56])
    refused(fight, "use Ox Knockback Ada", "is grabbed")
    refused(fight, "use Bo Grab Ox", "too big")


def test_escaping_a_larger_creature_has_one_bane(fight):
    refused(fight, 'use Ada "Escape Grab"', "not grabbed")
    fight.do("use Ox Grab Ada --tier 3", 'use Ada "Escape Grab" --roll 11')
    assert fight.effects("Ada") == ["grabbed"]
    fight.do('use Ada "Escape Grab" --roll 12')
    assert (fight.effects("Ada"), fight.offers) == ([], ["Free Strike"])


def test_standing_up(fight):
    fight.do("condition prone Ada Bo", "condition restrained Bo", 'use Ada "Stand Up"')
    assert fight.effects("Ada") == []
    refused(fight, 'use Ada "Stand Up" Bo', "restrained")


def test_aid_helps_one_roll_of_an_ally(fight):
    fight.do('use Ada "Aid Attack" Ox', "use Ada Jab Ox --roll 10")
    fight.do("use Bo Poke Ox --roll 10", "use Bo Poke Ox --roll 10")
    assert fight.health("Ox") == [100 - 1 - 2 - 1]


def test_hiding_gives_an_edge_for_the_turn_in_which_it_ends(fight):
    fight.do("use Ada Hide", "use Ada Jab Ox --roll 10", "use Ada Jab Ox --roll 10", "next Ox")
    assert (fight.health("Ox"), fight.effects("Ada")) == ([96], [])


def test_heal_grants_a_recovery_or_a_save(fight):
    fight.do("damage 30 Ada", "condition slowed Ada --until save", "use Bo Heal Ada")
    fight.do('use Bo "Heal (save)" Ada', "roll 9")
    assert (fight.health("Ada"), fight["Ada"]["recoveries"], fight.effects("Ada")) == ([50], 2, [])


def test_slams(fight):
    fight.do("slam Ox 3", "slam Ox 2 Bo")
    assert fight.health("Ox", "Bo") == [93, 58]
    fight.rejects("slam Ox 2 Ox", "itself")


@pytest.mark.parametrize(
    ("height", "left", "effects"), [(3, 60, []), (4, 56, ["prone"]), (99, 10, ["prone"])]
)
def test_a_fall_is_lessened_by_agility(fight, height, left, effects):
    fight.do(f"fall Bo {height}")
    assert (fight.health("Bo"), fight.effects("Bo")) == ([left], effects)


def test_both_are_offered_after_forced_movement(fight):
    fight.do("use Ada Toss Ox")
    assert fight.offers == ["Fall", "Slam"]
    fight.rejects("take slam", "how many squares")
    fight.do("take slam Bo --roll 2")
    assert (fight.health("Ox", "Bo"), fight.offers) == ([98, 58], ["Fall"])


def test_overreach_is_warned_of(fight):
    assert "already" not in fight.do("use Ada Jab Ox --roll 19", "use Ada Jab Ox --roll 9")
    told = fight.do("use Ada Jab Ox Bo --roll 9")
    assert ("already taken a main action" in told, "1 target, and 2 are named" in told) == (True, True)

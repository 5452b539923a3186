"""A rule that is offered, and taken at once, does what it would have done by itself."""

from random import Random

import pytest
import yaml

from tests.rules.with_rules import Fight
from tracker.model.errors import TrackerError

OCCASIONS = {
    "turn start": "next Ada",
    "round start": None,
    "uses": "use Ada Sweep Ogre Imp --roll 12",
    "use": "use Ada Sweep Ogre Imp --roll 12",
    "landed": "use Ada Sweep Ogre Imp --roll 12",
    "hit": "use Ada Sweep Ogre Imp --roll 12",
    "damaged": "use Ogre Club Ada",
    "targeted": "use Ogre Club Ada",
    "healed": "heal 1 Ada",
    "gains slowed": "use Ogre Club Ada",
}
RECIPIENTS = ["self", "other", "targets", "allies", "enemies", ["allies", "enemies"], ["self", "allies"]]
TESTS = [
    *("recipient has prone", "not recipient has prone", "recipient level >= 2", "recipient level < 2"),
    *("recipient targeted", "not recipient targeted", "recipient enemy", "recipient minion"),
    *("target has prone", "not target has prone", "other has prone", "level = 1"),
]
ACTS = ["2 fire", "5 cold", "3 damage", "lose 1", "dazed", "weakened (EoT)", "bleeding (save ends)"]


def random_rules(random):
    when, rules = random.choice([*OCCASIONS]), []
    for do in random.sample(ACTS, random.randint(1, 3)):
        to = {"to": random.choice(RECIPIENTS)} if random.random() < 0.8 else {}
        tests = random.sample(TESTS, random.randint(0, 2))
        rules.append({"name": "Burst", "when": when, "if": tests, "do": do, **to})
    return when, rules


def outcome(when, rules, may):
    rules = [{**rule, "may": may} for rule in rules]
    on_the_ability = when in ("use", "hit", "landed")
    sweep = {"name": "Sweep", "roll": 2, "tiers": ["1 damage"] * 3, "rules": rules if on_the_ability else []}
    ada = {"name": "Ada", "health": 90, "abilities": [sweep], "rules": [] if on_the_ability else rules}
    table = {
        "rules": "draw-steel",
        "heroes": [ada, {"name": "Bo", "health": 90, "level": 2}, {"name": "Cy", "health": 90}],
        "foes": [
            {"name": "Ogre", "health": 90, "abilities": [{"name": "Club", "effect": "4 damage; slowed"}]},
            {"name": "Imp", "health": 90, "level": 3},
            {"name": "Hag", "health": 90},
        ],
    }
    fight = Fight(yaml.safe_dump(table), "condition prone Cy Imp", "set Ada health 80", "start heroes")
    fight.do(*filter(None, [OCCASIONS[when]]))
    for _ in range(fight.offers.count("Burst")):
        fight.do("take Burst")
    everyone = fight.state.combatants.values()
    return {one.name: (one.health, sorted(effect.name for effect in one.effects)) for one in everyone}


def test_damage_that_joins_a_hit_heeds_its_own_tests():
    rules = [
        {"name": "Burst", "if": "not target has prone", "do": "2 fire"},
        {"name": "Burst", "do": "3 cold"},
    ]
    taken = outcome("use", rules, may=True)
    assert (taken["Ogre"][0], taken["Imp"][0]) == (84, 86)


def test_each_rule_of_an_offer_reaches_those_who_pass_its_own_tests(seeds=range(60)):
    for seed in seeds:
        when, rules = random_rules(Random(seed))
        assert outcome(when, rules, may=True) == outcome(when, rules, may=False), rules


def offered(*rules):
    own = [{"name": "Burst", "when": "turn start", "may": True, **rule} for rule in rules]
    foes = [{"name": name, "health": 20} for name in ("Ogre", "Imp")]
    table = {"rules": "draw-steel", "heroes": [{"name": "Ada", "health": 9, "rules": own}], "foes": foes}
    return Fight(yaml.safe_dump(table), "condition prone Imp", "start heroes", "next Ada")


def test_one_who_comes_after_the_moment_has_passed_no_test():
    fight = offered({"do": "2 surges"}, {"to": "enemies", "if": "recipient has prone", "do": "2 fire"})
    fight.do("add Hag --health 20", "take Burst")
    assert fight.health("Ogre", "Imp", "Hag") == [20, 18, 20]


@pytest.mark.parametrize("order", [1, -1])
def test_a_pick_may_be_anyone_whom_one_of_its_rules_allows(order):
    rules = [{"to": "pick", "if": "recipient has prone", "do": "5 cold"}, {"to": "pick", "do": "2 fire"}]
    fight = offered(*rules[::order])
    fight.do("take Burst Ogre Imp")
    assert fight.health("Ogre", "Imp") == [18, 13]


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("picking", [{"to": "pick"}, {"to": "enemies", "pick": 1}])
def test_the_rule_that_picks_may_be_written_anywhere(order, picking):
    fight = offered(*[{"do": "lose 1"}, {**picking, "do": "3 fire"}][::order])
    with pytest.raises(TrackerError, match="needs a target"):
        fight.do("take Burst")
    fight.do("take Burst Ogre")
    assert fight.health("Ada", "Ogre", "Imp") == [8, 17, 20]


def test_one_who_comes_after_the_moment_is_not_among_its_enemies():
    fight = offered({"do": "2 surges"}, {"to": "enemies", "do": "2 fire"})
    fight.do("add Hag --health 20", "take Burst")
    assert fight.health("Ogre", "Imp", "Hag") == [18, 18, 20]


@pytest.mark.parametrize("order", [1, -1])
def test_rules_that_pick_share_one_pick_and_each_reaches_only_its_own(order):
    rules = [{"to": "enemies", "pick": 1, "do": "3 fire"}, {"to": "self", "pick": 1, "do": "lose 1"}][::order]
    for picked, left in (("Ogre", [9, 17]), ("Ada", [8, 20])):
        fight = offered(*rules)
        fight.do(f"take Burst {picked}")
        assert fight.health("Ada", "Ogre") == left


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("own", [1, "all"])
def test_rules_that_pick_among_different_creatures_each_keep_their_limit(order, own):
    rules = [{"to": "enemies", "pick": 1, "do": "3 fire"}, {"to": "self", "pick": own, "do": "lose 1"}]
    fight = offered(*rules[::order])
    for named, refusal in (("", "needs a target"), ("Ogre Imp", "for 1 at most, not 2")):
        with pytest.raises(TrackerError, match=refusal):
            fight.do(f"take Burst {named}")
    fight.do("take Burst Ada Imp")
    assert fight.health("Ada", "Ogre", "Imp") == [8, 20, 17]


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(("picked", "left"), [("Ogre", [15, 20]), ("Bo", [18, 19]), ("Ogre Bo", [15, 19])])
def test_picked_damage_joins_its_hit_beside_a_namesake_for_others(order, picked, left):
    rules = [{"do": "3 damage"}, {"to": "allies", "do": "lose 1"}][::order]
    own = [{"name": "Burst", "when": "landed", "pick": 1, **rule} for rule in rules]
    ada = {"name": "Ada", "health": 9, "abilities": [{"name": "Sweep", "effect": "4 damage", "rules": own}]}
    ogre = {"name": "Ogre", "health": 20, "immunities": {"all": 2}}
    table = {"rules": "draw-steel", "heroes": [ada, {"name": "Bo", "health": 20}], "foes": [ogre]}
    fight = Fight(yaml.safe_dump(table), "start heroes", "use Ada Sweep Ogre", f"take Burst {picked}")
    assert fight.health("Ogre", "Bo") == left

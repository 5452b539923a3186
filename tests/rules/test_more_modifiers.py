import pytest

from tests.rules.with_rules import Fight
from tracker.model.errors import TrackerError
from tracker.model.lines import words
from tracker.views.card import card

YARD = """
rules: draw-steel
heroes:
  - name: Ada
    health: 40
    speed: 5
    size: 1M
    surges: 3
    characteristics: {might: 2}
    abilities:
      - {name: Jab, action: free, roll: 0, keywords: [strike], tiers: [1 fire, 5 fire, 9 fire]}
      - {name: Jeer, action: free, roll: 0, keywords: [magic], tiers: [low, middling, high]}
      - {name: Lance, action: free, effect: 6 fire, rules: [{do: ignore immunity}]}
      - name: Flare
        roll: 0
        tiers: [5 fire, 5 fire, 5 fire]
        rules: [{if: tier 3, do: ignore immunity}]
      - {name: Dart, action: free, roll: 0, tiers: [low, middling, high], rules: [{do: no banes}]}
      - {name: Hop, action: maneuver, effect: hopped}
foes:
  - {name: Ox, health: 40}
  - {name: Gnats, health: 3, minion: true, count: 4, speed: 6, with_captain: +2 bonus to speed}
  - {name: Crate, health: 40, object: true}
  - {name: Ember, health: 40, immunities: {fire: 4}}
  - {name: Wisp, health: 40, rules: [{name: Misty, do: immune collisions with objects}]}
  - name: Hag
    size: 2
    health: 40
    conditions:
      - name: chilled
        rules:
          - {when: healed, do: end weakened this way; end chilled}
          - {name: Thaw, when: damaged, if: weakened this way, may: true, do: end weakened this way}
    abilities:
      - {name: Chill, action: free, effect: weakened and chilled}
      - {name: Glare, action: free, effect: 1 damage, rules: [{when: landed, do: M < 2 dazed}]}
      - {name: Gas, action: free, test: might, tiers: [9 damage, 4 damage, 1 damage]}
      - {name: Gloom, action: malice, effect: gloomy (self)}
      - {name: Hail, action: malice, roll: 0, tiers: [1 damage, 2 damage, 3 damage]}
      - {name: Pit, action: free, effect: fall 3}
      - {name: Cleanse, action: free, effect: end all effects}
      - {name: Soothe, action: free, effect: end one save effect}
      - {name: Butt, action: free, keywords: [melee, weapon], rules: [{name: Horns, do: push 2}]}
"""


def yard(*statuses):
    return Fight(YARD, "start", *(f'condition "{it}" Ada' for it in statuses))


def borne(fight, name):
    return [effect.name for effect in fight.state.find(name).effects]


@pytest.mark.parametrize(
    ("statuses", "use", "tier"),
    [
        (["bane on abilities"], "Jeer Ox --roll 12", "low"),
        (["edge on ability rolls"], "Jeer Ox --roll 10", "middling"),
        (["edge on ability rolls", "no edges"], "Jeer Ox --roll 10", "low"),
        (["no edges", "weakened"], "Jeer Ox --roll 12 --edges 1", "low"),
        (["no banes on strikes", "weakened"], "Jeer Ox --roll 12", "low"),
        (["at least tier 2 on power rolls"], "Jeer Ox --roll 2", "middling"),
        (["at least tier 2 on power rolls"], "Jeer Ox --roll 17", "high"),
        (["at most tier 2 on abilities"], "Jeer Ox --roll 17", "middling"),
        (["weakened"], "Dart Ox --roll 12", "middling"),
    ],
)
def test_which_edges_and_banes_count_on_a_roll_without_damage(statuses, use, tier):
    fight = yard(*statuses)
    fight.do(f"use Ada {use}")
    assert borne(fight, "Ox") == [tier]


@pytest.mark.parametrize(
    ("statuses", "speed"),
    [
        (["+3 speed"], 8),
        (["+3 speed", "speed halved"], 4),
        (["+3 speed", "speed 0"], 0),
        (["+3 speed", "slowed"], 2),
        (["speed 1", "slowed"], 1),
        (["-9 speed"], 0),
    ],
)
def test_speed(statuses, speed):
    assert yard(*statuses)["Ada"]["speed"] == speed


@pytest.mark.parametrize(
    ("status", "refused", "allowed"),
    [
        ("no surges", "Jab Ox --surges 1", "Jab Ox"),
        ("cannot use maneuvers", "Hop Ada", "Jab Ox"),
        ("cannot use magic abilities", "Jeer Ox", "Jab Ox"),
        ("cannot use strikes", "Jab Ox", "Jeer Ox"),
        ("cannot use dart", "Dart Ox", "Jab Ox"),
    ],
)
def test_a_restriction_refuses_only_what_it_names(status, refused, allowed):
    fight = yard(status)
    with pytest.raises(TrackerError, match=status):
        fight.do(f"use Ada {refused}")
    assert allowed.split()[0] in fight.do(f"use Ada {allowed}")


def test_what_cannot_be_gained():
    fight = yard("no surges", "no temporary health")
    fight.do("temp 5 Ada", 'hit "2 surges" Ada')
    ada = fight.state.find("Ada")
    assert (ada.temp, ada.surges) == (0, 3)


@pytest.mark.parametrize(
    ("statuses", "use", "left"),
    [
        ([], "Jab Ember --tier 2", 39),
        ([], "Flare Ember --tier 2", 39),
        ([], "Flare Ember --tier 3", 35),
        ([], "Lance Ember", 34),
        (["ignore fire immunity"], "Jab Ember --tier 2", 35),
        (["ignore cold immunity"], "Jab Ember --tier 2", 39),
    ],
)
def test_ignoring_immunity(statuses, use, left):
    fight = yard(*statuses)
    fight.do(f"use Ada {use}")
    assert fight.health("Ember") == [left]


def test_what_passes_through_objects_is_still_hurt_by_creatures():
    fight = yard()
    fight.do("slam Wisp 3", "slam Wisp 2 Crate")
    assert fight.health("Wisp", "Crate") == [40, 38]
    fight.do("slam Wisp 2 Ox", 'condition "immune collisions" Ada', "slam Ada 1 Ox")
    assert fight.health("Wisp", "Ox", "Ada") == [38, 37, 40]


def test_a_fall_of_a_known_height():
    fight = yard()
    fight.do("use Hag Pit Ada")
    assert (fight.health("Ada"), borne(fight, "Ada")) == ([34], ["prone"])


def test_ending_what_came_with_a_condition_spares_the_same_from_elsewhere():
    fight = yard("weakened")
    fight.do("use Hag Chill Ada", "damage 3 Ada", "heal 1 Ada")
    assert [(it.name, it.origin) for it in fight.state.find("Ada").effects] == [("weakened", "")]


def test_ending_all_that_a_save_or_a_turn_would():
    fight = yard()
    fight.do("condition slowed Ox --until save", "condition dazed Ox --until eot", "condition prone Ox")
    fight.do("use Hag Soothe Ox")
    assert borne(fight, "Ox") == ["dazed", "prone"]
    fight.do("condition slowed Ox --until save", "use Hag Cleanse Ox")
    assert borne(fight, "Ox") == ["prone"]


def test_a_larger_creatures_weapon_pushes_farther_from_a_rule_too():
    assert "3" in yard().do("use Hag Butt Ada").partition("push")[2]


def test_the_card_gives_the_speed_where_it_has_changed():
    def shown(fight, name):
        return " ".join(map(words, card(fight.state, fight.state.find(name)))).replace("\xa0", " ")

    fight = yard()
    assert "speed now" not in shown(fight, "Ada") + shown(fight, "Gnats")
    fight.do('hit "+2 speed (EoT)" Ada', "set Gnats captain Ox")
    assert "speed now 7" in shown(fight, "Ada")
    assert "speed now 8" in shown(fight, "Gnats")


def test_a_potency_that_is_only_in_a_rule_heeds_the_option():
    fight = yard()
    assert "no use for" not in fight.do("use Hag Glare Ada --potency 1")
    assert borne(fight, "Ada") == ["dazed"]


def test_an_offered_rule_with_a_name_of_its_own_knows_what_came_with_its_condition():
    fight = yard("weakened")
    fight.do("use Hag Chill Ada", 'hit "3 fire" Ada', "take Thaw")
    assert [(it.name, it.origin) for it in fight.state.find("Ada").effects] == [
        ("weakened", ""),
        ("chilled", "Chill"),
    ]


def test_a_ban_on_catching_breath_leaves_a_recovery_that_is_granted():
    fight = yard("cannot use catch breath")
    fight.do("damage 30 Ada", "recover Ada", "next Ada")
    assert fight.health("Ada") == [23]
    with pytest.raises(TrackerError, match="cannot use Catch Breath"):
        fight.do("recover Ada")


def test_a_lowest_tier_holds_for_a_test_that_is_owed():
    fight = yard("at least tier 2 on tests")
    fight.do("use Hag Gas Ada", "roll 2")
    assert fight.health("Ada") == [36]


@pytest.mark.parametrize(("statuses", "bleeds"), [([], True), (["immune bleeding"], False)])
def test_the_dying_bleed_unless_they_are_immune(statuses, bleeds):
    fight = yard(*statuses)
    fight.do("damage 41 Ada")
    assert ("bleeding" in borne(fight, "Ada")) == bleeds


@pytest.mark.parametrize(("use", "hides"), [("Gloom", True), ("Hail Ada", False), ("Pit Ada", False)])
def test_malice_that_rolls_nothing_leaves_its_buyer_hiding(use, hides):
    fight = yard()
    fight.do("condition hiding Hag", f"use Hag {use} --force")
    assert ("hiding" in borne(fight, "Hag")) == hides


@pytest.mark.parametrize(("ignored", "left"), [("fire immunity", 37), ("immunity", 35)])
def test_immunity_to_all_damage_stands_when_one_types_is_ignored(ignored, left):
    fight = yard(f"ignore {ignored}")
    fight.do('hit "damage immunity 2" Ember', "use Ada Jab Ember --tier 2")
    assert fight.health("Ember") == [left]


def test_each_minion_that_is_dropped_falls():
    rule = "{name: Pit, rules: [{to: pick, do: fall 2}]}"
    fight = Fight(YARD.replace("{name: Hop, action: maneuver, effect: hopped}", rule), "start")
    fight.do("use Ada Pit", "take Pit Gnats*2")
    assert fight.health("Gnats") == [12 - 2 * 4]

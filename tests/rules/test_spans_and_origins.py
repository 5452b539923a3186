import pytest

from tests.rules.with_rules import Fight

MARSH = """
rules: draw-steel
heroes:
  - {name: Ada, health: 40, characteristics: {might: 3}}
  - {name: Bo, health: 40, characteristics: {might: 0}}
  - {name: Cy}
foes:
  - {name: Toad, health: 30}
  - name: Hag
    health: 30
    abilities:
      - {name: Hex, action: free, effect: "hexed (TAG)"}
      - {name: Wink, action: free, effect: winked}
      - name: Snare
        action: free
        roll: 2
        tiers: ["M < 2 restrained (encounter)", "M < 2 restrained (encounter)", 1 damage]
        rules:
          - {when: landed, if: target has slowed or restrained this way, do: reeled}
          - {when: landed, if: resisted, do: smug}
          - {when: landed, if: unresisted, do: glum}
          - {when: turn start, of: enemy, if: subject restrained this way, to: subject, do: 3 damage}
      - {name: Tug, action: free, rules: [{if: target has restrained from ability Snare, do: tugged}]}
"""


def marsh(*commands, tag="encounter"):
    return Fight(MARSH.replace("TAG", tag), "start foes", *commands)


def borne(fight, name):
    return {effect.name for effect in fight.state.find(name).effects}


ROUND = ["next Hag", "done", "next Ada", "done", "next Toad", "done", "next Bo", "done", "next Cy", "done"]


@pytest.mark.parametrize(
    ("tag", "used_after", "ends_with"),
    [
        ("user's EoT", 1, 2),
        ("user's EoT", 3, 12),
        ("user's next turn", 1, 12),
        ("user's next turn", 5, 12),
        ("this turn", 5, 6),
        ("next round", 1, 21),
    ],
)
def test_a_duration_ends_at_its_very_step(tag, used_after, ends_with):
    steps = ROUND * 3
    fight = marsh(*steps[:used_after], "use Hag Hex Ada", *steps[used_after : ends_with - 1], tag=tag)
    assert borne(fight, "Ada") == {"hexed"}
    fight.do(steps[ends_with - 1])
    assert not borne(fight, "Ada")


@pytest.mark.parametrize("tag", ["save ends, user dies", "user falls", "user's next turn"])
def test_what_hangs_on_its_user_ends_with_them(tag):
    fight = marsh("use Hag Hex Ada", "use Hag Wink Ada", "damage 30 Toad", "damage 29 Hag", tag=tag)
    assert borne(fight, "Ada") == {"hexed", "winked"}
    fight.do("damage 1 Hag")
    assert borne(fight, "Ada") == {"winked"}


def test_only_the_same_ability_ends_what_lasts_until_it_is_used_again():
    fight = marsh("use Hag Hex Ada Cy", "use Hag Wink Bo", tag="used again")
    assert borne(fight, "Ada") == borne(fight, "Cy") == {"hexed"}
    fight.do("use Hag Hex Bo")
    assert [borne(fight, it) for it in ("Ada", "Bo", "Cy")] == [set(), {"hexed", "winked"}, set()]


def test_this_way_is_only_what_that_ability_imposed():
    fight = marsh("condition restrained Ada --source Hag", "condition slowed Ada --source Hag")
    fight.do("use Hag Snare Ada Bo --tier 1", "use Hag Tug Ada Bo")
    assert borne(fight, "Ada") == {"restrained", "slowed", "smug"}
    assert borne(fight, "Bo") == {"restrained", "reeled", "glum", "tugged"}
    fight.do(*ROUND[:8])
    assert fight.health("Ada", "Bo") == [40, 37]


def test_no_potency_has_no_verdict_and_an_unknown_one_is_asked():
    fight = marsh("use Hag Snare Ada --tier 3", "use Hag Snare Cy --tier 1")
    assert not borne(fight, "Ada") | borne(fight, "Cy")
    assert fight.offers.count("Snare") == 2

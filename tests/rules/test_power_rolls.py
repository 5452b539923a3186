"""Power rolls, tests, surges, free strikes, and what is left to the GM."""

import pytest

from tests.playing import Play

FIGHT = """
rules: draw-steel
heroes:
  - name: Cade
    health: 90
    surges: 5
    characteristics: {agility: 1, intuition: 2}
    abilities:
      - {name: Jab, tiers: [1, 2, 3]}
      - {name: Kick, action: maneuver, tiers: [1, 2, 3]}
      - {name: Maul, roll: I, tiers: [3 + I holy, "6 + I holy; A < AVERAGE, prone", 9 + I holy]}
      - {name: Pick, roll: I, tiers: [1, 5 + I corruption or fire damage, "9 damage, or 12 if it is tall"]}
      - {name: Odd, roll: unknown, tiers: [1, 2, 3]}
      - {name: Wave, effect: cheered}
      - {name: Zap, effect: 3 cold or sonic damage}
  - {name: Dara, health: 90}
foes:
  - name: Ogre
    health: 90
    free_strike: 4
    characteristics: {agility: 1}
    abilities:
      - {name: Spit, signature: true, roll: 2, tiers: [1 acid, 2 acid, 3 acid]}
      - {name: Quake, test: might, test_or: [intuition], tiers: ["3; heal 5 (self)", 2, 1]}
  - {name: Imp, health: 90, characteristics: {agility: 1, intuition: 2}}
"""


@pytest.fixture
def play():
    return Play(FIGHT, "start")


def lost(play, name="Ogre"):
    return 90 - play[name]["health"]


@pytest.mark.parametrize(
    ("natural", "bonus", "edges", "banes", "tier"),
    [
        (9, 2, 0, 0, 1),
        (9, 2, 1, 0, 2),
        (9, 2, 2, 0, 2),
        (13, 2, 3, 1, 3),
        (13, 2, 3, 2, 2),
        (10, 2, 1, 3, 1),
        (15, 2, 0, 2, 2),
        (19, -1, 0, 2, 3),
        (18, 2, 0, 0, 3),
        (11, 0, 0, 2, 1),
        (12, 0, 0, 0, 2),
        (17, 0, 2, 0, 3),
    ],
)
def test_the_tier(play, natural, bonus, edges, banes, tier):
    told = play.do(f"use Cade Jab Ogre --roll {natural} --bonus {bonus} --edges {edges} --banes {banes}")
    assert (lost(play), "Critical" in told) == (tier, natural >= 19)


def test_a_total_takes_edges_and_a_tier_is_final(play):
    play.do("use Cade Jab Ogre --total 15 --edges 1", "use Cade Jab Imp --tier 1 --edges 2")
    assert (lost(play), lost(play, "Imp")) == (3, 1)
    play.rejects("use Cade Jab Ogre --roll 21", "2d10 cannot show 21")


def test_a_downgrade_keeps_its_critical_and_a_maneuver_has_none(play):
    assert "Critical" in play.do("use Cade Jab Ogre --roll 20 --tier 1")
    assert "Critical" not in play.do("use Cade Kick Imp --roll 20")
    assert (lost(play), lost(play, "Imp")) == (1, 3)


def test_one_roll_gives_each_target_its_own_tier(play):
    play.do("use Cade Maul Ogre Imp --roll 9 --edges Imp=1 --extra Ogre=2 --half")
    assert (lost(play), lost(play, "Imp")) == (3, 4)


def test_targets_test_their_best_choice_and_a_heros_dice_are_owed(play):
    play.do("use Ogre Quake Cade Dara Imp --resist Imp=10")
    assert play.pending == [("test", "Cade"), ("test", "Dara")]
    assert "10 + 2" in play.do("roll 10", "roll 10")
    assert [lost(play, name) for name in ("Cade", "Dara", "Imp")] == [2, 3, 2]


def test_what_an_owed_tier_does_for_its_user_happens_once(play):
    play.do("damage 20 Ogre", "use Ogre Quake Cade Dara", "roll 2", "roll 2")
    assert lost(play) == 15


def test_the_weakened_test_with_a_bane(play):
    play.do("condition weakened Dara", "use Ogre Quake Dara", "roll 13")
    assert lost(play, "Dara") == 3


def test_surges_add_damage_or_potency_to_one_target(play):
    play.do("use Cade Maul Ogre Imp --tier 2 --surges Ogre=3 --boost Imp")
    assert (lost(play), lost(play, "Imp"), play["Cade"]["surges"]) == (14, 8, 0)
    assert (play.effects("Ogre"), play.effects("Imp")) == ([], ["prone"])
    play.refuses("use Cade Maul Ogre --surges 1", "Cade has 0")


def test_the_limits_on_surges(play):
    play.refuses("use Cade Maul Ogre --surges 4", "At most 3")
    play.refuses("use Cade Zap Ogre --surges 1", "rolled damage")
    play.refuses("use Cade Jab Ogre --boost Ogre", "no potency")
    play.rejects("use Cade Maul Ogre Imp --surges 1", "one target")


@pytest.mark.parametrize(("reach", "damage"), [("Melee", [3, 6, 8]), ("Ranged", [3, 5, 7])])
def test_a_heros_free_strikes(reach, damage):
    assert [lost(Play(FIGHT, f"use Cade {reach} Ogre --tier {tier}")) for tier in (1, 2, 3)] == damage


def test_a_monsters_free_strike_is_flat_and_typed_like_its_signature(play):
    assert "90 → 86 (4 acid)" in play.do("use Ogre Free Cade")


def test_an_unknown_roll_is_never_guessed(play):
    told = play.do("use Cade Odd Ogre --roll 15")
    assert (lost(play), "12-16: 2" in told, "No tier is applied" in told) == (0, True, True)
    play.do(
        "use Cade Odd Ogre --tier 1", "use Cade Odd Ogre --total 12", "use Cade Odd Ogre --roll 15 --bonus 2"
    )
    assert lost(play) == 1 + 2 + 3


def test_a_choice_of_damage_type_is_finished_with_one_command(play):
    told = play.do("use Cade Pick Ogre --tier 2 --surges 2 --half")
    assert (lost(play), "Reminder: 5 + I corruption or fire damage" in told) == (0, True)
    play.do(told.partition("then: ")[2])
    assert lost(play) == (7 + 4) // 2


def test_extra_damage_is_not_dealt_apart_from_a_reminders(play):
    assert "Add +2" in play.do("use Cade Pick Ogre --tier 3 --extra 2")
    assert lost(play) == 0


def test_with_no_target_an_ability_is_for_its_user_unless_it_harms(play):
    play.do("use Cade Wave")
    assert play.effects("Cade") == ["cheered"]
    play.rejects("use Cade Jab", "needs a target")
    play.rejects("use Cade Zap", "needs a target")


@pytest.mark.parametrize(
    ("text", "idle"),
    [
        *(
            (f"use Cade Wave --{name} 2", name)
            for name in ("roll", "total", "tier", "resist", "edges", "potency")
        ),
        ("use Cade Wave --half", "half"),
        ("use Cade Jab Ogre --resist Ogre=2", "resist"),
        ("use Cade Jab Ogre --tier 2 --banes 1", "banes"),
        ("use Cade Jab Ogre --total 12 --bonus 1", "bonus"),
        ("hit 3 Ogre --potency 1", "potency"),
    ],
)
def test_an_option_with_no_use_is_named(play, text, idle):
    assert f"has no use for --{idle} here" in play.do(text)


def test_options_that_count_are_not(play):
    assert "Warning" not in play.do(
        "use Cade Maul Ogre --roll 9 --edges 1 --potency 1 --half --extra 1 --surges 1"
    )


def test_a_monsters_free_strike_is_psionic_where_its_signature_is():
    play = Play("""
rules: draw-steel
heroes: [{name: Cade, health: 90}]
foes:
  - name: Seer
    health: 9
    free_strike: 2
    rules: [{do: +5 damage on psionic strikes}, {do: +20 damage on ranged strikes}]
    abilities: [{name: Pry, keywords: [psionic, ranged, strike], tiers: [1, 2, 3]}]
""")
    assert "90 → 83" in play.do("use Seer Free Cade")


@pytest.mark.parametrize(("banes", "tier"), [(0, 3), (1, 2), (2, 2)])
def test_an_automatic_total_holds_for_a_test(play, banes, tier):
    play.do('hit "automatic total 17 on tests" Cade')
    assert f"tier {tier}" in play.do(f"test Cade might --roll 2 --banes {banes}")

"""Powers of our own invention, written in the game's manner, pasted and played."""

import textwrap

import pytest

from tests.rules.with_rules import Fight

FOES = "[{name: Thug, life: 30}, {name: Goon, life: 30}]"
RESISTS = "Pick one enemy within 8 spaces. It must pass a Glean check against your Manifest die or"


def table(header, prose, *commands, armor=0):
    pasted = textwrap.indent(f"Trick\n{header}\nThe air tastes of tin.\n{prose}", " " * 10)
    heroes = f"  - name: Ida\n    life: 20\n    armor: {armor}\n    abilities:\n      - paste: |\n{pasted}\n"
    return Fight(f"rules: enigma\nheroes:\n{heroes}  - name: Jo\nfoes: {FOES}", *commands)


def fight(header, prose, **sheet):
    return table(header, prose, "start", "escalation 4", **sheet)


ACTION = "1st - Action - Manifest - 8 Spaces"
FOCUS = "1st - Action - Manifest - Self - Focus - 1 Minute"
SHOT = "1st - Action - Attack - Ranged"
HITS, MISSES = "use Ida Trick Thug --roll 6 --resist 2", "use Ida Trick Thug --roll 2 --resist 6"


def test_a_contest_and_a_rider_for_a_second_action():
    rider = "You may spend a second action to halve their speed until the end of their next turn."
    play = fight(ACTION, f"{RESISTS} suffer half-escalation damage.\n{rider}")
    assert "Glean" in play.do(MISSES)
    assert play.health("Thug") == [30]
    play.do(f"{HITS} --spend")
    assert (play.health("Thug"), play.effects("Thug")) == ([28], ["speed halved"])


OPENER = (
    "When combat begins, you may use your reaction to make a melee attack against an adjacent enemy. "
    "If you hit, raise escalation by 2. You cannot move until the end of your next turn."
)


@pytest.mark.parametrize(("dice", "escalation", "life"), [("6 --resist 2", 3, 27), ("2 --resist 6", 1, 30)])
def test_a_reaction_as_combat_starts_raises_escalation_only_on_a_hit(dice, escalation, life):
    play = table("1st - Reaction - Attack - Melee", OPENER, "start")
    assert play.offers == ["Trick"]
    play.do(f"take Trick Thug --roll {dice}")
    assert (play.state.escalation, play.health("Thug"), play.effects("Ida")) == (
        escalation,
        [life],
        ["speed 0"],
    )


def test_whoever_is_first_pays_for_that_reaction_in_the_first_turn():
    play = table("1st - Reaction - Attack - Melee", OPENER, "start", "take Trick Thug --roll 6 --resist 2")
    ida = play.state.combatants[play.state.active]
    assert (ida.name, ida.actions, ida.borrowed) == ("Ida", 1, 0)
    play.do("next")
    assert play.effects("Ida") == []


SPLASH = (
    "Make one ranged attack on an enemy you can see. If the attack hits, each foe within 2 spaces of the "
    "target must pass an Endure check against the same roll or take half-escalation damage."
)


def test_those_beside_the_target_resist_the_same_roll():
    play = fight(SHOT, SPLASH)
    play.do(MISSES)
    assert play.offers == []
    play.do(HITS, "take Trick Goon --resist 6")
    assert play.health("Thug", "Goon") == [26, 30]
    told = play.do("undo", "take Trick Goon Jo --resist 5")
    assert (play.health("Thug", "Goon", "Jo"), play.offers) == ([26, 28, 6], [])
    assert "Ida rolls" not in told


def test_a_hero_beside_the_target_is_asked_for_their_die():
    play = fight(SHOT, SPLASH)
    play.do(HITS, "take Trick Jo")
    assert play.pending == [("contest", "Jo")]
    play.do("roll 5")
    assert play.health("Jo") == [6]


def test_a_distance_equal_to_the_roll_and_a_collision():
    prose = (
        f"{RESISTS} be pushed a number of spaces equal to your roll. "
        "If it collides with anything, both it and what it met take half-escalation damage."
    )
    play = fight(ACTION, prose)
    assert "6" in next(it for it in play.do(HITS).splitlines() if "push" in it.lower())
    play.do('take "Trick collision"', 'take "Trick struck" Goon')
    assert play.health("Thug", "Goon") == [28, 28]


def test_a_wall_is_offered_as_each_turn_starts_until_its_focus_ends():
    prose = (
        "Pick three spaces in range. Any creature that enters the brambles or starts its turn there "
        "must pass an Endure check against your Manifest die or suffer escalation damage."
    )
    play = fight(FOCUS, prose)
    play.do("use Ida Trick", "next")
    assert play.offers == ["Trick"]
    play.do("take --roll 6 --resist 2", "use Ida Trick Goon --again --roll 6 --resist 2")
    assert play.health("Thug", "Goon") == [26, 26]
    play.do("next", "take --roll 6", "roll 2")
    assert play.health("Jo") == [4]
    play.do("break Ida", "next")
    assert play.offers == []


def test_retaliation_is_offered_on_a_melee_hit_alone():
    play = fight(
        FOCUS, "While this power lasts, when you are hit by a melee attack, the attacker takes 3 damage."
    )
    play.do("use Ida Trick", "next", "attack Thug Ida --ranged --roll 6 --resist 2", "roll 8")
    assert play.offers == []
    play.do("attack Thug Ida --roll 6 --resist 2", "roll 8", "take")
    assert play.health("Thug") == [27]


@pytest.mark.parametrize(("damage", "left"), [(0, 2), (3, 2), (5, 1)])
def test_granted_armor_is_lost_first_and_ends_with_its_power(damage, left):
    play = fight(FOCUS, "You gain Armor Points equal to escalation.", armor=2)
    play.do("use Ida Trick")
    assert play["Ida"]["armor"] == 6
    play.do(*[f"damage {damage} Ida"] if damage else [], "break Ida")
    assert (play["Ida"]["armor"], play.effects("Ida")) == (left, [])


def test_armor_for_an_ally_stays():
    play = fight(ACTION, "Touch a willing ally. They gain two Armor Points.")
    play.do("use Ida Trick Jo")
    assert (play["Ida"]["armor"], play["Jo"]["armor"]) == (0, 2)


def test_outside_a_fight_a_power_needs_no_target_and_strains():
    play = table("2nd - Action - Manifest - 8 Spaces", f"{RESISTS} take escalation damage.")
    play.do("use Ida Trick")
    assert play.pending == [("strain", "Ida")]
    play.do("roll 2", "use Ida Trick --roll 2")
    assert (play.state.side("heroes")[0].die("manifest"), play.health("Ida")) == (4, [20])
    play.do("start", "escalation 2")
    play.rejects("use Ida Trick", "needs a target")


def test_what_is_not_understood_is_shown_at_its_moment():
    play = fight(ACTION, f"{RESISTS} take 2 damage. On a failure, their boots turn to glass.")
    assert "glass" not in play.do(MISSES)
    assert "their boots turn to glass" in play.do(HITS)
    assert play.health("Thug") == [28]


def test_a_second_contest_is_rolled_though_what_follows_is_only_shown():
    play = fight(SHOT, SPLASH.replace("take half-escalation damage", "sneeze"))
    assert "sneeze" in play.do(HITS)
    assert "Goon Endure" in play.do("take Trick Goon --resist 2")
    assert play.health("Goon") == [30]


def test_a_passives_unread_sentence_is_not_shown_with_every_attack():
    play = fight("1st - Passive - Glean - Self", "You have advantage on Glean checks. You smell of rain.")
    assert "rain" not in play.do("attack Ida Thug --roll 6 --resist 2")

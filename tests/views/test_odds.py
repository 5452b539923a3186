"""Odds against a brute-force count: every result of every die, through the real rules."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from tests.playing import Play, command
from tracker.model import events as e
from tracker.model.commands import Adjustment, Edit, Roll
from tracker.model.lines import words
from tracker.rulesets import decide
from tracker.views.cells import width_of
from tracker.views.odds import near_miss, odds
from tracker.views.odds.chances import chances
from tracker.views.odds.lines import percent

FIGHT = """
rules: %s
heroes:
  - name: Aria
    health: 12
    surges: 2
    characteristics: {might: 2, intuition: 1}
    capacities: {attack: d6, manifest: d6, endure: d6, navigate: d4}
    abilities:
      - name: Maul
        roll: might
        keywords: [melee, strike]
        tiers:
          - 3 damage; A < WEAK, prone
          - 6 damage; A < AVERAGE, prone
          - 9 damage; A < STRONG, prone and dazed (save ends)
      - {name: Scatter, roll: 1, tiers: [1d4 damage, 1d6 + 2 damage, 2d4 + 2 damage]}
      - {name: Lance, level: 2, against: endure, effect: "1d4 + 4 damage; M < 1, slowed"}
      - {name: Flurry, capacity: attack, against: endure, attacks: 2, effect: 4 damage}
      - {name: Storm, capacity: attack, against: navigate, attacks: 3, effect: 3 damage}
      - {name: Leap, level: 3, difficulty: 4, effect: flying}
      - {name: Glow, level: 2, effect: shining}
  - {name: Bram, health: 7, characteristics: {agility: 1}, capacities: {endure: d6}}
foes:
  - name: Ogre
    health: 8
    capacities: {endure: d6, attack: d6, navigate: d4}
    abilities:
      - {name: Quake, test: agility, tiers: ["8 damage; M < 1, prone", 4 damage, 1d2 damage]}
      - {name: Claws, capacity: attack, against: endure, attacks: 2, effect: 4 damage}
      - {name: Club, roll: 2, tiers: [2 damage, 5 damage, 10 damage]}
  - {name: Imp, health: 6, characteristics: {agility: 1}, immunities: {all: 1}, capacities: {endure: d4}}
  - {name: Rat, minion: true, count: 3, health: 3}
  - {name: Wolf, count: 4, health: 6}
"""


def table(rules, *commands):
    return Play(FIGHT % rules, *commands)


class Unchosen(Exception):
    pass


class ChosenDice:
    def __init__(self, chosen):
        self.chosen = chosen

    def roll(self, throw, purpose):
        if (purpose, throw) not in self.chosen:
            raise Unchosen(purpose, throw)
        return self.chosen[purpose, throw]


@cache
def results(throw):
    shown = Counter(
        throw.read(list(dice)) for dice in product(range(1, throw.faces + 1), repeat=throw.number)
    )
    return [(result, Fraction(times, shown.total())) for result, times in shown.items()]


def futures(state, order, chosen=None):
    """Every way that the command, and all the rolls that it leaves owed, can go."""
    try:
        outcome = decide(state, order, ChosenDice(chosen or {}))
    except Unchosen as stop:
        for result, share in results(stop.args[1]):
            for chance, events, end in futures(state, order, {**(chosen or {}), stop.args: result}):
                yield share * chance, events, end
        return
    for chance, events, end in (
        futures(outcome.state, Roll()) if outcome.state.owed else [(1, (), outcome.state)]
    ):
        yield chance, outcome.events + events, end


def happenings(before, events, end, who):
    was, now = before.combatants[who], end.combatants[who]
    own = [event for event in events if getattr(event, "who", None) == who]
    checks = [(event.purpose, event.success) for event in own if isinstance(event, e.CheckRolled)]
    found = {f"T{event.tier}" for event in events if isinstance(event, e.PowerRolled) and event.target == who}
    for event in own:
        if isinstance(event, e.PotencyJudged) and event.landed:
            found |= {name for name in ("prone", "dazed", "slowed") if name in event.effect}
    found |= set(["hit", "2 hits", "3 hits"][: checks.count(("resist", False))])
    said = {
        "kill": now.dead,
        "dying": now.side == "heroes" and now.standing in ("dying", "dead"),
        "Mortal Peril": now.standing == "mortal_peril",
        "kill 1+": (now.minions or 0) < (was.minions or 0),
        "loses Focus": was.focus and not now.focus,
        "strain": ("strain", False) in checks,
        "saves": ("save", True) in checks,
        "succeeds": ("check", True) in checks,
    }
    return found | {name for name, holds in said.items() if holds}


FOCUSED = ["start", "escalation 3", "focus Bram Veil", "focus Ogre Rage"]
POWER_ROLLS = [
    ([], "use Aria Maul Ogre"),
    (["start", "condition prone Imp"], "use Aria Maul Ogre Imp Rat"),
    (["start"], "use Aria Maul Imp Ogre --edges Imp=2 --banes Ogre=1 --potency 1 --extra 1"),
    (["start"], "use Aria Maul Ogre --banes 2 --surges 1"),
    (["start"], "use Aria Scatter Ogre Imp"),
    (["start"], "use Aria Scatter Imp --roll 18"),
    (["start", "damage 2 Bram"], "use Ogre Club Bram"),
    (["start", "condition weakened Bram"], "use Ogre Quake Bram Imp"),
    (["start", "condition bleeding Bram", "use Ogre Quake Bram"], "roll"),
    (["start", "condition taunted Aria --source w4"], "use Aria Maul Ogre Imp w1 w2 w4"),
    (["start"], "use Aria Maul Ogre Imp w1 w2 w3 w4"),
]
CONTESTS = [
    (["start", "escalation 6"], "attack Aria Imp"),
    (FOCUSED, "attack Aria Ogre"),
    (FOCUSED, "attack Ogre Bram"),
    (FOCUSED, "attack Ogre Bram --roll 4"),
    (FOCUSED, "attack Ogre Bram --roll 4 --resist 1"),
    ([*FOCUSED, "attack Ogre Bram --roll 4"], "roll"),
    (["start", "escalation 2"], "use Aria Lance Ogre Imp --edges 1"),
    (["start"], "use Aria Flurry Ogre --banes 1"),
    (["start"], "use Aria Flurry Ogre --roll 1"),
    (["start", "damage 4 Ogre"], "use Aria Flurry Imp Ogre --edges Imp=1"),
    (["start"], "use Aria Storm Ogre --resist 3"),
    (FOCUSED, "use Ogre Claws Bram"),
    (["start"], "use Aria Storm Ogre --resist 1 --resist 2"),
    (FOCUSED, "use Aria Flurry Ogre"),
    (FOCUSED, "damage 2d4 Bram"),
    (FOCUSED, "damage 2 Bram"),
    ([*FOCUSED, "damage 2 Bram"], "roll"),
    ([], "use Aria Lance Ogre"),
    ([], "use Aria Leap --edges 1"),
    ([], "use Aria Glow"),
    (["strain Aria manifest 2"], "roll"),
    ([], "check Aria endure 4"),
    (["condition advantage Aria"], "check Aria endure 4"),
    (FOCUSED, "attack Aria Ogre --advantage --resist-advantage Ogre"),
    (FOCUSED, "attack Ogre Bram --resist-disadvantage Bram"),
    ([*FOCUSED, "condition advantage Bram"], "attack Ogre Bram --resist-disadvantage Bram"),
    ([*FOCUSED, "condition disadvantage Ogre"], "attack Ogre Bram --resist-advantage Bram"),
    (["start"], "use Aria Flurry Ogre Imp --resist-advantage Imp --disadvantage"),
]
ANY_RULES = [
    (["start"], "damage 2d6 Ogre Imp"),
    (["start"], 'hit "1d10 fire damage; A < 1 prone" Ogre'),
    (["start", "next Ogre --force", "condition dazed Ogre --until save", "done"], "roll"),
]
CASES = [
    *((rules, *case) for rules in ("hybrid", "draw-steel") for case in POWER_ROLLS),
    *((rules, *case) for rules in ("hybrid", "enigma") for case in CONTESTS),
    *((rules, *case) for rules in ("hybrid", "enigma", "draw-steel") for case in ANY_RULES),
    ("hybrid", FOCUSED, "use Ogre Club Bram"),
    ("hybrid", FOCUSED, "use Ogre Club Bram --roll 12"),
    ("hybrid", FOCUSED, "use Ogre Quake Bram"),
    ("hybrid", ["start"], "damage 1d6 Rat"),
]


@pytest.mark.parametrize(("rules", "setup", "text"), CASES)
def test_odds_equal_a_brute_force_count(rules, setup, text):
    state = table(rules, *setup).state
    order = command(state, text)
    found = chances(state, order)
    assert found.keys() >= {target.who for target in getattr(order, "targets", ())[:4]}
    counted = {who: Counter() for who in found}
    for chance, events, end in futures(state, order):
        for who, tally in counted.items():
            tally.update(dict.fromkeys(happenings(state, events, end, who), chance))
    for who, figures in found.items():
        stated = {figure.name: chance for figure, chance in figures.items()}
        stated["loses Focus"] = 1 - stated.pop("keeps Focus", 1)
        assert {name: chance for name, chance in stated.items() if chance} == counted[who]
    assert odds(state, found)


def told(play, text):
    return [words(each) for each in odds(play.state, chances(play.state, command(play.state, text)))]


def test_a_line_for_each_target():
    assert told(table("hybrid", "start"), "use Aria Maul Ogre Imp") == [
        "Ogre  T1 36%  T2 43%  T3 21%  prone 64%  dazed 21%  kill 21%",
        "Imp   T1 36%  T2 43%  T3 21%  prone 21%  dazed 21%  kill 21%",
    ]


def test_with_the_dice_typed_only_what_is_open_is_shown():
    assert told(table("hybrid", *FOCUSED), "use Ogre Club Bram --roll 12") == ["Bram  keeps Focus 67%"]


def test_rolls_that_were_owed_already_are_not_counted_in():
    play = table("hybrid", *FOCUSED, "damage 1 Bram", "damage 1 Bram")
    assert told(play, "damage 1 Bram") == told(play, "roll") == ["Bram  keeps Focus 67%"]


@pytest.mark.parametrize(
    "text",
    ["use Aria Lance Ogre", "use Aria Maul Ogre --roll 12", "use Aria Maul", "damage 3 Ogre", "roll", "next"],
)
def test_no_odds_for_the_refused_or_the_certain(text):
    assert told(table("hybrid", "start"), text) == []


@pytest.mark.parametrize(
    ("chance", "shown"), [("0", "0%"), ("1/1000", "1%"), ("1/8", "13%"), ("999/1000", "99%"), ("1", "100%")]
)
def test_what_is_merely_near_is_never_certain(chance, shown):
    assert percent(Fraction(chance)) == shown


def test_a_figure_that_costs_too_much_is_left_out():
    play = table("hybrid", "start", "set Ogre max_health 50000")
    assert told(play, "damage 100d1000 Ogre") == []
    sheet = play.state.find("Aria").sheet
    heavy = sheet.abilities[0].but(tiers=("100d1000 damage",) * 3)
    play.state = decide(
        play.state, Edit(who=play.state.find("Aria").id, sheet=sheet.but(abilities=(heavy,))), None
    ).state
    assert told(play, "use Aria Maul Ogre") == ["Ogre  T1 36%  T2 43%  T3 21%  …"]


def test_a_kill_that_hangs_on_another_targets_die_is_left_out():
    play = table("hybrid", "start", "set Rat captain Ogre")
    ogre, rats = told(play, "use Aria Flurry Ogre Rat")
    assert "hit" in rats and "kill" not in rats and "hit" in ogre


def test_long_names_and_many_potencies_fit_the_line():
    play = Play(
        """
        heroes:
          - name: Aria
            abilities:
              - name: Hex
                roll: 2
                tiers:
                  - 1 damage; A < 1, frightened and restrained (save ends)
                  - 5 damage; M < 1, weakened and bleeding; R < 1, the target walks to the nearest ledge
                  - 9 damage; I < 1, taunted and grabbed
        foes: [{name: The Most Ancient Warden of the Vault, health: 9}]
        """
    )
    (row,) = odds(play.state, chances(play.state, command(play.state, "use Aria Hex The")))
    assert width_of(row) <= 78 and words(row).endswith("kill 21%")


@pytest.mark.parametrize(
    ("setup", "text", "hint"),
    [
        ([], "use Aria Maul Imp --roll 12", "Imp resists by 1: % 2 surges land prone"),
        ([], "use Aria Maul Imp --roll 12 --surges 1", "Imp resists by 1: ] +1 potency lands prone"),
        (["set Aria surges 0"], "use Aria Maul Imp --roll 12", "Imp resists by 1: ] +1 potency lands prone"),
        ([], 'hit "A < 1 prone" Imp', "Imp resists by 1: ] +1 potency lands prone"),
        ([], "use Aria Maul Imp --roll 2", None),
        ([], "use Aria Maul Ogre --roll 12", None),
    ],
)
def test_near_miss(setup, text, hint):
    state = table("draw-steel", "start", *setup).state
    order = command(state, text)
    found = near_miss(state, order, decide(state, order, None))
    assert (found and words(found)) == hint


def test_surges_raise_a_potency_only_once():
    state = table("draw-steel", "start", "set Aria surges 4").state
    order = command(state, "use Aria Maul Imp --roll 2").but(every=Adjustment(potency_surges=True))
    assert "]" in words(near_miss(state, order, decide(state, order, None)))

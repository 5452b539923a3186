from random import Random

import pytest

from tests.random_play import random_play
from tests.views.stories import Story, everything, log, screen
from tracker.model import events as e
from tracker.model.ability import Ability
from tracker.model.base import Frozen
from tracker.model.errors import TrackerError
from tracker.model.evolve import Step, steps
from tracker.model.terms import CAPACITIES, CHARACTERISTICS, RULES_NAMES
from tracker.rulesets import decide
from tracker.views.narration import narrate
from tracker.views.players import last_lines, project

FIGHT = """
rules: %s
heroes:
  - name: Aria
    health: 30
    characteristics: {might: 2}
    abilities:
      - {name: Maul, roll: might, tiers: [3 damage, "8 fire damage; push 3; A < 2, prone", 9 damage]}
  - {name: Bram, health: 30}
foes:
  - name: Ogre
    health: 47
    stability: 2
    characteristics: {agility: -3}
    immunities: {fire: 5}
    abilities:
      - {name: Club, cost: 1, roll: 4, tiers: [2 damage, "5 damage; M < 3, dazed; a quiet word", 7 damage]}
      - {name: Unused Roar, effect: frightened}
  - name: Lurker
    health: 20
    hidden: true
    abilities:
      - {name: Venom, focus: true, effect: "2 damage; 3 damage (start); slowed; fog (scene)"}
      - {name: Gaze, against: glean, effect: dazed}
  - {name: Straggler, health: 9, arrives: 3}
"""


def fight(*commands, rules="hybrid"):
    return Story(FIGHT % rules, "start", *commands)


def test_a_foe_takes_a_hit_without_giving_away_its_sheet():
    assert log(fight("use Aria Maul Ogre Lurker --roll 12"))[-6:] == [
        "Aria: Maul on Ogre",
        "12 + 2, tier 2 on Ogre",
        "Ogre is hit for 8 fire: hurt",
        "Ogre: push 3",
        "Ogre fails to resist the Agility potency",
        "Ogre: prone",
    ]


def test_a_foe_strikes_without_giving_away_its_bonus_its_cost_or_a_reminder():
    assert log(fight("next", "use Ogre Club Bram --roll 10"))[-5:] == [
        "Ogre: Club on Bram",
        "tier 2 on Bram",
        "Bram 30 → 25 (5 damage)",
        "Bram fails to resist the Might potency",
        "Bram: dazed",
    ]


@pytest.mark.parametrize("rules", RULES_NAMES)
@pytest.mark.parametrize(("damage", "shape"), [(0, "unhurt"), (23, "hurt"), (24, "winded"), (47, "down")])
def test_a_foe_is_unhurt_hurt_winded_or_down(rules, damage, shape):
    assert f"Ogre  {shape} " in screen(fight(f"damage {damage} Ogre", rules=rules).state)


def test_what_a_hidden_foe_does_is_felt_but_never_traced_to_it():
    story = fight("next Lurker", "use Lurker Venom Aria", "use Lurker Gaze Bram --roll 5")
    shown = everything(story.state, story.commands)
    assert "Aria 30 → 28" in shown and "slowed" in shown and "against 5 to resist something" in shown
    story.do("roll 1", "next", "break Lurker", "end")
    shown += everything(story.state, story.commands)
    assert [word for word in ("Lurker", "Venom", "Gaze", "fog", "Straggler", "Roar") if word in shown] == []


def test_a_reveal_does_not_uncover_the_past():
    story = fight("next Lurker", "use Lurker Venom Aria", "damage 4 Lurker", "break Lurker")
    before = log(story)
    assert log(story.do("reveal Lurker")) == [*before, "Lurker joins the foes"]


def test_a_foe_that_is_hidden_again_vanishes():
    story = fight("damage 5 Ogre")
    assert "Ogre" in screen(story.state)
    story.do("set Ogre hidden yes")
    assert "Ogre" not in everything(story.state, story.commands)


def test_a_hidden_foe_is_never_next_and_its_turn_changes_nothing_on_the_screen():
    story = fight("next Bram")
    assert "Next: Aria" in screen(story.state)
    before = everything(story.state, story.commands)
    assert story.do("next").state.active == story.state.find("Lurker").id
    assert everything(story.state, story.commands) == before


def test_reinforcements_appear_as_they_arrive():
    story = fight("next Aria", "next Lurker")
    assert "Straggler" not in everything(story.state, story.commands)
    assert "Straggler joins the foes" in log(story.do("next"))


def test_the_only_copy_in_sight_has_no_number():
    foes = "foes: [{name: Imp, health: 5, hidden: true}, {name: Imp, health: 5}]"
    story = Story(f"heroes: [{{name: Aria}}]\n{foes}", "start", "damage 1 i1")
    assert "Imp is hit" in (shown := everything(story.state, story.commands)) and "Imp 1" not in shown
    assert story.state.find("i1").name == "Imp" and "Imp 2" in screen(story.do("reveal i2").state)


def test_a_foe_that_leaves_while_hidden_stays_a_secret():
    story = Story(
        "heroes: [{name: Aria}]\nfoes: [{name: Imp}, {name: Wolf}]", "set w hidden yes", "start", "end"
    )
    assert "Imp" in (shown := everything(story.state, story.commands)) and "Wolf" not in shown


def test_malice_shows_only_while_the_gm_shows_it():
    story = fight("use Ogre Club Bram --roll 2", "refund")
    assert "Malice" not in everything(story.state, story.commands)
    story.state = story.state.but(malice_shown=True)
    assert "Malice 3" in screen(story.state) and not any("Malice" in told for told in log(story))
    assert "Ogre spends 1 Malice (2 left)" in log(story.do("use Ogre Club Bram --roll 2"))


def test_an_event_that_the_projection_does_not_know_is_hidden():
    class Whispered(Frozen):
        who: int

    state = fight().state
    unknown = [Step(state, Whispered(who=who), state) for who in state.combatants]
    assert list(project(state, [unknown]).story) == []


def with_other_secrets(state, random):
    """Other sheets, health and Malice, and for foes out of sight other names too."""

    def changed(foe):
        scale = random.choice([1, 3])
        sheet = foe.sheet.but(
            characteristics={name: random.randint(-2, 4) for name in CHARACTERISTICS},
            capacities={name: random.choice([8, 10, 12]) for name in CAPACITIES},
            immunities={random.choice(["fire", "all"]): random.randint(0, 2)},
            weaknesses={random.choice(["cold", "all"]): random.randint(0, 2)},
            stability=random.randint(0, 3),
            level=random.randint(1, 9),
            save_on=random.randint(4, 7),
            end_effect=foe.sheet.end_effect and random.randint(1, 9),
            abilities=(*foe.sheet.abilities, Ability(name="Unseen Trick", level=state.escalation % 5 + 1)),
        )
        pools = {name: getattr(foe, name) * scale for name in ("health", "max_health", "minion_health")}
        return foe.but(sheet=sheet, temp=random.randint(0, 1), **pools)

    foes = {foe.id: changed(foe) for foe in state.side("foes")}
    malice = state.malice + (0 if state.malice_shown else random.randint(1, 9))
    return state.but(combatants=state.combatants | foes, malice=malice)


def witnessed(before, outcome):
    """What anyone at the table sees happen: who does what, who succeeds, and who looks how hurt."""

    def looks(one):
        if one.side == "heroes":
            return one
        health = one.health <= 0, one.health * 2 <= one.max_health, one.health == one.max_health
        return one.name, one.dead, health, one.minions, [effect.name for effect in one.effects]

    seen = []
    for step in steps(before, outcome.events):
        event, one = step.event, step.after.get(getattr(step.event, "who", None))
        facts = [getattr(event, name, None) for name in ("type", "tier", "success", "landed", "distance")]
        if isinstance(event, e.Damaged):
            self_inflicted = one.side == "foes" and event.own_cost
            facts += [None if self_inflicted else event.amount, looks(step.before.get(one.id))]
        if one and one.side == "heroes" and isinstance(event, e.CheckRolled | e.PowerRolled):
            facts.append(event)
        if isinstance(event, e.RollOwed):
            facts.append(step.after.get(event.owed.who).side == "heroes" and event.owed.against)
        if not isinstance(event, e.Noted | e.Aimed):
            seen.append((facts, one and looks(one)))
    after = outcome.state
    return seen, list(map(looks, after.combatants.values())), after.malice_shown and after.malice


@pytest.mark.parametrize("rules", RULES_NAMES)
def test_a_foes_secrets_change_nothing_beyond_what_the_table_sees_happen(rules):
    random, compared = Random(0), []
    for seed in range(4):
        for before, text, command, dice, outcome in random_play(rules, seed, 150):
            twin = with_other_secrets(before, random)
            try:
                other = decide(twin, command, dice)
            except TrackerError:
                continue
            if witnessed(before, outcome) == witnessed(twin, other):
                compared += outcome.events
                ours = everything(outcome.state, [list(steps(before, outcome.events))])
                assert everything(other.state, [list(steps(twin, other.events))]) == ours, text
    assert {"damaged", "check_rolled" if rules == "enigma" else "potency_judged"} <= {
        event.type for event in compared
    }


@pytest.mark.parametrize("rules", RULES_NAMES)
def test_nothing_in_the_projection_names_a_foe_that_was_never_in_sight(rules):
    checked = 0
    for seed in range(6):
        commands = []
        for move in random_play(rules, seed, 150):
            foes = move.outcome.state.side("foes")
            if not any(foe.name == "Lurker" and foe.hidden for foe in foes):
                break
            commands.append(list(steps(move.before, move.outcome.events)))
        state = commands[-1][-1].after
        seen = project(state, commands)
        assert "Lurker" not in repr([step.event for command in seen.story for step in command])
        assert "Lurker" not in repr(seen.state) + everything(state, commands)
        checked += len(commands)
    assert checked > 100


@pytest.mark.parametrize("rules", RULES_NAMES)
def test_the_last_lines_are_those_of_the_whole_log(rules):
    commands = []
    for move in random_play(rules, 3, 150):
        state = move.outcome.state
        commands.append(list(steps(move.before, move.outcome.events)))
        whole = [told for command in project(state, commands).story for told in narrate(command)]
        assert last_lines(state, lambda back: commands[-back:], 12, (999,)) == whole[-12:], move.text
    assert len(whole) > 24


@pytest.mark.parametrize("luck", ["advantage", "disadvantage"])
def test_an_owed_roll_says_which_of_two_dice_is_kept(luck):
    story = fight("next Lurker", f"use Lurker Gaze Bram --roll 5 --resist-{luck} Bram", rules="enigma")
    assert f"with {luck} against 5" in screen(story.state)

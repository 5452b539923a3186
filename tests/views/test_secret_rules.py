"""Rules, counters and offers are their owner's secrets until the table would see them act."""

import re
from random import Random

import pytest

from tests.playing import command, encounter
from tests.random_play import random_command
from tests.views.stories import Story, everything, log
from tracker.model import commands as c
from tracker.model.dice import SeededDice
from tracker.model.errors import TrackerError
from tracker.model.evolve import steps
from tracker.model.state import State
from tracker.model.terms import RULES_NAMES
from tracker.rulesets import decide
from tracker.views.players import project
from tracker.views.recap.tally import Tally

# Every name that must stay secret holds "xx".
FIGHT = """
rules: %s
conditions:
  - name: xxhex
    rules: [{name: xxbite, when: turn start, once: round, do: lose 1; heal 1; 2 temporary health}]
  - {name: sore, text: xxtext, rules: [{name: xxache, when: damaged, ask: xxask, do: +1 xxrot}]}
heroes:
  - {name: Aria, health: 90, stability: 1, resource: {name: grit}, recoveries: 5}
  - {name: Bram, health: 90}
foes:
  - name: Ogre
    health: 90
    counters: [xxrot]
    conditions: [{name: stuck, text: xxglue, rules: [{name: xxdrag, do: bane on ability rolls}]}]
    rules:
      - {name: xxtally, when: [damaged, turn start], of: anyone, to: subject, do: +1 xxrot}
      - {name: xxmuffle, of: enemy, do: reduce 1; +1 stability; +1 on saves}
      - {name: xxsoften, of: enemy, if: subject xxrot >= 3, do: halve; immune forced movement}
      - {name: xxbrood, when: round start, do: +1 Malice}
      - {name: xxfeed, when: turn end, of: enemy, to: subject, do: gain 1}
      - {name: xxwait, when: turn start, of: enemy, ask: xxnear, to: subject, do: +1 xxrot}
      - {name: Stench, when: turn end, to: enemies, do: 1 poison}
    abilities:
      - {name: Club, effect: 4 damage; push 3; stuck; sore}
  - name: xxlurker
    health: 90
    arrives: 999
    rules: [{name: xxspy, when: turn start, of: anyone, do: +1 xxrot}]
"""


def leaks(state, commands, secret="xx"):
    seen = project(state, commands)
    text = repr(seen.state) + repr(list(seen.story)) + everything(state, commands)
    return sorted(set(re.findall(rf"{secret}\w*", text)))


def test_a_rule_that_acts_in_sight_is_named_and_one_that_only_counts_is_not():
    story = Story(FIGHT % "hybrid", "start", "next", "use Ogre Club Aria", "next")
    assert {"Ogre: Stench", "Aria 90 → 87 (4 damage, reduced 1)"} <= set(log(story))
    assert story.state.offers and story.state.find("Aria").count("xxrot")
    assert leaks(story.state, story.commands) == []


def test_a_hidden_owners_rule_is_not_named_even_when_it_is_taken():
    story = Story(FIGHT % "hybrid", "start", "set Ogre hidden true", "next", "next", "take Stench")
    assert leaks(story.state, story.commands, "Stench") == []


@pytest.mark.parametrize("rules", RULES_NAMES)
def test_in_random_play_no_rule_counter_or_offer_of_a_foes_reaches_the_projection(rules):
    prepared, kinds = encounter(FIGHT % rules), set()
    opening = ["start", "condition xxhex Bram --secret", "malice show", "use Ogre Club Aria Bram --force"]
    own = [
        "take",
        "decline",
        "decline --always",
        "next --force",
        "use Ogre Club Aria --force",
        "damage 3 Bram",
    ]
    for seed in range(4):
        random = Random(seed)
        state = decide(State(rules=rules), c.Add.of(prepared), None).state
        commands = []
        for nth in range(80):
            text = random.choice([*own, *[random_command(random, state)] * 4])
            text = opening[nth] if nth < len(opening) else text
            if nth >= len(opening) and ("xx" in text or text.startswith(("reveal", "set", "end"))):
                continue
            try:
                order = command(state, text)
                outcome = decide(state, order, SeededDice(seed, nth))
            except TrackerError:
                continue
            if outcome.events and not any(
                one.takes_turns and "xx" in one.name for one in outcome.state.side("foes")
            ):
                commands.append(list(steps(state, outcome.events)))
                state = outcome.state
                kinds |= {event.type for event in outcome.events}
        assert leaks(state, commands) == [], seed
    assert {"rule_fired", "offered", "counted", "marked"} <= kinds


@pytest.mark.parametrize(("given", "dealt"), [("--source Aria", 5), ("", 0)])
def test_the_recap_credits_the_source_that_was_given(given, dealt):
    story = Story("heroes: [{name: Aria}, {name: Bram, health: 9}]\nfoes: [{name: Imp}]", "start")
    story.do(f"damage 5 Bram {given}")
    tally = Tally()
    for taken in project(story.state, story.commands).story:
        for step in taken:
            tally.add(step, taken)
    assert sum(it.totals["dealt"] for it in tally.scores if it.one.name == "Aria") == dealt

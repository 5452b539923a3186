"""A hidden master's turn, a pool that is set for all, and statuses that would tell of a hidden source."""

import pytest

from tests.playing import Play
from tests.rules.test_followers import PACK
from tests.views.stories import Story, log, screen
from tests.views.test_secret_rules import leaks
from tracker.model.events import Damaged
from tracker.views.players import project
from tracker.views.players.own_offers import own_offers
from tracker.views.recap.tally import Tally


@pytest.mark.parametrize("hidden", ["yes", "no"])
def test_a_companion_that_is_passed_over_sits_out_one_turn(hidden):
    play = Play(PACK, f"set Ada hidden {hidden}", "start", "damage 5 Wolf", "skip Wolf")
    play.refuses("next Wolf", "Wolf has already acted")
    play.do("next Ada")
    wolf = play.state.find("Wolf")
    assert (play.state.is_acting(wolf), wolf.health) == (False, 25)
    assert "Wolf's turn" not in screen(play.state)
    play.do("next Ogre", "next Bo", "next Ada")
    assert play.state.find("Wolf").health == 26


def _dealt(story):
    tally = Tally()
    for command in project(story.state, story.commands).story:
        for step in command:
            tally.add(step, command)
    return {it.one.name: it.totals["dealt"] for it in tally.scores if it.totals["dealt"]}


def test_plain_damage_in_a_hidden_masters_turn_is_the_companions():
    sniper = PACK.replace("{name: Cheer, action: free, effect: 2 surges}", "{name: Dart, effect: 3 damage}")
    story = Story(sniper, "set Ada hidden yes", "start", "next Ada", "damage 5 Ogre", "use Ada Dart Ogre")
    assert _dealt(story) == {"Wolf": 5}
    sources = {it.event.source for steps in story.commands for it in steps if isinstance(it.event, Damaged)}
    assert sources == {story.state.find("Ada").id}


AMBUSH = """
rules: draw-steel
heroes: [{name: Ada, health: 30}, {name: Spy, health: 30, hidden: true}]
foes:
  - {name: Ogre, health: 30}
  - name: Lurker
    health: 9
    hidden: true
    conditions:
      - name: xxrot
        rules:
          - {when: turn start, do: 2 damage}
          - {when: turn start, may: true, do: 1 temporary stamina}
    abilities:
      - {name: Bite, effect: xxrot (save ends); slowed (EoT); soaked (EoT)}
      - {name: Xxglare, effect: xxglare (save ends)}
      - {name: Wink, effect: xxglare (EoT)}
      - {name: Prone, effect: prone}
      - {name: Surge, cost: 2, effect: 1 damage}
"""


@pytest.mark.parametrize(("given", "told"), [("tokens 2", "1 → 2"), ("tokens 5", "1 → 5")])
def test_the_players_log_tells_once_of_tokens_that_are_set(given, told):
    story = Story(AMBUSH, "start")
    earlier = len(log(story))
    (line,) = log(story.do(given))[earlier:]
    assert told in line
    assert "No change" not in Play(AMBUSH, "start").do(given)


def test_and_of_malice_that_is_set_to_its_true_figure():
    story = Story(AMBUSH, "start", "malice show", "malice 5", "use Lurker Surge Ada", "malice 3")
    assert "5 → 3" in log(story)[-1]


def _seen_on_ada(story):
    return [it.name for it in project(story.state).state.find("Ada").effects]


@pytest.mark.parametrize(
    ("ability", "seen", "kept_back"),
    [("Bite", ["slowed"], "xxrot"), ("Xxglare", [], "xxglare"), ("Wink", [], "xxglare")],
)
def test_a_hidden_creatures_own_status_shows_once_it_is_revealed(ability, seen, kept_back):
    story = Story(AMBUSH, "start", f"use Lurker {ability} Ada")
    assert _seen_on_ada(story) == seen
    assert not own_offers(story.do("next Ada").state)
    assert not leaks(story.state, story.commands)
    story.do("done")
    assert not leaks(story.state, story.commands)
    assert kept_back in _seen_on_ada(Story(AMBUSH, "start", f"use Lurker {ability} Ada", "reveal Lurker"))


def test_it_stays_back_if_its_source_leaves_unseen():
    story = Story(AMBUSH, "start", "use Lurker Bite Ada", "use Lurker Wink Ada", "remove Lurker")
    assert not leaks(story.state, story.commands)


def test_a_standard_condition_shows_whatever_the_ability_is_called():
    assert _seen_on_ada(Story(AMBUSH, "start", "use Lurker Prone Ada")) == ["prone"]

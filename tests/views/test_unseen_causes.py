"""What the players see of a hit or a turn names no cause that is out of their sight."""

import pytest

from tests.rules.test_followers import HORDE, PACK
from tests.views.stories import Story, log, screen
from tests.views.test_secret_rules import leaks
from tracker.views.players.own_offers import own_offers

LURKER = """
rules: draw-steel
heroes: [{name: Ada, health: 30, immunities: {fire: 3}}]
foes:
  - name: xxlurker
    health: 9
    hidden: true
    rules: [{name: xxsear, do: ignore immunity; ignore temporary health}]
    abilities:
      - {name: xxzap, effect: 5 fire}
      - {name: xxmist, rules: [{when: landed, do: "xxfog (scene, by other)"}]}
  - name: Ogre
    health: 30
    rules:
      - {name: Adapts, when: damaged, do: "acid immunity 5 (by other)"}
      - {name: xxchill, of: enemy, do: cold weakness 2}
      - {name: xxdamp, of: enemy, do: sonic immunity 1}
"""


@pytest.mark.parametrize(
    ("given", "told"),
    [
        ("use xxlurker xxzap Ada", "Ada 30 → 25 (5 fire, immunity ignored)"),
        ("damage 5 Ada --type cold", "Ada 30 → 23 (5 cold, weakness 2)"),
        ("damage 5 Ada --type sonic", "Ada 30 → 26 (5 sonic, immunity 1)"),
    ],
)
def test_a_foes_rule_is_not_named_in_a_heros_damage(given, told):
    assert log(Story(LURKER, "start", given))[-1] == told


def test_nor_one_that_ignores_temporary_health():
    story = Story(LURKER, "start", "temp 3 Ada", "use xxlurker xxzap Ada")
    assert "temporary health ignored" in log(story)[-1]
    assert not leaks(story.state, story.commands)


def test_another_source_does_not_make_a_foes_secret_public():
    story = Story(LURKER, "start", "use xxlurker xxmist Ada", "next Ada", "damage 2 Ogre")
    assert not leaks(story.state, story.commands)
    assert not leaks(story.state, story.commands, "acid")


def test_hidden_minions_are_not_named_by_their_backlash():
    story = Story(HORDE, "start", "set Rat hidden yes", "damage 30 Rat")
    assert log(story)[-1] == "Ada 30 → 27 (3 damage, excess from the minions)"


def test_a_companion_is_seen_to_act_in_its_heros_turn():
    story = Story(PACK, "start", "next Ada")
    assert "▶ Wolf" in screen(story.state)
    assert "✓ Wolf" in screen(story.do("next Ogre").state)


OFFERS = """
rules: draw-steel
heroes:
  - name: Ada
    health: 30
    rules: [{name: Grit, when: turn start, if: ailing, may: true, do: 3 temporary stamina}]
    abilities:
      - {name: Sniff, rules: [{if: with another lurker, to: self, may: true, do: 1 surge}]}
      - name: Sweep
        effect: 2 damage
        rules: [{to: self, may: true, do: the number of targets temporary stamina}]
foes: [{name: Ogre, health: 30}, {name: Spy, role: Lurker, health: 9, hidden: true}]
"""


@pytest.mark.parametrize(
    ("public", "secret"),
    [
        (["use Ada Sweep Ogre"], ["use Ada Sweep Ogre Spy"]),
        (
            ["condition hexed Ada --until save", "next Ada"],
            ["condition hexed Ada --until save --secret", "next Ada"],
        ),
    ],
)
def test_an_offer_that_counts_the_unseen_stays_with_the_gm(public, secret):
    assert own_offers(Story(OFFERS, "start", *public).state)
    state = Story(OFFERS, "start", *secret).state
    assert state.offers
    assert not own_offers(state)


def test_an_offer_does_not_tell_that_another_is_in_the_fight():
    state = Story(OFFERS, "start", "use Ada Sniff").state
    assert state.offers
    assert not own_offers(state)

"""What follows from a secret does not name it, or move a figure that the players watch."""

import json

import pytest

from tests.views.stories import Story, everything, log, screen
from tracker.views.players.own_offers import own_offers

FIGHT = """
rules: draw-steel
heroes: [{name: Aria, health: 30, characteristics: {might: 0}, %s}, {name: Bram, health: 30}%s]
foes: [{name: Ogre, health: 40, abilities: [{name: Stomp, cost: 2, effect: 1 damage}]},
  {name: Rat, health: 4}%s]
"""
SPY = ", {name: Spy, health: 9, hidden: true, victories: 9}"


def fight(*commands, aria="", ally="", foe=""):
    return Story(FIGHT % (aria, ally, foe), "malice show", "start", *commands)


def lurker(**ability):
    return ", " + json.dumps(
        {"name": "Lurker", "health": 9, "hidden": True, "abilities": [{"name": "Brood", **ability}]}
    )


def shown(story):
    return everything(story.state, story.commands)


def test_a_hidden_foe_may_spend_the_malice_that_a_hidden_hero_brought():
    story, twin = fight("use Lurker Brood", ally=SPY, foe=lurker(cost=7, effect="fed (self)")), fight()
    assert story.state.malice == 0 and shown(story) == shown(twin)
    for order in ("malice +2", "use Ogre Stomp Aria"):
        assert shown(story.do(order)) == shown(twin.do(order)), order


@pytest.mark.parametrize(("effect", "pool"), [("+2 Malice", 5), ("-2 Malice", 1), ("gain 2", 5)])
def test_malice_that_a_hidden_creature_changes_shows_once_it_is_revealed(effect, pool):
    story = fight("use Lurker Brood", foe=lurker(effect=effect))
    assert story.state.malice == pool and shown(story) == shown(fight())
    assert f"Malice {pool}" in screen(story.do("reveal Lurker").state)


@pytest.mark.parametrize(("benefit", "left"), [("surges", 2), ("heal", 1)])
def test_a_hidden_heros_tokens_are_spent_unseen(benefit, left):
    story, twin = fight("damage 3 Spy", f"token Spy {benefit}", ally=SPY), fight()
    assert story.state.hero_tokens == left and shown(story) == shown(twin)
    assert shown(story.do("token Aria reroll")) == shown(twin.do("token Aria reroll"))
    assert f"Hero tokens {left - 1}" in screen(story.do("reveal Spy").state)


def test_tokens_lent_before_the_first_fight_do_not_count_a_hidden_hero():
    story = Story(
        FIGHT % ("abilities: [{name: Cheer, rules: [{do: lend 2 hero tokens}]}]", SPY, ""), "use Aria Cheer"
    )
    assert "Hero tokens 4" in screen(story.state)


@pytest.mark.parametrize(
    ("do", "told"), [("3 damage", "Aria 30 → 27 (3 damage)"), ("2 surges", "surges 0 → 2")]
)
def test_a_hidden_creatures_ability_is_not_named_by_its_offer(do, told):
    ally = lurker(effect="fed (self)", rules=[{"to": "allies", "pick": 1, "do": do}])
    story = fight("use Lurker Brood", "take Brood Aria", ally=ally)
    assert told in shown(story) and "Brood" not in shown(story)


@pytest.mark.parametrize(
    ("when", "orders"),
    [
        ("gains cursed", ["hit cursed Aria --source Ogre %s"]),
        ("loses cursed", ["condition cursed Aria %s", "clear cursed Aria"]),
        ("targeted", ['hit "M < 2 cursed" Aria --source Ogre %s']),
    ],
)
@pytest.mark.parametrize("secret", ["--secret", ""])
def test_a_rule_that_answers_a_secret_is_neither_named_nor_offered_to_its_player(when, orders, secret):
    orders = [order.replace("%s", secret) for order in orders]
    rule = f"rules: [{{name: Defiant, when: {when}, do: 2 surges, may: %s}}]"
    fired, offered = fight(*orders, aria=rule % "false"), fight(*orders, aria=rule % "true")
    assert any("surges 0 → 2" in told for told in log(fired))
    assert ("Defiant" in shown(fired)) == (not secret)
    assert offered.state.offers and bool(own_offers(offered.state)) == (not secret)
    assert ("Defiant" in shown(offered.do("take Defiant"))) == (not secret)


def test_a_secret_status_does_not_change_who_seems_to_be_next():
    assert shown(fight("next Aria", 'condition "goes next" Rat --secret')) == shown(fight("next Aria"))


@pytest.mark.parametrize("secret", ["--secret", ""])
def test_a_modifier_of_a_secret_potency_is_not_offered_to_its_player(secret):
    ward = 'rules: [{name: Ward, of: enemy, ask: "Near?", do: potency -1}]'
    state = fight(f'hit "M < 2 cursed" Aria --source Ogre {secret}', aria=ward).state
    assert state.offers and bool(own_offers(state)) == (not secret)


@pytest.mark.parametrize(("who", "why"), [("Lurker", "changed"), ("Ogre", "A creature is force moved")])
def test_a_gain_does_not_say_what_befell_a_hidden_creature(who, why):
    aria = "resource: {name: calm, triggers: [{when: A creature is force moved, gain: 1}]}"
    story = fight(f'hit "push 3" {who}', aria=aria, foe=lurker(effect="fed (self)"))
    assert log(story)[-1] == f"Aria calm 0 → 1 ({why})"


def test_a_hidden_foe_does_not_take_an_offer_off_a_phone():
    aria = "rules: [{name: Spot, when: turn start, to: enemies, pick: 1, do: spotted}]"
    [with_it], [without] = (
        own_offers(fight("next Aria", aria=aria, foe=foe).state) for foe in (lurker(effect="fed (self)"), "")
    )
    assert with_it.recipients == without.recipients

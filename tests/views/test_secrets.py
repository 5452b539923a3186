"""Each way in which a secret might reach the players, and that none does."""

import json
from random import Random

import pytest

from tests.playing import command
from tests.random_play import cast, random_command
from tests.views.stories import Story, everything, log, screen
from tracker.model import commands as c
from tracker.model import events as e
from tracker.model.dice import SeededDice
from tracker.model.errors import TrackerError
from tracker.model.evolve import steps
from tracker.model.lines import words
from tracker.model.state import State
from tracker.model.terms import RULES_NAMES
from tracker.rulesets import decide
from tracker.views.card import condition
from tracker.views.narration import narrate
from tracker.views.roster import tags

FIGHT = """
name: Ambush by Werewolves
rules: %s
heroes: [{name: Aria, health: 30}, {name: Bram, health: 30}]
foes:
  - {name: Ogre, health: 40, end_effect: 7, turns: 2, group: Secret cultists}
  - name: Lurker
    health: 20
    hidden: true
    abilities: [{name: Venom, cost: 2, effect: "3 damage (start); fog (scene)"}]
"""


def fight(*commands, rules="hybrid"):
    return Story(FIGHT % rules, *commands)


def shown(story):
    return everything(story.state, story.commands)


@pytest.mark.parametrize("rules", RULES_NAMES)
def test_no_foe_is_seen_before_its_fight_and_then_only_as_it_is_named(rules):
    story = fight("add Dragon --health 99", "condition smoke --scene --source Dragon", rules=rules)
    story.do("remove Dragon", "add Werewolf --health 30", "damage 3 Werewolf", "set Werewolf name Farmer")
    assert "Farmer" not in shown(story) and "Ogre" not in shown(story)
    text = shown(story.do("start"))
    assert "Farmer joins" in text
    assert [it for it in ("Dragon", "smoke", "Werewol", "cultists", "turns left") if it in text] == []
    assert "Wolf" not in shown(story.do("end", "add Wolf --health 5")) and "Farmer" in shown(story)


def test_a_name_can_be_mended_in_its_turn_but_a_later_one_does_not_reach_back():
    story = fight("start", "add Werewolf --health 30", "damage 1 Werewolf", "set Werewolf name Farmer")
    assert "Werewolf" not in shown(story)
    story.do("next", "set Farmer name Beast", "damage 2 Beast")
    assert {"Farmer joins the foes", "Beast is hit for 2 damage"} <= set(log(story))


@pytest.mark.parametrize("rules", RULES_NAMES)
@pytest.mark.parametrize(
    "secret",
    [
        "condition cursed Aria --secret --until save",
        "condition cursed Ogre --secret --until save",
        "condition cursed --scene --secret --until round",
    ],
)
def test_nothing_that_follows_from_a_secret_effect_tells_of_it(rules, secret):
    story, twin = fight("start", secret, rules=rules), fight("start", rules=rules)
    for _ in range(8):
        story.do("next --force")
        twin.do("next --force")
        assert shown(story) == shown(twin)
        if story.state.owed:
            story.do("roll 10")
            assert shown(story) == shown(twin)
    assert list(story.state.effects()) == []


def test_damage_does_not_tell_of_a_secret_weakness_or_secret_bleeding():
    story = fight("start", 'condition "fire weakness 3" Aria --secret', "condition bleeding Aria --secret")
    assert "Aria 30 → 25 (5 fire)" in log(story.do("damage 2 Aria --type fire"))
    assert story.do("act Aria").state.owed and "bleeding" not in shown(story)
    assert "bleeding" not in shown(story.do("roll 1")) and "23/30" in shown(story)


def test_the_gm_sees_that_an_effect_is_secret_until_it_is_revealed():
    story = fight("start", 'condition "trap armed" --scene --secret', "condition cursed Ogre --secret")
    ogre = story.state.find("Ogre")
    assert "Ogre: cursed (secret)" in map(words, narrate(story.commands[-1]))
    assert "cursed·secret" in words(tags(story.state, ogre))
    assert any("secret" in words(row) for row in condition(story.state, ogre))
    story.do("reveal Ogre cur", "reveal --scene trap armed")
    assert log(story)[-2:] == ["Ogre: cursed", "The scene: trap armed"]
    assert "Scene: trap armed" in screen(story.state)
    with pytest.raises(TrackerError, match="no secret effect on Ogre"):
        story.do("reveal Ogre cursed")


def test_only_a_real_immunity_is_kept_back():
    story = fight("start", 'condition "diplomatic immunity" Ogre', 'condition "fire immunity 5" Ogre')
    assert "diplomatic immunity" in shown(story) and "fire" not in shown(story)


def test_a_hidden_foes_payment_and_scene_stay_hidden_after_it_is_removed():
    story = fight("start", "malice show", "use Lurker Venom Bram", "remove Lurker", "next Bram", "next Aria")
    assert story.state.malice == 5 and "Malice 7" in screen(story.state)
    assert "Malice 3 → 7 (new round)" in log(story) and "Bram 30 → 27 (3 damage)" in log(story)
    assert "fog" not in shown(story)
    assert "Malice 8" in screen(story.do("malice +1").state)
    assert "Malice 2" in screen(story.do("malice 2").state) and log(story)[-1] == "Malice 8 → 2 (corrected)"


@pytest.mark.parametrize(("then", "pool"), [("refund", 3), ("reveal Lurker", 1)])
def test_the_pool_is_true_again_once_there_is_nothing_to_hide(then, pool):
    assert f"Malice {pool}" in screen(fight("start", "malice show", "use Lurker Venom Bram", then).state)


@pytest.mark.parametrize("rules", RULES_NAMES)
def test_a_hidden_foe_that_opens_the_fight_looks_like_an_ordinary_start(rules):
    hidden_first = (
        "heroes: [{name: Aria}]\nfoes: [{name: Lurker, health: 5, hidden: true}, {name: Ogre, health: 5}]"
    )
    story = Story(f"rules: {rules}\n{hidden_first}", "start foes")
    if rules == "draw-steel":
        story.do("next Lurker")
    assert story.state.active == story.state.find("Lurker").id
    assert ("Next: Ogre" if rules == "draw-steel" else "Ogre's turn") in screen(story.state)


def test_a_hidden_foe_goes_just_before_the_ally_listed_after_it():
    foes = "[{name: Spy, health: 5, hidden: true}, {name: Ox, health: 5}, {name: Yak, health: 5}]"
    state = Story(f"heroes: [{{name: Aria}}, {{name: Bram}}]\nfoes: {foes}", "start").state
    assert [state.combatants[who].name for who in state.order] == ["Aria", "Spy", "Ox", "Bram", "Yak"]


def turns_seen(rules, heroes, foes, first):
    """Who is seen to act in two rounds, if the GM only ever says `next`."""
    story = Story(f"rules: {rules}\nheroes: {json.dumps(heroes)}\nfoes: {json.dumps(foes)}", f"start {first}")
    seen = []
    while story.state.round < 3:
        if (one := story.state.get(story.state.active)) and not one.hidden:
            seen.append(one.name)
        story.do("next")
    return seen


@pytest.mark.parametrize("rules", RULES_NAMES)
def test_the_order_of_those_in_sight_is_the_same_with_hidden_foes_as_without(rules):
    for seed in range(30):
        random = Random(seed)
        heroes = [{"name": name} for name in ("Aria", "Bram", "Cade", "Dell")[: random.randint(1, 4)]]
        foes = [{"name": name, "health": 5} for name in ("Ox", "Yak", "Elk")[: random.randint(1, 3)]]
        with_spies = list(foes)
        for name in ("Spy", "Lurker")[: random.randint(1, 2)]:
            with_spies.insert(random.randint(0, len(foes)), {"name": name, "health": 5, "hidden": True})
        first = random.choice(["heroes", "foes"])
        assert turns_seen(rules, heroes, with_spies, first) == turns_seen(rules, heroes, foes, first), seed


def test_a_hidden_ally_is_named_neither_as_a_spender_nor_as_a_captain():
    party = """
    rules: draw-steel
    heroes:
      - {name: Aria, health: 9}
      - {name: Spy, health: 9, hidden: true}
      - {name: Guard, minion: true, count: 2, health: 3, captain: Spy, with_captain: +2 bonus to Stamina}
    foes: [{name: Ogre, health: 9}]
    """
    text = shown(Story(party, "start", "token Spy surges", "remove Spy"))
    assert "Guard" in text and "Spy" not in text and "captain" not in text


def as_first_released(story):
    """The same commands, as they were stored before `own_cost` and `copy_of`."""

    def older(event):
        if isinstance(event, e.Joined):
            return event.but(combatant=event.combatant.but(copy_of=None))
        return event.but(own_cost=False) if isinstance(event, e.Damaged) else event

    return story.with_events(older)


def test_an_older_save_does_not_tell_what_end_effect_costs():
    story = as_first_released(fight("start", "condition dazed Ogre --until save", "endeffect Ogre"))
    assert log(story)[-1] == "Ogre takes damage: hurt"


@pytest.mark.parametrize("gone", [(), ("remove b",)])
def test_an_older_saves_gaps_are_closed(gone):
    def numbered_with_the_hidden(event):
        if isinstance(event, e.Joined) and (
            name := {"a1": "Bandit 2", "a2": "Bandit 3"}.get(event.combatant.label)
        ):
            return event.but(combatant=event.combatant.but(sheet=event.combatant.sheet.but(name=name)))
        return event

    story = Story(
        "heroes: [{name: Zed}]", "add Bandit --health 5 --hidden", "add Bandit --health 5 --count 2"
    )
    story = as_first_released(story.do("start", "damage 1 a2", *gone)).with_events(numbered_with_the_hidden)
    assert story.state.find("a2").name == "Bandit 3"
    assert "Bandit 2 is hit" in shown(story) and "Bandit 1" in screen(story.state)
    assert "Bandit 3" not in shown(story)
    assert story.do("next").state.find("a2").name == "Bandit 2" and "Bandit 3" not in shown(story)


class World:
    def __init__(self, rules, name):
        self.state, self.commands = State(name=name, rules=rules), []

    def give(self, order, serial):
        outcome = decide(self.state, order, SeededDice(0, serial), serial)
        if outcome.rewinds:
            raise TrackerError("A late reaction needs a save.")
        self.commands.append(list(steps(self.state, outcome.events)))
        self.state = outcome.state


def behind_the_screen(random, state):
    """Commands that only change secrets. Whatever they add waits for a round that never comes, or goes."""
    kind = random.choice(["Bandit", "Rat", "Wolf", "Aria", "Dragon"])
    side = random.choice(["foes", "foes", "heroes"])
    foe = random.choice(state.side("foes") or [None])
    ghosts = [one for one in state.combatants.values() if one.arrives == 999]
    yield from (c.Remove(who=one.id) for one in ghosts if random.random() < 0.3)
    if side == "foes":
        yield command(state, f"add {kind} --health 7 --count {random.randint(1, 3)} --arrives 999")
    yield c.Impose(name="cursed", targets=(foe.id,) if foe and foe.takes_turns else (), secret=True)
    if (
        foe
        and not state.in_sight(foe)
        and foe not in ghosts
        and foe.copy_of == foe.name in ("Ogre", "Lurker")
    ):
        yield c.Set(who=foe.id, field="name", value="Werewolf")
        yield c.Set(who=foe.id, field="level", value=str(random.randint(1, 9)))
        yield c.Set(who=foe.id, field="name", value=foe.name)


@pytest.mark.parametrize("rules", RULES_NAMES)
def test_secrets_earlier_names_and_foes_removed_unseen_never_alter_the_view(rules):
    played = set()
    for seed in range(5):
        random, plain, twin = Random(seed), World(rules, "A walk"), World(rules, "Werewolves!")
        recruits = cast(rules).recruits
        plain.give(c.Add(recruits=recruits), 1)
        twin.give(c.Add(recruits=tuple(it.but(group=it.group and "cultists") for it in recruits)), 1)
        for line in range(2, 120):
            text = random_command(random, plain.state)
            try:
                order = command(plain.state, text)
                if isinstance(order, c.Undo | c.Redo | c.Move) or " name " in text or "group" in text:
                    continue
                plain.give(order, line)
            except TrackerError:
                continue
            for nth, secret in enumerate(behind_the_screen(random, twin.state) if line % 4 == 0 else ()):
                twin.give(secret, 1000 * line + nth)
            twin.give(order, line)
            played.add(text.split()[0])
            assert screen(twin.state) == screen(plain.state), (seed, text)
        assert shown(twin) == shown(plain), seed
    assert {"start", "add", "next", "use", "reveal"} <= played


PARTY = """
rules: draw-steel
heroes: [{name: Aria, health: 9, victories: 2}, {name: Bram, health: 9}%s]
foes: [{name: Ogre, health: 40, abilities: [{name: Stomp, cost: 2, effect: 1 damage}]}]
"""


@pytest.mark.parametrize("victories", [0, 7])
@pytest.mark.parametrize("before", [(), ("tokens +1",), ("token Aria surges",), ("session",)])
def test_a_hidden_hero_adds_nothing_to_the_players_tokens_or_malice(victories, before):
    spy = f", {{name: Spy, health: 9, hidden: true, victories: {victories}}}"
    story, twin = Story(PARTY % spy), Story(PARTY % "")
    then = ("token Bram reroll", "use Ogre Stomp Aria --force", "next Aria --force", "session", "tokens 5")
    for order in (*before, "malice show", "start", *then, "malice 4", "end", "session"):
        assert shown(story.do(order)) == shown(twin.do(order)), order
    assert story.state.hero_tokens == 3 and "Hero tokens 2" in screen(story.state)
    assert "Hero tokens 3" in screen(story.do("reveal Spy").state)


def test_a_hidden_heros_token_is_the_last_to_be_spent():
    story = Story(PARTY % ", {name: Spy, health: 9, hidden: true}", "start", *["token Aria reroll"] * 3)
    assert "Hero tokens 0" in screen(story.state)
    assert "Hero tokens 1" in screen(story.do("tokens +1").state)


def test_a_hidden_masters_turn_passes_for_its_companions():
    story = Story(PARTY % ", {name: Spy, health: 9, hidden: true}, {name: Hound, health: 9, master: Spy}")
    twin = Story(PARTY % ", {name: Hound, health: 9, master: Nobody}")
    for order in ("start", "next Hound", *["next"] * 8):
        assert shown(story.do(order)) == shown(twin.do(order)), order
    assert "Hound's turn" in shown(story)


def test_a_foe_in_sight_follows_a_hidden_one_that_was_chosen_early():
    story = fight("start", "next Aria", "next Lurker", rules="draw-steel")
    assert "Next: Ogre" in screen(story.state)
    assert story.do("next").state.active == story.state.find("Ogre").id
    by_the_book = fight("start", "next Aria", "next Lurker", "next Bram", rules="draw-steel").state
    assert by_the_book.active == by_the_book.find("Bram").id


def test_a_called_potencys_status_can_be_secret():
    story = Story(
        "heroes: [{name: Aria, health: 9, characteristics: {might: 0}}]\nfoes: [{name: Hag}]", "start"
    )
    before = shown(story)
    assert shown(story.do('hit "M < 2 cursed" Aria --secret')) == before
    assert [(it.name, it.secret) for it in story.state.find("Aria").effects] == [("cursed", True)]

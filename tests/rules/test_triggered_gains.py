import pytest

from tests.rules.with_rules import Fight
from tracker.games.draw_steel.resources.trigger_words import cues
from tracker.model.errors import TrackerError

PARTY = """
rules: draw-steel
heroes:
  - name: Ada
    health: 30
    recoveries: 2
    resource: {name: grit, tracked: TRACKED, triggers: TRIGGERS}
    rules: RULES
    abilities:
      - {name: Jab, keywords: [melee], effect: 2 damage; push 1}
      - {name: Doom, effect: judged (encounter)}
  - {name: Bo, health: 20, abilities: [{name: Poke, effect: 1 damage}]}
  - {name: Cy, health: 20, abilities: [{name: Poke, effect: 1 damage}]}
  - {name: Pup, health: 20, follower: true, abilities: [{name: Poke, effect: 1 damage}]}
foes:
  - {name: Ogre, health: 90, abilities: [{name: Club, effect: 3 damage}]}
"""


def party(triggers, rules="[]", tracked="true", commands=("start",)):
    return Fight(
        PARTY.replace("TRIGGERS", triggers).replace("RULES", rules).replace("TRACKED", tracked), *commands
    )


def grit(fight):
    return fight.state.find("Ada").resource


HURT = "[{when: The first time each round that you take damage}]"
GRUDGE = "[{name: Grudge, when: damaged, once: round, do: gain 1}]"


@pytest.mark.parametrize("order", [("damage 2 Ada", "gain Ada"), ("gain Ada", "damage 2 Ada")])
@pytest.mark.parametrize(
    ("triggers", "rules"),
    [
        (HURT, "[]"),
        (HURT, GRUDGE),
        ("[{when: she bears a grudge}]", GRUDGE),
        ("[{when: hurt, once: encounter}]", "[]"),
        ("[{when: hurt, once: unlimited}]", "[]"),
    ],
)
def test_one_occasion_counts_once_in_either_order(triggers, rules, order):
    fight = party(triggers, rules)
    fight.do(order[0])
    assert grit(fight) == 1
    assert "had that gain" in fight.do(order[1]) or order[0] == "gain Ada"
    assert grit(fight) == 1


def test_an_unlimited_trigger_counts_each_occasion():
    fight = party("[{when: hurt, once: unlimited}]")
    fight.do("damage 2 Ada", "damage 2 Ada", "gain Ada", "gain Ada", "gain Ada")
    assert grit(fight) == 3


def test_a_second_gain_by_hand_is_refused_and_force_gives_one():
    fight = party(HURT)
    fight.do("damage 2 Ada", "gain Ada --force")
    assert grit(fight) == 2
    with pytest.raises(TrackerError, match="already had"):
        fight.do("gain Ada")


def test_nothing_is_gained_outside_a_fight():
    fight = party(HURT, commands=["damage 2 Ada", "start", "end", "damage 2 Ada"])
    assert grit(fight) == 0


def test_it_only_reminds_a_player_who_keeps_the_count_until_the_party_is_tracked():
    fight = party("[{when: hurt, once: unlimited}]", tracked="false")
    assert "gains 1 grit" in fight.do("damage 2 Ada")
    assert grit(fight) == 0
    fight.do("track", "damage 2 Ada")
    assert grit(fight) == 1
    fight.do("track no")
    assert not fight.state.find("Ada").counts_resource


def test_distance_is_asked_except_of_oneself():
    words = "[{when: You or a creature within 10 squares takes cold or fire damage, once: unlimited}]"
    fight = party(words)
    fight.do("damage 1 Ogre", "damage 1 Ada --type cold")
    assert (grit(fight), fight.offers) == (1, [])
    fight.do("damage 1 Ogre --type fire", "take Grit")
    assert grit(fight) == 2


def test_only_her_own_damage_to_her_own_judged_counts():
    fight = party("[{when: You deal damage to a creature judged by you}]")
    fight.do("use Ada Jab Ogre", "use Ada Doom Ogre", "use Bo Poke Ogre")
    assert grit(fight) == 0
    fight.do("use Ada Jab Ogre")
    assert grit(fight) == 1


def test_a_follower_is_no_hero():
    fight = party("[{when: You or another hero dies, gain: 10, once: unlimited}]")
    fight.do("damage 99 Pup")
    assert grit(fight) == 0
    fight.do("damage 99 Bo", "damage 99 Ada")
    assert grit(fight) == 20


def test_three_heroes_in_one_turn():
    fight = party("[{when: Three or more heroes use an ability on the same turn, gain: 2, once: encounter}]")
    fight.do("use Ada Jab Ogre", "use Bo Poke Ogre", "use Bo Poke Ogre", "use Pup Poke Ogre")
    assert grit(fight) == 0
    fight.do("use Cy Poke Ogre")
    assert grit(fight) == 2


def test_one_gain_can_bring_another():
    domain = "{when: A creature is force moved, gain: 2, once: encounter}"
    fight = party(f"[{domain}, {{when: You gain grit from a domain effect, once: unlimited}}]")
    fight.do("use Ada Jab Ogre", "use Ada Jab Ogre")
    assert grit(fight) == 3


@pytest.mark.parametrize("words", ["you take damage from a dragon", "it burns", "you do not take damage", ""])
def test_words_that_say_more_are_not_read(words):
    assert not cues(words, 1)


def test_a_long_fall_is_offered():
    fight = party("[{when: A hero unwillingly falls 5 or more squares., gain: 2, once: encounter}]")
    fight.do("fall Bo 4", "fall Pup 6", "fall Ogre 6")
    assert fight.offers == []
    fight.do("fall Cy 5", 'take "Grit: a hero unwillingly falls 5 or more squares"')
    assert grit(fight) == 2


WARDING = (
    "[{once: encounter, when: 'You or an ally within 4 squares gains temporary Stamina or uses a triggered "
    "action to reduce incoming damage or impose a bane on a power roll'}]"
)


def test_temporary_stamina_is_an_occasion():
    fight = party(WARDING)
    fight.do('hit "3 temporary stamina" Bo')
    assert (grit(fight), fight.offers) == (0, ["Grit: you or an ally within 4 squares gains…"])
    fight.do('hit "3 temporary stamina" Ada')
    assert (grit(fight), fight.offers) == (1, [])


def test_a_heros_own_reaction_is_asked_about_but_not_its_distance():
    asked = {(it.when, it.of): it.ask for it in cues(WARDING.split("'")[1], 1)}
    assert asked["uses", "ally"] == f"Within 4 squares? {asked['uses', 'self']}"


def test_two_occasions_need_no_comma_between_them():
    read = cues("An ally nearby obtains a tier 3 outcome or an enemy nearby obtains a tier 1 outcome", 1)
    assert {(it.of, it.tests) for it in read} == {("ally", ("tier = 3",)), ("enemy", ("tier = 1",))}


def test_a_hero_is_not_taken_to_be_beside_their_companion():
    fight = party("[{when: A creature adjacent to your companion takes damage}]")
    fight.do("damage 2 Ada")
    assert (grit(fight), fight.offers) == (0, ["Grit: a creature adjacent to your companion takes…"])


def test_triggers_that_read_alike_have_names_of_their_own():
    fight = party("[{when: The first time you take damage}, {when: You take damage, once: encounter}]")
    told = fight.do("damage 2 Ada")
    assert "Grit: you take damage" in told and "Grit: you take damage (2)" in told
    assert grit(fight) == 2

"""Features of any level come up when they matter, and a granted strike is offered."""

import pytest

from tests.features.bestiary import CHOOSY, MORE_HEROES, VETERANS, Bout, published, who_has
from tests.features.steps import acting, hero_acting, malice, next_round, party, pregens, turns
from tests.library.test_real_files import FORGE, LEGACY
from tracker.engine.mechanics.sheets import attached, runs
from tracker.model.commands import Add
from tracker.model.encounter import Recruit
from tracker.model.state import State
from tracker.rulesets import situation


def veteran(feature, *followers, then=()):
    return hero_acting(who_has(feature, VETERANS), *followers, resource=20, then=then, source=VETERANS)


@pytest.mark.parametrize("source", [FORGE, MORE_HEROES, CHOOSY, VETERANS])
def test_no_trait_or_reaction_with_something_to_track_is_silent(source):
    library, now = published(source), situation(State(rules="draw-steel"))
    sheets = (attached(now, library.sheet(it)) for it in library.search() if it.origin == "imported")
    silent = {
        it.name
        for sheet in sheets
        for it in sheet.abilities
        if (it.action == "passive" or it.is_reaction) and runs(it) in ("part", "text") and not it.rules
        if not any(other.attached and other.attached.part_of == it.name for other in sheet.abilities)
        if not (it.attached and it.attached.part_of)
    }
    assert silent == set()


@pytest.mark.parametrize(
    ("feature", "gain"), [("Divine Power", 2), ("Subterfuge", 2), ("Eidos", 2), ("Breath", 6)]
)
def test_an_epic_resource_becomes_the_heroic_one(feature, gain):
    bout = veteran(feature, then=[f'use Hero "Spend {feature}"', "take Spend --number 2"])
    assert bout["Hero"]["resource"] == 20 + gain


def test_formal_introductions_bring_tokens_and_malice():
    bout = party(who_has("Formal Introductions", MORE_HEROES), source=MORE_HEROES)
    bout.do("start heroes", "take Formal")
    assert (bout.state.hero_tokens, malice(bout)) == (4, 4)
    bout.do("skip Hero")
    next_round(bout)
    assert malice(bout) == 9
    bout.do("end")
    assert bout.state.hero_tokens == 2


def test_furious_change_answers_bleeding():
    bout = hero_acting(who_has("Furious Change", MORE_HEROES), source=MORE_HEROES)
    bout.do("condition bleeding Hero", "test Hero might --roll 10")
    assert "Furious Change" not in bout.offers
    bout.do("roll 2", "take Furious")
    assert bout["Hero"]["temp"] == 3


@pytest.mark.parametrize("feature", ["Stand Fast!", "Shake It Off", "Synaptic Triage"])
def test_stamina_that_is_spent_is_not_temporary(feature):
    bout = veteran(feature)
    turns(bout, "Ada")
    bout.do('hit "dazed (save ends)" Hero', "temp 9 Hero")
    turns(bout, "Hero")
    before = bout["Hero"]["health"]
    bout.do(f'take "{feature}" --roll 4')
    assert (before - bout["Hero"]["health"], bout["Hero"]["temp"]) == (4, 9)
    assert "dazed" not in bout.effects("Hero")


def test_the_war_mage_pays_once_and_from_its_own_stamina():
    bout = acting("Hobgoblin War Mage", "Hobgoblin Grandguard", then=["temp 9 X"])
    bout.do("use X Enchantments Pal Y", "take Blood --number 5")
    mage = bout["Hobgoblin War Mage"]
    assert (mage["max_health"] - mage["health"], mage["temp"], bout["Pal"]["temp"]) == (5, 9, 15)


def test_pain_of_your_own_making_ends_the_effect_that_it_answers():
    bout = veteran("Pain of Your Own Making")
    turns(bout, "Ada")
    bout.do('hit "dazed (save ends)" Pal', 'hit "fire weakness 3 (save ends)" Pal', "take Pain")
    assert (bout.effects("Pal"), bout.health("Ada")) == (["dazed"], [185])


def test_goaded_turns_each_strike_of_a_turn():
    bout = veteran("Goaded", then=["use Hero Mark Ada"])
    turns(bout, "Ada")
    bout.do(*["use Ada Sword Pal --tier 1", "take Goaded"] * 2)
    assert bout.health("Pal") == [200]


def test_the_shadow_takes_the_turn_in_one_step():
    bout = pregens("Jennet", "Bellamy")
    bout.do("set Bel resource 2", "next Jen", "next Bel")
    assert bout["Bellamy"]["resource"] == 1 and "unhesitating" in bout.effects("Bellamy")


def test_each_ally_is_offered_their_own_free_strike():
    bout = Bout("The Earth Cries The Skies Divide", "Jennet", "Bellamy", source=FORGE)
    bout.do("start heroes", "use The Now! Jen Bel", "take Melee Ada --tier 1", "take Ranged Bo --tier 1")
    assert max(bout.health("Ada", "Bo")) < 200 and not any("Free Strike" in it for it in bout.offers)


@pytest.mark.parametrize(
    ("feature", "commands"),
    [
        ("Blot Out the Sun!", ["use Hero Blot Pal", 'take "Free Strike" Bo']),
        ("With My Blessing", ["use Hero With Pal", "take Blessed", "take Sword Bo --tier 1"]),
        ("Go Now and Speed Well", ["use Hero Go Pal", "take Sped", "take Sword Bo --tier 1"]),
        ("Fight Choreography", ["use Hero Fight Ada", 'take "Free Strike" Bo']),
        (
            "Panic in Their Lines",
            ['use Hero "Panic in Their Lines" Ada --tier 1', "take Panic Ada", 'take "Free Strike" Bo'],
        ),
    ],
)
def test_a_granted_strike_is_offered(feature, commands):
    assert veteran(feature, then=commands).health("Bo") < [200]


def test_the_pack_follows_its_leader():
    bout = hero_acting("beastheart-01 2", "Basilisk", resource=None, source=VETERANS)
    bout.do('use Basilisk "Lead the Pack"', "take Follow Pal")
    assert sum("Free Strike" in it for it in bout.offers) >= 2


def test_a_rampaging_basilisk_and_its_hero_are_stone():
    bout = hero_acting("beastheart-01 0", "Basilisk", resource=None, source=VETERANS)
    assert "immunity 10" not in bout.do("damage 12 Hero")
    assert bout.do("set Basilisk rampage 8", "damage 12 Hero Basilisk").count("immunity 10") == 2


@pytest.mark.parametrize("blow", ["use Goblin Axe Jen --tier 1", "damage 2 Goblin", "damage 5 Goblin"])
def test_a_judged_minion_gives_wrath(blow):
    bout, library = pregens("Jennet"), published(LEGACY)
    goblin = next(library.sheet(it) for it in library.search() if it.name == "Goblin Spinecleaver")
    bout.save.execute(Add(recruits=(Recruit(sheet=goblin, side="foes", count=4),)))
    bout.do("next Jen", "use Jen Judgment Goblin", blow)
    if blow != "damage 5 Goblin":  # Unless one dies, nothing says which minion it was.
        assert bout["Jennet"]["resource"] == 2
        bout.do("take Wrath")
    assert bout["Jennet"]["resource"] == 3


def test_a_horde_summons_one_more_each_turn():
    library = published(CHOOSY)
    sheets = [library.sheet(it) for it in library.search() if it.origin == "imported"]
    counts = {
        (any(it.name == "Horde Formation" for it in sheet.abilities), rule.do.split()[1])
        for sheet in sheets
        for holder in (sheet, *sheet.abilities)
        for rule in holder.rules
        if rule.when == ("turn start",) and rule.do.startswith("summon")
    }
    assert counts == {(True, "4")}


@pytest.mark.parametrize("feature", ["Leader Formation", "Kill the Pain"])
def test_a_summoner_is_spared_the_excess_by_their_row(feature):
    bout = hero_acting(who_has(feature, MORE_HEROES), source=MORE_HEROES, resource=None)
    bout.do("take Free")
    squad = next(one for one in bout.state.combatants.values() if one.minion_health)
    assert "excess" not in bout.do(f'damage 99 "{squad.name}"')

"""Rivals, giants, hobgoblins, goblins and bugbears: latecomers, repeats and those who are exempt."""

import pytest

from tests.features.bestiary import Bout, published
from tests.library.test_real_files import LEGACY
from tracker.commands.language import parse
from tracker.commands.verbs import Scope
from tracker.engine.rules.modifying import changed_speed
from tracker.rulesets import situation

FORGE_BOOKS = "forge-steel-more/sourcebooks"


class Reinforced(Bout):
    """`add` takes from the bestiary."""

    def read(self, text):
        return parse(text, Scope(self.state, lambda: published(LEGACY), self.save.state_before))


def opened(*names, **which):
    bout = Reinforced(*names, **which)
    first = list(bout.state.combatants.values())[-len(names)].name
    bout.do("start foes", "malice 40", f'next "{first}"')
    return bout


@pytest.mark.parametrize(
    ("feature", "status"),
    [("Work", "as one"), ("Calling", "calling shots"), ('"We Just"', "doing it better")],
)
def test_a_rival_who_comes_late_shares_the_rounds_malice(feature, status):
    bout = opened("Rival Fury", level=2)
    bout.do(f"use Rival {feature}", 'add "Rival Null (level 2)"', "add Stray --health 9")
    assert (bout.effects("Rival Null"), bout.effects("Stray")) == ([status], [])


def test_both_goblin_modes_reach_a_latecomer_and_pass_over_a_devil():
    bout = opened("Grilp")
    bout.do('use Grilp "Operation Goblin"', 'use Grilp "Goblin Mode" --force', 'add "Hobgoblin Lancer"')
    gained = {it.name: changed_speed(situation(bout.state), it, 0) for it in bout.state.combatants.values()}
    assert (gained["Hobgoblin Lancer"], gained["Grilp"]) == (5, 0)


def test_a_latecomer_frightens_before_its_first_turn():
    bout = opened("Bugbear Channeler")
    bout.do("use Bugbear Show", 'add "Goblin Warrior"', "use Goblin Spear Ada --tier 1")
    assert bout.effects("Ada") == ["frightened"]


def test_two_boons_add_their_damage_once():
    bout = opened("Rival Conduit", "Rival Conduit", level=10)
    bout.do('use "Rival Conduit 1" Empyrean Pal', 'use "Rival Conduit 2" Empyrean Pal')
    bout.do("use Pal Sword Ada --tier 1")
    assert bout.health("Ada") == [186]


def test_a_free_strike_uses_up_a_blightblades_opening():
    bout = opened("Hobgoblin Death Captain")
    bout.do("use Hob Blight Ada --tier 1", 'use Pal "Free Strike" Ada')
    assert bout.effects("Ada") == []


def test_a_fury_that_pushes_an_ally_gives_it_no_strike():
    bout = opened("Rival Fury", level=2)
    bout.do("decline Overwhelm", "use Rival Knockback Pal --tier 2")
    assert "Overwhelm" not in bout.offers


def test_a_later_plain_grab_gives_no_edge():
    bout = opened("Rival Fury", level=2)
    bout.do("use Rival Let Ada --tier 1", "clear grabbed Ada", "use Rival Grab Ada --tier 3")
    assert "edge" not in bout.do("use Rival Brutal Ada --roll 10")


def test_a_burning_talent_has_nobody_to_requite():
    bout = opened("Rival Talent", level=8)
    bout.do('add "Hobgoblin Incendiarist"', 'use Hob "Fire Crossbow" Rival --tier 3 --potency 9')
    bout.do("decline Mind", "next Ada", "next Rival --force")
    assert bout["Rival Talent"]["health"] < 180 - 17
    assert "Mind Requital" not in bout.offers


def test_one_who_resists_the_black_flames_stays_standing():
    bout = opened("Hobgoblin Bloodlord", source=FORGE_BOOKS)
    bout.do('use Hob "I am" Ada Bo --tier 2 --potency Bo=-9')
    assert (bout.health("Ada", "Bo"), bout.effects("Ada"), bout.effects("Bo")) == ([188, 195], ["prone"], [])


def test_a_flameslinger_weakens_its_target_and_not_itself():
    bout = Bout("Hobgoblin Flameslinger", source=FORGE_BOOKS)
    bout.do("start", "use Hob Fuel Ada", "damage 1 Ada --type fire")
    assert (bout.health("Ada"), bout.effects("Hobgoblin Flameslinger")) == ([195], [])


def test_fuel_adds_fire_to_a_kick():
    bout = opened("Fire Giant Chief", "Fire Giant Chief")
    bout.do('condition "fire immunity 50" Ada', 'use "Fire Giant Chief 1" "Burning Kick" Ada --tier 1')
    bout.do("take Fuel")
    assert bout.health("Ada") == [186]


def test_a_guardians_skin_answers_the_blow_that_it_takes_for_another():
    bout = opened("Fire Giant Red Fist", "Fire Giant Chief")
    bout.do('use Ada Sword "Fire Giant Chief" --tier 1', "take Guardian")
    assert ("Searing Skin" in bout.offers, "Scorching Skin" in bout.offers) == (True, False)


def test_a_lightbearer_is_spared_its_own_blaze():
    bout = opened("Fire Giant Lightbearer")
    bout.do("use Fire Living Ada Fire --tier 2")
    assert bout.health("Ada", "Fire Giant Lightbearer") == [179, 200]


def test_a_sling_fells_one_whose_effect_is_no_condition():
    bout = opened("Marble Stone Giant")
    bout.do('hit "speed 0 (EoT)" Ada', "use Marble Marble Ada Bo --tier 1 --potency -9")
    assert (bout.effects("Ada"), bout.effects("Bo")) == (["speed 0", "prone"], [])


def test_a_giant_zombie_slips():
    bout = opened("Marble Stone Giant", "Giant Zombie")
    bout.do("use Marble Polish", 'next "Giant Zombie" --force', "take slick")
    assert bout.effects("Giant Zombie") == ["prone"]


def test_a_second_crack_doubles_the_weakness():
    bout = opened("Marble Stone Giant")
    bout.do("damage 2 Marble", "take Break", "set Marble cracks 6", "damage 1 Marble")
    assert bout.health("Marble Stone Giant") == [207 - 1 - 7]


@pytest.mark.parametrize(("name", "feature"), [("Basalt Stone Giant", "Titanic"), ("Worg", "Swamp")])
def test_a_family_is_spared_its_own_hazard(name, feature):
    bout = opened(name)
    bout.do(f'use "{name}" {feature} "{name}" --tier 1')
    assert (bout[name]["health"], bout.effects(name)) == (bout[name]["max_health"], [])


def test_a_trample_through_an_ally_still_hurts_the_enemy():
    bout = opened("War Spider")
    bout.do("use War Trample Ada Pal --tier 2")
    assert bout.health("Ada") == [191]


def test_a_leap_from_a_spider_does_no_harm():
    bout = opened("War Spider")
    bout.do("fall Pal 4", "take Ride")
    assert (bout.health("Pal"), bout.effects("Pal")) == ([200], [])


def test_gas_hurts_whoever_is_slid_through_it():
    bout = opened("Goblin Stinker")
    bout.do('use Goblin "Swamp Gas"', "use Goblin Toxic Ada --tier 1", "take swamp --number 1")
    assert bout.health("Ada") == [197]

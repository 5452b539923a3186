import pytest

from tests.features.bestiary import BOOKS, Bout
from tests.features.steps import acting
from tracker.engine.rules.modifying import changed_speed
from tracker.model.errors import TrackerError
from tracker.rulesets import situation


def test_a_resisted_judgment_hurts_and_is_paid_for():
    bout = acting("Hobgoblin Redglare", malice=40)
    bout.do("set Ada presence 4", "use Hobgoblin Glare Ada --tier 2")
    assert (bout.health("Ada"), bout.shown["malice"]) == ([190], 35)


@pytest.mark.parametrize(
    ("name", "ability"), [("Hobgoblin Bloodlord", "Advance!"), ("Hobgoblin War Mage", "Enchantments")]
)
def test_a_squad_among_the_targets_costs_nobody_their_temporary_stamina(name, ability):
    bout = acting(name, "Hobgoblin Recruit")
    bout.do(f'use "{name}" {ability} Pal "Hobgoblin Recruit"', "damage 11 Pal")
    assert bout.health("Pal") == [199]


def test_standing_up_is_no_ability_that_a_dare_punishes():
    bout = acting("Hobgoblin Hell Trooper")
    bout.do("use Hob Fight Ada", "condition prone Ada", "next Ada", "use Ada Stand")
    assert bout.health("Ada") == [200]


def test_one_already_judged_who_resists_the_glare_takes_its_damage():
    bout = acting("Hobgoblin Redglare")
    bout.do("use Hob Glare Ada --tier 3", "use Hob Glare Ada --tier 2 --potency -9 --force")
    assert bout.health("Ada") == [190]


def test_a_siphon_halves_the_damage_to_every_target():
    bout = acting("Hobgoblin War Mage")
    bout.do("damage 50 Hob", "use Ada Zap Bo Pal --tier 2", "take Magic")
    assert bout.health("Bo", "Pal", "Hobgoblin War Mage") == [196, 196, 78]


def test_a_stings_weakness_goes_with_its_condition():
    bout = acting("Slaughter Demon")
    bout.do("use Slaughter Tail Ada --tier 1", "damage 1 Ada", "clear weakened Ada", "damage 1 Ada")
    assert bout.health("Ada") == [200 - 10 - 4 - 1]


def test_a_soul_burn_stops_spreading_with_its_condition():
    bout = acting("Hobgoblin Burning Witch")
    bout.do("use Hob Soul Ada --tier 1 --spend --type fire", "clear weakened Ada", "next Bo")
    assert "soul burned" not in bout.offers


def test_allies_strike_after_a_shield_smash_only_at_the_prone():
    bout = acting("Hobgoblin Grandguard")
    bout.do("use Hob Tower Ada --tier 1 --spend")
    assert "Tower Shield Smash" not in bout.offers


def test_a_furnace_adds_for_each_brandbearer():
    bout = acting("Hobgoblin Brandbearer")
    bout.do("use Hob Searing Ada --tier 1", "take Open --number 3")
    assert bout.health("Ada") == [200 - 2 - 3]


def test_the_dared_burn_for_called_damage_that_leaves_out_the_trooper():
    bout = acting("Hobgoblin Hell Trooper")
    bout.do("use Hob Fight Ada", "next Ada", "damage 5 Hob")
    assert "dared (called)" not in bout.offers
    bout.do("damage 5 Pal", 'take "dared (called)"')
    assert 194 <= bout["Ada"]["health"] <= 199


def test_black_flames_burn_a_grabber_once():
    bout = acting("Hobgoblin Bloodlord")
    bout.do("next Ada", 'use Hob "I Am" Bo --tier 1', "use Ada Grab Hob --tier 3")
    assert [it for it in bout.offers if "flames" in it] == ["black flames"]
    bout.do("undo", "condition grabbed Hob --source Ada", 'take "black flames (grab)"')
    assert bout["Ada"]["health"] == 195


def test_both_goblin_modes_reach_a_latecomer_and_pass_over_a_devil():
    bout = acting("Grilp")
    bout.do('use Grilp "Operation Goblin"', 'use Grilp "Goblin Mode" --force', 'add "Hobgoblin Lancer"')
    gained = {it.name: changed_speed(situation(bout.state), it, 0) for it in bout.state.combatants.values()}
    assert (gained["Hobgoblin Lancer"], gained["Grilp"]) == (5, 0)


def test_a_free_strike_uses_up_a_blightblades_opening():
    bout = acting("Hobgoblin Death Captain")
    bout.do("use Hob Blight Ada --tier 1", 'use Pal "Free Strike" Ada')
    assert bout.effects("Ada") == []


def test_one_who_resists_the_black_flames_stays_standing():
    bout = acting("Hobgoblin Bloodlord", source=BOOKS)
    bout.do('use Hob "I am" Ada Bo --tier 2 --potency Bo=-9')
    assert (bout.health("Ada", "Bo"), bout.effects("Ada"), bout.effects("Bo")) == ([188, 195], ["prone"], [])


def test_a_flameslinger_weakens_its_target_and_not_itself():
    bout = Bout("Hobgoblin Flameslinger", source=BOOKS)
    bout.do("start", "use Hob Fuel Ada", "damage 1 Ada --type fire")
    assert (bout.health("Ada"), bout.effects("Hobgoblin Flameslinger")) == ([195], [])


def test_a_resisted_judgment_is_halved_with_its_hit():
    bout = acting("Hobgoblin Redglare", then=["set Ada presence 4", "use X Glare Ada --tier 2 --half"])
    assert bout.health("Ada") == [195]


def test_two_who_are_soul_burned_do_not_weaken_each_other_again():
    burn = "use X Soul Ada Bo --tier 1 --spend --type fire"
    bout = acting("Hobgoblin Burning Witch", then=[burn, "next Ada"])
    assert "soul burned" not in bout.offers


@pytest.mark.parametrize(
    ("name", "order", "strike"),
    [("Hobgoblin Bloodlord", "Take", "Sword Ada --tier 1"), ("Hobgoblin Death Captain", "On", "Free Ada")],
)
def test_an_order_with_nobody_named_goes_to_an_ally(name, order, strike):
    bout = acting(name, then=[f"use X {order}", f"take {order}"])
    assert bout.do(f"take {strike}").startswith("Pal:")


def test_a_war_mage_does_not_enchant_itself():
    bout = acting("Hobgoblin War Mage", then=["use X Enchantments"])
    assert (bout.effects("Hobgoblin War Mage"), bout["Hobgoblin War Mage"]["temp"]) == ([], 0)
    assert "Blood price" not in bout.offers


@pytest.mark.parametrize(
    ("name", "ability"), [("Hobgoblin Grandguard", "Tower"), ("Hobgoblin Death Captain", "Blightblade")]
)
def test_only_allies_are_given_the_follow_up(name, ability):
    bout = acting(name, then=[f"use X {ability} Ada --tier 3 --spend"])
    with pytest.raises(TrackerError, match="is for Pal, not"):
        bout.do(f"take {ability} X")


@pytest.mark.parametrize(
    ("name", "use"),
    [("Hobgoblin Burning Witch", "Burning Pal"), ("Hobgoblin War Mage", "Hellfire Ada --tier 1")],
)
def test_whoever_is_teleported_is_free(name, use):
    bout = acting(
        name, then=['hit "grabbed; restrained" Pal --source Ada', f"use X {use}", "take Teleported"]
    )
    assert bout.effects("Pal") == []


def test_a_dare_needs_its_taunt():
    bout = acting("Hobgoblin Hell Trooper", then=['hit "immune taunted" Ada', "use X Fight Ada"])
    assert "dared" not in bout.effects("Ada")

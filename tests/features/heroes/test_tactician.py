import pytest

from tests.features.bestiary import VETERANS
from tests.features.steps import hero_acting, pregens
from tracker.model.errors import TrackerError

TACTICIAN = "The Earth Cries The Skies Divide"


def test_an_edge_for_a_strike_not_made_is_lost():
    bout = hero_acting("tactician-01 0")
    bout.do('use Hero "Hammer And Anvil" Ada --tier 2')
    bout.do("take Hammer Pal", "next Ada")
    assert bout.effects("Pal") == []


def test_mind_game_is_for_the_first_ally_even_if_they_decline():
    bout = hero_acting("tactician-01 0")
    bout.do('use Hero "Mind Game" Ada --tier 1')
    bout.do("damage 20 Pal", "use Pal Sword Ada --tier 1", "decline mind", "use Pal Sword Ada --tier 1")
    assert "mind game" not in bout.offers


def test_only_a_marked_mover_is_struck():
    bout = hero_acting(f"{TACTICIAN} (Tactician) 2", then=["use Hero Mark Ada", "next Bo"])
    with pytest.raises(TrackerError, match="marked"):
        bout.do('use Hero "Strike the Mover" Bo --tier 1')
    assert "Free Strike on Ada" in bout.do('use Hero "Strike the Mover" Ada --tier 1')


def test_a_routed_creature_fears_whoever_hurt_it():
    bout = hero_acting("tactician-01 0")
    bout.do("use Hero Mark Ada")
    bout.do("use Hero Rout")
    bout.do("use Pal Sword Ada --tier 1")
    assert {it["name"]: it["source"] for it in bout["Ada"]["effects"]}["frightened"] == "Pal"


def test_only_a_heroic_ability_gives_the_tactician_focus():
    bout = pregens("Jennet", TACTICIAN)
    bout.do("next Jen", "set Jen resource 9", "use Jen Judgment Ada", "next Ada", "use Ada Zap Pal --roll 12")
    bout.do("take Hinder")
    assert not any(it.startswith("Focus") for it in bout.offers)
    bout.do("use Jen Arrest Ada --roll 13")
    assert any(it.startswith("Focus") for it in bout.offers)


def of_doctrine(number, *then):
    return hero_acting(f"{TACTICIAN} (Tactician) {number}", resource=20, then=then)


def test_a_second_ally_who_strikes_now_is_paid_for():
    bout = of_doctrine(0, "add Cy --side heroes --health 20", 'use Hero "Strike Now" Pal Cy')
    assert bout["Hero"]["resource"] == 15


def test_now_with_nobody_named_gives_its_user_no_strike():
    assert of_doctrine(0, "decline Out", "use Hero Now!").offers == ["Now!"]


def test_further_marks_are_for_single_minions():
    bout = of_doctrine(0, "add Imp --count 4 --health 20 --minion", 'use Hero "Mind Game" Imp --tier 1')
    bout.do('use Hero "Fog of War" Ada Bo')
    assert [it.minions for it in bout.state.find("Imp").effects] == [1]


def test_the_mark_of_mind_game_dies_with_its_minion():
    bout = of_doctrine(0, "add Rat --count 4 --health 5 --minion", 'use Hero "Mind Game" Rat --tier 1')
    assert bout.effects("Rat") == []
    assert "New Mark" in bout.offers


def test_fog_of_war_compels_only_the_one_who_was_struck():
    bout = of_doctrine(0, 'use Hero "Fog of War" Ada Bo', "use Pal Sword Ada --tier 1")
    with pytest.raises(TrackerError, match="for Ada, not Bo"):
        bout.do("take fog Bo")


def test_surges_for_hitting_hard_can_be_kept_when_others_are_used_at_once():
    bout = of_doctrine(0, "set Pal might 2", "use Hero Mark Ada", "use Hero Hit")
    bout.do("use Pal Sword Ada --roll 10", 'take "Surges at Once"', 'take "Hit Hard Later"')
    assert (bout.health("Ada"), bout["Pal"]["surges"]) == ([188], 2)


def test_squad_on_me_always_includes_the_tactician():
    bout = of_doctrine(2, 'use Hero "Squad! On Me!" Pal')
    assert [bout[name]["surges"] for name in ("Hero", "Pal")] == [2, 2]


def test_melee_superiority_stops_one_who_moves_in_anothers_turn():
    bout = of_doctrine(2, "next Ada", 'use Hero "Melee Free" Bo --tier 1', 'take "Melee Superiority"')
    assert bout.effects("Bo") == ["speed 0"]
    bout.do("done")
    assert bout.effects("Bo") == []


def test_goaded_turns_a_strike_on_nobody_twice():
    bout = of_doctrine(1, "add Cy --side heroes --health 20", "use Hero Mark Ada", "next Ada")
    bout.do("use Ada Sword Pal Hero --tier 1")
    with pytest.raises(TrackerError, match="needs a target"):
        bout.do("take Goaded")
    bout.do("take Goaded Cy")
    assert bout.health("Pal", "Hero", "Cy") == [200, 47, 16]


def veteran(doctrine, *then):
    return hero_acting(f"tactician-01 {doctrine}", source=VETERANS, then=then)


def test_a_coordinated_execution_is_offered_for_a_blow_from_hiding():
    bout = veteran(0, "use Pal Sword Ada --tier 1")
    assert "Coordinated Execution" not in bout.offers
    bout.do("use Pal Hide", "use Pal Sword Ada --tier 1")
    assert "Coordinated Execution" in bout.offers


def test_a_battle_plan_pierces_an_immunity_that_stops_the_whole_strike():
    bout = veteran(1, 'hit "damage immunity 9" Ada', 'use Hero "Battle Plan" Ada')
    bout.do("use Pal Sword Ada Bo --tier 1", 'take "battle plan"')
    assert bout.health("Ada", "Bo") == [200 - 4 - 15, 200 - 4]


@pytest.mark.parametrize("before", [[], ["use Hero Mark Ada"]])
def test_that_one_is_marked_before_the_roll(before):
    assert "10 + 5, edge, tier 3" in veteran(2, *before).do('use Hero "That One Is Mine!" Ada --roll 10')


@pytest.mark.parametrize("named", ["Pal", "Hero Pal"])
@pytest.mark.parametrize(("order", "surges"), [("Squad! Hit", 2), ("Squad! Remember", 1), ("Win This", 2)])
def test_an_order_for_self_and_allies_reaches_the_tactician_once(order, surges, named):
    bout = veteran(0, f'use Hero "{order}" {named}')
    assert [bout[name]["surges"] for name in ("Hero", "Pal")] == [surges, surges]


def test_the_tactician_helps_to_blot_out_the_sun():
    assert "Ranged Free Strike" in veteran(1, "use Hero Blot Pal").offers


def test_winning_the_day_breaks_a_grab():
    bout = veteran(0, "hit grabbed Pal --source Ada", "use Hero Win Pal", 'take "Shake It All" Pal')
    assert bout.effects("Pal") == []


def test_a_dazed_ally_is_sped_to_no_strike():
    bout = veteran(0, "condition dazed Pal", 'use Hero "Go Now" Pal')
    assert (bout["Pal"]["surges"], bout.effects("Pal")) == (2, ["dazed"])
    assert "Sped Strike" not in bout.offers


def test_a_hustle_marks_only_enemies():
    veteran(1, "use Hero Hustle Pal").rejects("take Hustle Pal", "not Pal")


@pytest.mark.parametrize("blow", ["use Pal Sword Ada --tier 1", "use Ada Sword Pal --tier 1"])
def test_command_comes_up_only_for_a_marked_creature(blow):
    bout = veteran(0, blow)
    assert "Command" not in bout.offers
    bout.do("use Hero Mark Ada", blow)
    assert "Command" in bout.offers

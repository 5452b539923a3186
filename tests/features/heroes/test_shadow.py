from tests.features.bestiary import VETERANS
from tests.features.steps import hero_acting, pregens


def test_the_shadow_cannot_take_the_surge_meant_for_an_ally():
    bout = hero_acting("shadow-01 0")
    bout.do("use Hero Gasping Ada --tier 1")
    bout.rejects("take Gasping Hero", "is for Pal")


def test_too_slow_sheds_what_came_with_the_damage():
    bout = hero_acting("shadow-01 0")
    bout.do("next Ada", "use Ada Sword Hero --tier 3", 'take "In All"', 'take "Too Slow"')
    assert bout.effects("Hero") == []


def test_each_insight_on_a_coated_blade_is_a_surge():
    bout = hero_acting("shadow-01 1")
    bout.do("use Hero Coat --spend --cost 2")
    assert bout["Hero"]["surges"] == 5


def test_a_sticky_bomb_need_not_give_its_thrower_away():
    bout = hero_acting("shadow-01 1")
    bout.do("use Hero Hide")
    bout.do("use Hero Sticky Ada")
    bout.do("take Still")
    assert "hiding" in bout.effects("Hero")


def test_the_gas_outlasts_the_shadow():
    bout = hero_acting("shadow-01 1")
    bout.do("use Hero Stink Ada --tier 1")
    bout.do("damage 99 Hero", "next Ada", "take stink")
    assert bout.effects("Ada") == ["weakened"]


def test_shadowstrike_is_two_strikes_for_one_price():
    bout = hero_acting("shadow-01 0", resource=5)
    bout.do("use Hero Shadowstrike")
    bout.do('take "Let" Ada --tier 1', 'take "Let" Bo --tier 1')
    assert max(bout.health("Ada", "Bo")) < 200
    assert "Let's Dance" not in bout.offers
    assert bout.state.combatants[bout.state.active].resource == 0


def test_hesitation_gives_the_shadow_the_next_turn_and_the_foes_the_one_after():
    bout = pregens("Bellamy")
    bout.do("set Bell resource 1", "next Pal", "done", "take Hesitation", "next Bellamy", "roll 1")
    assert "Ada's turn" in bout.do("next")


def test_hesitation_is_too_late_once_a_foe_has_begun():
    bout = pregens("Bellamy")
    bout.do("set Bell resource 1", "next Pal", "next Ada")
    assert "Hesitation Is Weakness" not in bout.offers


def test_a_shove_ends_the_harmless_look():
    bout = hero_acting(
        "Bellamy (Shadow) 2",
        resource=20,
        then=['use Hero "I’m No"', "use Hero Knockback Ada --tier 1 --force"],
    )
    assert bout.effects("Hero") == []


def test_a_borrowed_face_helps_to_convince():
    bout = hero_acting(
        "Bellamy (Shadow) 2", resource=20, then=['use Hero "I’m No" --spend', "test Hero presence --roll 10"]
    )
    assert "edge, tier 2" in bout.do('take "no threat"')


def test_a_teleport_frees_the_shadow():
    bout = hero_acting("Bellamy (Shadow) 0")
    bout.do('hit "grabbed; restrained (save ends)" Hero --source Ada', 'use Hero "Black Ash"')
    assert bout.effects("Hero") == []


def test_the_confusion_can_free_the_shadow_from_the_grab_that_it_answers():
    bout = hero_acting("Bellamy (Shadow) 0")
    bout.do("next Ada", 'hit "8 damage; grabbed" Hero', 'take "In All"', "take Teleport")
    assert bout.effects("Hero") == []


def test_a_puff_of_ash_moves_its_target_and_so_burns_nobody():
    bout = hero_acting("Bellamy (Shadow) 0")
    bout.do("condition restrained Ada", 'use Hero "In a Puff" Ada --tier 1', "take Teleport")
    assert bout.effects("Ada") == []
    assert "Burning Ash" not in bout.offers


def test_too_slow_comes_with_the_halving():
    bout = hero_acting("Bellamy (Shadow) 0")
    bout.do("next Ada", "use Ada Sword Hero --tier 3", 'take "Too Slow"')
    assert bout.health("Hero") == [30 - 6]


def test_an_observed_target_gives_its_surge_beside_the_strikes_own():
    bout = hero_acting("Bellamy (Shadow) 0")
    bout.do("use Hero Careful Ada", 'use Hero "I Work" Ada --roll 10', 'take "I Work"', 'take "Surge for"')
    assert bout["Hero"]["surges"] == 1


def test_harming_two_ends_the_harmless_look_for_one_surge():
    bout = hero_acting("Bellamy (Shadow) 2")
    bout.do('use Hero "I’m No"', 'use Hero "One Hundred" Ada Bo --tier 1')
    assert bout["Hero"]["surges"] == 1


def test_a_defensive_roll_is_against_others_and_can_end_in_hiding():
    bout = hero_acting("Bellamy (Shadow) 1")
    bout.do("use Hero Stink Ada Hero --tier 1")
    assert "Defensive Roll" not in bout.offers
    bout.do("next Ada", "use Ada Sword Hero --tier 1", "take Defensive", 'take "Roll into"')
    assert bout.effects("Hero") == ["hiding"]


def test_surges_on_a_potency_earn_the_assassins_surge():
    bout = hero_acting("Bellamy (Shadow) 1")
    bout.do("set Hero surges 2", "use Hero Gasping Ada --tier 3 --boost Ada", "take Assassin")
    assert bout.health("Ada") == [200 - 12]


def test_a_sticky_bomb_is_for_enemies():
    bout = hero_acting("Bellamy (Shadow) 1")
    bout.do("use Hero Sticky Ada", "next Ada", "next Pal", "next Bo", "next Hero", "roll 1", "next Ada")
    bout.rejects("take bomb Pal", "not Pal")


def test_an_umbral_form_passes_through_allies_harmlessly():
    bout = hero_acting("shadow-01 0", source=VETERANS, then=["use Hero Umbral", "done"])
    bout.rejects('take "Umbral Passage" Pal', "not Pal")
    bout.do('take "Umbral Passage" Ada Bo')
    assert bout.health("Ada", "Bo") == [195, 195]


def test_volatile_reagents_spare_allies():
    bout = hero_acting("shadow-01 1", source=VETERANS, then=["next Ada", "use Ada Sword Hero --tier 1"])
    bout.rejects("take Volatile Pal --type fire", "not Pal")
    bout.do("take Volatile Ada Bo --type fire")
    assert bout.health("Ada", "Bo") == [195, 195]


def test_the_night_watch_softens_no_fall():
    bout = hero_acting("shadow-01 0", source=VETERANS, then=["use Hero Hide", "next Ada", "fall Pal 5"])
    assert "Night Watch" not in bout.offers
    bout.do("use Ada Sword Pal --tier 1")
    assert "Night Watch" in bout.offers


def test_a_blackout_gives_one_free_strike_of_either_kind():
    bout = hero_acting("shadow-01 0", source=VETERANS, then=["use Hero Blackout", "next Ada", "done"])
    assert "Ranged Free Strike on Ada" in bout.do('take "Blackout Shot" --tier 1')
    assert "Blackout Strike" not in bout.offers


def test_a_surprised_shadow_makes_no_strike_from_the_blackout():
    bout = hero_acting("shadow-01 0", source=VETERANS, then=["condition surprised Hero"])
    bout.do("use Hero Blackout", "next Ada", "done")
    assert not any(it.startswith("Blackout") for it in bout.offers)


def test_parkour_waits_for_an_enemy_to_fell_an_enemy():
    bout = hero_acting("shadow-01 2", source=VETERANS, then=["damage 200 Pal", "set Bo health =2"])
    assert "Parkour" not in bout.offers
    bout.do("next Ada", "use Ada Sword Hero --tier 1", "take Clever Bo")
    assert "Parkour" in bout.offers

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

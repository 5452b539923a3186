from tests.features.steps import hero_acting, pregens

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
